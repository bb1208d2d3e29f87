"""The facts that decide a word's case. docs/evidence.md describes them for users."""

from enum import Enum, IntEnum

FOR, AGAINST, EITHER = 1, -1, 0
"""Whether a fact speaks for leaving the word as it is written. Fitting keeps to that side."""


class Origin(Enum):
    RULE = "a rule that decides by itself, and has no weight"
    FIXED = "the dictionary, the headings or a declaration"
    PROSE = "the site's sentences, so editing one can raise or lower the count by one"


RULE, FIXED, PROSE = Origin


class Feature(IntEnum):
    def __new__(cls, *_: object) -> "Feature":
        """Number the features, since a number is compact to cache. 0 would count as false."""
        feature = int.__new__(cls, len(cls.__members__) + 1)
        feature._value_ = int(feature)
        return feature

    def __init__(self, side: int, origin: Origin, fact: str) -> None:
        self.side, self.origin, self.fact = side, origin, fact

    LISTED = FOR, RULE, "a Vale vocabulary or an abbreviation list has it with capitals"
    PROJECT = FOR, RULE, "it is the project's name"
    WELL_KNOWN_PHRASE = FOR, RULE, "it is a well-known name of several words"
    LOWERCASE_TOOL = FOR, RULE, "it is a well-known tool with a lowercase name"
    MONTH = FOR, RULE, "it is the month of a date"
    TRADEMARK = FOR, RULE, "a trademark sign follows it"
    DECLARED = FOR, RULE, "this page documents an object of that name"
    FUNCTION_WORD = AGAINST, RULE, "it is a word such as the, of or is"
    PLAIN_SLIP = AGAINST, RULE, "it is an everyday word, and nothing on the site says otherwise"

    # Is this capital a name?
    CAPITAL = EITHER, FIXED, "it is one word with a capital"
    NOT_IN_DICTIONARY = FOR, FIXED, "the dictionary does not have it"
    DICTIONARY_NAME = FOR, FIXED, "the dictionary has it only with a capital"
    WELL_KNOWN = FOR, FIXED, "it is a well-known name, or the project's"
    GLOSSARY = FOR, FIXED, "it is a glossary term"
    INFLECTED = AGAINST, FIXED, "it is a plural or another inflected form"
    GENRE = AGAINST, FIXED, "it is a word such as guide or overview"
    SITE_CAPITALS = FOR, PROSE, "the site capitalizes it in mid-sentence"
    SITE_LOWERCASE = AGAINST, PROSE, "the site has it in lowercase"
    MOSTLY_CAPITALS = FOR, PROSE, "the site capitalizes it more often than not"
    SITE_CODE = FOR, PROSE, "the site's code has it with a capital"
    PAGE_CAPITALS = FOR, PROSE, "this page capitalizes it in mid-sentence"
    PAGE_LOWERCASE = AGAINST, PROSE, "this page has it in lowercase"
    PAGE_ANYWHERE = FOR, PROSE, "this page has it with a capital"
    PAGE_LABEL = FOR, PROSE, "this page has it in bold, in quotes or as a label"
    PAGE_LINK = FOR, PROSE, "this page links to another site by that name"
    IN_ADDRESS = FOR, PROSE, "this page links to a host of that name"
    SECTION_CAPITALS = FOR, PROSE, "this section capitalizes it in mid-sentence"
    SECTION_LOWERCASE = AGAINST, PROSE, "this section has it in lowercase"
    SUBJECT = FOR, PROSE, "it opens a sentence of this section, as a product's name does"
    NEIGHBOUR_LOWERCASE = AGAINST, PROSE, "this section lowercases a capitalized word beside it"
    AFTER_A_NAME = FOR, FIXED, "it follows a word that is spelt like a name"
    AFTER_A_VENDOR = FOR, FIXED, "it follows a vendor's name or a trademark"
    AFTER_AN_ACRONYM = AGAINST, FIXED, "it follows an acronym"
    AFTER_A_PREPOSITION = FOR, FIXED, "it ends the heading, after a word such as on or with"
    BEFORE_LOWERCASE = FOR, FIXED, "a lowercase word follows it"
    EPONYM = FOR, FIXED, "it stands before a word such as law or equation, as a surname does"
    BESIDE_A_GENRE = AGAINST, FIXED, "it stands beside a word such as Guide or Overview"
    ORDINARY_COMPOUND = AGAINST, FIXED, "the compound has a prefix, or only ordinary words"
    NAME_IN_COMPOUND = FOR, FIXED, "the compound holds what may be a name"
    AMONG_LOWERCASE = FOR, FIXED, "other words of the heading are in lowercase"
    CAPITAL_FUNCTION_WORD = AGAINST, FIXED, "the heading capitalizes a word such as The"
    TITLE_CASE_HEADINGS = AGAINST, FIXED, "this page has other headings in title case"

    # Are these capitalized words one name?
    PHRASE = EITHER, FIXED, "it is several words with capitals"
    EVERYDAY_WORDS = AGAINST, FIXED, "each of its words is an ordinary one"
    PHRASE_CAPITALS = FOR, PROSE, "the site capitalizes the phrase"
    PHRASE_LOWERCASE = AGAINST, PROSE, "the site has the phrase in lowercase"
    HYPHENATED = FOR, PROSE, "the site has the phrase with capitals and hyphens"
    BEFORE_A_CONTROL = FOR, FIXED, "a word such as Button follows the phrase"
    CONTROL = FOR, FIXED, "it names a control, since a word such as menu or tab follows"
    UNDER_A_CONTROL = FOR, FIXED, "the heading above names a menu or the like, so it may be an item"
    EXPANSION = FOR, FIXED, "it spells out an acronym in the heading"
    INSTITUTION = FOR, FIXED, "it has the shape of the name of a place, an institution or a law"
    LABEL_OR_LITERAL = FOR, FIXED, "it can be a label, a literal or a key: Figure 2, None, Enter"
    HEADER_FIELD = FOR, FIXED, "it has the shape of a header field's name"
    KNOWN_COMPOUND = FOR, FIXED, "the compound is a well-known name or a glossary term"
    SITE_COMPOUND = FOR, PROSE, "the site writes the whole compound just so"

    # Is this lowercase word an identifier?
    LOWERCASE = EITHER, FIXED, "it is a word in lowercase"
    UNKNOWN = FOR, FIXED, "it is not an English word"
    COMPOUND = FOR, FIXED, "it has a hyphen or a slash, as many packages and paths do"
    COMPOUND_IN_CODE = FOR, PROSE, "the site's code has the compound"
    OPENS_SENTENCES = FOR, PROSE, "it opens sentences in lowercase"
    CAPITALIZED = AGAINST, PROSE, "the site has it with a capital"
    INLINE_CODE = FOR, PROSE, "pages of the site have it as inline code"
    SECTION_CODE = FOR, PROSE, "this section's code has it"
    FIRST_TERM = FOR, PROSE, "it is code, and heads an entry of a reference"
    BEFORE_ITS_KIND = FOR, PROSE, "it is code, and precedes a word such as option"
    LISTED_WITH_CODE = FOR, PROSE, "it stands in a list of identifiers"
    FIRST_WORD = FOR, FIXED, "it opens the heading, where a slip is rare"
    IN_BRACKETS = FOR, FIXED, "it stands in brackets"
    IN_ITALICS = FOR, FIXED, "it is in italics, as a term or a piece of code may be"
    ALL_LOWERCASE = FOR, FIXED, "the whole heading is in lowercase"
    RARE_IN_CODE = FOR, PROSE, "it is no ordinary word, and is imported or inline code on this page"
    LONG = AGAINST, FIXED, "it is long, as technical terms are"


Evidence = dict[Feature, int]
"""How many times each fact holds. Most hold once or not at all.

A fact from the prose that speaks against the word is included even at 0, since an edit can add it.
"""

CIRCUMSTANTIAL = {
    Feature.PAGE_ANYWHERE,
    Feature.AFTER_A_NAME,
    Feature.AFTER_A_PREPOSITION,
    Feature.COMPOUND,
    Feature.FIRST_WORD,
    Feature.IN_BRACKETS,
    Feature.ALL_LOWERCASE,
}
"""Facts that plain slips have too. They add to other evidence, but excuse nothing by themselves.

Any other fact that speaks for a word keeps it from being a plain slip, even if its weight is 0.
"""
