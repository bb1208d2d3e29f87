"""Runs one style over one heading."""

from collections.abc import Callable, Iterable
from functools import partial

from headingcase.english.letters import fold
from headingcase.styles.catalog import TITLE_STYLES
from headingcase.styles.configured import judge_configured_names
from headingcase.styles.hctc import judge_hctc
from headingcase.styles.rules import Correction, Line, Vocabulary
from headingcase.styles.sentence import is_plainly_right, judge_first_word, judge_sentence
from headingcase.styles.tables import TITLE_TABLES
from headingcase.styles.title import judge_title_case
from headingcase.styles.words import Word, split_words

Judge = Callable[[list[Word], Line, Vocabulary], Iterable[Correction]]

_JUDGES: dict[str, Judge] = {
    **{name: partial(judge_title_case, table) for name, table in TITLE_TABLES.items()},
    "sentence": judge_sentence,
    "sentence-first-word": judge_first_word,
    "hctc": judge_hctc,
    # By itself, a heading can only misspell a configured name; `consistent.py` does the rest.
    "consistent": lambda *_: (),
}
_MOST_ROUNDS = 5


def judge(style: str, line: Line, vocabulary: Vocabulary) -> list[Correction]:
    """What to change so that the heading passes.

    One change can bring the next (`Sharing A folder`), so this repeats until nothing is left.
    """
    if style == "sentence" and is_plainly_right(line, vocabulary):
        return []
    found: dict[int, Correction] = {}
    original = line.text
    for _ in range(_MOST_ROUNDS):
        corrections = _one_round(style, line, vocabulary)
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


def corrected(text: str, corrections: Iterable[Correction]) -> str:
    letters = list(text)
    for start, word, expected, _ in corrections:
        letters[start : start + len(word)] = expected
    return "".join(letters)


def _one_round(style: str, line: Line, vocabulary: Vocabulary) -> list[Correction]:
    words = split_words(line.text, line.links)
    title_case = style in TITLE_STYLES or style == "consistent"
    corrections = list(judge_configured_names(words, line, vocabulary, title_case=title_case))
    if vocabulary.reads_identifiers or not is_identifier(words, vocabulary):
        corrections += _JUDGES[style](words, line, vocabulary)
    return corrections


def is_identifier(words: list[Word], vocabulary: Vocabulary) -> bool:
    """Whether the heading is an identifier or a command, as on a reference page."""
    if not words or any(word.text != word.text.lower() for word in words):
        return False
    if len(words) == 1:
        return True
    lexicon, keys = vocabulary.lexicon, [word.key for word in words]
    projects = (fold(project).split() for project in lexicon.projects)
    if any(keys[: len(project)] == project for project in projects):
        return True
    return vocabulary.keeps_lowercase(words[0]) and " ".join(keys[:2]) in lexicon.knowledge.commands
