"""The text in directives that is checked like a heading: toctree labels and captions."""

from collections.abc import Iterator
from itertools import dropwhile, takewhile
from os.path import normpath
from pathlib import Path

from headingcase.base import limits
from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading, Kind, Piece, Scope
from headingcase.model.unread import Reason
from headingcase.readers.builder import PageBuilder
from headingcase.readers.directives.syntax import TITLED, Directive, Value
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.markdown import read_markdown_pieces
from headingcase.readers.inline.pieces import across_lines
from headingcase.readers.inline.rst import read_rst_inline

_TOCTREE_ENTRY = lazy_pattern(r"\s*+(.*\S)\s*<([^<>]*)>")  # First steps <intro>


def read_toctree(directive: Directive, page: PageBuilder) -> None:
    """A keep comment above the directive covers all its labels."""
    labels = [(directive.options["caption"], None)] if "caption" in directive.options else []
    keep_all = page.keep_next
    for value, target in [*labels, *_entries(directive.body, page)]:
        pieces = across_lines(value.lines, lambda text, place: [Piece(Kind.TEXT, text, place)])
        _add("navigation", pieces, value._replace(keep=keep_all or value.keep), page, target)


def read_captions(directive: Directive, page: PageBuilder) -> None:
    values = [Value(directive.argument)] if directive.name in TITLED else []
    if "caption" in directive.options:
        values.append(directive.options["caption"])
    if directive.name == "figure":
        values.append(Value(_first_paragraph(directive.body)))
    read = read_markdown_pieces if directive.is_myst else read_rst_inline
    for value in (value for value in values if len(value.lines.text) <= limits.HEADING_CHARACTERS):
        _add("caption", across_lines(value.lines, read), value, page)


def _entries(body: Excerpt, page: PageBuilder) -> Iterator[tuple[Value, Path | None]]:
    for row, line in enumerate(body.lines):
        if line.rstrip().endswith(">") and (match := _TOCTREE_ENTRY.fullmatch(line.rstrip())):
            root = page.dialect.root if match[2].startswith("/") else None
            target = Path(normpath((root or page.path.parent) / match[2].lstrip("/")))
            yield Value(Excerpt([match[1]], [body.place(row, match.start(1))])), target


def _first_paragraph(body: Excerpt) -> Excerpt:
    rows = dropwhile(lambda row: not body.lines[row].strip(), range(len(body)))
    own = list(takewhile(lambda row: body.lines[row].strip(), rows))
    is_comment = own and body.lines[own[0]].startswith("..")
    return body[own[0] : own[-1] + 1] if own and not is_comment else Excerpt()


def _add(
    scope: Scope, pieces: list[Piece], value: Value, page: PageBuilder, target: Path | None = None
) -> None:
    if pieces:
        skip, source = Reason.KEPT if value.keep else None, " ".join(value.lines.text.split())
        heading = Heading(scope, 0, tuple(pieces), pieces[0].place, source, skip, target=target)
        page.add_heading(heading)
