"""The evidence that a heading's own shape gives: dates, labels, expansions, runs of capitals."""

import re
from collections.abc import Iterator

from headingcase.english import builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.names.evidence import CERTAIN, Evidence, Weighing
from headingcase.names.lexicon import Lexicon
from headingcase.styles.letter_a import is_article_a
from headingcase.styles.words import Form, Opens, Word

VENDOR = 2.5
POSSESSIVE = 1.5
LONG_RUN = 5.0
COMPOUND = 4.0
BEFORE_A_RELEASE = 1.5
BESIDE_A_NAME = 1.5

_ACRONYM = re.compile(r"[A-Z][A-Za-z]{0,10}[A-Z]s?")  # NTP, IaaS
_RELEASE = re.compile(r"v?\d+\.[\dx.]+")  # 2.0, v1.x
_ADJECTIVE_ENDINGS = tuple(
    "ed ing ic ly ble ive ent ant aware free level like ready safe side style wide".split()
)
_ABSTRACT_ENDINGS = ("ion", "ity", "ment", "ure", "er")
_BEFORE_A_MONTH = classes.words("in of for from since until by to the last next early late")
_WORDS_IN_A_LONG_RUN = 3
_WORDS_IN_A_NAME = 4
_MAY_BE_A_NAME = 1.0


def shape_evidence(words: list[Word], lexicon: Lexicon) -> list[list[Evidence]]:
    """For each word."""
    found: list[list[Evidence]] = [[] for _ in words]
    for start, end, evidence in [*_names_of_several_words(words, lexicon), *_long_runs(words)]:
        for index in range(start, end):
            if words[index].key not in classes.MINOR:
                found[index].append(evidence)
    for index, word in enumerate(words):
        if word.text[0].isupper():
            found[index] += _word_evidence(words, index)
            found[index] += _beside_a_name(words, index, lexicon)
    return found


def other_readings(words: list[Word], index: int) -> Iterator[Weighing]:
    """Where a capital can be right although the word is ordinary, whatever the prose does."""
    key, after = words[index].key, words[index + 1 : index + 2]
    if (
        key in classes.LABEL_NOUNS
        and after
        and after[0].is_label_value
        and not is_article_a(words, index + 1)
    ):
        yield Weighing(0, (Evidence(0, "it labels what follows, as in Figure 2"),))
    if key in classes.LITERALS_AND_KEYS:
        yield Weighing(0, (Evidence(0, "it can be a literal or a key"),))


def compound_evidence(word: Word, position: int, lexicon: Lexicon) -> Iterator[Evidence]:
    """For one part of a word with hyphens or slashes."""
    parts, key = word.elements, word.key.removesuffix("'s")
    forms = lexicon.knowledge.forms(key)
    text = word.text.removesuffix("'s").removesuffix("’s")
    in_prose = forms.get(text, 0) * 2 > sum(forms.values())
    is_in_mid_sentence = lexicon.knowledge.alone[key] or lexicon.knowledge.in_phrase[key]
    if (in_prose and is_in_mid_sentence) or lexicon.in_code(text):
        yield Evidence(CERTAIN, "the site writes the whole compound just so")
    elif key in lexicon.declared or key in builtin.names().by_fold:
        yield Evidence(CERTAIN, "the whole compound is a name")
    elif parts[position].key in classes.PREFIXES and not position:
        yield Evidence(-CERTAIN, "it is a prefix")
    elif word.form is Form.PAIR:
        if any(
            part.readable
            and dictionary.look_up(part.stem) is Entry.ABSENT
            and not lexicon.tally(part.stem).lowercase
            for part in parts
        ):
            yield Evidence(COMPOUND, "it may be part of a path or of a name")
    elif (
        all(part.is_capital and part.readable for part in parts)
        and parts[0].key not in classes.PREFIXES
    ):
        last = parts[-1].stem
        if dictionary.look_up(last) is not Entry.LOWERCASE and not lexicon.tally(last).lowercase:
            yield Evidence(COMPOUND, "the compound ends in what may be a name")
        elif lexicon.word(parts[0].key).is_name and not last.endswith(_ADJECTIVE_ENDINGS):
            yield Evidence(
                CERTAIN, "a name and a noun make the name of a plugin, as in Flask-Login"
            )


def is_lowercase_major_word(word: Word) -> bool:
    if word.form is not Form.PLAIN or word.cited or word.opens is Opens.HEADING:
        return False
    is_major = word.text.islower() and word.key not in classes.MINOR
    return is_major and dictionary.is_ordinary(word.elements[0].stem)


def _word_evidence(words: list[Word], index: int) -> Iterator[Evidence]:
    word, before = words[index], words[index - 1] if index else None
    after = words[index + 1] if index + 1 < len(words) else None
    if word.key in classes.MONTHS and (
        any(other and other.is_number for other in (before, after))
        or (before and before.key in _BEFORE_A_MONTH)
    ):
        yield Evidence(CERTAIN, "it stands where a month does")
    if (
        word.key.endswith("'s")
        and before
        and before.key not in classes.ARTICLES | classes.POSSESSIVES
    ):
        yield Evidence(POSSESSIVE, "it is a possessive with no article, as a name's is")
    if after and not word.trail and _RELEASE.fullmatch(after.text):
        yield Evidence(BEFORE_A_RELEASE, "a release number follows it")


