"""The sum of a site's lessons: how its prose and code write each word. It draws no conclusion."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain

from headingcase.english.letters import without_possessive
from headingcase.names.capitals import Capitals, Key
from headingcase.names.lesson import Lesson, ProseLesson
from headingcase.names.phrase_index import PhraseIndex, is_lowercase_use
from headingcase.names.running_text import CapitalRun

_TOKEN = re.compile(r"[-./@$#]?\w+(?:[./@'-]\w+)*")  # don't, --force, setup.py


_CODE_TOKEN = re.compile(r"(?<![-.])[-.]*+\w+(?:[./-]\w+)*")  # --dry-run, os.path


class Knowledge:
    def __init__(self, lessons: Iterable[Lesson] = ()) -> None:
        self.spellings: Counter[str] = Counter()
        self.code_tokens: Counter[str] = Counter()
        self.literals: Counter[str] = Counter()
        self.objects: Counter[str] = Counter()
        self.openers: Counter[str] = Counter()
        self.commands: Counter[str] = Counter()
        self.lowercase_subjects: Counter[str] = Counter()
        self.terms: Counter[str] = Counter()
        self.capitals = Capitals()
        self.cited_capitals = Capitals()
        self._includers: Counter[tuple[str, str]] = Counter()
        self._forms: dict[str, set[str]] = {}
        self._phrases: PhraseIndex | None = None
        self.add(list(lessons))

    def add(self, lessons: Sequence[Lesson]) -> None:
        self._count(lessons, 1)

    def remove(self, lessons: Sequence[Lesson]) -> None:
        self._count(lessons, -1)

    def forms(self, key: str) -> dict[str, int]:
        """Every spelling of a word in the prose, with its count."""
        counts: dict[str, int] = {}
        for token in sorted(self._forms.get(key, ())):
            if uses := self.spellings[token]:
                word = without_possessive(token)
                counts[word] = counts.get(word, 0) + uses
        return counts

    def lowercase_uses(self, key: Key) -> int:
        """How often the prose has a phrase with one of its major words in lowercase."""
        self._phrases = self._phrases or PhraseIndex(text for _, text in self._includers)
        return sum(map(is_lowercase_use, self._phrases.uses(key)))

    def _count(self, lessons: Sequence[Lesson], sign: int) -> None:
        chunks: Counter[str] = Counter()
        runs: Counter[CapitalRun] = Counter()
        cited_runs: Counter[CapitalRun] = Counter()
        for prose in self._distinct_prose(lessons, sign):
            chunks.update(prose.text.split())
            runs.update(prose.runs)
            _add(self.lowercase_subjects, Counter(prose.lowercase_subjects), sign)
            cited_runs.update(prose.cited_runs)
            if self._phrases:
                (self._phrases.add if sign > 0 else self._phrases.remove)(prose.text)
        tokens = _tokenized(chunks, _TOKEN)
        for token in tokens:
            self._forms.setdefault(without_possessive(token).lower(), set()).add(token)
        self.capitals.count(runs, sign)
        self.cited_capitals.count(cited_runs, sign)
        code = Counter(" ".join(lesson.code for lesson in lessons).split())
        _add(self.spellings, tokens, sign)
        _add(self.code_tokens, _tokenized(code, _CODE_TOKEN), sign)
        for field in ("literals", "objects", "commands", "openers", "terms"):
            items = chain.from_iterable(getattr(lesson, field) for lesson in lessons)
            _add(getattr(self, field), Counter(items), sign)

    def _distinct_prose(self, lessons: Sequence[Lesson], sign: int) -> Iterator[ProseLesson]:
        """Text that several pages include comes with the first of them, and goes with the last."""
        for prose in (prose for lesson in lessons for prose in lesson.prose):
            identity = (prose.file, prose.text)
            was_known = identity in self._includers
            self._includers[identity] += sign
            if not self._includers[identity]:
                del self._includers[identity]
            if was_known != (identity in self._includers):
                yield prose


def _tokenized(chunks: Mapping[str, int], token: re.Pattern[str]) -> dict[str, int]:
    """Tokenizing each distinct chunk once is far cheaper than tokenizing the text."""
    counts: dict[str, int] = {}
    for chunk, uses in chunks.items():
        for word in (chunk,) if chunk.isalpha() else token.findall(chunk):
            counts[word] = counts.get(word, 0) + uses
    return counts


def _add(total: Counter[str], counts: Mapping[str, int], sign: int) -> None:
    if sign > 0:
        total.update(counts)
    else:
        total -= Counter(counts)
