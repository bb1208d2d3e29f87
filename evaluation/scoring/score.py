"""Scores the command on the labelled sites.

Usage: python -m evaluation.scoring.score --help
"""

import os
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor

from evaluation.corpus.arguments import chosen_sites, site_parser
from evaluation.corpus.labels import read_labels
from evaluation.corpus.pages import pages_of
from evaluation.corpus.sites import Site
from evaluation.git import EvaluationError
from evaluation.scoring.counting import Score, score_of
from evaluation.scoring.observing import observe
from evaluation.scoring.tables import site_line, tables
from evaluation.script import run_script
from evaluation.versions import Version, temporary_version


def main(arguments: list[str] | None = None) -> None:
    parser = site_parser("evaluation.scoring.score")
    add = parser.add_argument
    add("--commit", help="a commit to run in place of the working tree")
    add("--base", help="a commit to score as well")
    add("--guess", action="store_true", help="run the blind sites with --doubts guess too")
    add("--show", action="store_true", help="print every miss")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="sites to run at once")
    options = parser.parse_args(arguments)
    sites = chosen_sites(options)
    for commit in [options.commit, options.base] if options.base else [options.commit]:
        with temporary_version(commit) as version:
            print(f"== The sites, with {version.label} ==")
            print(*tables(score_all(sites, version, options)), "", sep="\n")


def score_all(sites: list[Site], version: Version, options: Namespace) -> list[Score]:
    def score_one(site: Site) -> Score:
        try:
            labels = read_labels(site, options.corpus)
            pages = pages_of(site, options.clones, options.server)
            seen = observe(site, pages, labels, version, options.guess)
        except EvaluationError as error:
            raise EvaluationError(f"{site.name}: {error}") from error
        return score_of(site, pages, labels, seen)

    scores = []
    with ThreadPoolExecutor(options.jobs) as pool:
        for score in pool.map(score_one, sites):
            misses = score.misses if options.show else []
            print(site_line(score), *misses, sep="\n    ", flush=True)
            scores.append(score)
    return scores


if __name__ == "__main__":
    run_script(main)
