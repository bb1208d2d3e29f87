"""Finds evidence that a lowercase word is an identifier, which no style should capitalize."""

from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import singular
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import Use
from headingcase.words.evidence.site_names import may_be_a_name, one_spelling
from headingcase.words.evidence.table import LIKELY_RIGHT_FROM, Row, Score, score
from headingcase.words.word import Form, Opens, Word

_LOWERCASE_SHARE = 5
"""A word counts as lowercase in the prose if it is so this many times as often as capitalized."""


def weigh_identifier(word: Word, heading: SplitHeading) -> Score:
    in_position = _position_evidence(word, heading) if word.text.islower() else ()
    return score(dict.fromkeys([*_word_evidence(word, heading), *in_position]))


def is_lowercase_name(word: Word, heading: SplitHeading) -> bool:
    """Whether the word is probably an identifier, regardless of its position in the heading."""
    return score(dict.fromkeys(_word_evidence(word, heading))).total >= LIKELY_RIGHT_FROM


def _word_evidence(word: Word, heading: SplitHeading) -> Iterator[Row]:
    keys = [p.stem for p in word.parts if p.text.islower() and p.key not in classes.PREFIXES]
    is_listed = (key in builtin.names() for key in keys)
    is_english = all(dictionary.look_up(key) is not Entry.ABSENT for key in keys) or all(is_listed)
    yield Row.ENGLISH if is_english else Row.UNKNOWN
    if len(word.parts) > 1:
        # `Ansible-lint` has its capital only because it stands first.
        is_package = word.text[1:].islower() and word.key in heading.line.page.literals
        if word.text.islower() or is_package:
            yield from _compound_evidence(word, heading)
            keys.append(word.key)
    for key in keys:
        yield from _key_evidence(key, heading)


def _key_evidence(key: str, heading: SplitHeading) -> Iterator[Row]:
    site, counts = heading.site, heading.site.counts
    if key in builtin.lowercase_names() or key in site.project_keys:
        yield Row.LOWERCASE_TOOL
    if key in classes.FUNCTION_WORDS or "/" in key:
        return
    subjects = counts.count(Use.LOWERCASE_SUBJECT, key)
    if subjects > (0 if "-" in key else max(1, counts.spellings(key).get(key.capitalize(), 0))):
        yield Row.OPENS_SENTENCES
    if "-" in key or dictionary.is_ordinary(key):
        return
    entry, tally = dictionary.look_up(key), counts.word(key)
    is_inline_code = key in heading.line.page.literals or counts.count(Use.OBJECT, key)
    # Code lowercases even names such as `linux`. So appearing anywhere in code is evidence only for
    # a word that has no established spelling. Inline code on this page, or an object's name, counts
    # unless the dictionary has the word only with a capital.
    is_only_spelling = entry is not Entry.CAPITAL and not one_spelling(key, site)
    if (is_inline_code and entry is not Entry.CAPITAL) or (
        is_only_spelling and counts.in_code(key)
    ):
        # A derived word such as `filterable` that the prose also has in lowercase is just English,
        # unless it is marked up as code.
        is_word = entry is Entry.COINED and tally.lowercase and not is_inline_code
        yield from () if is_word else [Row.UNKNOWN_IN_CODE]
    capitals = tally.capitals + counts.count(Use.IN_PHRASE, key)
    if entry is not Entry.COINED and tally.lowercase >= max(1, _LOWERCASE_SHARE * capitals):
        yield Row.UNKNOWN_IN_PROSE


def _compound_evidence(word: Word, heading: SplitHeading) -> Iterator[Row]:
    """Evidence that a compound is an identifier.

    A compound that starts with an ordinary word (`read-only`) is usually English if the prose uses
    it. For one that starts with an unknown word (`numpy-stubs`), any use suggests a name.
    """
    counts, line = heading.site.counts, heading.line
    in_code, in_prose = counts.in_code(word.key), counts.word(word.key).lowercase
    first, last = word.parts[0].key, word.parts[-1].stem
    if word.form is Form.PAIR:  # async/await
        literals = line.section.literals
        is_name = in_code or all(p.key in literals or p.key in classes.KEYWORDS for p in word.parts)
    elif first in classes.PREFIXES or dictionary.is_ordinary(first):
        is_name = (in_code and not in_prose) or word.key in line.section.code
        is_name |= first not in classes.PREFIXES and dictionary.look_up(last) is Entry.CAPITAL
    else:
        is_name = bool(in_code or in_prose)
    yield from [Row.COMPOUND_AS_NAME] * is_name + [Row.COMPOUND_IN_CODE] * in_code


