"""Counts how paragraphs capitalize their words. Section, page and site counts are sums of these."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

from headingcase.base.patterns import lazy_pattern
from headingcase.english import classes
from headingcase.english.letters import compose, fold, singular, without_possessive
from headingcase.model.heading import HIDDEN
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN

LONGEST_PHRASE = 5
CONNECTORS = ("of", "for", "the", "and")
"""Lowercase words that can stand inside a name: `Read the Docs`."""

_UPPER = "[A-ZÀ-ÖØ-ÞĀ-ſΑ-ΩА-Я]"
_REST_OF_WORD = r"\w*+(?:['-]\w++)*+(?![./@]\w)"

# These patterns run over all the prose of a site, so each starts with a literal or a character
# class, which `re` scans for quickly. In the text that they search, `|` separates paragraphs.
_RUN_IN_LABEL = lazy_pattern(
    rf"""{STRESS_OPEN} (?<= \|[ ]{STRESS_OPEN} )      # emphasis that opens a passage: **Note**
         [^{STRESS_CLOSE}|]{{0,200}}+ {STRESS_CLOSE}
         (?! [ ][a-z] )                               # unless the sentence goes on
    """,
    re.VERBOSE,
)
# CommonMark joins an admonition's first line and its body into one paragraph. The line is removed,
# so that the body's first word counts as the start of a sentence.
_ADMONITION = lazy_pattern(r"\| [!?]{3}\+? [^\n|]*\n")  # !!! tip
_EMPHASIZED_OR_QUOTED = lazy_pattern(
    f'[{STRESS_OPEN}"“]([A-Z][a-zA-Z -]{{1,50}}+)[{STRESS_CLOSE}"”]'
)  # **Sign In**
_LINK_TEXT = lazy_pattern(f"{CITE_OPEN}([^{CITE_OPEN}{CITE_CLOSE}]*){CITE_CLOSE}")
_QUOTED = lazy_pattern(
    r""" "(?<!\w") [^\s"] [^"|]{0,200} "          # "Save As"
       | '(?<!\S') \w [^'|]{0,80} '(?!\w)         # 'Save As'
       | “ [^“”|]{0,200} ” | ‘ [^‘'|]{0,200} '
       | \[ [^\[\]|]{0,200} \]                    # [Save As]
       | \{[{%] [^{}]{0,200} [%}]\}               # {{ template }}
    """,
    re.VERBOSE,
)
# A label or a table header in title case: no full stop, and no major word in lowercase. Its
# capitals are no evidence of names.
_LABEL = lazy_pattern(
    rf"""[|:;.]
         (?: [ ]++ (?: [^a-z\s|:;.] [^\s|:;.!?]*+ | (?:{"|".join(classes.LOWER)})\b ) ){{2,40}}+
         [ ]*+ (?=[|:;])                          # | Date of Release |
    """,
    re.VERBOSE,
)
# Matches just after a letter that starts a word in mid-sentence. A lookbehind must have a fixed
# width, so there is one for each combination of the previous word's ending and the gap after it.
_AFTER_A_WORD = "|".join(
    f"(?<={before}{gap}.)"
    for before in (r"[^\W\d_]", r"[\w)" + HIDDEN + "],", r"\w\d", r"[ ]\d")
    for gap in ("[ ]", r"[ ]\(", "[ ][ ]")
)
_CAPITALIZED_RUN = lazy_pattern(
    rf"""( {_UPPER} (?<![\w./@'-].)
           (?: (?:{_AFTER_A_WORD}) | (?=(.)) )    # group 2 is set if it opens a sentence
           {_REST_OF_WORD}
           (?: [ ] (?: (?:{"|".join(CONNECTORS)})[ ] ){{0,2}} {_UPPER}{_REST_OF_WORD} )*+
         ) (?= ([ ]\#?\d)? )                      # group 3 is set before a number: Figure 2
    """,
    re.VERBOSE,
)
_LOWERCASE_SUBJECT = lazy_pattern(
    r"""[|.] [ ] ([a-z][a-z-]{2,})                                 # . trellis is
        (?: 's | [ ] (?: is | has | does | can | will | uses | supports | provides ) ) [ ]
    """,
    re.VERBOSE,
)
_SENTENCE_ENDS = (". ", "? ", "! ")
_PUNCTUATION = f',;:!?()"*=—–{HIDDEN}'


class Use(StrEnum):
    """A way in which a site uses a word or a phrase.

    The value is a prefix for keys in the counts: `capital:raft` counts `Raft` in mid-sentence.
    """

    CAPITAL = "capital:"
    """With a capital in mid-sentence, and not as part of a longer name."""
    IN_PHRASE = "in phrase:"
    PHRASE = "phrase:"
    OPENING_PHRASE = "opening phrase:"
    """A capitalized phrase whose first capital may only mark the start of a sentence."""
    WHOLE_PHRASE = "whole phrase:"
    """A whole run of capitalized words, as written, for the list of learned names."""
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
    GLOSSARY = "glossary:"
    GLOSSARY_SPELLING = "glossary spelling:"


class Tally(NamedTuple):
    """How many sentences capitalize a word or a phrase in mid-sentence, and how many lowercase it.

    A sentence counts once however often it has the word, so editing one sentence changes each count
    by one at most.
    """

    capitals: int = 0
    lowercase: int = 0


class ProseCounts(NamedTuple):
    """The counts for those paragraphs of a section that come from one file."""

    file: str
    identity: str
    """A hash of the file name, line and text. Text that several pages include then counts once."""
    text: str
    """The prose prepared for searching, without run-in labels, quotations and external link text.

    Every word has spaces around it, and `|` separates the sentences.
    """
    uses: list[str]
    link_texts: list[str]
    """The text of each link to another site."""
    labels: list[str]
    """Capitalized text in emphasis or in quotes, as written: `Sign In` from `**Sign In**`."""


def count_prose(file: str, line: int, paragraphs: Sequence[str]) -> ProseCounts:
    source = f"| {' | '.join(paragraphs)} |"
    identity = sha256(f"{file}:{line}{source}".encode(errors="replace")).hexdigest()[:16]
    text = _ADMONITION.sub("| ", compose(source)).replace("\n", " ").replace("\xa0", " ")
    text = _RUN_IN_LABEL.sub("|", text)
    labels = _EMPHASIZED_OR_QUOTED.findall(text)
    text = text.replace(STRESS_OPEN, "").replace(STRESS_CLOSE, "")
    link_texts = _LINK_TEXT.findall(text)
    text = _QUOTED.sub(HIDDEN, _LINK_TEXT.sub(HIDDEN, text))
    uses = [Use.LOWERCASE_SUBJECT + word for word in _LOWERCASE_SUBJECT.findall(text)]
    without_labels, found = _LABEL.subn("|", text)
    text = _mark_sentence_ends(text)
    for sentence in (_mark_sentence_ends(without_labels) if found else text).split("|"):
        if not sentence[2:].islower():
            uses += _capital_uses(sentence)
    # `İ` is the only letter that gets longer in lowercase. `lowercase_uses` needs the same offsets
    # in the text and in its lowercase copy.
    text = text.replace("İ", "I")
    for mark in _PUNCTUATION:
        text = text.replace(mark, " , ")
    return ProseCounts(file, identity, split_possessives(text), uses, link_texts, labels)


def phrase_key(phrase: str) -> str:
    """A look-up key that ignores the phrase's case and any plural or possessive ending."""
    return singular(fold(phrase))


def lowercase_uses(key: str, text: str, lowered: str) -> int:
    """Count the sentences that have the phrase, or its plural, with a major word in lowercase.

    `text` is in the form of `ProseCounts.text`, and `lowered` is the same text in lowercase. If
    `text` is passed for both, only uses that are all in lowercase are found.
    """
    wanted, count = " " + split_possessives(key), 0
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


def split_possessives(text: str) -> str:
    return text.replace("'s ", " 's ")


def _mark_sentence_ends(text: str) -> str:
    for end in _SENTENCE_ENDS:
        text = text.replace(end, " | ")
    return text


def _capital_uses(sentence: str) -> set[str]:
    return {use for run in _CAPITALIZED_RUN.findall(sentence) for use in _uses(run)}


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
        words = words[2:] if words[1:2] == ["the"] else words[1:]  # Start the Server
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
