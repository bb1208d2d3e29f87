"""Runs one style's rule over one heading, until the heading passes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from headingcase.styles.all_caps import out_of_capitals
from headingcase.styles.configured_names import judge_configured_names
from headingcase.styles.correction import Correction, corrected
from headingcase.styles.line import Line
from headingcase.styles.misspelt_names import misspelt_names
from headingcase.styles.not_prose import prose_words
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Word

_MOST_ROUNDS = 8


Rule = Callable[[list[Word], Line, Vocabulary], Iterable[Correction]]


@dataclass(frozen=True)
class Corrector:
    rule: Rule
    title_case: bool
    """Whether an ordinary word may have a capital in mid-heading."""
    finish: Rule | None = None
    """What else to change, in a heading that `rule` reports anyway."""
    spells_names: bool = True
    reads_all_caps: bool = True
    plainly_passes: Callable[[Line, Vocabulary], bool] | None = None
    """A shortcut that spares the splitting into words."""

    def __call__(self, line: Line, vocabulary: Vocabulary) -> list[Correction]:
        """One change can bring the next (`Sharing A folder`), so this repeats while any is left."""
        found: dict[int, Correction] = {}
        original = line.text
        for _ in range(_MOST_ROUNDS):
            if self.plainly_passes and self.plainly_passes(line, vocabulary):
                break
            words = prose_words(line, vocabulary)
            corrections = self._one_round(words, line, vocabulary)
            if not corrections and found and self.finish:
                corrections = list(self.finish(words, line, vocabulary))
            if not corrections:
                break
            line = line._replace(text=corrected(line.text, corrections))
            found = {correction.start: correction for correction in corrections} | found
        final = (
            Correction(start, original[start:end], line.text[start:end], found[start].reason)
            for start in sorted(found)
            for end in [start + len(found[start].word)]
        )
        return [correction for correction in final if correction.word != correction.expected]

    def _one_round(self, words: list[Word], line: Line, vocabulary: Vocabulary) -> list[Correction]:
        names = list(judge_configured_names(words, line, vocabulary, title_case=self.title_case))
        if vocabulary.reports_all_caps and self.reads_all_caps:
            names += out_of_capitals(words, line, vocabulary)
        if self.spells_names:
            names += misspelt_names(words, line, vocabulary)
        spelt = {correction.start for correction in names}
        return [
            *names,
            *(each for each in self.rule(words, line, vocabulary) if each.start not in spelt),
        ]
