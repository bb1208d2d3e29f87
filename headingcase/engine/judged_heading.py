"""The result of checking one heading, with the evidence for it."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from headingcase.model.finding import Edits, Finding, WrongWord
from headingcase.model.heading import Heading, Piece
from headingcase.model.place import Place
from headingcase.styles.phrases import Phrase, phrases_of
from headingcase.words.correction import Correction, corrected


class JudgedHeading(NamedTuple):
    heading: Heading
    style: str
    corrections: Sequence[Correction]
    """The words that are wrong. Each has the evidence that was weighed, in its `score`."""
    doubts: Sequence[Correction]
    """The words that may be wrong."""
    passed: Sequence[Correction]
    """The words whose case was in question, and that the evidence has cleared."""
    can_fix: bool
    severity: str
    lists_doubts: bool
    """Whether the settings want its doubts shown, and not only counted."""
    under: tuple[str, ...]
    """The parent headings, outermost first. For a navigation label, the page that it links to."""
    needs_build: bool = False
    """No reader finds this heading in the source. Only the host's build has seen it."""

    @property
    def weighed(self) -> list[Correction]:
        return sorted([*self.corrections, *self.doubts, *self.passed], key=lambda each: each.start)

    @property
    def finding(self) -> Finding:
        return self.finding_and_edits()[0]

    @property
    def doubt(self) -> Finding:
        """The words in doubt, as a finding that fails nothing and has no fix."""
        words = [each._replace(reason=each.both_sides) for each in self.doubts]
        finding = self.only(words).finding
        spellings = tuple(each.spellings for each in self.phrases_in_doubt)
        return replace(finding, severity="info", doubt=True, fixable=False, _spellings=spellings)

    @property
    def phrases_in_doubt(self) -> list[Phrase]:
        return phrases_of(self.heading.text, self.doubts)

    @property
    def doubtfulness(self) -> float:
        """How likely the finding is to be a false positive, for sorting.

        This is the highest evidence score among the wrong words. A word with no score is certainly
        wrong, and counts as minus infinity.
        """
        return max(each.score.total if each.score else float("-inf") for each in self.corrections)

    def only(self, words: Sequence[Correction]) -> "JudgedHeading":
        """A copy with `words` as its only corrections, such as to treat a doubt as a finding."""
        return self._replace(corrections=words, doubts=())

    def finding_and_edits(self) -> tuple[Finding, Edits]:
        """The wrong words at their places in the file, and the letters that a fix changes."""
        heading, text, fixable = self.heading, self.heading.text, self.can_fix
        starts = [0, *accumulate([len(piece.text) for piece in heading.pieces])]

        def locate(offset: int) -> tuple[Piece, Place]:
            index = bisect_right(starts, offset) - 1
            piece = heading.pieces[index]
            return piece, piece.place.right(offset - starts[index] if piece.verbatim else 0)

        words, edits = [], {}
        for start, word, expected, reason, *_ in self.corrections:
            piece, place = locate(start)
            words.append(WrongWord(place.line, place.column, word, expected, reason))
            for offset, (old, new) in enumerate(zip(word, expected, strict=True), start):
                if old != new:
                    piece, place = locate(offset) if offset > start else (piece, place)
                    edits[place] = new
                    fixable = fixable and piece.verbatim
            for split in starts[1:-1]:  # Markup within a word, as in **B**old.
                if start < split < start + len(word) and text[split - 1 : split + 1].isalpha():
                    fixable = False
        finding = Finding(
            heading.place.path,
            heading.place.line,
            heading.scope,
            self.style,
            text,
            corrected(text, self.corrections),
            fixable,
            tuple(words),
            self.severity,
            heading.cell,
        )
        return finding, edits if fixable else {}
