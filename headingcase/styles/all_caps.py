"""A heading of ordinary words in capitals, such as `SEE ALSO`."""

from collections.abc import Iterator

from headingcase.english import builtin, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import recased
from headingcase.styles.correction import Correction
from headingcase.styles.line import Line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Element, Word


def out_of_capitals(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    """Leave each word its first capital, so that the style can then decide on that."""
    if not line.text.isupper():
        return
    elements = [element for word in words if not word.is_name for element in word.elements]
    spellings = {each: _spelling(each, line, vocabulary) for each in elements if len(each.key) > 1}
    if any(spelling and dictionary.is_ordinary(each.stem) for each, spelling in spellings.items()):
        for element, spelling in spellings.items():
            if spelling:
                yield Correction(element.start, element.text, spelling, "a heading in capitals")


def _spelling(element: Element, line: Line, vocabulary: Vocabulary) -> str | None:
    """None for an acronym, or for a keyword of the section's code such as SELECT."""
    text, key, lexicon = element.text, element.stem, vocabulary.lexicon
    stem, ending = text[: len(key)], "".join(map(recased, text[len(key) :]))
    if known := lexicon.spelling(key):
        return known + ending if known != stem and known.lower() == stem.lower() else None
    forms = lexicon.knowledge.forms(key)
    is_acronym = builtin.names().by_fold.get(key) == text or forms.get(text, 0) > forms.get(key, 0)
    if is_acronym or text in line.nearby.page.literals or text in line.nearby.section.code.split():
        return None
    if dictionary.look_up(key) is Entry.ABSENT and key not in forms:
        return None
    return text[0] + "".join(recased(char) if char.isupper() else char for char in text[1:])