def _beside_a_name(words: list[Word], index: int, lexicon: Lexicon) -> Iterator[Evidence]:
    """`CentOS Stream`, `Rocky Linux`. A site with enough prose would use an ordinary word there."""
    key = words[index].key
    if not lexicon.is_large or lexicon.tally(key).lowercase or not dictionary.is_ordinary(key):
        return
    if len(key) < 3 or key.endswith(_ABSTRACT_ENDINGS):
        return
    before = [each for each in words[max(index - 1, 0) : index] if not each.trail]
    after = [each for each in words[index + 1 : index + 2] if not words[index].trail]
    for other in (*before, *after):
        is_word = not other.text.isupper() and not other.text.islower() and other.elements
        if (
            is_word
            and not dictionary.is_ordinary(other.key)
            and lexicon.word(other.key).score >= _MAY_BE_A_NAME
        ):
            yield Evidence(
                BESIDE_A_NAME, f"it stands beside {other.text}, and the prose never has it"
            )
            return


def _names_of_several_words(
    words: list[Word], lexicon: Lexicon
) -> Iterator[tuple[int, int, Evidence]]:
    for index, word in enumerate(words):
        if word.lead.endswith("(") and _ACRONYM.fullmatch(word.text):
            why = f"it is part of what {word.text} stands for"
            yield _expansion_start(words, index), index, Evidence(2 * CERTAIN, why)
        if word.key in classes.NAMING_NOUNS and word.text[0].isupper():
            why = "it is part of the name of an institution or a law"
            yield _institution_start(words, index, lexicon), index + 1, Evidence(CERTAIN, why)
        if word.key in classes.VENDORS and not word.trail:
            end = min(_end_of_run(words, index), index + 3)
            yield index + 1, end, Evidence(VENDOR, f"it may name a product of {word.text}")


def _long_runs(words: list[Word]) -> Iterator[tuple[int, int, Evidence]]:
    lowercase_parts = {word.part for word in words if is_lowercase_major_word(word)}
    start = 1
    while start < len(words):
        end = _end_of_run(words, start)
        run = [word for word in words[start:end] if word.text.istitle()]
        is_inside = words[start].opens is Opens.NOTHING and not words[start].after_separator
        if len(run) >= _WORDS_IN_A_LONG_RUN and is_inside and words[start].part in lowercase_parts:
            yield start, end, Evidence(LONG_RUN, "it is in a run of capitals among lowercase words")
        start = max(end, start + 1)


def _end_of_run(words: list[Word], start: int) -> int:
    """The index after the capitalized words that begin at `start`."""
    for end in range(start, len(words)):
        word = words[end]
        if not word.text[0].isupper() or word.key in classes.FUNCTION_WORDS:
            return end
        if word.trail or word.ends_part:
            return end + 1
    return len(words)


def _institution_start(words: list[Word], noun: int, lexicon: Lexicon) -> int:
    """Where `Penn State University` begins. Past the noun if no name stands near it."""

    def is_name(word: Word) -> bool:
        return (
            word.text[0].isupper()
            and not word.text.isupper()
            and lexicon.word(word.key).score >= _MAY_BE_A_NAME
        )

    after = words[noun + 1 : noun + 3]
    if len(after) == 2 and after[0].key == "of" and is_name(after[1]):
        return noun
    for start in reversed(range(max(noun - _WORDS_IN_A_NAME, 0), noun)):
        word = words[start]
        is_connector = word.text in ("of", "with", "and") and start < noun - 1
        if not is_connector and (not word.text[0].isupper() or word.key in classes.FUNCTION_WORDS):
            break
        if is_name(word):
            return start
    return noun + 1


def _expansion_start(words: list[Word], acronym: int) -> int:
    """The index at which the words that spell out `(NTP)` begin, or its own if none do."""
    letters = words[acronym].text.removesuffix("s").lower()
    for start in reversed(range(max(acronym - len(letters) - 2, 0), acronym)):
        parts = [part for word in words[start:acronym] for part in re.split("[-/]", word.text)]
        if words[start].key not in classes.MINOR and _spells(parts, letters):
            return start
    return acronym


def _spells(parts: list[str], letters: str) -> bool:
    """Each word gives its initial and perhaps later letters; a minor word may give none."""
    offsets = {0}
    for part in (part.lower() for part in parts if part):
        reached = set(offsets) if part in classes.MINOR else set()
        for offset in (offset for offset in offsets if letters.startswith(part[0], offset)):
            remaining = iter(part)
            while offset < len(letters) and letters[offset] in remaining:
                offset += 1
                reached.add(offset)
        offsets = reached
    return len(letters) in offsets and sum(part.lower() not in classes.MINOR for part in parts) > 1
