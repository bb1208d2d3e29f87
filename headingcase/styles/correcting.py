"""Runs one style's rule over one heading, until the heading passes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from headingcase.styles.configured_names import judge_configured_names
from headingcase.styles.correction import Correction, corrected
from headingcase.styles.line import Line
from headingcase.styles.not_prose import is_identifier
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Word, split_words

_MOST_ROUNDS = 5


@dataclass(frozen=True)
class Corrector:
    rule: Callable[[list[Word], Line, Vocabulary], Iterable[Correction]]
    title_case: bool
    """Whether an ordinary word may have a capital in mid-heading."""

    def __call__(self, line: Line, vocabulary: Vocabulary) -> list[Correction]:
        """One change can bring the next (`Sharing A folder`), so this repeats while any is left."""
        found: dict[int, Correction] = {}
        original = line.text
        for _ in range(_MOST_ROUNDS):
            corrections = self._one_round(line, vocabulary)
            if not corrections:
                break
            line = line._replace(text=corrected(line.text, corrections))
            found |= {correction.start: correction for correction in corrections}
        final = (
            Correction(start, original[start:end], line.text[start:end], found[start].reason)
            for start in sorted(found)
            for end in [start + len(found[start].word)]
        )
        return [correction for correction in final if correction.word != correction.expected]

    def _one_round(self, line: Line, vocabulary: Vocabulary) -> list[Correction]:
        words = split_words(line.text, line.links)
        corrections = [*judge_configured_names(words, line, vocabulary, title_case=self.title_case)]
        if vocabulary.reads_identifiers or not is_identifier(words, vocabulary):
            corrections += self.rule(words, line, vocabulary)
        return corrections
