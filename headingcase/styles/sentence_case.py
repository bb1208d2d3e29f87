"""Sentence case: the first word and names are capitalized, and everything else is lowercase."""

import re

from headingcase.english import builtin, classes, dictionary, phrases
from headingcase.styles.rules import Case, Demand, Rules
from headingcase.styles.style import Style
from headingcase.words.context import SiteContext, SplitHeading
from headingcase.words.evidence.model import Judgement
from headingcase.words.grammar import follows_abbreviation
from headingcase.words.line import Line
from headingcase.words.word import Form, Opens, Part, Role, Word

_PLAIN_SENTENCE = re.compile(r"[A-Z][a-z]+(?: [a-z]{2,}| a)*")
_PREPOSITIONS = classes.PREPOSITIONS | classes.words("as for in on to")
_ORDINARY = Demand(Case.LOWERCASE_UNLESS_A_NAME, "an ordinary word")
_LIKELY_ORDINARY = _ORDINARY._replace(harshest=Judgement.LIKELY_WRONG)
_LIKELY_MEANT = _ORDINARY._replace(harshest=Judgement.LIKELY_RIGHT)


def _sentence_case(word: Word, part: Part, heading: SplitHeading) -> Demand | None:
    if word.text in ("Etc", "Vs") and word.opens is Opens.NOTHING:
        return Demand(Case.LOWERCASE, "an ordinary word")
    if word.cited or part.role is Role.FIXED or part.key.startswith("i'"):
        return None
    if part is not word.parts[0]:
        return _later_part(word, heading)
    if not _starts_afresh(word, heading):
        return _LIKELY_MEANT if part.is_capital and _may_be_cited(word, heading) else _ORDINARY
    if _may_continue_a_label(word, heading):
        return _LIKELY_ORDINARY
    if heading.line.text.endswith(" / ", 0, word.start) and not heading.site.capital_after_slash:
        return _LIKELY_MEANT  # `Import / Export`
    if word.opens is Opens.SENTENCE:
        return _opening(word, "the start of a sentence")
    if word.opens is Opens.SUBTITLE and heading.site.after_colon == "capital":
        return _opening(word, "the first word after a colon")
    return _first_word(word, part, heading)


def _may_continue_a_label(word: Word, heading: SplitHeading) -> bool:
    """Whether the word after a label more likely goes on from it than starts a title.

    Examples: `v3 Upgrade notes`, `2 Or more hosts`, `Plan B For beginners`.
    """
    if word.opens is Opens.AFTER_NUMBER:
        is_joined = not heading.words[0].trail and word.key in classes.CONTINUING_WORDS
        return is_joined or heading.words[0].text[0] == "v"
    before = heading.before(word)
    if not (before and before.is_label_value and heading.line.text[before.end : word.start] == " "):
        return False
    return word.key in _PREPOSITIONS


def _may_be_cited(word: Word, heading: SplitHeading) -> bool:
    """Whether a word may be an operator (`Not, And, and Or`) or a one-word title in italics."""
    if phrases.is_logical_operator(word.key):
        tokens = [each.key + each.trail for each in heading.words]
        return phrases.is_listed_keyword(tokens, word.index)
    if (word.start, word.end) not in heading.line.italics or word.key in classes.FUNCTION_WORDS:
        return False
    after = heading.after(word)  # `The *Real* Reason` only stresses a word.
    return not (after and after.text.istitle() and after.key not in classes.FUNCTION_WORDS)


def _later_part(word: Word, heading: SplitHeading) -> Demand:
    if word.opens is Opens.HEADING and word.form is Form.PAIR and heading.site.capital_after_slash:
        return Demand(Case.CAPITAL, "the word after a slash")
    # In `3-Node clusters`, the capital may be the heading's first.
    is_first_capital = word.opens is not Opens.NOTHING and word.is_number
    return _LIKELY_ORDINARY if is_first_capital else _ORDINARY


def _first_word(word: Word, part: Part, heading: SplitHeading) -> Demand | None:
    is_first = word.opens is Opens.HEADING and part is word.parts[0]
    is_checked = part.role is not Role.FIXED and not word.cited
    return _opening(word, "the first word") if is_first and is_checked else None


def _opening(word: Word, reason: str) -> Demand | None:
    """Require a capital on an opening word, unless it is in parentheses or may be a path.

    Words joined by slashes may be a path if any of them is not an ordinary word.
    """
    is_pair = word.form is Form.PAIR
    is_path = is_pair and not all(dictionary.is_ordinary(part.stem) for part in word.parts)
    is_aside = word.lead == "("  # (optional)
    return None if is_path or is_aside else Demand(Case.CAPITAL, reason)


def _starts_afresh(word: Word, heading: SplitHeading) -> bool:
    """Whether the word may have a capital because of its place."""
    if word.opens is Opens.SUBTITLE:
        return heading.site.after_colon != "lower"
    if word.opens is not Opens.CLAUSE:
        return word.after_separator or word.opens is not Opens.NOTHING
    before = heading.words[word.index - 1]
    if word.after_dash:
        return not before.parts or before.key in classes.LABEL_NOUNS
    return not follows_abbreviation(word, heading.words)


def _is_plain(line: Line, site: SiteContext) -> bool:
    """The fast path for the commonest heading: ordinary words, with only the first capitalized."""
    has_the_shape = not site.names and _PLAIN_SENTENCE.fullmatch(line.text)
    keys = line.text.lower().split() if has_the_shape else []
    has_no_name = builtin.names().keys().isdisjoint(keys[1:])
    return bool(keys) and has_no_name and all(map(dictionary.is_ordinary, keys))


SENTENCE = Style(
    "sentence",
    "Capitals only on the first word and on names",
    Rules(_sentence_case, is_title_case=False, plainly_passes=_is_plain),
)
SENTENCE_FIRST_WORD = Style(
    "sentence-first-word",
    "Only asks for a capital on the first word",
    Rules(_first_word, is_title_case=False, spelling=None, checks_all_caps=False),
    checks_little=True,
    can_fix=False,
)
