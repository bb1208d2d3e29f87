"""What a reader must know about a file's host."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Markup = Literal["rst", "myst", "commonmark", "python-markdown"]


@dataclass(frozen=True)
class Dialect:
    """What a site's configuration says about reading its files."""

    root: Path | None = None
    """Sphinx's source folder, from which an include path with a leading slash starts."""
    encoding: str = "utf-8"
    extensions: frozenset[str] = frozenset()
    """The enabled Python-Markdown extensions, by their last name."""
    snippet_bases: tuple[Path, ...] = ()
    """A relative one starts from the page."""
    dedent_snippets: bool = False
