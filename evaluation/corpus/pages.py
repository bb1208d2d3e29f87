"""Takes a site's pages from a commit of its clone, whatever the working tree holds."""

import io
from collections.abc import Mapping
from pathlib import Path

from evaluation.cloning import GITHUB, clone_folder
from evaluation.corpus.labels import Columns, Place, recased
from evaluation.corpus.sites import Site
from evaluation.git import EvaluationError, git_bytes

Pages = dict[str, str]
"""The text of each page, by its path from the site's root."""

SUFFIXES = (".md", ".rst")
_SYMBOLIC_LINK = "120000"


def pages_of(site: Site, clones: Path, server: str = GITHUB) -> Pages:
    clone = clone_folder(site.repository, site.commit, clones, server)
    pages = pages_at(clone, site.labelled_commit, site.root)
    if not pages:
        raise EvaluationError(f"{site.name} has no pages in {site.root or 'its repository'}")
    return pages


def pages_at(clone: Path, commit: str, root: str) -> Pages:
    # `git archive` would leave out the docs that a project marks with export-ignore.
    listing = _decoded(git_bytes(clone, "ls-tree", "-r", "-z", commit, "--", root or "."))
    blobs = {}
    for entry in filter(None, listing.split("\0")):
        details, path = entry.split("\t", 1)
        mode, kind, blob = details.split()
        if kind == "blob" and mode != _SYMBOLIC_LINK and path.endswith(SUFFIXES):
            blobs[path.removeprefix(f"{root}/")] = blob
    return dict(zip(blobs, _texts_of(clone, list(blobs.values())), strict=True))


def write_pages(pages: Pages, folder: Path) -> None:
    for path, text in pages.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(text.encode("utf-8", "surrogateescape"))


def read_again(pages: Pages, folder: Path) -> Pages:
    """What the pages that were written to `folder` hold now."""
    return {path: _decoded((folder / path).read_bytes()) for path in pages}


def line_at(pages: Pages, place: Place) -> str:
    return pages[place.path].split("\n")[place.line - 1].rstrip("\r")


def corrected(pages: Pages, corrections: Mapping[Place, Columns]) -> Pages:
    lines = {path: text.split("\n") for path, text in pages.items()}
    for (path, line), columns in corrections.items():
        lines[path][line - 1] = recased(lines[path][line - 1], columns)
    return {path: "\n".join(each) for path, each in lines.items()}


def _texts_of(clone: Path, blobs: list[str]) -> list[str]:
    request = "".join(f"{blob}\n" for blob in blobs).encode()
    answer = io.BytesIO(git_bytes(clone, "cat-file", "--batch=%(objectsize)", stdin=request))
    texts = []
    for blob in blobs:
        size = answer.readline().strip()
        if not size.isdigit():
            raise EvaluationError(f"{clone} lacks the object {blob}")
        texts.append(_decoded(answer.read(int(size))))
        answer.readline()
    return texts


def _decoded(data: bytes) -> str:
    return data.decode("utf-8", "surrogateescape")
