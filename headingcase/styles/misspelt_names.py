"""Names and acronyms in the wrong case, on strong evidence: `Github`, `Json`, `on linux`."""

from collections.abc import Iterator

from headingcase.english import builtin, classes
from headingcase.styles.correction import Correction
from headingcase.styles.line import Line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Element, Word

_RIGHT_USES_FOR_A_WRONG_ONE = 10
_FEWEST_USES = 2


def misspelt_names(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    for index, word in enumerate(words):
        if word.cited or word.is_name or not word.elements:
            continue
        if _is_the_pronoun_i(words, index):
            yield Correction(word.start, word.text, "I" + word.text[1:], "the pronoun")
        elif len(word.elements) == 1:
            yield from _misspelt(word.elements[0], line, vocabulary)
        elif not word.text.islower():
            # A compound is often an identifier, so only a brand in it is corrected: Github-hosted.
            found = (each for part in word.elements for each in _misspelt(part, line, vocabulary))
            yield from (each for each in found if _is_brand(each.expected))


def _misspelt(element: Element, line: Line, vocabulary: Vocabulary) -> Iterator[Correction]:
    key = element.stem
    spelling = key.capitalize() if key in classes.WEEKDAYS else vocabulary.lexicon.spelling(key)
    written = element.text[: len(key)]
    if not spelling or spelling.islower() or written == spelling or written.lower() != key:
        return
    if written.isupper() or key in vocabulary.words or key in builtin.lowercase_names():
        return
    # Only the built-in list is sure enough to overrule a writer's own inner capitals.
    is_read = element.readable or (key in builtin.names().by_fold and written[1:] != key[1:])
    if is_read and not _may_be_right(written, spelling, line, vocabulary):
        yield Correction(element.start, written, spelling, "a name with one spelling")


def _may_be_right(written: str, spelling: str, line: Line, vocabulary: Vocabulary) -> bool:
    """`mkdocs` can be the command, `Url` a class, and `Nvidia` the site's own spelling."""
    lexicon, key = vocabulary.lexicon, written.lower()
    knowledge = lexicon.knowledge
    if key in classes.WEEKDAYS:
        return False
    if written in knowledge.objects or written in line.nearby.page.literals:
        return True
    uses = knowledge.forms(key)
    right = lexicon.tally(key).capitals if spelling.istitle() else uses.get(spelling, 0)
    prose_agrees = right >= max(_FEWEST_USES, _RIGHT_USES_FOR_A_WRONG_ONE * uses.get(written, 0))
    if not written.islower():
        if uses.get(written, 0) >= _RIGHT_USES_FOR_A_WRONG_ONE * max(
            1, uses.get(spelling, 0)
        ):  # The site's own spelling.
            return True
        return not prose_agrees and not _is_brand(spelling)
    if prose_agrees:
        return key in line.nearby.section.code or key in knowledge.literals
    return not _is_brand(spelling) or lexicon.in_code(key)


def _is_brand(spelling: str) -> bool:
    return not spelling.istitle() and not spelling.removesuffix("s").isupper()


def _is_the_pronoun_i(words: list[Word], index: int) -> bool:
    word = words[index]
    if word.text[:2] in ("i'", "i’"):
        return word.key in ("i'm", "i've", "i'd", "i'll")
    return word.text == "i" and index > 0 and words[index - 1].key in classes.AUXILIARIES
