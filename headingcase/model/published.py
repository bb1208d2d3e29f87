"""The headings and labels that Sphinx or MkDocs really published. Only a build knows these."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import internal_error


class PublishedHeading(NamedTuple):
    text: str
    """The text as it appears on the built page, with code in backticks."""
    depth: int = 0
    """0 if unknown; the depth in the source then applies."""
    source: str = ""
    """The text with its markup, if the host still has that."""
    file: str = ""
    line: int = 0
    """The line that the host reports. It may be the underline's, or count from an include's start.
    """


class PublishedPage(NamedTuple):
    headings: Sequence[PublishedHeading]
    text: str | None = None
    """The page's text as the host has it, in any markup. None if it is the same as the file.

    It is searched to find out which of the file's captions and toctree labels a hook has removed.
    """
    failure: str = ""
    """The internal error, if the headings could not be collected."""

    @classmethod
    def collected(
        cls, headings: Callable[[], Iterable[PublishedHeading]], text: str | None
    ) -> "PublishedPage":
        """Build a page from the result of `headings()`.

        An exception is stored in `failure` for the check to report, so that a bug in headingcase
        cannot stop the host's build.
        """
        try:
            return cls(list(headings()), text)
        except Exception as error:
            return cls((), text, internal_error(error))


class Published(NamedTuple):
    pages: Mapping[Path, PublishedPage]
    labels: Sequence[str] | None = None
    """The labels of the site's navigation, if the host has one."""
