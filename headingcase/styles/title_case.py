"""The rule that all title-case styles share. `title_tables.py` has their differences."""

from collections.abc import Iterator
from functools import partial

from headingcase.english import classes, dictionary, phrases
from headingcase.english.acronyms import known_spelling
from headingcase.english.particles import (
    is_final_particle,
    is_inner_preposition,
    is_particle,
    verbs_taking,
)
from headingcase.styles.capitalizing import letters_in_title_case
from headingcase.styles.rules import Case, Demand, Rules
from headingcase.styles.style import Style
from headingcase.styles.title_tables import TITLE_TABLES, TitleTable
from headingcase.words.context import SplitHeading
from headingcase.words.correction import Correction
from headingcase.words.counts.prose import Use, phrase_key
from headingcase.words.evidence.model import Judgement
from headingcase.words.grammar import follows_abbreviation, is_a_noun_or_latin
from headingcase.words.spelling import misspelt_known_names
from headingcase.words.word import Form, Opens, Part, Role, Word

MAJOR = Demand(Case.CAPITAL, "a major word")
MINOR = Demand(Case.LOWERCASE, "a minor word")
_MAJOR_IN_A_FIX = MAJOR._replace(is_reported=False)
_OPENING = {Opens.HEADING: "the first word", Opens.SUBTITLE: "the first word after a colon"}
_SPACED_DASHES = (" - ", " -- ", " --- ", " – ", " — ")
_ADVERBS = ("up", "down", "out", "off")
_NEVER_STRANDED = classes.ARTICLES | classes.words("and but nor or")


def _title_case(table: TitleTable, word: Word, part: Part, heading: SplitHeading) -> Demand | None:
    is_capital_a = part.role is Role.ARTICLE_A and part.is_capital
    is_inside = word.opens is Opens.NOTHING and word is not heading.words[-1]
    if word.text == "Vs" and "vs" in table.lower and is_inside:
        return MINOR
    if part.role is Role.FIXED or word.form is Form.VERSION or (table.is_cautious and is_capital_a):
        return None
    if word.form is Form.AFTER_A_SYMBOL and not (table.strict_compounds and _is_a_measure(word)):
        return None
    is_lower = part.key in table.lower or part.key in heading.site.minor_words
    if word.form is Form.PAIR:
        return None if is_lower else _in_a_pair(table, word, heading)
    if table.is_cautious and word.trail.startswith(".") and heading.after(word):
        is_major = word.key not in classes.MINOR or word.key in table.capitalized_by_fix
        return _MAJOR_IN_A_FIX if is_major and part is word.parts[0] and not is_lower else None
    if len(word.parts) > 1:
        return _in_a_compound(table, word, part, is_lower)
    return _single(table, word, heading, is_lower) or _optional_capital(table, word, heading)


def _is_a_measure(word: Word) -> bool:
    """Whether a compound is like `30-day` or `3rd-party`, rather than `01-intro` or `x-axis`."""
    is_english = all(dictionary.is_ordinary(part.stem) for part in word.parts[1:])
    return word.is_number and not word.text.startswith("0") and is_english


def _in_a_pair(table: TitleTable, word: Word, heading: SplitHeading) -> Demand | None:
    """The demand for words joined by slashes. None if they may be a path or code."""
    lowercase = (part.stem for part in word.parts if part.text.islower())
    is_english = all(dictionary.is_ordinary(key) or known_spelling(key) for key in lowercase)
    if not is_english or heading.site.counts.in_code(word.text):
        return None
    return MAJOR if table.reports_pairs and word.text.islower() else _MAJOR_IN_A_FIX


def _in_a_compound(table: TitleTable, word: Word, part: Part, is_lower: bool) -> Demand | None:
    first = word.parts[0]
    if part is first:
        return Demand(Case.CAPITAL, _OPENING.get(word.opens, "the start of a compound"))
    is_last, before = part is word.parts[-1], word.parts[word.parts.index(part) - 1]
    if is_lower:
        # With no object after it, a preposition may be an adverb: `How-To`, `Stand-By`.
        return None if is_last and part.key not in _NEVER_STRANDED else MINOR
    if not is_last and not table.is_cautious and is_inner_preposition(before.key, part.key):
        return MINOR
    follows_a_prefix = first.key in table.prefixes and len(word.parts) == 2
    if is_last and table.strict_compounds and is_final_particle(part.key):
        return Demand(Case.CAPITAL, "a verb's particle")
    is_plural_particle = part.key not in classes.MINOR and part.key[:-1] in classes.MINOR  # Add-ons
    is_open = part.key in table.either or (is_plural_particle and part.key.endswith("s"))
    return None if follows_a_prefix or is_open else MAJOR


