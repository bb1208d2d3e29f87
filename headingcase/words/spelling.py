"""Corrects names that have one right spelling: declared ones, `Github`, `Json`, `on linux`."""

from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import compose, fold, is_acronym, without_possessive
from headingcase.english.spellings import Mention
from headingcase.words.context import SplitHeading
from headingcase.words.correction import Correction
from headingcase.words.counts.prose import Use
from headingcase.words.evidence.site_names import one_spelling
from headingcase.words.grammar import is_pronoun_i
from headingcase.words.word import Form, Opens, Part, Role, Word, words_in

_RIGHT_USES_FOR_A_WRONG_ONE = 10
_FEWEST_USES = 2


def misspelt_declared_names(heading: SplitHeading, *, title_case: bool) -> Iterator[Correction]:
    for mention in heading.declared:
        written = heading.line.text[mention.start : mention.end]
        word = next(iter(words_in(heading.words, mention.start, mention.end)), None)
        if written == mention.spelling or not word or _is_in_code(mention, word, heading):
            continue
        may_have_a_capital = title_case or word.opens is not Opens.NOTHING
        if not _is_the_ordinary_word(written, mention.name, may_have_a_capital):
            yield Correction(mention.start, written, mention.spelling, "a configured name")


def misspelt_known_names(heading: SplitHeading) -> Iterator[Correction]:
    """Only on strong evidence: the list of well-known names, or the site's steady usage."""
    for word in heading.words:
        if word.cited or not word.parts or word.parts[0].role is Role.DECLARED_NAME:
            continue
        if word.text[0] == "i" and is_pronoun_i(word, heading.words):
            yield Correction(word.start, word.text, "I" + word.text[1:], "the pronoun")
        for part in word.parts:
            spelling = _right_spelling(part, heading)
            # A compound is often an identifier, so only a brand in it is corrected: Github-hosted.
            if spelling and (
                len(word.parts) == 1 or (_is_brand(spelling) and not word.text.islower())
            ):
                written = part.text[: len(spelling)]
                yield Correction(part.start, written, spelling, "a name with one spelling")


def _is_the_ordinary_word(written: str, name: str, may_have_a_capital: bool) -> bool:
    """`go` beside the name `Go`; and `Rest` beside `REST`, where any word takes a capital."""
    is_acronym_like = name[1:] != name[1:].lower()
    as_a_word = written.islower() or (may_have_a_capital and is_acronym_like and written.istitle())
    return as_a_word and compose(written).isalpha() and dictionary.is_ordinary(fold(written))


def _is_in_code(mention: Mention, word: Word, heading: SplitHeading) -> bool:
    """Whether the name stands in a command, or is only part of a package: `mkdocs-material`."""
    is_longer = len(without_possessive(word.key)) > mention.end - mention.start
    is_package = word.form is Form.OTHER or heading.site.counts.in_code(word.text)
    return word.form is Form.CODE or (word.text.islower() and is_longer and is_package)


def _right_spelling(part: Part, heading: SplitHeading) -> str | None:
    """None if the word is right as it stands, or may be."""
    key = part.stem
    spelling = key.capitalize() if key in classes.WEEKDAYS else one_spelling(key, heading.site)
    written = part.text[: len(key)]
    if not spelling or spelling.islower() or written == spelling or written.lower() != key:
        return None
    if written.isupper() or key in heading.site.words or key in builtin.lowercase_names():
        return None
    # Only the list of well-known names is sure enough to overrule a writer's own inner capitals.
    is_known = part.role is Role.FIXED and key in builtin.names().by_fold and written[1:] != key[1:]
    may_be_right = key not in classes.WEEKDAYS and _may_be_right(written, spelling, heading)
    return spelling if (part.is_read or is_known) and not may_be_right else None


def _may_be_right(written: str, spelling: str, heading: SplitHeading) -> bool:
    """`mkdocs` can be the command, `Url` a class, and `Nvidia` the site's own spelling."""
    counts, line, key = heading.site.counts, heading.line, written.lower()
    if counts.count(Use.OBJECT, written) or written in line.page.literals:
        return True
    uses = counts.spellings(key)
    as_written, as_spelt = uses.get(written, 0), uses.get(spelling, 0)
    right = counts.word(key).capitals if spelling.istitle() else as_spelt
    prose_agrees = right >= max(_FEWEST_USES, _RIGHT_USES_FOR_A_WRONG_ONE * as_written)
    if not written.islower():
        is_house_spelling = as_written >= _RIGHT_USES_FOR_A_WRONG_ONE * max(1, as_spelt)
        return is_house_spelling or not (prose_agrees or _is_brand(spelling))
    if prose_agrees:
        return key in line.section.code or bool(counts.count(Use.LITERAL, key))
    return not _is_brand(spelling) or counts.in_code(key)


def _is_brand(spelling: str) -> bool:
    return not spelling.istitle() and not is_acronym(spelling)
