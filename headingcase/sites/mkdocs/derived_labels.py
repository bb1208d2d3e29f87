"""The titles and labels that MkDocs makes from the names of files and folders."""

from collections.abc import Iterator
from pathlib import Path

from headingcase.model.heading import Heading, Kind, Piece, Scope
from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.sites.mkdocs.draft import Draft


def derived_labels(draft: Draft) -> Iterator[Heading]:
    """A page's derived title is provisional: the engine drops it if the page has a title."""
    labelled = {label.target for label in draft.labels}
    folders: set[Path] = set()
    for name, page in draft.pages.items():
        stem = "index" if page.path.stem == "README" else page.path.stem
        if page.path not in labelled and (stem != "index" or "/" in name):
            yield _label(stem, page.path, "title")
        folders.add(page.path.parent)
    for top in draft.named_by_folder:
        below = {up for folder in folders for up in (folder, *folder.parents) if top in up.parents}
        yield from (_label(each.name, each, "navigation") for each in sorted(below - labelled))


def _label(name: str, path: Path, scope: Scope) -> Heading:
    text = name.replace("-", " ").replace("_", " ")
    text = text.capitalize() if text.lower() == text else text
    place = Place(path, 1, 0)  # Column 0 sorts before everything in the file.
    pieces = (Piece(Kind.TEXT, text, Place(path, 1), verbatim=False),)
    return Heading(scope, 0, pieces, place, text, Reason.DERIVED, target=path)