def _single(table: TitleTable, word: Word, heading: SplitHeading, is_lower: bool) -> Demand | None:
    is_major = not is_lower and word.key not in table.either
    if word.opens in _OPENING:
        return Demand(Case.CAPITAL, _OPENING[word.opens])
    if word.opens is Opens.SENTENCE and not table.is_cautious:
        return Demand(Case.CAPITAL, "the start of a sentence")
    if table.capital_after_dash and word.opens is Opens.CLAUSE and _follows_a_dash(word, heading):
        return Demand(Case.CAPITAL, "the first word after a dash")
    if not is_major and not table.is_cautious and (demand := _after_a_number(word, heading)):
        return demand
    if word is heading.words[-1]:
        is_checked = is_major or (table.capital_at_end and word.opens is not Opens.AFTER_NUMBER)
        return Demand(Case.CAPITAL, "the last word") if is_checked else None
    if is_major:
        return MAJOR
    is_lower = is_lower or (not table.is_cautious and word.key in ("in", "on"))
    is_wrong = word.parts[0].is_capital and is_lower
    if not is_wrong or _may_have_a_capital(table, word, heading.words):
        return None
    if word.key != "the":
        return MINOR
    # `The` may open a name, if the prose has it so in mid-sentence: `Sailing to The Hague`.
    pair = phrase_key(f"{word.text} {heading.words[word.index + 1].text}")
    opens_a_name = heading.site.counts.count(Use.PHRASE, pair)
    return MINOR._replace(harshest=Judgement.LIKELY_RIGHT) if opens_a_name else MINOR


def _after_a_number(word: Word, heading: SplitHeading) -> Demand | None:
    """The demand for the word that opens the title proper in `7 - The Final Check`.

    After a label such as `Step 7`, only a fix gives the capital, since the guides are silent.
    """
    if word.opens is not Opens.CLAUSE or word.index > 2:
        return None
    first, before = heading.words[0], heading.words[word.index - 1]
    if heading.line.text[before.end : word.start] not in _SPACED_DASHES:
        return None
    is_bare = before is first and first.is_number
    is_label = first.key in classes.LABEL_NOUNS and before.is_label_value
    demand = Demand(Case.CAPITAL, "the first word after a number", is_reported=is_bare)
    return demand if is_bare or is_label else None


def _follows_a_dash(word: Word, heading: SplitHeading) -> bool:
    """Whether the word follows the heading's only em dash, which starts a subtitle.

    Two em dashes enclose an aside instead.
    """
    text = heading.line.text
    return text.count("—") == 1 and text[: word.start].rstrip().endswith("—")


def _optional_capital(table: TitleTable, word: Word, heading: SplitHeading) -> Demand | None:
    """Demand a capital on a small word that the main rules allow in either case.

    Most of these demands are too uncertain to report, and apply only when the heading is fixed for
    another word. A verb's particle, as in `Set Up`, is reported by some styles.
    """
    if word.key in heading.site.minor_words:
        return None
    if word is heading.words[-1] and word.trail == "?":
        return _MAJOR_IN_A_FIX
    if word.key not in classes.EITHER:
        return None
    clause = [each for each in heading.words if each.clause == word.clause]
    if is_particle([w.key for w in clause], clause.index(word)):
        is_beside_its_verb = heading.words[word.index - 1].key in verbs_taking(word.key)
        is_reported = table.reports_particles and is_beside_its_verb and word.key in _ADVERBS
        is_sure = table.reports_particles or table.is_cautious
        # If other words are capitalized, the writer lowercased the particle on purpose, and this
        # style allows that.
        if not is_sure and any(each.text.istitle() for each in clause[1:]):
            return None
        harshest = Judgement.WRONG if is_sure else Judgement.LIKELY_WRONG
        return Demand(Case.CAPITAL, "a verb's particle", is_reported, harshest)
    return _MAJOR_IN_A_FIX if word.key in table.capitalized_by_fix else None


def _may_have_a_capital(table: TitleTable, word: Word, words: list[Word]) -> bool:
    """Whether a minor word in mid-heading may keep its capital, because of the words around it."""
    key, before, after = word.key, words[word.index - 1], words[word.index + 1]
    if table.is_cautious and before.trail.startswith("."):
        return True
    starts_afresh = word.opens is not Opens.NOTHING and not follows_abbreviation(word, words)
    if starts_afresh or word.ends_clause or word.after_separator:
        return True
    if is_a_noun_or_latin(word, words) or phrases.names_a_construct(key, after.key):
        return True
    if phrases.is_listed_keyword([each.key + each.trail for each in words], word.index):
        return True
    if Form.OPAQUE in (before.form, after.form) or (word.cited and not before.cited):
        return True
    if key not in _NEVER_STRANDED and (word.trail or after.after_separator):
        return True  # It ends a clause: "What It Is For, and Why".
    if key == "to" and table.spares_infinitive:
        return after.key not in classes.ARTICLES | classes.POSSESSIVES
    verbs = verbs_taking(key)
    if key in ("in", "on"):
        return any(each.key in verbs and each.clause == word.clause for each in words[: word.index])
    return table.spares_particles and before.key in verbs


def _spellings(heading: SplitHeading) -> Iterator[Correction]:
    yield from misspelt_known_names(heading)
    yield from letters_in_title_case(heading)


def _style(name: str, table: TitleTable) -> Style:
    spelling = None if table.is_cautious else _spellings
    return Style(name, table.summary, Rules(partial(_title_case, table), True, spelling))


TITLE_CASE_STYLES = {name: _style(name, table) for name, table in TITLE_TABLES.items()}
HEADLINE = TITLE_CASE_STYLES["headline"]
