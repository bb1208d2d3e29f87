"""Corrects names that have one right spelling: declared ones, `Github`, `Json`, `on linux`."""

from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import fold, is_acronym, without_possessive
from headingcase.english.spellings import Mention
from headingcase.words.context import SplitHeading
from headingcase.words.correction import Correction
from headingcase.words.counts.prose import Use
from headingcase.words.evidence.model import Judgement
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
        # Even if `REST` is a configured name, `Rest` is the ordinary word in a position where any
        # word may have a capital: in title case, or at the start of a heading or a clause.
        has_inner_capital = mention.name[1:] != mention.name[1:].lower()
        is_word = has_inner_capital and written.istitle() and dictionary.is_ordinary(fold(written))
        if not (is_word and (title_case or word.opens is not Opens.NOTHING)):
            yield Correction(mention.start, written, mention.spelling, "a configured name")


def misspelt_known_names(heading: SplitHeading) -> Iterator[Correction]:
    """Correct unconfigured names, using the well-known names and the site's usual spellings."""
    for word in heading.words:
        if word.cited or not word.parts or word.parts[0].role is Role.DECLARED_NAME:
            continue
        if word.text[0] == "i" and is_pronoun_i(word, heading.words):
            yield Correction(word.start, word.text, "I" + word.text[1:], "the pronoun")
        if _is_mostly_a_name(word, heading):
            name = word.text.capitalize()
            yield Correction(word.start, word.text, name, "mostly a name", Judgement.LIKELY_RIGHT)
        for part in word.parts:
            spelling = _other_spelling(part, heading)
            # A compound is often an identifier, so only a brand in it is corrected: Github-hosted.
            is_brand = spelling and _is_brand(spelling) and not word.text.islower()
            if spelling and (len(word.parts) == 1 or is_brand):
                written = part.text[: len(spelling)]
                judgement = _judged(written, spelling, heading)
                yield Correction(
                    part.start, written, spelling, "a name with one spelling", judgement
                )


def _is_mostly_a_name(word: Word, heading: SplitHeading) -> bool:
    """Whether a lowercase word is also a well-known name that the site's prose mostly capitalizes.

    `python` can still be the ordinary word or the command, so the caller only raises a doubt.
    """
    is_listed = builtin.names().get(word.text) == word.text.capitalize()
    if not is_listed or word.parts[0].role is not Role.WORD or not dictionary.is_ordinary(word.key):
        return False
    capitals, lowercase = heading.site.counts.word(word.key)
    return capitals > _FEWEST_USES * (lowercase + 1) and word.text not in heading.line.page.literals


def _is_in_code(mention: Mention, word: Word, heading: SplitHeading) -> bool:
    """Whether the name stands in a command, or is only part of a package: `mkdocs-material`."""
    is_longer = len(without_possessive(word.key)) > mention.end - mention.start
    is_package = word.form is Form.OTHER or heading.site.counts.in_code(word.text)
    return word.form is Form.CODE or (word.text.islower() and is_longer and is_package)


def _other_spelling(part: Part, heading: SplitHeading) -> str | None:
    key = part.stem
    spelling = key.capitalize() if key in classes.WEEKDAYS else one_spelling(key, heading.site)
    written = part.text[: len(key)]
    if not spelling or spelling.islower() or written == spelling or written.lower() != key:
        return None
    if written.isupper() or key in builtin.lowercase_names():
        return None
    # Only the list of well-known names is sure enough to overrule a writer's own inner capitals.
    is_known = part.role is Role.FIXED and key in builtin.names() and written[1:] != key[1:]
    return spelling if part.role is Role.WORD or is_known else None


def _judged(written: str, spelling: str, heading: SplitHeading) -> Judgement:
    """Judge a name that is not written in its usual spelling.

    It is not always a mistake: `mkdocs` can be the command, `Url` a class, and `Nvidia` the
    spelling that the site prefers.
    """
    counts, line, key = heading.site.counts, heading.line, written.lower()
    if key in classes.WEEKDAYS:
        return Judgement.WRONG
    uses = counts.spellings(key)
    as_written, as_spelt = uses.get(written, 0), uses.get(spelling, 0)
    right = counts.word(key).capitals if spelling.istitle() else as_spelt
    prose_agrees = right >= max(_FEWEST_USES, _RIGHT_USES_FOR_A_WRONG_ONE * as_written)
    if as_written > _RIGHT_USES_FOR_A_WRONG_ONE * max(1, as_spelt):
        return Judgement.RIGHT
    is_code = counts.count(Use.OBJECT, written) or written in line.page.literals
    if written.islower() and prose_agrees:
        is_code = is_code or key in line.section.code or counts.count(Use.LITERAL, key)
    elif written.islower():
        is_code = is_code or counts.in_code(key)
    if not prose_agrees and not _is_brand(spelling):
        return Judgement.LIKELY_RIGHT if right > as_written else Judgement.RIGHT
    if is_code or as_written == _RIGHT_USES_FOR_A_WRONG_ONE * max(1, as_spelt):
        return Judgement.LIKELY_RIGHT
    # Unless the name is a well-known brand, it is certainly wrong only if the prose would still
    # favour the other spelling after an edit to one sentence.
    others = sum(uses.values()) - as_spelt
    is_steady = right > _RIGHT_USES_FOR_A_WRONG_ONE * (others + 1)
    is_listed_brand = _is_brand(spelling) and key in builtin.names()
    return Judgement.WRONG if is_steady or is_listed_brand else Judgement.LIKELY_WRONG


def _is_brand(spelling: str) -> bool:
    """Whether the spelling is neither plainly capitalized nor an acronym: `GitHub`, `macOS`."""
    return not spelling.istitle() and not is_acronym(spelling)
