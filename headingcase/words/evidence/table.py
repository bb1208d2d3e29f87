"""Every kind of evidence, with its weight and explanation. The manual's table is built from this.

The weights of the rows that apply add up to a score. A positive weight favours leaving the text as
it is written: as code, as an identifier, or as a name.
"""

from collections.abc import Iterable
from enum import Enum, IntEnum
from math import log2
from typing import NamedTuple

from headingcase.words.counts.prose import Tally

CODE = "Is this code or a message, rather than prose?"
IDENTIFIER = "Is this lowercase word an identifier?"
NAME = "Is this capital a name?"

WRONG_BELOW = -3.0
LIKELY_RIGHT_FROM = -0.5
RIGHT_FROM = 3.0
SITE_NAME_ABOVE = 1.0
"""A word with a higher score on the site as a whole is one of the site's names."""

FRAGILE = True
"""Marks a row that can start or stop applying when a single sentence of prose is edited."""


class Row(Enum):
    def __new__(cls, *_: object) -> "Row":
        """Number the rows in order. The number is the enum value, which is compact to cache."""
        row = object.__new__(cls)
        row._value_ = len(cls.__members__)
        return row

    def __init__(self, question: str, weight: float, why: str, is_fragile: bool = False) -> None:
        self.question, self.weight, self.why, self.is_fragile = question, weight, why, is_fragile

    @property
    def worst_weight(self) -> float:
        """The lowest weight that the row can have after an edit to one sentence."""
        return min(self.weight, 0) if self.is_fragile else self.weight

    CODE_SHAPE = CODE, 8, "it has the shape of a prompt, a setting or an endpoint"
    ELLIPSIS = CODE, 8, "it goes on from an ellipsis"
    PASTED_MESSAGE = CODE, 8, "it is a sentence from the section's code, or among error messages"
    LONE_WORD = CODE, 8, "it is one lowercase word"
    LIST_OF_CODE = CODE, 8, "it is a list of words from the site's code"
    SIGNATURE = CODE, 4, "it has the shape of a declaration, or of the arguments of a call"
    COMMAND_IN_CODE = CODE, 4, "its first two words open a line of the site's code"
    SHELL_SYNTAX = CODE, 2, "it has an option, a placeholder, or only code after its first word"
    PROGRAM = CODE, 2, "it opens with a program's name, or the section's code has it"
    ENGLISH_GRAMMAR = CODE, -2, "it has a word such as the or of, or opens with one in -ing"
    MESSAGE = CODE, 8, "these words follow the name or the level of an error"
    QUOTED = CODE, 8, "these words stand in quotes"
    HTTP_STATUS = CODE, 8, "these words name the HTTP status before them"
    UNIT = CODE, 8, "this short word follows a number, and the dictionary lacks it"
    SPECIES = CODE, 8, "these words have the shape of a species, in italics"

    ENGLISH = IDENTIFIER, -4, "the dictionary has it, or it is a name with a capital"
    UNKNOWN = IDENTIFIER, -1, "it is written as a word, though the dictionary lacks it"
    LOWERCASE_TOOL = IDENTIFIER, 6, "it is a well-known lowercase tool, or the project's name"
    OPENS_SENTENCES = IDENTIFIER, 5, "it opens sentences in lowercase", FRAGILE
    UNKNOWN_IN_PROSE = (
        IDENTIFIER,
        1.5,
        "it is no ordinary word, and the prose lowercases it",
        FRAGILE,
    )
    UNKNOWN_IN_CODE = IDENTIFIER, 1.5, "it is no ordinary word, and the site's code has it", FRAGILE
    CODE_NEARBY = IDENTIFIER, 0.5, "the page has it as inline code, or the site imports it", FRAGILE
    COMPOUND_IN_CODE = IDENTIFIER, 2, "the site's code has the compound", FRAGILE
    COMPOUND_AS_NAME = IDENTIFIER, 4.5, "the site uses the compound as the name of a thing", FRAGILE
    FIRST_TERM = IDENTIFIER, 4.5, "it heads an entry of a reference, and is code there", FRAGILE
    BEFORE_ITS_KIND = IDENTIFIER, 4.5, "it is code, and precedes a word such as option", FRAGILE
    LISTED_WITH_CODE = IDENTIFIER, 4.5, "it stands in a list of identifiers", FRAGILE
    AMONG_CAPITALS = IDENTIFIER, 4, "it is code on the page, and the only lowercase word", FRAGILE

    FUNCTION_WORD = NAME, -8, "it is a word such as the, of or is"
    DICTIONARY_WORD = NAME, -2, "the dictionary has it only in lowercase"
    COINED_WORD = NAME, -1.5, "it is made from a dictionary word, as a product's name can be"
    NOT_IN_DICTIONARY = NAME, 0.5, "the dictionary does not have it"
    DICTIONARY_NAME = NAME, 4, "the dictionary has it only with a capital"
    INFLECTED = NAME, -2, "it is a plural or another inflected form"
    ABSTRACT = NAME, -0.5, "it has an ending such as -ion or -ment"
    WELL_KNOWN = NAME, 3.5, "it is a well-known name"
    WELL_KNOWN_PHRASE = NAME, 6, "it is a well-known name of several words"
    PROJECT = NAME, 5, "it is the project's name"
    GLOSSARY = NAME, 3, "it is a glossary term"
    LISTED = NAME, 18, "a Vale vocabulary or an abbreviation list has it with capitals"
    SITE_CAPITALS = NAME, 5, "the site's prose capitalizes it in mid-sentence"
    SITE_LOWERCASE = NAME, -2, "the site's prose has it in lowercase"
    PAGE_CAPITALS = NAME, 1.5, "this page capitalizes it in mid-sentence"
    PAGE_LOWERCASE = NAME, -1, "this page has it in lowercase"
    SECTION_CAPITALS = NAME, 0.5, "this section capitalizes it in mid-sentence"
    SECTION_LOWERCASE = NAME, -1, "this section has it in lowercase"
    PAIR_LOWERCASE = NAME, -2, "the prose has it in lowercase beside the same word"
    PAGE_ALWAYS = NAME, 3, "this page never has it in lowercase", FRAGILE
    IN_LONGER_NAMES = NAME, 2.5, "the prose mostly has it in capitalized phrases", FRAGILE
    SITE_OBJECT = NAME, 1, "the site's code has an object of that name", FRAGILE
    PAGE_OBJECT = NAME, 5.5, "this page declares an object of that name"
    SECTION_LITERAL = NAME, 2, "this section has it as code", FRAGILE
    SITE_LINK = NAME, 2.5, "links to other sites capitalize it", FRAGILE
    PAGE_LINK = NAME, 3.5, "this page links to another site by that name", FRAGILE
    PACKAGE_LINK = NAME, 5, "this section links to a package of that name", FRAGILE
    PAGE_LABEL = NAME, 1, "this page has just these words in bold, in quotes or as a label", FRAGILE
    INTERFACE_LABEL = NAME, 2.5, "this page sets it off, and a word such as button follows"
    PHRASE = NAME, -2.5, "most phrases are no name"
    EVERYDAY_WORDS = NAME, -3.5, "each of its words is an ordinary one"
    HYPHENATED = NAME, 5.5, "the prose has it with capitals and hyphens", FRAGILE
    EXPANSION = NAME, 1.5, "it spells out an acronym in the heading"
    INSTITUTION = NAME, 2, "it has the shape of the name of a place, an institution or a law"
    VENDOR = NAME, 3, "it follows a vendor's name"
    TRADEMARK = NAME, 3, "a trademark sign stands beside it"
    AFTER_A_NAME = NAME, 1, "it follows a word that is spelt like a name"
    BEFORE_A_NUMBER = NAME, 2, "it precedes a number, as the name of a model does"
    BEFORE_AN_ACRONYM = NAME, 6, "an acronym in brackets follows its run of capitals"
    OBJECT_BEFORE_ITS_KIND = NAME, 6, "it is code, and precedes a word such as class", FRAGILE
    OFTEN_CAPITALS = NAME, 2.5, "the prose capitalizes it often, whatever else it does", FRAGILE
    SITE_ALWAYS = NAME, 3, "the site's prose never has it in lowercase", FRAGILE
    STEADY = NAME, 4, "the prose has it many times, and nearly always with capitals"
    BARELY_STEADY = NAME, 4, "the prose has it several times, nearly always with capitals", FRAGILE
    OFTEN_AS_PHRASE = NAME, 1.5, "the prose has the phrase with capitals several times", FRAGILE
    NEVER_CAPITALS = NAME, -0.5, "the prose has it several times, never with a capital", FRAGILE
    PAGE_SOMETIMES = NAME, 1, "this page has it in both cases", FRAGILE
    AFTER_AN_ACRONYM = NAME, -0.5, "it follows an acronym"
    LONG_RUN = NAME, 2.5, "it is in a run of capitals among lowercase words"
    MONTH = NAME, 7, "it stands where a month does"
    LABEL_OR_LITERAL = NAME, 0.4, "it can be a label, a literal or a key: Figure 2, None, Enter"
    KNOWN_COMPOUND = NAME, 4, "the compound is a known name, or that of a header field"
    SITE_COMPOUND = NAME, 3, "the site writes the whole compound just so", FRAGILE
    ORDINARY_COMPOUND = NAME, -1, "the compound has a prefix, or only ordinary words"
    UNKNOWN_IN_COMPOUND = NAME, 2, "the compound holds what may be a name", FRAGILE
    IN_BRACKETS = NAME, 2.5, "it opens a remark in brackets"
    SERIES = NAME, 4, "it is in the title of one of many pages that are built alike"
    PAGE_TITLE = NAME, 0.4, "it is in the page's title"
    CAPITAL_FUNCTION_WORD = NAME, -2, "the heading capitalizes a word such as The"
    VERB_PHRASE = NAME, -1.5, "the heading opens with a verb in -ing or -ed, or asks a question"
    ONLY_ORDINARY_WORDS = NAME, -1.5, "every word of the heading is an ordinary one"
    PAGE_IN_TITLE_CASE = NAME, -1, "most of the page's headings are in title case"
    BESIDE_LOWERCASE = NAME, 1.5, "another word is in lowercase, so the capital may be meant"
    AMONG_LOWERCASE = NAME, 4.5, "several words are in lowercase, so the capital is likely meant"


