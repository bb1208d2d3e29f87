"""Gathers the evidence that a lowercase word is an identifier, which no style should capitalize."""

from headingcase.english import acronyms, builtin, classes, dictionary
from headingcase.english.dictionary import Entry
from headingcase.english.letters import singular
from headingcase.words.context import SplitHeading
from headingcase.words.counts.prose import Use
from headingcase.words.counts.site_counts import WordFacts
from headingcase.words.evidence.features import Evidence, Feature
from headingcase.words.evidence.model import Reading, fitted_model
from headingcase.words.word import Opens, Word

_MERE_MENTIONS = (Feature.INLINE_CODE, Feature.SECTION_CODE)
_CUES = (Feature.BEFORE_ITS_KIND, Feature.LISTED_WITH_CODE, Feature.IN_ITALICS)
_LETTERS_OF_A_TERM = 10


def identifier_readings(word: Word, heading: SplitHeading) -> list[Reading]:
    evidence = _word_evidence(word, heading)
    if word.key not in classes.FUNCTION_WORDS or word.key in heading.line.section.literals:
        evidence |= _code_evidence(word, heading)
    is_first, others = word.opens is Opens.HEADING, _other_major_words(word, heading)
    if not evidence.get(Feature.UNKNOWN):  # The place of an unknown word adds nothing.
        evidence[Feature.FIRST_WORD] = is_first
        evidence[Feature.ALL_LOWERCASE] = heading.line.text.islower()
    # Code is full of English words, so a mention there counts only with some other cue. Opening the
    # heading is one, unless the word is a verb before an article: `install the package`.
    after = heading.after(word)
    is_subject = is_first and not (after and after.key in classes.ARTICLES | classes.POSSESSIVES)
    is_among_capitals = bool(others) and not any(map(str.islower, others))
    is_cued = any(map(evidence.get, _CUES))
    if dictionary.is_ordinary(word.key) and not (is_subject or is_among_capitals or is_cued):
        evidence |= dict.fromkeys(_MERE_MENTIONS, 0)
    return [Reading(each, needs_support=True) for each in (evidence, _as_a_subject(word, heading))]


def is_lowercase_name(word: Word, heading: SplitHeading) -> bool:
    """Whether the word is probably an identifier, regardless of its position in the heading."""
    evidence = (_word_evidence(word, heading), _as_a_subject(word, heading))
    return fitted_model().score([Reading(e, needs_support=True) for e in evidence]).is_likely_right


def _as_a_subject(word: Word, heading: SplitHeading) -> Evidence:
    """Only a name that is always in lowercase opens sentences so: `trellis is quick`."""
    counts, key = heading.site.counts, word.text
    subjects = 0 if key in classes.FUNCTION_WORDS else counts.count(Use.LOWERCASE_SUBJECT, key)
    # One such sentence may be a slip, unless the word is a compound.
    subjects -= subjects and "-" not in key
    return {
        Feature.OPENS_SENTENCES: subjects,
        Feature.CAPITALIZED: subjects and _capitalized(key, counts),
    }


def _capitalized(key: str, counts: WordFacts) -> int:
    """Uses as an acronym are left out, since the command `ip` is not a slip for `IP`."""
    return sum(n for each, n in counts.spellings(key).items() if each not in (key, key.upper()))


def _word_evidence(word: Word, heading: SplitHeading) -> Evidence:
    parts = (each for each in word.parts if each.text.islower() and each.text[0].isalpha())
    keys = [each.stem for each in parts if each.key not in classes.PREFIXES]
    if not builtin.lowercase_names().isdisjoint([*keys, word.text]):
        return {Feature.LOWERCASE_TOOL: 1}
    own = heading.site.project_keys.intersection([*keys, word.text])
    if any(key in heading.site.projects or not dictionary.is_everyday(key) for key in own):
        return {Feature.PROJECT: 1}
    counts, is_unknown = heading.site.counts, any(map(_is_unknown, keys))
    # `Ansible-lint` has its capital only because it stands first.
    is_lowercase = word.text.islower() or (
        len(word.parts) > 1 and counts.count(Use.LITERAL, word.key) > 0
    )
    is_compound = len(word.parts) > 1 and is_lowercase
    return {
        Feature.LOWERCASE: 1,
        Feature.UNKNOWN: is_unknown and word.key not in builtin.names(),
        Feature.LONG: len(word.key) >= _LETTERS_OF_A_TERM and word.key.isalpha(),
        Feature.COMPOUND: is_compound,
        Feature.COMPOUND_IN_CODE: is_compound and counts.in_code(word.key),
        **(counts.memoized(_usage, word.key) if is_lowercase else {}),
    }


