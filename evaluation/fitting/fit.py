"""Fits the model on the labelled sites that are not sealed and on the cases, and writes its file.

Usage: python -m evaluation.fitting.fit --help
"""

import json
import os
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from evaluation.corpus.arguments import add_corpus_arguments
from evaluation.corpus.labels import read_labels
from evaluation.corpus.pages import pages_of
from evaluation.corpus.sites import Site, read_sites
from evaluation.fitting.comparing import with_trees, without_each_feature
from evaluation.fitting.examples import examples_of_case, examples_of_site
from evaluation.fitting.training import FOLDS, Source, Training, fold_of
from evaluation.scoring.cases import FILES, read_cases
from evaluation.scoring.counting import Score
from evaluation.scoring.score import score_all
from evaluation.scoring.tables import tables
from evaluation.script import run_script
from evaluation.versions import PROJECT, temporary_version
from headingcase.words.evidence.model import MODEL_FILE


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m evaluation.fitting.fit")
    add_corpus_arguments(parser)
    add = parser.add_argument
    add("--output", type=Path, default=MODEL_FILE, help="by default, the package's own file")
    add("--cross-validate", action="store_true", help="score each site by a model that lacks it")
    add("--compare", action="store_true", help="try trees, and leaving out each feature")
    add("--show", action="store_true", help="print every miss of the cross-validation")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="sites to run at once")
    options = parser.parse_args(arguments)
    sites = read_sites(options.corpus)
    with ProcessPoolExecutor(options.jobs) as pool:
        sources = list(pool.map(partial(_source, options), sites))
    sources += [Source(case["id"], "case", examples_of_case(case)) for case in read_cases(FILES)]
    training = Training(sources)
    _write(training, options.output)
    print(f"Wrote {options.output}, from {len(training.kinds):,} words of {len(sites)} sites.")
    if options.compare:
        print(*with_trees(training), "", *without_each_feature(training), sep="\n")
    if options.cross_validate:
        print(*tables(list(_held_out_scores(sites, sources, options))), sep="\n")


def _source(options: Namespace, site: Site) -> Source:
    pages = pages_of(site, options.clones, options.server)
    examples = examples_of_site(pages, read_labels(site, options.corpus), {"style": site.style})
    return Source(site.name, site.kind, examples)


def _write(training: Training, file: Path) -> None:
    file.write_text(json.dumps(training.model(), indent=2) + "\n", "utf-8", newline="\n")


def _held_out_scores(
    sites: list[Site], sources: list[Source], options: Namespace
) -> Iterator[Score]:
    """Run the command on each fold's sites, with weights and thresholds from the other folds."""
    options = Namespace(**vars(options), guess=False)
    with temporary_version(None) as version:
        for fold in range(FOLDS):
            others = Training([each for each in sources if fold_of(each.name) != fold])
            _write(others, version.folder / MODEL_FILE.relative_to(PROJECT))
            yield from score_all([s for s in sites if fold_of(s.name) == fold], version, options)


if __name__ == "__main__":
    run_script(main)
