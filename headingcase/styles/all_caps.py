"""Converts an all-caps heading of ordinary words to mixed case: `SEE ALSO` becomes `See Also`."""

import re

from headingcase.english import acronyms, builtin, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import recased
from headingcase.words.context import SplitHeading
from headingcase.words.correction import Correction
from headingcase.words.evidence.site_names import one_spelling
from headingcase.words.word import Part, Role

_REASON = "a heading in capitals"
_ORDINAL = re.compile(r"\d+(?:ST|ND|RD|TH)|\d+0S")  # 3RD, 1990S


def undo_all_caps(heading: SplitHeading) -> list[Correction]:
    """Lowercase each word after its first letter. The style then decides that letter's case."""
    keys = ["", *(word.key for word in heading.words), ""]
    spellings = {
        part: spelling
        for word in heading.words
        for part in word.parts
        if len(part.key) > 1 and part.role is not Role.DECLARED_NAME
        if not acronyms.stays_in_capitals(part.stem, keys[word.index], keys[word.index + 2])
        if (spelling := _spelling(part, heading))
    }
    if not any(dictionary.is_ordinary(part.stem) for part in spellings):
        return []
    ordinals = (word for word in heading.words if _ORDINAL.fullmatch(word.text))
    return [
        *(Correction(part.start, part.text, new, _REASON) for part, new in spellings.items()),
        *(Correction(word.start, word.text, word.key, _REASON) for word in ordinals),
    ]


def _spelling(part: Part, heading: SplitHeading) -> str | None:
    """The mixed-case spelling of an all-caps word, or None if it should be left as it is.

    Acronyms, unknown words and keywords from nearby code (`SELECT`) are left.
    """
    text, key, line = part.text, part.stem, heading.line
    stem, ending = text[: len(key)], "".join(map(recased, text[len(key) :]))
    if known := one_spelling(key, heading.site):
        return known + ending if known != stem and known.lower() == stem.lower() else None
    uses = heading.site.counts.spellings(key)
    is_acronym = builtin.names().get(key) == text or uses.get(text, 0) > uses.get(key, 0)
    if is_acronym or text in line.page.literals or text in line.section.code.split():
        return None
    if dictionary.look_up(key) is Entry.ABSENT and key not in uses:
        return None
    return text[0] + "".join(recased(char) if char.isupper() else char for char in text[1:])
