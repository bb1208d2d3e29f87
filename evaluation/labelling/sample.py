"""Draws hard headings from each site, and writes them in batches for the judges.

Usage: python -m evaluation.labelling.sample --help
"""

import json
import random
from pathlib import Path

from evaluation.corpus.arguments import chosen_sites, site_parser
from evaluation.corpus.pages import Pages, pages_of, write_pages
from evaluation.labelling.headings import Heading, headings_in, is_hard
from evaluation.script import run_script

HEADINGS_PER_SITE = 70
SITES_PER_BATCH = 8
LONGEST_LINE = 139
SEED = 3


def main(arguments: list[str] | None = None) -> None:
    parser = site_parser("evaluation.labelling.sample")
    parser.add_argument("--work", type=Path, required=True, help="a new folder for the batches")
    options = parser.parse_args(arguments)
    sites = chosen_sites(options)
    options.work.mkdir(parents=True)
    items: list[dict[str, object]] = []
    for number, site in enumerate(sites):
        pages = pages_of(site, options.clones, options.server)
        folder = options.work.resolve() / "pages" / site.name
        write_pages(pages, folder)
        file = options.work / f"batch{number // SITES_PER_BATCH}.txt"
        with file.open("a", encoding="utf-8") as batch:
            print(f"\n===== {folder}, style {site.style}", file=batch)
            for (path, line), text, context in sample_of(pages, site.style):
                print(f"{len(items)}\t{text}\n\t\t[{path}] {context}", file=batch)
                items.append({"site": site.name, "path": path, "line": line, "text": text})
    (options.work / "items.json").write_text(json.dumps(items), encoding="utf-8")
    print(f"{len(items)} headings")


def sample_of(pages: Pages, style: str) -> list[Heading]:
    """A heading that the site repeats can be drawn only once."""
    by_text: dict[str, Heading] = {}
    for heading in headings_in(pages):
        if is_hard(heading.text, style) and len(heading.text) <= LONGEST_LINE:
            by_text.setdefault(heading.text.strip("# "), heading)
    hard = sorted(by_text.values())
    return sorted(random.Random(SEED).sample(hard, min(HEADINGS_PER_SITE, len(hard))))


if __name__ == "__main__":
    run_script(main)
