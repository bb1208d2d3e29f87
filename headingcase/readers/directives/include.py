"""The `include` directive."""

import os
from pathlib import Path

from headingcase.model.place import Place
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.directives.syntax import Directive
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.front_matter import split_front_matter


def read_include(directive: Directive, markup: Markup, page: PageBuilder, sections: bool) -> None:
    target, at = directive.argument, directive.place
    if target.startswith("<") or directive.options.keys() & {"literal", "code"}:
        return
    path = _included_path(target, at, page)
    if path is None:
        page.note_missing(target, at)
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
        page.readers[markup](body, page, sections=sections)


def _included_path(target: str, at: Place, page: PageBuilder) -> Path | None:
    root = page.dialect.root
    if root and target.startswith("/"):
        candidates = [root / target.lstrip("/")]
    elif root:  # Sphinx starts from the page, even in a nested include.
        candidates = [page.path.parent / target]
    else:
        candidates = [at.path.parent / target, page.path.parent / target]
    return next((path for path in candidates if os.path.isfile(path)), None)


def _sliced(whole: Excerpt, directive: Directive) -> Excerpt | None:
    if not whole.lines[-1]:
        whole = whole[:-1]
    part: Excerpt | None = whole[directive.number("start-line") : directive.number("end-line")]
    if part and (marker := directive.option("start-after")):
        part = part.after(marker)
    if part and (marker := directive.option("end-before")):
        part = part.before(marker)
    return part
