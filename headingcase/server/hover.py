"""Why the word under the pointer is a name, or is not."""

import re

from lsprotocol import types

from headingcase.model.heading import Kind
from headingcase.reports.explanation import explain_word
from headingcase.server.document import Document

_WORD = re.compile(r"[^\W_]+")


def hover_at(document: Document, position: types.Position) -> types.Hover | None:
    judged = {each.heading.place: each for each in document.result.headings}
    pages = document.opened.configured_pages({document.file}.__contains__)
    headings = (heading for page in pages for heading in page.headings)
    for heading in (each for each in headings if each.place.path == document.file):
        offset = 0
        for piece in heading.pieces:
            is_text = piece.kind not in (Kind.OPAQUE, Kind.ICON)
            is_text_here = is_text and piece.place.line == position.line + 1
            for word in _WORD.finditer(piece.text) if is_text_here else ():
                span = document.range(*map(piece.place.right, word.span()))
                if span.start <= position < span.end:
                    own, context = judged.get(heading.place), document.opened.context
                    lines = explain_word(own, context, offset + word.start(), word[0])
                    text = types.MarkupContent(types.MarkupKind.PlainText, "\n".join(lines))
                    return types.Hover(text, span)
            offset += len(piece.text)
    return None