class Reach(NamedTuple):
    """Turns the counts from one body of prose (the site, a page or a section) into evidence.

    The `capitals` row applies if the counts favour a capital, and the `lowercase` row otherwise.
    """

    capitals: Row
    lowercase: Row
    prior: float
    """A pseudo-count added to both counts. The higher it is, the less a single use weighs."""

    def weigh(self, tally: Tally) -> "Counted":
        """The weight is the log ratio of capitalized to lowercase uses, capped at the row's weight.

        A capital counts double, since writers drop capitals more often than they add them.
        """
        weight = round(log2((2 * tally.capitals + self.prior) / (tally.lowercase + self.prior)), 1)
        if weight > 0:
            return Counted(self.capitals, min(weight, self.capitals.weight), self, tally)
        return Counted(self.lowercase, max(weight, self.lowercase.weight), self, tally)


class Counted(NamedTuple):
    """A row that rests on counts. Its weight grows with them, up to the weight in the table."""

    row: Row
    weight: float
    reach: Reach
    tally: Tally

    @property
    def why(self) -> str:
        capitals, lowercase = self.tally
        return f"{self.row.why} (with a capital: {capitals:,}, in lowercase: {lowercase:,})"

    @property
    def worst_weight(self) -> float:
        capitals, lowercase = self.tally
        edits = (Tally(max(capitals - 1, 0), lowercase), Tally(capitals, lowercase + 1))
        return min(self.reach.weigh(tally).weight for tally in edits)


