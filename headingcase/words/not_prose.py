"""The rules that find a command, code or a message in a heading. No style checks those."""

import re
from collections.abc import Iterator
from itertools import pairwise

from headingcase.base.patterns import lazy_pattern
from headingcase.english import classes, dictionary
from headingcase.english.acronyms import may_be_an_acronym
from headingcase.english.letters import fold
from headingcase.english.phrases import keeps_its_case_in_italics
from headingcase.model.heading import HIDDEN
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import Use
from headingcase.words.splitting import quotations
from headingcase.words.word import Form, Role, Span, Word, words_in

_CODE_SHAPE = lazy_pattern(
    r"""(?: \$ | >>> | % ) [ ] [a-z./]                 # $ make install
      | \[ [a-z][\w.:-]* \] [ ] [a-z][\w.-]* (?: $ | [ ]?= )   # [oven] timer
      | [a-z][\w.-]* [ ]?=                             # timer = 5
      | [a-z][\w.-]* : [ ] \S+ $                       # fan: on
      | (?: GET | POST | PUT | PATCH | DELETE ) [ ] /  # GET /users/{id}
    """,
    re.VERBOSE,
)
_SHELL_SYNTAX = lazy_pattern(r" (?:--?[a-z]|[<\[{][\w<-])")  # --all, <file>, [options]
_HEADINGS_OF_A_PROGRAM = 3
_MESSAGE = lazy_pattern(
    r"""(?: \b \w+ (?: Error | Exception | Warning )   # ValueError: the valve is open
          | \. [a-z]* (?: error | exception )         # pump.valveerror: it is open
          | \b (?: ERROR | FATAL | WARNING | WARN | CRITICAL )
          | ^\W* (?: [Ee]rror | fatal | warning | panic ) (?: [ ]? \[?[A-Z]*\d+\]? )?   # error E42:
          | ^ Error (?: [ ] [a-z]+ )+                  # Error opening valve: it is stuck
        ) [:!] [ ] (.*)
    """,
    re.VERBOSE,
)
_ARGUMENTS = lazy_pattern(rf"(?<=[\w>{HIDDEN}])\((?:[^()]|\([^()]*+\))*+\)")  # notify(self, event)
_REMARK = lazy_pattern(r"\((?:s|[a-zA-Z]+(?: [a-zA-Z]+){2,})\)")  # key(s), Support(for old hosts)
_END_OF_A_SIGNATURE = lazy_pattern(r"\s*+(?:\S*$|[-=]>|[→:{(]|(?:const|throws)\b)")  # -> int
_WORDS_OF_A_MESSAGE = 3
_STATUS = lazy_pattern(r"\b([1-5]\d\d)\W{1,3}(?=[A-Z])")  # 404 Not Found


def code_spans(heading: SplitHeading) -> list[Span]:
    """The spans of the heading that are not prose."""
    words, text = heading.words, heading.line.text
    if not words or _is_pasted(heading) or (words[0].text.islower() and _is_code(heading)):
        return [(0, len(text))]
    spans = list(_verbatim_spans(heading))
    if words[-1].clause and words[0].text.islower():
        # `trellis prune: Removing dead wood`, `class Valve -- a valve`
        opening = [word for word in words if not word.clause]
        end = opening[-1].end
        if _is_signature(opening, text[:end]) or _is_command(opening, text[:end], heading):
            spans.append((0, end))
    return spans


def _is_pasted(heading: SplitHeading) -> bool:
    """Whether the heading is a prompt, a setting, an endpoint, a message or the end of one."""
    words, line = heading.words, heading.line
    if _CODE_SHAPE.match(line.text) or line.text.startswith(("...", "…")):
        return True
    is_sentence = any(word.text.islower() and word.key not in classes.MINOR for word in words[1:])
    is_long = len(words) >= _WORDS_OF_A_MESSAGE
    return is_long and is_sentence and (line.among_errors or line.text in line.section.code)


def _is_code(heading: SplitHeading) -> bool:
    """Whether a heading that opens in lowercase is code, rather than prose without its capital."""
    words, text = heading.words, heading.line.text
    if len(words) == 1:
        is_listed = any(part.role in (Role.ORDINARY, Role.DECLARED_NAME) for part in words[0].parts)
        return not (heading.site.reads_lone_words or is_listed)
    return (
        _is_list_of_code(heading) or _is_signature(words, text) or _is_command(words, text, heading)
    )


