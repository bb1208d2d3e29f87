"""Adds lessons up, into one table of counts for each way in which a word can be used."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from headingcase.names.capitals import Capitals
from headingcase.names.lesson import Lesson
from headingcase.names.running_text import CapitalRun

Totals = dict[str, dict[str, int]]

_LISTS = ("literals", "objects", "commands", "openers", "terms")
_TOKEN = re.compile(r"[-./@$#]?\w+(?:[./@'-]\w+)*")  # don't, --force, setup.py
_CODE_TOKEN = re.compile(r"(?<![-.])[-.]*+\w+(?:[./-]\w+)*")  # --dry-run, os.path


def totals_of(lessons: Iterable[Lesson]) -> Totals:
    """It takes one lesson at a time, since those of a large site would fill the memory."""
    listed: dict[str, Counter[str]] = {name: Counter() for name in _LISTS}
    chunks: Counter[str] = Counter()
    code: Counter[str] = Counter()
    subjects: Counter[str] = Counter()
    runs: Counter[CapitalRun] = Counter()
    cited_runs: Counter[CapitalRun] = Counter()
    for lesson in lessons:
        code.update(lesson.code.split())
        for name, counts in listed.items():
            counts.update(getattr(lesson, name))
        for prose in lesson.prose:
            chunks.update(prose.text.split())
            subjects.update(prose.lowercase_subjects)
            runs.update(prose.runs)
            cited_runs.update(prose.cited_runs)
    cited = Capitals(cited_runs.items())
    return {
        "spellings": _tokenized(chunks, _TOKEN),
        "code_tokens": _tokenized(code, _CODE_TOKEN),
        "lowercase_subjects": subjects,
        "cited_alone": cited.alone,
        "cited_phrases": cited.phrases,
        **vars(Capitals(runs.items())),
        **listed,
    }


def _tokenized(chunks: Mapping[str, int], token: re.Pattern[str]) -> dict[str, int]:
    """Tokenizing each distinct chunk once is far cheaper than tokenizing the text."""
    counts: dict[str, int] = {}
    for chunk, uses in chunks.items():
        for word in (chunk,) if chunk.isalpha() else token.findall(chunk):
            counts[word] = counts.get(word, 0) + uses
    return counts
