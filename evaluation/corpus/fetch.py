"""Clones the labelled sites that are missing, and can write out their pages.

Usage: python -m evaluation.corpus.fetch --help
"""

from pathlib import Path

from evaluation.corpus.arguments import chosen_sites, site_parser
from evaluation.corpus.pages import pages_of, write_pages
from evaluation.script import run_script


def main(arguments: list[str] | None = None) -> None:
    parser = site_parser("evaluation.corpus.fetch")
    parser.add_argument("--pages", type=Path, help="write each site's pages to PAGES/NAME")
    options = parser.parse_args(arguments)
    for site in chosen_sites(options):
        pages = pages_of(site, options.clones, options.server)
        print(f"{site.name}: {len(pages)} pages")
        if options.pages:
            write_pages(pages, options.pages / site.name)


if __name__ == "__main__":
    run_script(main)
