"""Tells a command line, such as `trellis prune dead`, from a heading that lacks its capital."""

import re

from headingcase.english import classes, dictionary
from headingcase.english.letters import fold
from headingcase.names.lexicon import Lexicon
from headingcase.styles.line import Line
from headingcase.styles.words import Form, Word

_SHELL_SYNTAX = re.compile(r" (?:--?[a-z]|[<\[{][\w<-])")  # --all, <file>, [options]
_HEADINGS_OF_A_PROGRAM = 3


def is_command(words: list[Word], line: Line, lexicon: Lexicon) -> bool:
    """There are two words or more, and the first is in lowercase."""
    if _opens_a_line_of_code(words, lexicon):
        return True
    if any(word.key in classes.FUNCTION_WORDS and not word.lead for word in words):
        return False
    if _SHELL_SYNTAX.search(line.text) or any(map(_is_placeholder, words)):
        return True
    if all(word.form is Form.OPAQUE for word in words[1:]):  # prune <branch>
        return True
    if not line.text.islower() or words[1].is_number:  # trellis 2.0 is a release.
        return False
    return line.text in line.nearby.section.code or _opens_with_a_program(words, line, lexicon)


def _opens_a_line_of_code(words: list[Word], lexicon: Lexicon) -> bool:
    if words[1].key in classes.FUNCTION_WORDS or any(word.text.istitle() for word in words):
        return False
    return f"{words[0].text} {words[1].text}" in lexicon.knowledge.commands


def _is_placeholder(word: Word) -> bool:
    """NAME or SOURCE_FILE, but no acronym."""
    parts = re.split("[_-]", word.key)
    return word.text.isupper() and len(word.key) > 2 and all(map(dictionary.is_ordinary, parts))


def _opens_with_a_program(words: list[Word], line: Line, lexicon: Lexicon) -> bool:
    keys, knowledge = [word.key for word in words], lexicon.knowledge
    if any(keys[: len(name)] == name for name in (fold(each).split() for each in lexicon.projects)):
        return True
    is_english = dictionary.is_ordinary(keys[0])
    if line.names_its_file and not is_english:
        return True
    has_subcommands = knowledge.openers[keys[0]] >= _HEADINGS_OF_A_PROGRAM
    is_code = keys[0] in knowledge.literals or not is_english
    return has_subcommands and is_code and lexicon.in_code(keys[1])
