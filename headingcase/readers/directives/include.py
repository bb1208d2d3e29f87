"""The `include` and `literalinclude` directives."""

from pathlib import Path

from headingcase.model.page import Cut
from headingcase.model.place import Place
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.directives.syntax import Directive
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.front_matter import split_front_matter

_MARKER_OPTIONS = ("start-after", "start-at", "end-before", "end-at")


def read_include(directive: Directive, markup: Markup, page: PageBuilder, sections: bool) -> None:
    target, at = "".join(line.strip() for line in directive.argument.lines), directive.place
    is_literal = "literal" in directive.options or "code" in directive.options
    is_code = is_literal or directive.name == "literalinclude"
    path = None if target.startswith("<") else _included_path(target, at, page)
    if path is None:
        if not is_code and not target.startswith("<"):
            page.note_missing(target, at)
        return
    _note_cuts(directive, path, page)
    if is_code:
        return
    part = _sliced(page.load_include(path, at, directive.option("encoding")), directive)
    if part is None:
        page.notes.append(f'{at}: the text to cut "{target}" at was not found')
        return
    if parser := directive.option("parser"):
        markup = "rst" if "rst" in parser or "restructured" in parser.lower() else "myst"
    offset, own_parser = directive.number("heading-offset") or 0, bool(parser) and markup == "myst"
    with page.including(part, at), page.outline.in_include(offset, own_parser=own_parser):
        body = split_front_matter(part)[1] if markup == "myst" else part
        page.read(markup, body, sections=sections)


def _note_cuts(directive: Directive, path: Path, page: PageBuilder) -> None:
    first_row, previous = directive.number("start-line") or 0, ""
    for name in _MARKER_OPTIONS:
        if marker := directive.option(name):
            cut = Cut(path, marker, directive.place, first_row, previous)
            page.add_cut(cut, directive.options[name].lines)
            previous = marker


def _included_path(target: str, at: Place, page: PageBuilder) -> Path | None:
    root = page.dialect.root
    if root and target.startswith("/"):
        candidates = [root / target.lstrip("/")]
    elif root:  # Sphinx starts from the page, even in a nested include.
        candidates = [page.path.parent / target]
    else:
        candidates = [at.path.parent / target, page.path.parent / target]
    return next(filter(page.sources.is_file, candidates), None)


def _sliced(whole: Excerpt, directive: Directive) -> Excerpt | None:
    if not whole.lines[-1]:
        whole = whole[:-1]
    part: Excerpt | None = whole[directive.number("start-line") : directive.number("end-line")]
    for name, cut in (("start-after", Excerpt.after), ("end-before", Excerpt.before)):
        # To docutils an empty marker is the first blank line. MyST ignores it.
        marker = directive.option(name) or ("" if directive.is_myst else "\n\n")
        if part and marker and name in directive.options:
            part = cut(part, marker)
    return part
