"""Collects what the readers find in one page and in the files that it includes."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.base.paths import shown
from headingcase.base.patterns import lazy_pattern
from headingcase.base.sources import Sources
from headingcase.model.heading import Heading, Scope, with_title
from headingcase.model.page import IncludeMarker, Page, PageOptions, Passage, Section
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.readers.bounds import check_length, check_nesting
from headingcase.readers.comments import has_template, says_generated
from headingcase.readers.dialect import Dialect, Markup
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.links import Wording
from headingcase.readers.inline.pieces import LineReader, across_lines, tidy, without_templates
from headingcase.readers.outline import Outline
from headingcase.readers.source_map import SourceMap

# The module and function that read each markup. They are imported on first use, so a run loads only
# the readers that it needs.
_READERS: dict[Markup, tuple[str, str]] = {
    "rst": ("rst.blocks", "read_rst"),
    "myst": ("markdown.commonmark", "read_myst"),
    "commonmark": ("markdown.commonmark", "read_markdown"),
    "python-markdown": ("markdown.python_markdown", "read_python_markdown"),
}
_APIDOC_TITLE = lazy_pattern(r"[\w.\\]+ (?:package|module|namespace)")
_OBJECT_NAME = lazy_pattern(r"(?<![\w-])([\w-]++)\s*+(?:[(<\[]|$)")  # garden.tools.Spout(size)


class PageBuilder:
    def __init__(self, path: Path, dialect: Dialect, sources: Sources) -> None:
        self.path = path
        self.file = sources.resolve(path)
        self.dialect = dialect
        self.sources = sources
        self.prose: list[Passage] = []
        self.code: list[str] = []
        self.literals: list[str] = []
        self.addresses: list[str] = []
        self.terms: list[str] = []
        self.abbreviations: list[tuple[str, str]] = []
        self.objects: list[str] = []
        self.options: list[PageOptions] = []
        self.notes: list[str] = []
        self.unread: list[Unread] = []
        self.stub_folders: list[tuple[Path, tuple[str, ...]]] = []
        self.metadata: dict[str, object] = {}
        """The front matter fields that affect how the page is read."""
        self.cell: int | None = None
        self.language: str | None = None
        self.keep_next = False
        """Whether a keep comment is pending, and will apply to the next heading."""
        self.external_targets: set[str] = set()
        """The names of reStructuredText link targets that lead to other sites."""
        self.outline = Outline()
        self.source_map = SourceMap()
        self.wording: Wording | None = None
        """Collects the page's links and paragraphs. It is set only when a fix is being planned."""
        self._headings: list[Heading] = []
        self._sections: list[Section] = []
        self._open_section: Place | None = None
        self._includes: list[Path] = []
        self._include_markers: list[IncludeMarker] = []
        self.generated: set[Path] = set()
        self._open_includes: list[Hashable] = []
        self._size = 0
        self._nesting = 0

    def read(self, markup: Markup, excerpt: Excerpt, *, sections: bool = True) -> None:
        """Read a file's body or a directive's content.

        `sections` is false where section titles are not allowed, as in a table cell or a note.
        """
        if not excerpt:
            return
        check_nesting(self._nesting, excerpt.place(0))
        module, function = _READERS[markup]
        reader = getattr(import_module(f"headingcase.readers.{module}"), function)
        self._nesting += 1
        reader(excerpt, self, sections)
        self._nesting -= 1

    def add_heading(self, heading: Heading) -> None:
        """Tidies the heading's pieces, and applies a pending keep comment to it."""
        check_length(heading.source, heading.place)
        pieces = tidy(heading.pieces)
        if self.dialect.templates:
            pieces = without_templates(pieces, self.dialect.templates)
        if pieces != heading.pieces:
            heading = heading._replace(pieces=pieces)
        if self.cell:
            pieces, place = self.source_map.pieces(pieces), self.source_map.place(heading.place)
            heading = heading._replace(pieces=pieces, place=place, cell=self.cell)
        file = heading.place.path
        if self.generated and file in self.generated and file != self.file:
            heading = heading._replace(skip=Reason.GENERATED)
        elif self.keep_next:
            heading = heading._replace(skip=Reason.KEPT)
        self.keep_next = False
        self._headings.append(heading)
        if heading.depth:
            self._end_section()
            self._open_section = heading.place

    def add_wrapped_heading(
        self, scope: Scope, lines: Excerpt, read: LineReader, *, keep: bool, **fields: Any
    ) -> None:
        """Add a heading that may be wrapped over several lines, unless it is empty."""
        if pieces := across_lines(lines, read):
            skip, source = Reason.KEPT if keep else None, " ".join(lines.text.split())
            heading = Heading(scope, 0, pieces, pieces[0].place, source, skip)
            self.add_heading(heading._replace(**fields))

    def add_include_marker(self, marker: IncludeMarker, spelling: Excerpt) -> None:
        """Record an include's start or end marker, and where each of its characters is written.

        `spelling` is the marker's source text in the include directive. It may contain escapes, so
        it is aligned with `marker.text` to find the places.
        """
        from difflib import SequenceMatcher

        places: list[Place | None] = [None] * len(marker.text)
        for found, written, length in SequenceMatcher(
            None, marker.text, spelling.text, False
        ).get_matching_blocks():
            for offset in range(length):
                places[found + offset] = self.source_map.place(spelling.place_of(written + offset))
        file = self.sources.resolve(marker.file)
        self._include_markers.append(marker._replace(file=file, places=tuple(places)))

    def load(self, path: Path, encoding: str | None = None) -> Excerpt:
        text = self.sources.text(path, encoding or self.dialect.encoding)
        if says_generated(text) or has_template(path, text, self.sources):
            self.generated.add(path)
        return Excerpt.of(path, text)

    def load_include(self, path: Path, at: Place, encoding: str | None = None) -> Excerpt:
        self._includes.append(self.sources.resolve(path))
        if len(self._includes) > limits.INCLUDES_PER_PAGE:
            raise UnreadableError(
                f"{at}: more than the limit of {limits.INCLUDES_PER_PAGE:,} includes in one page"
            )
        return self.load(self._includes[-1], encoding)

    def note_unread(self, reason: Reason, noun: str, at: Place, text: str) -> None:
        self.unread.append(Unread(reason, noun, at, text))

    def note_missing(self, target: str, at: Place) -> None:
        self.notes.append(f'{at}: the included file "{target}" was not found')

    @contextmanager
    def including(self, part: Excerpt, at: Place) -> Iterator[None]:
        """Wrap the reading of included text. Raises on an include cycle or an exceeded limit."""
        identity = (*part.origins[:1], len(part))
        self._size += sum(map(len, part.lines)) + len(part)
        if part.lines and identity in self._open_includes:
            raise UnreadableError(f"{at}: include cycle through {shown(part.origins[0][0])}")
        if len(self._open_includes) >= limits.INCLUDE_DEPTH:
            raise UnreadableError(
                f"{at}: includes nest deeper than the limit of {limits.INCLUDE_DEPTH}"
            )
        if self._size > limits.PAGE_BYTES:
            raise UnreadableError(
                f"{at}: includes make the page larger than the limit of {limits.PAGE_BYTES:,} bytes"
            )
        self._open_includes.append(identity)
        yield
        self._open_includes.pop()

    def add_object(self, signature: str) -> None:
        """Record the name of a documented object: `garden.tools.Spout(size)` gives "Spout"."""
        if match := _OBJECT_NAME.search(signature):
            self.objects.append(match[1])

    def _end_section(self) -> None:
        prose = self.prose
        if self.generated:
            prose = [passage for passage in prose if passage.path not in self.generated]
        code, literals = "\n".join(self.code), tuple(self.literals)
        self._sections.append(
            Section(self._open_section, tuple(prose), code, literals, tuple(self.addresses))
        )
        self.prose, self.code, self.literals, self.addresses = [], [], [], []

    def _is_apidoc_stub(self) -> bool:
        """Whether sphinx-apidoc wrote the page: a module's name as title, and no prose."""
        if not self.objects or not self._headings or any(each.prose for each in self._sections):
            return False
        return bool(_APIDOC_TITLE.fullmatch(self._headings[0].source))

    def finish(self) -> Page:
        self._end_section()
        return Page(
            self.path,
            self.file,
            headings=tuple(with_title(self._headings)),
            sections=tuple(self._sections),
            opens_with_text=bool(self._sections[0].prose or self._sections[0].code),
            has_toctree_titles=any(each.target for each in self._headings),
            objects=tuple(self.objects),
            terms=tuple(self.terms),
            abbreviations=tuple(self.abbreviations),
            options=tuple(self.options),
            language=self.language,
            has_own_slug=bool(self.metadata.get("slug")),
            includes=frozenset(self._includes),
            include_markers=tuple(self._include_markers),
            generated=self.file in self.generated or self._is_apidoc_stub(),
            stub_folders=tuple(self.stub_folders),
            unread=tuple(self.unread),
            notes=tuple(self.notes),
        )