def _is_command(words: list[Word], text: str, heading: SplitHeading) -> bool:
    """Whether the words are a command line, such as `trellis prune dead`."""
    if len(words) < 2:
        return False
    first, second, keys = words[0], words[1], [word.key for word in words]
    is_english = second.key in classes.FUNCTION_WORDS or any(word.text.istitle() for word in words)
    if not is_english and heading.site.counts.count(Use.COMMAND, f"{first.text} {second.text}"):
        return True
    has_function_word = any(word.key in classes.FUNCTION_WORDS and not word.lead for word in words)
    if has_function_word or first.key.endswith("ing"):
        return False
    has_only_arguments = all(word.form is Form.OPAQUE for word in words[1:])  # prune <branch>
    if has_only_arguments or _SHELL_SYNTAX.search(text) or any(map(_is_placeholder, words)):
        return True
    if not text.islower() or second.is_number:  # trellis 2.0 is a release.
        return False
    return text in heading.line.section.code or _opens_with_a_program(keys, heading)


def _is_placeholder(word: Word) -> bool:
    """Whether the word is a placeholder such as NAME or SOURCE_FILE, rather than an acronym."""
    parts = re.split("[_-]", word.key)
    return word.text.isupper() and len(word.key) > 2 and all(map(dictionary.is_ordinary, parts))


def _opens_with_a_program(keys: list[str], heading: SplitHeading) -> bool:
    counts, projects = heading.site.counts, (fold(name).split() for name in heading.site.projects)
    if any(keys[: len(name)] == name for name in projects):
        return True
    is_english = dictionary.is_ordinary(keys[0])
    if heading.line.names_its_file and not is_english:
        return True
    has_subcommands = counts.count(Use.HEADING_OPENER, keys[0]) >= _HEADINGS_OF_A_PROGRAM
    is_code = bool(counts.count(Use.LITERAL, keys[0])) or not is_english
    return has_subcommands and is_code and counts.in_code(keys[1])


def _is_signature(words: list[Word], text: str) -> bool:
    """Whether the text is a call or a declaration: `await pump.start(speed)`, `class Pump`."""
    if arguments := _ARGUMENTS.search(text):
        before = words_in(words, 0, arguments.start())
        is_prose = any(word.key in classes.FUNCTION_WORDS for word in before[:-1])
        return not is_prose and bool(_END_OF_A_SIGNATURE.match(text, arguments.end()))
    return len(words) == 2 and words[0].key in classes.KEYWORDS


def _is_list_of_code(heading: SplitHeading) -> bool:
    """Whether the heading only lists names from the code: `flatten and unflatten`, `to / ito`."""
    items = re.split(r",? (?:and|or|vs\.?|[&/|]) |, ", heading.line.text)
    if len(items) < 2 or any(" " in item for item in items):
        return False
    members = [word for word in heading.words if word.text in items and word.parts]
    return all(heading.site.counts.in_code(word.text) for word in members) and (
        len(members) < len(items) or not all(dictionary.is_ordinary(word.key) for word in members)
    )


def _verbatim_spans(heading: SplitHeading) -> Iterator[Span]:
    """Species, titles of works, messages, arguments, quotations, HTTP statuses and units."""
    text = heading.line.text
    for start, end in heading.line.italics:
        is_a_part = len(words_in(heading.words, start, end)) < len(heading.words)
        if is_a_part and keeps_its_case_in_italics(text[start:end]):
            yield start, end
    if text.replace(" ", "").isalpha():
        return
    yield from (match.span() for match in _MESSAGE.finditer(text))
    yield from (call.span() for call in _ARGUMENTS.finditer(text) if not _REMARK.fullmatch(call[0]))
    yield from (span for span in quotations(text) if not _is_one_stopped_word(text[slice(*span)]))
    for match in _STATUS.finditer(text):
        for phrase in _status_phrases(int(match[1])):
            if text.startswith(phrase, match.end()):
                yield match.end(), match.end() + len(phrase)
    for number, word in pairwise(heading.words):
        if number.is_number and not number.trail and _may_be_a_unit(word):
            yield word.start, word.end


def _is_one_stopped_word(quotation: str) -> bool:
    """Whether the quotation is one word plus closing punctuation, such as `"Done."`.

    The punctuation then ends the heading's own sentence, so the word is treated as prose rather
    than as a quoted message or value.
    """
    return " " not in quotation and quotation[-2] in ".!?" and quotation[1:-2].isalpha()


def _may_be_a_unit(word: Word) -> bool:
    is_a_word = dictionary.is_ordinary(word.key) and not may_be_an_acronym(word.key)
    return word.text.islower() and len(word.text) <= 4 and not is_a_word


def _status_phrases(code: int) -> list[str]:
    from http import HTTPStatus

    # Python 3.13 renamed these statuses. All their names are listed here, so that the verdict does
    # not depend on the Python version.
    renamed = {
        413: ["Request Entity Too Large", "Payload Too Large", "Content Too Large"],
        414: ["Request-URI Too Long", "URI Too Long"],
        416: ["Requested Range Not Satisfiable", "Range Not Satisfiable"],
        422: ["Unprocessable Entity", "Unprocessable Content"],
    }
    return renamed.get(code) or [status.phrase for status in HTTPStatus if status == code]
