"""Looks beyond the open sites for what depends on a heading: other sites, and source code."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import takewhile
from pathlib import Path, PurePosixPath

from headingcase.base import limits
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.base.patterns import lazy_pattern
from headingcase.fix.files import Files
from headingcase.model.page import IncludeMarker
from headingcase.readers.excerpt import Excerpt
from headingcase.settings.editor.syntax import BOOK_CONFIG
from headingcase.sites.discovery import configs_in, read_site
from headingcase.sites.site import PageFile, Site
from headingcase.sites.tree import GitIgnore, is_own_folder, is_project_template, walk

_MAY_HOLD_DIRECTIVES = (".py", ".pyi", ".pyx", ".rst", ".rest", ".txt", ".inc", ".md", ".csv")
_MARKER_OPTION = r":(?:start-after|start-at|end-before|end-at):"
# An include, with its file and the rest of its paragraph.
_INCLUDE = lazy_pattern(
    r"""include(?:::|\})\s+(?P<file>[^\s"'\\]+)(?P<options>(?:(?!include::|\n\s*\n).)*)""",
    re.DOTALL,
)
# In a Python string, the two characters \n end the line too.
_MARKER = lazy_pattern(_MARKER_OPTION + r"""[ \t]+["']?(?:\\n)*((?:(?!\\n).)+)""")
_MAY_INCLUDE = lazy_pattern(r"""include(?:::|\}|(?:-markdown)?\s+["'])|-8<-""")
_END_OF_STRING_OR_CELL = lazy_pattern(r"""["'|]|$""")


class Repository:
    def __init__(self, files: Files) -> None:
        self._files = files

    def sites_that_show(self, edited: Collection[Path]) -> Iterator[Site]:
        """The sites that are not open, but publish or include one of these files."""
        is_open = {c for site in self._files.sites for c in (site.config, *site.included_sites)}
        for config in (each for each in self._configs if each not in is_open):
            with suppress(HeadingcaseError, OSError):  # Skip a site that is already broken.
                site = read_site(config, {})
                if any(_shows(page, site, edited) for page in site.pages):
                    yield site

    def unparsed_markers(self, parsed: Collection[IncludeMarker]) -> Iterator[IncludeMarker]:
        """The include markers that the page readers miss, found by searching the repository.

        They can be in a docstring, a CSV table or `rst_epilog`.
        """
        known = {each.at[:2] for each in parsed}
        for file in self._files_with_markers():
            excerpt = Excerpt.of(file, self._files.text(file))
            for include in _INCLUDE.finditer(excerpt.text):
                if excerpt.place_of(include.start())[:2] not in known:
                    yield from self._markers_of(include, excerpt)

    def _markers_of(self, include: re.Match[str], excerpt: Excerpt) -> Iterator[IncludeMarker]:
        at, is_writable = excerpt.place_of(include.start()), self._files.is_writable
        for file in self._files_called(include["file"]):
            previous = ""
            for option in _MARKER.finditer(excerpt.text, *include.span("options")):
                if marker := _marker_in(option[1], self._files.text(file)):
                    offsets = range(option.start(1), option.start(1) + len(marker))
                    places = tuple(map(excerpt.place_of, offsets)) if is_writable(at.path) else ()
                    yield IncludeMarker(file, marker, at, after=previous, places=places)
                    previous = marker

    def _files_called(self, target: str) -> list[Path]:
        """The files whose paths share the most trailing components with `target`.

        An include in a docstring is relative to the page that shows the docstring. Only a build
        knows which page that is, so the path cannot be resolved exactly.
        """
        parts = PurePosixPath(target).parts[::-1]
        by_likeness = defaultdict(list)
        for folder in self._folders_with.get(parts[0], ()) if parts else ():
            pairs = zip(parts[1:], reversed(folder.parts), strict=False)
            likeness = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
            by_likeness[likeness].append(real(folder / parts[0]))
        return by_likeness[max(by_likeness, default=0)]

    def _files_with_markers(self) -> Iterator[Path]:
        configs = (*self._configs, *filter(None, (site.config for site in self._files.sites)))
        if not any(config.suffix == ".py" or config.name == BOOK_CONFIG for config in configs):
            return  # Only Sphinx has these options.
        option = re.compile(_MARKER_OPTION.encode())
        for folder, names in self._folders:
            for file in (folder / name for name in names if name.endswith(_MAY_HOLD_DIRECTIVES)):
                with suppress(OSError):
                    is_small_file = file.is_file() and file.stat().st_size <= limits.PAGE_BYTES
                    if is_small_file and option.search(file.read_bytes()):
                        yield real(file)

    @cached_property
    def _folders(self) -> list[tuple[Path, list[str]]]:
        """The repository's own folders, each with the names of its files."""
        return [each for top in sorted(self._files.tops) for each in _own_folders(top)]

    @cached_property
    def _folders_with(self) -> dict[str, list[Path]]:
        folders = defaultdict(list)
        for folder, names in self._folders:
            for name in names:
                folders[name].append(folder)
        return folders

    @cached_property
    def _configs(self) -> list[Path]:
        return sorted({each for folder in self._folders for each in configs_in(*folder)})


def _own_folders(top: Path) -> Iterator[tuple[Path, list[str]]]:
    ignored = GitIgnore(top)

    def enters(folder: Path) -> bool:
        is_foreign = is_project_template(folder) or (folder / ".git").exists()
        return is_own_folder(folder) and not is_foreign and not ignored.ignores_folder(folder)

    return walk(top, enters, strict=False)


def _shows(file: PageFile, site: Site, edited: Collection[Path]) -> bool:
    # Imported late, since most repositories have no other site and never get here.
    from headingcase.readers.read_page import read_page

    if site.sources.real(file.path) in edited:
        return True
    with suppress(HeadingcaseError):
        if file.markup and _MAY_INCLUDE.search(site.sources.text(site.sources.real(file.path))):
            page = read_page(file.path, file.markup, site.dialect, site.sources, file.container)
            return not {
                *page.includes,
                *(marker.file for marker in page.include_markers),
            }.isdisjoint(edited)
    return False


def _marker_in(rest_of_line: str, included: str) -> str:
    """The marker's text: the longest prefix of the line that occurs in the included file.

    A quotation mark or `|` may be part of the marker, or may end the Python string or table cell
    around it. So each one is tried as the end.
    """
    ends = [match.start() for match in _END_OF_STRING_OR_CELL.finditer(rest_of_line)]
    candidates = (rest_of_line[:end].rstrip() for end in reversed(ends))
    return next((each for each in candidates if each in included), "")
