"""What a host says that it has published. Only a build knows this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import internal_error


class PublishedHeading(NamedTuple):
    text: str
    """As readers see it, with code in backticks."""
    depth: int = 0
    """0 if unknown; the depth in the source then applies."""
    source: str = ""
    """The text with its markup, if the host still has that."""
    file: str = ""
    line: int = 0
    """Only a hint: may be the underline's line, or be relative to an included part."""


class PublishedPage(NamedTuple):
    headings: Sequence[PublishedHeading]
    text: str | None = None
    """The page's text in any markup, to search for captions. None if the same as the file."""
    failure: str = ""
    """The internal error, if the headings could not be collected."""

    @classmethod
    def collected(
        cls, headings: Callable[[], Iterable[PublishedHeading]], text: str | None
    ) -> "PublishedPage":
        """A failure is kept for the check to report, so that it cannot stop the host's build."""
        try:
            return cls(list(headings()), text)
        except Exception as error:
            return cls((), text, internal_error(error))


class Published(NamedTuple):
    pages: Mapping[Path, PublishedPage]
    labels: Sequence[str] | None = None
    """The labels of the site's navigation, if the host has one."""
