"""Lowercase words that must stay so, even where a style wants a capital."""

from collections.abc import Sequence

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import fold
from headingcase.names.lexicon import Lexicon
from headingcase.styles.line import Line
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import Form, Opens, Word

_LOWERCASE_SHARE = 5
"""A name is written in lowercase if that is this many times as common as its capital."""


def keeps_lowercase(words: Sequence[Word], index: int, line: Line, vocabulary: Vocabulary) -> bool:
    word = words[index]
    if word.key in vocabulary.words:
        return False
    if is_identifier(word, line, vocabulary):
        return True
    return word.text.islower() and _stands_for_code(words, index, line, vocabulary)


def is_identifier(word: Word, line: Line, vocabulary: Vocabulary) -> bool:
    """Whether the word is, or holds, a name that is written in lowercase wherever it stands."""
    keys = [part.stem for part in word.elements if part.text.islower()]
    # `Ansible-lint` has its capital only because it stands first.
    is_package = word.text[1:].islower() and word.key in line.nearby.page.literals
    if len(word.elements) > 1 and (word.text.islower() or is_package):
        if _is_compound_identifier(word, line, vocabulary):
            return True
        keys.append(word.key)
    return any(
        _is_lowercase_name(key, line, vocabulary)
        for key in keys
        if key not in vocabulary.words and key not in classes.PREFIXES
    )


def _is_lowercase_name(key: str, line: Line, vocabulary: Vocabulary) -> bool:
    lexicon = vocabulary.lexicon
    if key in builtin.lowercase_names() or key in map(fold, lexicon.projects):
        return True
    if "-" in key or "/" in key or key in classes.FUNCTION_WORDS:
        return False
    if dictionary.is_ordinary(key):
        subjects = lexicon.knowledge.lowercase_subjects[key]
        return subjects > max(1, lexicon.knowledge.spellings[key.capitalize()])
    entry, tally = dictionary.look_up(key), lexicon.tally(key)
    is_here = key in line.nearby.section.literals or key in lexicon.knowledge.objects
    if is_here and entry is not Entry.CAPITAL:
        return True
    if entry is Entry.COINED:
        return key in line.nearby.page.literals or (lexicon.in_code(key) and not tally.lowercase)
    capitals = tally.capitals + lexicon.knowledge.in_phrase[key]
    if tally.lowercase and tally.lowercase >= _LOWERCASE_SHARE * capitals:
        return True
    # Code lowercases everything, `linux` too, so it vouches only for a word with no other spelling.
    return entry is Entry.ABSENT and lexicon.in_code(key) and not lexicon.spelling(key)


def _is_compound_identifier(word: Word, line: Line, vocabulary: Vocabulary) -> bool:
    """`read-only` is English when the prose uses it; `sphinx-autobuild` never is."""
    lexicon = vocabulary.lexicon
    in_code, in_prose = lexicon.in_code(word.key), lexicon.tally(word.key).lowercase
    if word.form is Form.PAIR:  # async/await
        literals = line.nearby.section.literals
        return in_code or all(
            part.key in literals or part.key in classes.KEYWORDS for part in word.elements
        )
    first, last = word.elements[0].key, word.elements[-1].stem
    if word.key in line.nearby.section.literals:
        return True
    if first not in classes.PREFIXES and dictionary.look_up(last) is Entry.CAPITAL:  # steel-kafka
        return True
    if first in classes.PREFIXES or (
        dictionary.is_ordinary(first) and lexicon.word(first).score < 1
    ):
        return in_code and not in_prose
    return in_code or bool(in_prose)


def _stands_for_code(words: Sequence[Word], index: int, line: Line, vocabulary: Vocabulary) -> bool:
    """An English word that here is the name of something in the site's code."""
    word, lexicon = words[index], vocabulary.lexicon
    if word.key in classes.FUNCTION_WORDS and word.key not in line.nearby.section.literals:
        return False
    if word.opens is Opens.HEADING and _heads_an_entry(words[index:], line, lexicon):
        return True
    return (
        _is_beside_its_kind(words, index, line, lexicon)
        or _is_in_a_list_of_identifiers(words, index, line, vocabulary)
        or _stands_out_among_capitals(words, word, line)
    )


def _heads_an_entry(words: Sequence[Word], line: Line, lexicon: Lexicon) -> bool:
    """The first word of a reference entry: `timeout (int)`, `timeout: how long to wait`."""
    word, following = words[0], words[1] if len(words) > 1 else None
    if following and following.is_number and lexicon.word(word.key).is_name:
        return False  # A release of a project whose name the prose capitalizes.
    if word.text in line.nearby.section.literals or word.text in line.nearby.objects:
        return True
    if (
        following
        and following.stem in classes.CODE_NOUNS
        and word.text in lexicon.knowledge.literals
    ):
        return True
    is_term = word.ends_part or (following is not None and following.lead == "(")
    return (is_term or line.among_identifiers) and lexicon.in_code(word.text)


def _is_beside_its_kind(words: Sequence[Word], index: int, line: Line, lexicon: Lexicon) -> bool:
    """`the timeout option`, `the namespace zorb`."""
    text = words[index].text
    if any(after.stem in classes.CODE_NOUNS for after in words[index + 1 : index + 2]):
        return text in line.nearby.page.literals or text in lexicon.knowledge.objects
    follows_its_kind = index > 0 and words[index - 1].key in classes.CODE_NOUNS
    return (
        follows_its_kind and not dictionary.is_ordinary(text) and text in line.nearby.section.code
    )


def _is_in_a_list_of_identifiers(
    words: Sequence[Word], index: int, line: Line, vocabulary: Vocabulary
) -> bool:
    if index + 2 < len(words) and words[index + 1].key in ("and", "or"):  # chown and chmod
        is_unknown = dictionary.look_up(words[index].key) is Entry.ABSENT
        if is_unknown and is_identifier(words[index + 2], line, vocabulary):
            return True
    members = _list_around(words, index)
    others = [each for each in members if each.text not in line.nearby.page.literals]
    english = (each for each in others if dictionary.is_ordinary(each.key))
    if len(members) < 2 or not all(vocabulary.lexicon.in_code(each.text) for each in english):
        return False
    return not others or any(is_identifier(each, line, vocabulary) for each in members)


def _stands_out_among_capitals(words: Sequence[Word], word: Word, line: Line) -> bool:
    """In a heading that is otherwise in title case, the writer lowercased code on purpose."""
    literals = line.nearby.page.literals
    if word.text not in literals or not dictionary.is_ordinary(word.key):
        return False
    major = [each for each in words[1:] if each.elements and each.key not in classes.MINOR]
    others = [each for each in major if each.text not in literals]
    has_capitals = any(each.text.istitle() and dictionary.is_ordinary(each.key) for each in others)
    return has_capitals and not any(each.text.islower() for each in others)


def _list_around(words: Sequence[Word], index: int) -> list[Word]:
    """The single words that commas join to this one: `media, data, and stream`."""
    items = [word for word in words if word.key not in ("and", "or") or word is words[index]]
    start = end = items.index(words[index])
    while start and items[start - 1].trail == ",":
        start -= 1
    while end + 1 < len(items) and items[end].trail == ",":
        end += 1
    return items[start : end + 1]