def _is_unknown(key: str) -> bool:
    is_known = (
        key in builtin.names()
        or acronyms.known_spelling(key)
        or key.removesuffix("s") in classes.MINOR
    )
    return dictionary.look_up(key) is Entry.ABSENT and not is_known


def _usage(key: str, counts: WordFacts) -> Evidence:
    if key in classes.FUNCTION_WORDS:
        return {}
    return {
        Feature.CAPITALIZED: _capitalized(key, counts),
        Feature.INLINE_CODE: counts.count(Use.LITERAL, key),
    }


def _other_major_words(word: Word, heading: SplitHeading) -> list[str]:
    """The heading's other words whose case shows whether the writer meant title case."""
    return [
        each.text
        for each in heading.words
        if each is not word and each.opens is Opens.NOTHING
        if each.key not in classes.FUNCTION_WORDS and dictionary.is_ordinary(each.key)
    ]


def _code_evidence(word: Word, heading: SplitHeading) -> Evidence:
    """Evidence that the word names something in the code of its page or section."""
    line, counts, text = heading.line, heading.site.counts, word.text
    after, is_first = heading.after(word), word.opens is Opens.HEADING
    # timeout (int), or timeout: how long to wait
    is_term = word.ends_clause or (after is not None and after.lead == "(")
    is_term |= line.among_identifiers
    is_defined = text in line.section.literals or text in line.objects
    is_marked = text in line.page.literals or counts.count(Use.IMPORT, text) > 0
    is_code = is_marked or any(counts.count(use, text) for use in (Use.OBJECT, Use.LITERAL))
    is_code |= (is_first or len(heading.words) == 2) and counts.in_code(text)
    italics = (span for span in line.italics if span[1] - span[0] < len(line.text) - 1)
    is_italic = any(start <= word.start < end for start, end in italics)
    has_a_kind = after is not None and singular(after.key) in classes.CODE_NOUNS
    return {
        Feature.RARE_IN_CODE: is_marked and not dictionary.is_ordinary(word.key),
        Feature.IN_BRACKETS: word.lead == "(" or word.trail == ")",
        Feature.IN_ITALICS: is_italic and not dictionary.is_inflected(word.key),  # not _really_
        Feature.SECTION_CODE: text in line.section.code_words,
        Feature.FIRST_TERM: is_first and (is_defined or (is_term and counts.in_code(text))),
        Feature.BEFORE_ITS_KIND: has_a_kind and is_code,  # the timeout option
        Feature.LISTED_WITH_CODE: _is_listed_with_code(word, heading),
    }


def _is_listed_with_code(word: Word, heading: SplitHeading) -> bool:
    members = _list_around(word, heading.words)
    if len(members) < 2:
        return False
    # Every English member must be in the code, and the rest inline code or not English at all.
    others = [each for each in members if each.text not in heading.line.page.literals]
    english = [each for each in others if dictionary.is_ordinary(each.key)]
    is_code = all(heading.site.counts.in_code(each.text) for each in english)
    return is_code and (not others or any(w.text.islower() for w in others if w not in english))


def _list_around(word: Word, words: list[Word]) -> list[Word]:
    """The single words that are listed with this one: `media, data, and stream`."""
    items = [each for each in words if each.key not in ("and", "or") or each is word]
    start = end = items.index(word)
    while start and _are_listed(*items[start - 1 : start + 1]):
        start -= 1
    while end + 1 < len(items) and _are_listed(*items[end : end + 2]):
        end += 1
    return items[start : end + 1]


def _are_listed(first: Word, second: Word) -> bool:
    """Whether a comma stands between them, or a conjunction between two unknown words."""
    are_unknown = not any(dictionary.is_ordinary(each.key) for each in (first, second))
    return first.trail == "," or (second.index > first.index + 1 and are_unknown)
