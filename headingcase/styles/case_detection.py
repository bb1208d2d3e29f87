"""Tells whether a heading is in sentence case or title case, for `consistent` and `auto`."""

import re
from typing import Literal

from headingcase.base.patterns import lazy_pattern
from headingcase.english import builtin, classes, dictionary
from headingcase.styles.sentence_case import SENTENCE
from headingcase.styles.style import Style
from headingcase.styles.title_case import HEADLINE
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import Use
from headingcase.words.evidence.identifiers import is_lowercase_name
from headingcase.words.evidence.model import fitted_model
from headingcase.words.evidence.names import Capitals
from headingcase.words.word import Form, Role, Word

HeadingCase = Literal["sentence", "title"]

STYLE_OF: dict[HeadingCase, Style] = {"sentence": SENTENCE, "title": HEADLINE}

_FEWEST_WORDS = 2
_LABEL = lazy_pattern(
    r"""\W*(?:
        [A-Z]\w*\s+(?:\d{1,3}|[IVXLC]+)\s*(?:[.:)—–-](?!\w)|(?=[(\[—–]))   # Article 3:
      | (?:[a-zA-Z]|[ivxlc]+|[IVXLC]+)[.)](?=\s)                          # b.  iv)
    )""",
    re.VERBOSE,
)
_SAME_IN_BOTH = classes.words(
    "a an the and as at but by for from if in is nor of on or to v via vs with"
) | (classes.WEEKDAYS | classes.MONTHS) - classes.words("march may august mar")


def case_of(heading: SplitHeading, *, by_page: bool = False) -> HeadingCase | None:
    """The heading's case, or None if too few of its words would differ between the two cases."""
    if len(_candidates(heading)) < _FEWEST_WORDS:
        return None
    lowercase = len(telling_lowercase(heading))
    capitals = len(telling_capitals(heading, by_page)) if lowercase < _FEWEST_WORDS else 0
    if lowercase + capitals < _FEWEST_WORDS:
        return None
    return "sentence" if lowercase else "title"


def telling_lowercase(heading: SplitHeading) -> list[Word]:
    """The lowercase words that title case would capitalize."""
    minor = heading.site.minor_words
    words = (word for word in _candidates(heading) if not word.parts[0].is_capital)
    major = (word for word in words if word.key not in classes.MINOR and word.key not in minor)
    return [
        w for w in major if w.parts[0].role is Role.ORDINARY or not is_lowercase_name(w, heading)
    ]


def telling_capitals(heading: SplitHeading, by_page: bool) -> list[Word]:
    """The capitalized words that are not names, and so suggest title case.

    With `by_page`, only the heading's page and the well-known names are consulted. Otherwise each
    word is scored against the whole site.
    """
    words = [word for word in _candidates(heading) if word.parts[0].is_capital]
    if by_page or not words:
        return [word for word in words if not _is_a_name_on_its_page(word, heading)]
    capitals, model = Capitals(heading), fitted_model()
    scores = (model.score(capitals.readings(word, word.parts[0])) for word in words)
    return [word for word, score in zip(words, scores, strict=True) if not score.is_likely_right]


def _is_a_name_on_its_page(word: Word, heading: SplitHeading) -> bool:
    line, keys = heading.line, (word.key, word.parts[0].stem)
    if any(line.page.uses[use + key] for use in (Use.CAPITAL, Use.IN_PHRASE) for key in keys):
        return True
    phrases = (each for each in builtin.spellings().mentions(line.text) if " " in each.name)
    return any(
        each.start <= word.start < each.end and each.spelling in line.text for each in phrases
    )


def _candidates(heading: SplitHeading) -> list[Word]:
    """The words that can reveal the heading's case. A leading label such as `Article 3:` cannot."""
    label = _LABEL.match(heading.line.text)
    words = (word for word in heading.words if not label or word.start >= label.end())
    return [word for word in words if word.form is Form.PLAIN and _can_tell(word)]


def _can_tell(word: Word) -> bool:
    first = word.parts[0]
    listed = builtin.names().keys() & {word.key, first.stem}
    is_well_known = not all(map(dictionary.is_ordinary, listed))
    is_same_in_both = word.key in _SAME_IN_BOTH or word.key.startswith("i'")
    return first.is_checked and not is_well_known and not is_same_in_both
