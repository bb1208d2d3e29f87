"""The table of evidence: every row's id, weight and explanation. The manual's table comes from it.

The weights of the rows that apply add up to a score. A positive weight speaks for leaving the text
as it is written: as code, as an identifier, or as a name.
"""

from collections.abc import Iterable
from enum import Enum
from math import log2
from typing import NamedTuple

from headingcase.words.counts.prose import Tally

CODE = "Is this code or a message, rather than prose?"
IDENTIFIER = "Is this lowercase word an identifier?"
NAME = "Is this capital a name?"

KEEP_CAPITAL_FROM = -0.5
SITE_NAME_ABOVE = 1.0
"""With a higher score, a capital passes whatever the rest of its heading looks like."""


class Row(Enum):
    def __init__(self, question: str, weight: float, why: str) -> None:
        self.question, self.weight, self.why = question, weight, why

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

    LOWERCASE_TOOL = IDENTIFIER, 4, "it is a well-known lowercase tool, or the project's name"
    OPENS_SENTENCES = IDENTIFIER, 4, "it opens sentences in lowercase"
    UNKNOWN_IN_PROSE = IDENTIFIER, 2, "it is no ordinary word, and the prose lowercases it"
    UNKNOWN_IN_CODE = IDENTIFIER, 2, "it is no ordinary word, and the site's code has it"
    COMPOUND_IN_CODE = IDENTIFIER, 2, "the site uses the compound as code, or as a name"
    FIRST_TERM = IDENTIFIER, 2, "it heads an entry of a reference, and the site's code has it"
    BEFORE_ITS_KIND = IDENTIFIER, 2, "it is code on the site, and precedes a word such as option"
    LISTED_WITH_CODE = IDENTIFIER, 2, "it stands in a list of identifiers"
    AMONG_CAPITALS = IDENTIFIER, 2, "it is code on the page, and the only lowercase word"

    FUNCTION_WORD = NAME, -8, "it is a word such as the, of or is"
    DICTIONARY_WORD = NAME, -1, "the dictionary has it, or its root, only in lowercase"
    NOT_IN_DICTIONARY = NAME, 1, "the dictionary does not have it"
    DICTIONARY_NAME = NAME, 4, "the dictionary has it only with a capital"
    INFLECTED = NAME, -2, "it is an inflected form, and the prose never has it"
    WELL_KNOWN = NAME, 3, "it is a well-known name"
    WELL_KNOWN_PHRASE = NAME, 6, "it is a well-known name of several words"
    PROJECT = NAME, 5, "it is the project's name"
    GLOSSARY = NAME, 3, "it is a glossary term"
    SITE_CAPITALS = NAME, 5, "the site's prose capitalizes it in mid-sentence"
    SITE_LOWERCASE = NAME, -2.5, "the site's prose has it in lowercase"
    PAGE_CAPITALS = NAME, 2.5, "this page capitalizes it in mid-sentence"
    PAGE_LOWERCASE = NAME, -0.5, "this page has it in lowercase"
    SECTION_CAPITALS = NAME, 2.5, "this section capitalizes it in mid-sentence"
    SECTION_LOWERCASE = NAME, -1, "this section has it in lowercase"
    PAGE_ALWAYS = NAME, 2, "this page never has it in lowercase"
    SITE_OBJECT = NAME, 0.5, "the site's code has an object of that name"
    PAGE_OBJECT = NAME, 5.5, "this page declares an object of that name"
    SECTION_LITERAL = NAME, 2, "this section has it as code"
    SITE_LINK = NAME, 1, "links to other sites capitalize it"
    PAGE_LINK = NAME, 2.5, "this page links to another site by that name"
    PACKAGE_LINK = NAME, 7, "this section links to a package of that name"
    PHRASE = NAME, -2, "most phrases are no name"
    EVERYDAY_WORDS = NAME, -1, "the prose has each of its words in lowercase"
    HYPHENATED = NAME, 4, "the prose has it with capitals and hyphens"
    EXPANSION = NAME, 7, "it spells out the acronym beside it"
    INSTITUTION = NAME, 7, "it has the shape of the name of an institution or a law"
    VENDOR = NAME, 2.5, "it follows a vendor's name"
    BESIDE_A_NAME = NAME, 1.5, "it stands beside a name, and the prose never has it"
    LONG_RUN = NAME, 5, "it is in a run of capitals among lowercase words"
    MONTH = NAME, 7, "it stands where a month does"
    LABEL_OR_LITERAL = NAME, 0.4, "it can be a label, a literal or a key: Figure 2, None, Enter"
    KNOWN_COMPOUND = NAME, 7, "the site or a list of names has the whole compound so"
    PREFIX = NAME, -7, "it is a prefix"
    UNKNOWN_IN_COMPOUND = NAME, 4, "the compound holds what may be a name"
    PLUGIN = NAME, 7, "a name and a noun make the name of a plugin, as in Flask-Login"
    IN_TITLE_CASE = NAME, -1.5, "the heading is plainly in title case"
    BESIDE_A_SLIP = NAME, -1, "the heading or its page has other needless capitals"
    BESIDE_LOWERCASE = NAME, 2, "another word is in lowercase, so the capital may be meant"
    AMONG_LOWERCASE = NAME, 3, "several words are in lowercase, so the capital is likely meant"


class Counted(NamedTuple):
    """A row that rests on counts. Its weight grows with them, up to the weight in the table."""

    row: Row
    weight: float
    tally: Tally

    @property
    def why(self) -> str:
        capitals, lowercase = self.tally
        return f"{self.row.why} (with a capital: {capitals:,}, in lowercase: {lowercase:,})"


class Reach(NamedTuple):
    """The prose of a site, a page or a section, with the rows for its two sides."""

    capitals: Row
    lowercase: Row
    prior: float
    """How many uses each side is taken to have at the start. More makes one use count less."""

    def weigh(self, tally: Tally) -> Counted:
        """A capital counts double, since writers drop capitals more often than they add them."""
        weight = round(log2((2 * tally.capitals + self.prior) / (tally.lowercase + self.prior)), 1)
        if weight > 0:
            return Counted(self.capitals, min(weight, self.capitals.weight), tally)
        return Counted(self.lowercase, max(weight, self.lowercase.weight), tally)


SITE = Reach(Row.SITE_CAPITALS, Row.SITE_LOWERCASE, 0.5)
PAGE = Reach(Row.PAGE_CAPITALS, Row.PAGE_LOWERCASE, 2)
SECTION = Reach(Row.SECTION_CAPITALS, Row.SECTION_LOWERCASE, 2)

Evidence = Row | Counted


class Score(NamedTuple):
    total: float
    evidence: list[Evidence]
    phrase: str = ""
    """If a word scores best as part of a phrase, that phrase."""


def score(evidence: Iterable[Evidence], phrase: str = "") -> Score:
    pieces = [each for each in evidence if each.weight]
    return Score(round(sum([each.weight for each in pieces]), 1), pieces, phrase)
