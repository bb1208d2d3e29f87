"""What is no phrase of English: commands, signatures, keys and messages. No style reads them."""

import re
from collections.abc import Iterator
from itertools import pairwise

from headingcase.english import classes, dictionary
from headingcase.model.heading import HIDDEN
from headingcase.styles.commands import is_command
from headingcase.styles.line import Line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Form, Span, Word, quotations, split_words, words_in

_WHOLLY_CODE = re.compile(
    r"""(?: \$ | >>> | % ) [ ] [a-z./]                 # $ make install
      | (?: \.\.\. | … )                               # …sharpen a spade?
      | \[ [a-z][\w.:-]* \] [ ] [a-z][\w.-]* (?: $ | [ ]?= )   # [oven] timer
      | [a-z][\w.-]* [ ]?=                             # timer = 5
      | [a-z][\w.-]* : [ ] \S+ $                       # fan: on
      | (?: GET | POST | PUT | PATCH | DELETE ) [ ] /  # GET /users/{id}
    """,
    re.VERBOSE,
)
_MESSAGE = re.compile(
    r"""(?: \b \w+ (?: Error | Exception | Warning )   # ValueError: the valve is open
          | \b (?: ERROR | FATAL | WARNING | WARN | CRITICAL )
          | ^\W* (?: [Ee]rror | fatal | warning | panic ) (?: [ ]? \[?[A-Z]*\d+\]? )?   # error E42:
        ) [:!] [ ] (.*)
    """,
    re.VERBOSE,
)
_ARGUMENTS = re.compile(rf"(?<=[\w>{HIDDEN}])\((?:[^()]|\([^()]*+\))*+\)")  # notify(self, event)
_REMARK = re.compile(r"\((?:s|[a-zA-Z]+(?: [a-zA-Z]+){2,})\)")  # key(s), Support(for old hosts)
_END_OF_A_SIGNATURE = re.compile(r"\s*+(?:\S*$|[-=]>|[→:{(]|(?:const|throws)\b)")  # -> int
_WORDS_OF_A_MESSAGE = 3
_STATUS = re.compile(r"\b([1-5]\d\d)\W{1,3}(?=[A-Z])")  # 404 Not Found
_SPECIES = re.compile(r"[A-Z](?:[a-z]+|\.) [a-z]{3,}(?: [a-z]{3,})?")  # C. elegans


def prose_words(line: Line, vocabulary: Vocabulary) -> list[Word]:
    """The heading's words, of which those that are no prose are hidden."""
    words = split_words(line.text, line.links)
    if words and _is_wholly_code(words, line, vocabulary):
        spans = [(0, len(line.text))]
    else:
        spans = [*_opening_command(words, line, vocabulary), *_code_spans(words, line)]
    for start, end in spans:
        for word in words_in(words, start, end):
            word.form, word.elements, word.is_code = Form.UNREAD, [], True
    return words


def _is_wholly_code(words: list[Word], line: Line, vocabulary: Vocabulary) -> bool:
    if _WHOLLY_CODE.match(line.text):
        return True
    if _is_a_message(words, line):
        return True
    first = words[0]
    if not first.text.islower():
        return False
    if len(words) == 1:
        return not vocabulary.reads_identifiers
    if _is_list_of_identifiers(words, line, vocabulary):
        return True
    return not _opens_as_prose(first) and (
        _is_declaration(words, line) or is_command(words, line, vocabulary.lexicon)
    )


def _is_a_message(words: list[Word], line: Line) -> bool:
    """A sentence that stands among error messages, or that the section's code repeats."""
    if len(words) < _WORDS_OF_A_MESSAGE or not (
        line.among_errors or line.text in line.nearby.section.code
    ):
        return False
    return any(word.text.islower() and word.key not in classes.MINOR for word in words[1:])


def _opens_as_prose(first: Word) -> bool:
    return (
        not first.text.islower() or first.key in classes.FUNCTION_WORDS or first.key.endswith("ing")
    )


def _opening_command(words: list[Word], line: Line, vocabulary: Vocabulary) -> Iterator[Span]:
    """`trellis prune: Removing dead wood`."""
    part = [word for word in words if not word.part]
    if 1 < len(part) < len(words) and not _opens_as_prose(part[0]):
        alone = line._replace(text=line.text[: part[-1].end])
        if is_command(part, alone, vocabulary.lexicon):
            yield 0, part[-1].end


def _is_declaration(words: list[Word], line: Line) -> bool:
    """Keywords, and then a name: `await pump.start(speed)`, `class Pump`."""
    if arguments := _ARGUMENTS.search(line.text):
        before = words_in(words, 0, arguments.start())
        is_prose = any(word.key in classes.FUNCTION_WORDS for word in before[:-1])
        return not is_prose and bool(_END_OF_A_SIGNATURE.match(line.text, arguments.end()))
    return len(words) == 2 and words[0].key in classes.KEYWORDS


def _is_list_of_identifiers(words: list[Word], line: Line, vocabulary: Vocabulary) -> bool:
    """`flatten and unflatten`, `to / ito`."""
    items = re.split(r",? (?:and|or|vs\.?|[&/|]) |, ", line.text)
    if len(items) < 2 or any(" " in item for item in items):
        return False
    members = [word for word in words if word.text in items and word.elements]
    return all(vocabulary.lexicon.in_code(word.text) for word in members) and (
        len(members) < len(items) or not all(dictionary.is_ordinary(word.key) for word in members)
    )


def _code_spans(words: list[Word], line: Line) -> Iterator[Span]:
    text = line.text
    for start, end in line.italics:
        if _SPECIES.fullmatch(text, start, end) and end - start < len(text):
            yield start, end
    if text.replace(" ", "").isalpha():
        return
    yield from (match.span() for match in _MESSAGE.finditer(text))
    yield from (each.span() for each in _ARGUMENTS.finditer(text) if not _REMARK.fullmatch(each[0]))
    # Quotes hold a message or a value, but for a single word that is cited with its full stop.
    yield from (span for span in quotations(text) if not _ends_in_a_word(text[slice(*span)]))
    for match in _STATUS.finditer(text):
        for phrase in _status_phrases(int(match[1])):
            if text.startswith(phrase, match.end()):
                yield match.end(), match.end() + len(phrase)
    for number, word in pairwise(words):
        if number.is_number and not number.trail and _may_be_a_unit(word):
            yield word.start, word.end


def _ends_in_a_word(quotation: str) -> bool:
    return " " not in quotation and quotation[-2] in ".!?" and quotation[1:-2].isalpha()


def _may_be_a_unit(word: Word) -> bool:
    return word.text.islower() and len(word.text) <= 4 and not dictionary.is_ordinary(word.key)


def _status_phrases(code: int) -> list[str]:
    from http import HTTPStatus

    # Python 3.13 renamed these, and the verdict must not depend on its version.
    renamed = {
        413: ["Request Entity Too Large", "Payload Too Large", "Content Too Large"],
        414: ["Request-URI Too Long", "URI Too Long"],
        416: ["Requested Range Not Satisfiable", "Range Not Satisfiable"],
        422: ["Unprocessable Entity", "Unprocessable Content"],
    }
    return renamed.get(code) or [status.phrase for status in HTTPStatus if status == code]
