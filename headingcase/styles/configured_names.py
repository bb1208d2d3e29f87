"""The `names` setting, which overrides every style."""

import re
from collections.abc import Iterator

from headingcase.english import dictionary
from headingcase.english.letters import compose, fold
from headingcase.english.spellings import Mention
from headingcase.styles.correction import Correction
from headingcase.styles.line import Line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Form, Opens, Word, words_in


def judge_configured_names(
    words: list[Word], line: Line, vocabulary: Vocabulary, *, title_case: bool
) -> Iterator[Correction]:
    """Correct each name's spelling, and take its words out of the style's hands."""
    for mention in vocabulary.names.mentions(line.text):
        written = line.text[mention.start : mention.end]
        holder = next(iter(words_in(words, mention.start, mention.end)), None)
        claim(words, mention.start, mention.end)
        if (
            not holder
            or holder.is_code
            or written == mention.spelling
            or _in_identifier(mention, holder, vocabulary)
        ):
            continue
        may_have_a_capital = title_case or holder.opens is not Opens.NOTHING
        if not _is_the_ordinary_word(written, mention.name, may_have_a_capital):
            yield Correction(mention.start, written, mention.spelling, "a configured name")


def claim_configured_names(words: list[Word], line: Line, vocabulary: Vocabulary) -> None:
    for mention in vocabulary.names.mentions(line.text):
        claim(words, mention.start, mention.end)


def claim(words: list[Word], start: int, end: int) -> bool:
    """Mark a stretch of the heading as decided. False if some of it was decided before."""
    inside = words_in(words, start, end)
    is_new = not any(word.is_name for word in inside)
    for word in inside:
        word.is_name = True
        word.elements = [
            part._replace(readable=False) if start - len(part.text) < part.start < end else part
            for part in word.elements
        ]
    return is_new


def _is_the_ordinary_word(written: str, name: str, may_have_a_capital: bool) -> bool:
    """`go` beside the name `Go`; and `Rest` beside `REST`, where any word takes a capital."""
    is_acronym_like = name[1:] != name[1:].lower()
    as_a_word = written.islower() or (may_have_a_capital and is_acronym_like and written.istitle())
    return as_a_word and compose(written).isalpha() and dictionary.is_ordinary(fold(written))


def _in_identifier(mention: Mention, holder: Word, vocabulary: Vocabulary) -> bool:
    """Whether the name is only a part of a package name or a path: `mkdocs-material`."""
    if (
        not holder.text.islower()
        or len(re.sub("['’]s$", "", holder.text)) <= mention.end - mention.start
    ):
        return False
    return holder.form is Form.UNREAD or vocabulary.lexicon.in_code(holder.text)
