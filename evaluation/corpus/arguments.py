"""The arguments that choose sites, which the scripts share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from evaluation.cloning import GITHUB
from evaluation.corpus.sites import CORPUS, OPEN_SETS, SEALED, Site, read_sites
from evaluation.versions import PROJECT


def site_parser(module: str) -> ArgumentParser:
    parser = ArgumentParser(prog=f"python -m {module}")
    add = parser.add_argument
    add("only", nargs="*", help="globs for the names of sites; by default, all")
    add(
        "--set",
        action="append",
        choices=[*OPEN_SETS, SEALED],
        dest="sets",
        help="a set to take the sites from; by default, all but the sealed one",
    )
    add_corpus_arguments(parser)
    return parser


def add_corpus_arguments(parser: ArgumentParser) -> None:
    add, build = parser.add_argument, PROJECT / "build"
    add("--clones", type=Path, default=build / "clones", help="the folder of OWNER+NAME clones")
    add("--server", default=GITHUB, help="the URL under which OWNER/NAME is cloned")
    add("--corpus", type=Path, default=CORPUS, help="another folder with sites.toml and labels/")


def chosen_sites(options: Namespace) -> list[Site]:
    return read_sites(options.corpus, options.sets or OPEN_SETS, options.only)
