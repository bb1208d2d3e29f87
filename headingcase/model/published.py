"""What a host says that it has published. Only a build knows this."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple


class PublishedHeading(NamedTuple):
    text: str
    """As readers see it, with code in backticks."""
    depth: int = 0
    """0 leaves the depth to the source."""
    source: str = ""
    """With its markup, if the host still has that."""
    file: str = ""
    line: int = 0
    """Only a hint: it may be the underline's, or be counted from the start of a slice."""


class PublishedPage(NamedTuple):
    headings: Sequence[PublishedHeading]
    text: str | None = None
    """The whole page in any markup, to look captions up in. None if it is just as in its file."""


class Published(NamedTuple):
    pages: Mapping[Path, PublishedPage]
    labels: Sequence[str] | None = None
    """Those of the site's navigation, where the host has one."""
