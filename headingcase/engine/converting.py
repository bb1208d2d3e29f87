"""Re-cases lines that belong to no site."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from headingcase.base.sources import BOM, NEWLINE
from headingcase.base.wording import counted
from headingcase.model.place import Place
from headingcase.readers.bounds import check_length
from headingcase.readers.inline.pasted import read_pasted
from headingcase.settings import values
from headingcase.settings.options import Settings, check_layer
from headingcase.styles.catalog import CONVERTING_STYLES, STYLES
from headingcase.styles.rules import convert_line
from headingcase.words.context import SiteContext
from headingcase.words.correction import Correction
from headingcase.words.line import line_of


class Converter:
    def __init__(self, style: str, names: Sequence[str], all_caps: str) -> None:
        where = values.Where("", Path.cwd())
        record = STYLES[values.style(style, where.at("style"))]
        if not (record.rules and record.can_convert):
            why = "needs a site" if record.can_fix else "has no fix"
            styles = ", ".join(CONVERTING_STYLES)
            where.refuse(f'"{style}" {why}, so it cannot convert. Use: {styles}.')
        settings = Settings().under(
            check_layer({"names": names, "all_caps": all_caps, "doubts": "guess"}, where)
        )
        self._rules = record.rules
        self._context = settings.context(SiteContext(reads_lone_words=True))

    def corrections(self, text: str, line_number: int) -> Iterator[Correction]:
        """One line's corrections, by offset. A word split by markup includes that markup."""
        start = Place(Path("text"), line_number, 0)
        check_length(text, start)
        pieces = read_pasted(text, start)
        columns = [piece.place.column + i for piece in pieces for i in range(len(piece.text))]
        for offset, word, expected, reason, *_ in convert_line(
            self._rules, line_of(pieces), self._context
        ):
            places = zip(columns[offset:], word, expected, strict=False)
            # A letter that is written as an entity, such as `&eacute;`, stays.
            letters = {column: new for column, old, new in places if text[column] == old}
            span = slice(columns[offset], columns[offset + len(word) - 1] + 1)
            written = "".join(map(letters.get, range(span.start, span.stop), text[span]))
            if written != text[span]:
                yield Correction(span.start, text[span], written, reason)


def size_of(text: str) -> str:
    body = text.removeprefix(BOM)
    lines = NEWLINE.split(body)[::2]
    counts = {
        "character": len(NEWLINE.sub("\n", body)),
        "word": len(body.split()),
        "line": len(lines) - (not lines[-1]),
    }
    return ", ".join(counted(number, noun) for noun, number in counts.items())
