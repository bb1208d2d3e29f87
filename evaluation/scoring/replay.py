"""Replays a site's history as if it had adopted headingcase, and lists what would have failed.

Usage: python -m evaluation.scoring.replay --help
"""

import shutil
from collections import Counter
from pathlib import Path

from evaluation.cloning import clone_folder
from evaluation.corpus.arguments import chosen_sites, site_parser
from evaluation.corpus.labels import Place
from evaluation.corpus.pages import pages_at, write_pages
from evaluation.corpus.sites import Site
from evaluation.git import EvaluationError, git
from evaluation.labelling.headings import headings_in
from evaluation.runs import Entry
from evaluation.scoring.command import command_on, place_of
from evaluation.script import run_script
from evaluation.versions import Version, temporary_version

MONTH = 30 * 24 * 60 * 60
COUNTS = ("new headings", "new finding", "new doubt", "old finding", "old doubt")


def main(arguments: list[str] | None = None) -> None:
    parser = site_parser("evaluation.scoring.replay")
    parser.add_argument("--commit", help="a commit to run in place of the working tree")
    parser.add_argument("--months", type=int, default=12, help="how far back to start")
    options = parser.parse_args(arguments)
    sites = chosen_sites(options)
    total: Counter[str] = Counter()
    with temporary_version(options.commit) as version:
        for site in sites:
            clone = clone_folder(site.repository, site.commit, options.clones, options.server)
            counts = _replay(site, clone, options.months, version)
            print(_summary(site.name, counts))
            total += counts
    print(_summary("In all", total))


def _replay(site: Site, clone: Path, months: int, version: Version) -> Counter[str]:
    """Each month's findings go into the baseline, so that a heading fails only once."""
    counts: Counter[str] = Counter()
    known: set[str] = set()
    settings = f'style = "{site.style}"\nbaseline = "accepted.json"\n'
    with command_on({"headingcase.toml": settings}, version) as command:
        for commit in _monthly_commits(clone, site.commit, months):
            pages = pages_at(clone, commit, site.root)
            pages = {f"pages/{path}": text for path, text in pages.items()}
            headings = {each.place: each.text.strip("# ") for each in headings_in(pages)}
            if not headings:
                continue
            shutil.rmtree(command.folder / "pages", ignore_errors=True)
            write_pages(pages, command.folder)
            if known:
                counts["new headings"] += len(set(headings.values()) - known)
                counts += _list_failures(command.entries("--doubts", "list"), headings, known)
            command.run("baseline", ".")
            known.update(headings.values())
    return counts


def _monthly_commits(clone: Path, last: str, months: int) -> list[str]:
    if git(clone, "rev-parse", "--is-shallow-repository") == "true":
        raise EvaluationError(f"{clone} has no history: see 'Replaying history' in the README")
    end = int(git(clone, "log", "-1", "--format=%ct", last))
    commits = (
        git(clone, "rev-list", "-1", "--first-parent", f"--before={end - ago * MONTH}", last)
        for ago in range(months, -1, -1)
    )
    return list(dict.fromkeys(filter(None, commits)))


def _list_failures(
    entries: list[Entry], headings: dict[Place, str], known: set[str]
) -> Counter[str]:
    counts: Counter[str] = Counter()
    on_headings = (each for each in entries if place_of(each) in headings)
    distinct = {(each["text"], bool(each.get("doubt"))): each for each in on_headings}
    for (text, is_doubt), entry in distinct.items():
        age = "old" if headings[place_of(entry)] in known else "new"
        kind = f"{age} {'doubt' if is_doubt else 'finding'}"
        counts[kind] += 1
        print(kind, entry["path"], text, entry["expected"], sep="\t")
    return counts


def _summary(name: str, counts: Counter[str]) -> str:
    return f"{name}: " + ", ".join(f"{kind} {counts[kind]}" for kind in COUNTS)


if __name__ == "__main__":
    run_script(main)
