"""Picks the running text out of a page's passages, and the runs of capitals out of that."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from headingcase.english import classes
from headingcase.english.letters import compose
from headingcase.model.heading import HIDDEN
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN

CONNECTORS = ("of", "for", "the", "and")
"""Lowercase words that can stand inside a name: `Read the Docs`."""

_UPPER = "[A-ZÀ-ÖØ-ÞĀ-ſΑ-ΩА-Я]"
_REST_OF_WORD = r"\w*+(?:['-]\w++)*+(?![./@]\w)"
CAPITAL_WORD = _UPPER + _REST_OF_WORD

# These run over the whole site. Each starts with a literal or a class, which `re` finds quickly.
_RUN_IN_LABEL = re.compile(
    rf"""{STRESS_OPEN} (?<= \|[ ]{STRESS_OPEN} )      # emphasis that opens a passage: **Note**
         [^{STRESS_CLOSE}|]{{0,200}}+ {STRESS_CLOSE}
         (?! [ ][a-z] )                               # unless the sentence goes on
    """,
    re.VERBOSE,
)
_CITATION = re.compile(f"{CITE_OPEN}([^{CITE_OPEN}{CITE_CLOSE}]*){CITE_CLOSE}")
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
_RUN = re.compile(
    rf"""( {_UPPER} (?<![\w./@'-].)
           (?: (?:{_AFTER_A_WORD}) | (?=(.)) )    # group 2 is set if it opens a sentence
           {_REST_OF_WORD}
           (?: [ ] (?: (?:{"|".join(CONNECTORS)})[ ] ){{0,2}} {CAPITAL_WORD} )*+   # Read the Docs
         ) (?= ([ ]\#?\d)? )                      # group 3 is set before a number: Figure 2
    """,
    re.VERBOSE,
)


class CapitalRun(NamedTuple):
    """Capitalized words in a row."""

    text: str
    opens_sentence: bool
    before_number: bool


class RunningText(NamedTuple):
    text: str
    """With labels, quotes and links hidden, and a bar between passages."""
    citations: list[str]
    """The text of the links to other sites."""


def running_text(passages: Iterable[str]) -> RunningText:
    text = compose(f"| {' | '.join(passages)} |").replace("\n", " ").replace("\xa0", " ")
    text = _RUN_IN_LABEL.sub("|", text).replace(STRESS_OPEN, "").replace(STRESS_CLOSE, "")
    citations = _CITATION.findall(text)
    return RunningText(_QUOTED.sub(HIDDEN, _CITATION.sub(HIDDEN, text)), citations)


def count_runs(texts: Iterable[str]) -> Counter[CapitalRun]:
    found: Counter[tuple[str, str, str]] = Counter()
    for text in texts:
        found.update(_RUN.findall(_LABEL.sub("|", text)))
    runs: Counter[CapitalRun] = Counter()
    for (words, opening, number), uses in found.items():
        runs[CapitalRun(words, bool(opening), bool(number))] += uses
    return runs