def _position_evidence(word: Word, heading: SplitHeading) -> Iterator[Row]:
    """Evidence from the word's position that it names something in the site's code."""
    line, counts, text = heading.line, heading.site.counts, word.text
    if word.key in classes.FUNCTION_WORDS and word.key not in line.section.literals:
        return
    before, after = heading.before(word), heading.after(word)
    is_first = word.opens is Opens.HEADING
    if text in line.page.literals or counts.count(Use.IMPORT, text):
        yield Row.CODE_NEARBY
    if is_first:
        yield from _first_word_evidence(word, heading)
    if after and singular(after.key) in classes.CODE_NOUNS:  # the timeout option
        is_code = text in line.page.literals or counts.count(Use.OBJECT, text)
        is_whole_heading = len(heading.words) == 2 and counts.in_code(text)
        if is_code or is_whole_heading or (is_first and counts.count(Use.LITERAL, text)):
            yield Row.BEFORE_ITS_KIND
    follows_its_kind = before and before.key in classes.CODE_NOUNS  # the namespace zorb
    if follows_its_kind and not dictionary.is_ordinary(text) and text in line.section.code:
        yield Row.BEFORE_ITS_KIND
    if _is_listed_with_code(word, heading):
        yield Row.LISTED_WITH_CODE
    if _stands_out_among_capitals(word, heading):
        yield Row.AMONG_CAPITALS


def _first_word_evidence(word: Word, heading: SplitHeading) -> Iterator[Row]:
    """Evidence that the first word is the term of a reference entry.

    Examples: `timeout (int)`, `timeout: how long to wait`.
    """
    line, after = heading.line, heading.after(word)
    if after and after.is_number and may_be_a_name(word.key, heading.site):
        # A name followed by a version number is a release, not a reference entry.
        return
    if word.text in line.section.literals or word.text in line.objects:
        yield Row.FIRST_TERM
    is_term = word.ends_clause or (after is not None and after.lead == "(")
    if (is_term or line.among_identifiers) and heading.site.counts.in_code(word.text):
        yield Row.FIRST_TERM


def _is_listed_with_code(word: Word, heading: SplitHeading) -> bool:
    following = heading.words[word.index + 1 : word.index + 3]
    if len(following) == 2 and following[0].key in ("and", "or"):  # chown and chmod
        is_unknown = dictionary.look_up(word.key) is Entry.ABSENT
        if is_unknown and is_lowercase_name(following[1], heading):
            return True
    members = _list_around(word, heading.words) if "," in heading.line.text else []
    if len(members) < 2:
        return False
    others = [each for each in members if each.text not in heading.line.page.literals]
    english = (each for each in others if dictionary.is_ordinary(each.key))
    if not all(heading.site.counts.in_code(each.text) for each in english):
        return False
    return not others or any(is_lowercase_name(each, heading) for each in members)


def _stands_out_among_capitals(word: Word, heading: SplitHeading) -> bool:
    """Whether the word is known as code, in a heading whose other major words are capitalized.

    The writer then probably lowercased it on purpose.
    """
    literals = heading.line.page.literals
    if word.text not in literals and not heading.site.counts.count(Use.IMPORT, word.text):
        return False
    major = [each for each in heading.words[1:] if each.parts and each.key not in classes.MINOR]
    others = [each for each in major if each.text not in literals and each is not word]
    has_capitals = any(each.text.istitle() and dictionary.is_ordinary(each.key) for each in others)
    return has_capitals and not any(each.text.islower() for each in others)


def _list_around(word: Word, words: list[Word]) -> list[Word]:
    """The single words that commas join to this one: `media, data, and stream`."""
    items = [each for each in words if each.key not in ("and", "or") or each is word]
    start = end = items.index(word)
    while start and items[start - 1].trail == ",":
        start -= 1
    while end + 1 < len(items) and items[end].trail == ",":
        end += 1
    return items[start : end + 1]