SITE = Reach(Row.SITE_CAPITALS, Row.SITE_LOWERCASE, 2.5)
PAGE = Reach(Row.PAGE_CAPITALS, Row.PAGE_LOWERCASE, 2.5)
SECTION = Reach(Row.SECTION_CAPITALS, Row.SECTION_LOWERCASE, 1)
PAIR = Reach(Row.PAIR_LOWERCASE, Row.PAIR_LOWERCASE, 1)

Evidence = Row | Counted


class Judgement(IntEnum):
    """Whether a word's case is right as written. LIKELY_WRONG and LIKELY_RIGHT are the doubts."""

    WRONG = 0
    LIKELY_WRONG = 1
    LIKELY_RIGHT = 2
    RIGHT = 3


class Score(NamedTuple):
    total: float
    evidence: list[Evidence]
    phrase: str = ""
    """If a word scores best as part of a phrase, that phrase."""
    is_fragile: bool = False
    """The phrase may rest on a single sentence, so the judgement is at best LIKELY_RIGHT."""

    def plus(self, evidence: Iterable[Evidence]) -> "Score":
        return score([*self.evidence, *evidence], self.phrase, is_fragile=self.is_fragile)

    @property
    def judgement(self) -> Judgement:
        """Turn the total into a judgement.

        A high score is only LIKELY_RIGHT if editing one sentence could take it below `WRONG_BELOW`.
        So such an edit never turns a passing word into a failure. At most, it puts it in doubt.
        """
        if self.total < LIKELY_RIGHT_FROM:
            return Judgement.WRONG if self.total < WRONG_BELOW else Judgement.LIKELY_WRONG
        if self.total < RIGHT_FROM or self.is_fragile:
            return Judgement.LIKELY_RIGHT
        worst_total = round(sum([each.worst_weight for each in self.evidence]), 1)
        return Judgement.LIKELY_RIGHT if worst_total < WRONG_BELOW else Judgement.RIGHT


def score(evidence: Iterable[Evidence], phrase: str = "", *, is_fragile: bool = False) -> Score:
    pieces = list(evidence)
    return Score(round(sum([each.weight for each in pieces]), 1), pieces, phrase, is_fragile)
