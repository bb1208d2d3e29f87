"""Re-cases the titles in a text that belongs to no site."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from headingcase.base.sources import BOM, NEWLINE
from headingcase.base.wording import counted
from headingcase.model.place import Place
from headingcase.readers.bounds import check_length
from headingcase.readers.inline.pasted import read_pasted
from headingcase.readers.pasted.text import PastedText
from headingcase.readers.pasted.title import Title
from headingcase.settings import values
from headingcase.settings.options import Settings, check_layer
from headingcase.styles.catalog import CONVERTING_STYLES, STYLES
from headingcase.styles.rules import convert_line
from headingcase.words.context import SiteContext
from headingcase.words.correction import Correction, corrected
from headingcase.words.line import line_of

_TITLES_REMEMBERED = 20_000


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
        # In the browser, a keystroke changes one title of many.
        self._in_title = lru_cache(_TITLES_REMEMBERED)(self._corrections_in_title)

    def convert(self, text: str, pasted: PastedText) -> str:
        found = (self.corrections(text, title) for title in pasted.titles)
        return corrected(text, (each for corrections in found for each in corrections))

    def corrections(self, text: str, title: Title) -> list[Correction]:
        """One title's corrections, by their offset in `text`, the whole pasted text.

        A word that is split by markup includes that markup. A name that is wrapped over two lines
        includes the line break.
        """
        check_length(title.text, Place(Path("text"), title.line, 0))
        result = []
        for columns, expected, reason in self._in_title(title.text, title.is_markdown):
            offsets = [title.offsets[column] for column in columns]
            # A letter that is written in another way, such as `&eacute;`, stays.
            letters = {
                offset: new
                for offset, new in zip(offsets, expected, strict=True)
                if text[offset].casefold() == new.casefold()
            }
            span = slice(offsets[0], offsets[-1] + 1)
            written = "".join(map(letters.get, range(span.start, span.stop), text[span]))
            if written != text[span]:
                result.append(Correction(span.start, text[span], written, reason))
        return result

    def _corrections_in_title(
        self, title: str, is_markdown: bool
    ) -> list[tuple[list[int], str, str]]:
        """For each word to correct: its letters' columns, its right spelling, and the reason."""
        pieces = read_pasted(title, Place(Path("text"), 1, 0), is_markdown=is_markdown)
        columns = [piece.place.column + i for piece in pieces for i in range(len(piece.text))]
        return [
            (columns[each.start : each.start + len(each.word)], each.expected, each.reason)
            for each in convert_line(self._rules, line_of(pieces), self._context)
        ]


def taken_for(pasted: PastedText) -> str:
    """Tells the user how the text was read."""
    number = sum(not title.problem for title in pasted.titles)
    if pasted.kind == "plain lines":
        return "Read as plain lines, with one title on each."
    noun = "title field" if pasted.kind == "BibTeX" else "heading"
    return (
        f"Read as {pasted.kind}, with {counted(number, noun)} to convert. All else stays as it is."
    )


def size_of(text: str) -> str:
    body = text.removeprefix(BOM)
    lines = NEWLINE.split(body)[::2]
    counts = {
        "character": len(body),
        "word": len(body.split()),
        "line": len(lines) - (not lines[-1]),
    }
    return ", ".join(counted(number, noun) for noun, number in counts.items())
