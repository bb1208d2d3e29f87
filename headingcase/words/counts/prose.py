"""Counts how some paragraphs write their words. Sections, pages and sites all add these up."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from headingcase.english import classes
from headingcase.english.letters import compose, fold, singular, without_possessive
from headingcase.model.heading import HIDDEN
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN

LONGEST_PHRASE = 5
CONNECTORS = ("of", "for", "the", "and")
"""Lowercase words that can stand inside a name: `Read the Docs`."""

_UPPER = "[A-ZÀ-ÖØ-ÞĀ-ſΑ-ΩА-Я]"
_REST_OF_WORD = r"\w*+(?:['-]\w++)*+(?![./@]\w)"

# These run over the whole site. Each starts with a literal or a class, which `re` finds quickly.
_RUN_IN_LABEL = re.compile(
    rf"""{STRESS_OPEN} (?<= \|[ ]{STRESS_OPEN} )      # emphasis that opens a passage: **Note**
         [^{STRESS_CLOSE}|]{{0,200}}+ {STRESS_CLOSE}
         (?! [ ][a-z] )                               # unless the sentence goes on
    """,
    re.VERBOSE,
)
# CommonMark takes this line and the next for one paragraph, but a sentence starts after it.
_ADMONITION = re.compile(r"\| [!?]{3}\+? [^\n|]*\n")  # !!! tip
_SET_OFF = re.compile(
    f'[{STRESS_OPEN}"“]([A-Z][a-zA-Z -]{{1,50}}+)[{STRESS_CLOSE}"”]'
)  # **Sign In**
_LINK_TEXT = re.compile(f"{CITE_OPEN}([^{CITE_OPEN}{CITE_CLOSE}]*){CITE_CLOSE}")
_QUOTED = re.compile(
    r""" "(?<!\w") [^\s"] [^"|]{0,200} "          # "Save As"
       | '(?<!\S') \w [^'|]{0,80} '(?!\w)         # 'Save As'
       | “ [^“”|]{0,200} ” | ‘ [^‘'|]{0,200} '
       | \[ [^\[\]|]{0,200} \]                    # [Save As]
       | \{[{%] [^{}]{0,200} [%}]\}               # {{ template }}
    """,
    re.VERBOSE,
)
# A label or a table header in title case has no full stop and no lowercase major word.
_LABEL = re.compile(
    rf"""[|:;.]
         (?: [ ]++ (?: [^a-z\s|:;.] [^\s|:;.!?]*+ | (?:{"|".join(classes.LOWER)})\b ) ){{2,40}}+
         [ ]*+ (?=[|:;])                          # | Date of Release |
    """,
    re.VERBOSE,
)
# Lookbehinds have a fixed width, so each kind of word end is paired with each kind of gap.
_AFTER_A_WORD = "|".join(
    f"(?<={before}{gap}.)"
    for before in (r"[^\W\d_]", r"[\w)" + HIDDEN + "],", r"\w\d", r"[ ]\d")
    for gap in ("[ ]", r"[ ]\(", "[ ][ ]")
)
_CAPITALIZED_RUN = re.compile(
    rf"""( {_UPPER} (?<![\w./@'-].)
           (?: (?:{_AFTER_A_WORD}) | (?=(.)) )    # group 2 is set if it opens a sentence
           {_REST_OF_WORD}
           (?: [ ] (?: (?:{"|".join(CONNECTORS)})[ ] ){{0,2}} {_UPPER}{_REST_OF_WORD} )*+
         ) (?= ([ ]\#?\d)? )                      # group 3 is set before a number: Figure 2
    """,
    re.VERBOSE,
)
_LOWERCASE_SUBJECT = re.compile(
    r"""[|.] [ ] ([a-z][a-z-]{2,})                                 # . trellis is
        (?: 's | [ ] (?: is | has | does | can | will | uses | supports | provides ) ) [ ]
    """,
    re.VERBOSE,
)
_SENTENCE_ENDS = (". ", "? ", "! ")
_PUNCTUATION = f',;:!?()"*=—–{HIDDEN}'


class Use(StrEnum):
    """A way to use a word or a phrase. A use is counted under this prefix plus the word."""

    CAPITAL = "capital:"
    """With a capital in mid-sentence, and not as part of a longer name."""
    IN_PHRASE = "in phrase:"
    PHRASE = "phrase:"
    OPENING_PHRASE = "opening phrase:"
    """A capitalized phrase whose first capital may only mark the start of a sentence."""
    WHOLE_PHRASE = "whole phrase:"
    """A whole run of capitalized words, as written, for the list of learned names."""
    LINK_TEXT = "link text:"
    LOWERCASE_SUBJECT = "subject:"
    LITERAL = "literal:"
    """Inline code that is one name."""
    OBJECT = "object:"
    """Something that a page declares, or a class in its code."""
    COMMAND = "command:"
    """The first two words of a line of code."""
    HEADING_OPENER = "opener:"
    """The first word of a heading of several words that is all in lowercase."""
    IMPORT = "import:"
    SECTION_IN_FOLDER = "section:"
    """A page's folder, and the text of one of its section headings."""
    GLOSSARY = "glossary:"
    GLOSSARY_SPELLING = "glossary spelling:"


class Tally(NamedTuple):
    """How many sentences have a word or a phrase with a capital inside, and how many in lowercase.

    A sentence counts once however often it has the word, which bounds what one edit can do.
    """

    capitals: int = 0
    lowercase: int = 0


class ProseCounts(NamedTuple):
    """The paragraphs that one section has from one file."""

    file: str
    identity: str
    """A hash of the file's name and the text, so that text which pages share counts once."""
    text: str
    """Without labels, quotes and links. Spaces surround each word, and bars each sentence."""
    uses: list[str]
    link_texts: list[str]
    """The text of each link to another site."""
    labels: list[str]
    """Text with a capital that stands in emphasis or in quotes, as written."""


def count_prose(file: str, line: int, paragraphs: Sequence[str]) -> ProseCounts:
    source = f"| {' | '.join(paragraphs)} |"
    identity = sha256(f"{file}:{line}{source}".encode(errors="replace")).hexdigest()[:16]
    text = _ADMONITION.sub("| ", compose(source)).replace("\n", " ").replace("\xa0", " ")
    text = _RUN_IN_LABEL.sub("|", text)
    labels = _SET_OFF.findall(text)
    text = text.replace(STRESS_OPEN, "").replace(STRESS_CLOSE, "")
    link_texts = _LINK_TEXT.findall(text)
    text = _QUOTED.sub(HIDDEN, _LINK_TEXT.sub(HIDDEN, text))
    uses = [Use.LOWERCASE_SUBJECT + word for word in _LOWERCASE_SUBJECT.findall(text)]
    uses += {use for link_text in link_texts for use in _link_uses(link_text)}
    without_labels, found = _LABEL.subn("|", text)
    text = _with_bars(text)
    for sentence in (_with_bars(without_labels) if found else text).split("|"):
        if not sentence[2:].islower():
            uses += _capital_uses(sentence)
    text = text.replace("İ", "I")  # The one letter that lowercasing would make longer.
    for mark in _PUNCTUATION:
        text = text.replace(mark, " , ")
    return ProseCounts(file, identity, possessives_apart(text), uses, link_texts, labels)


def phrase_key(phrase: str) -> str:
    """The same for any case, and for the singular, the plural and the possessive."""
    return singular(fold(phrase))


def lowercase_uses(key: str, text: str, lowered: str) -> int:
    """How many sentences have a phrase, or its plural, with a major word in lowercase."""
    wanted, count = " " + possessives_apart(key), 0
    start = lowered.find(wanted)
    while start != -1:
        end = start + len(wanted)
        if lowered.startswith((" ", "s "), end) and _has_a_lowercase_word(text[start:end]):
            count, end = count + 1, lowered.find("|", end)
        start = lowered.find(wanted, end)
    return count


def _has_a_lowercase_word(phrase: str) -> bool:
    if phrase.islower():
        return True
    words = phrase.replace(" 's", "").split()
    return any(word.islower() and word not in CONNECTORS for word in words)


def possessives_apart(text: str) -> str:
    return text.replace("'s ", " 's ")


def _with_bars(text: str) -> str:
    for end in _SENTENCE_ENDS:
        text = text.replace(end, " | ")
    return text


def _capital_uses(sentence: str) -> set[str]:
    return {use for run in _CAPITALIZED_RUN.findall(sentence) for use in _uses(run)}


def _link_uses(link_text: str) -> Iterator[str]:
    # Between a word and a full stop, link text counts as the middle of a sentence.
    for use in _capital_uses(f"see {link_text}."):
        if use.startswith((Use.CAPITAL, Use.PHRASE)):
            yield Use.LINK_TEXT + use.partition(":")[2]


@lru_cache(maxsize=20_000)  # Most runs come again and again.
def _uses(run: tuple[str, str, str]) -> list[str]:
    """What one run of capitalized words says about each word and phrase in it."""
    text, opens_sentence, before_number = run
    words = text.split(" ")
    if before_number and words[-1].lower() in classes.LABEL_NOUNS:
        words.pop()
    if opens_sentence and words and words[0].lower() in classes.FUNCTION_WORDS:
        words, opens_sentence = words[1:], ""
    uses = list(_phrase_uses(words, bool(opens_sentence)))
    # The capital that opens a sentence proves nothing, unless the word has another inside.
    if opens_sentence and words and words[0][1:].islower():
        words = words[1:]
    for group in f" {' '.join(words)} ".split(" and "):
        members = group.split()
        for index, word in enumerate(members):
            # An acronym after the word does not make a phrase: "the Raft API".
            is_alone = not index and not any(other[1:].islower() for other in members[1:2])
            if word not in CONNECTORS:
                use = Use.CAPITAL if is_alone else Use.IN_PHRASE
                uses.append(use + without_possessive(word).lower())
    return uses


def _phrase_uses(words: list[str], opens_sentence: bool) -> Iterator[str]:
    for start, first in enumerate(words[:-1]):
        is_opening = opens_sentence and start == 0
        if first in CONNECTORS or (is_opening and words[1] in CONNECTORS):
            continue
        for end in range(start + 2, min(start + LONGEST_PHRASE, len(words)) + 1):
            if words[end - 1] not in CONNECTORS:
                use = Use.OPENING_PHRASE if is_opening else Use.PHRASE
                yield use + phrase_key(" ".join(words[start:end]))
    if 1 < len(words) <= LONGEST_PHRASE and not {words[0], words[-1]} & set(CONNECTORS):
        yield Use.WHOLE_PHRASE + without_possessive(" ".join(words))
