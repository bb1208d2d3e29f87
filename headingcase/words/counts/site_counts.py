"""Adds up the counts of a site's pages, and updates the totals when pages change."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, MutableMapping
from functools import cached_property
from itertools import filterfalse
from typing import Any, NamedTuple, Protocol, TypeVar

from headingcase.english.letters import without_possessive
from headingcase.words.counts.page_counts import PageCounts
from headingcase.words.counts.prose import ProseCounts, Tally, Use
from headingcase.words.counts.prose_index import ProseIndex

Answer = TypeVar("Answer")

_TABLES = (
    # How many sentences have each spelling.
    "words",
    # How many pages have each token in their code.
    "code",
    # The count for each `Use` of a word or a phrase.
    "uses",
    "phrases",  # The lowercase uses of each phrase that has been searched for so far.
    # How many pages include each piece of prose, by `ProseCounts.identity`.
    "includers",
)


class CountedPage(NamedTuple):
    fingerprint: bytes
    skipped_files: tuple[str, ...]
    """Files that the page includes, but whose prose is not the site's own."""


class Changes(NamedTuple):
    """The keys whose counts an update has changed."""

    words: Collection[str] = ()
    code: Collection[str] = ()
    uses: Collection[str] = ()
    phrases: Collection[str] = ()


class WordFacts(Protocol):
    """The site-wide queries that judging a heading may make. A key is a word in lowercase."""

    def count(self, use: Use, key: str) -> int:
        """How often the site uses a word or a phrase in this way."""

    def in_code(self, token: str) -> bool: ...

    def word(self, key: str) -> Tally:
        """How often the prose has a word with a capital in mid-sentence, and in lowercase."""

    def spellings(self, key: str) -> dict[str, int]:
        """Every spelling of a word in the prose, with its count."""

    def lowercase_uses(self, phrase: str) -> int:
        """How often the prose has a phrase with one of its major words in lowercase."""

    def all_with(self, use: Use) -> dict[str, int]:
        """Every word or phrase that is used in this way. This is for listings, not verdicts."""

    def memoized(self, question: "Callable[[str, WordFacts], Answer]", key: str) -> Answer:
        """`question(key, self)`, worked out once for the site. The answer must not be changed."""


class SiteCounts:
    """The `WordFacts` of a set of pages."""

    def __init__(
        self,
        counted: Mapping[CountedPage, PageCounts] | None = None,
        tables: MutableMapping[str, dict[str, int]] | None = None,
    ) -> None:
        """`tables` holds the totals for the `counted` pages, and must be passed with them."""
        self.counted = counted or {}
        self.tables = {} if tables is None else tables
        if not counted:
            self.tables.update({name: {} for name in _TABLES})
        self._capitalized: dict[str, set[str]] | None = None
        self._index: ProseIndex | None = None
        self.answers: dict[object, Any] = {}
        """The memoized answers. They hold until the counts change."""

    @cached_property
    def _uses(self) -> dict[str, int]:
        return self.tables["uses"]

    @cached_property
    def _words(self) -> dict[str, int]:
        return self.tables["words"]

    def count(self, use: Use, key: str) -> int:
        return self._uses.get(use + key, 0)

    def in_code(self, token: str) -> bool:
        return token in self.tables["code"]

    def word(self, key: str) -> Tally:
        return Tally(self._uses.get(Use.CAPITAL + key, 0), self._words.get(key, 0))

    def spellings(self, key: str) -> dict[str, int]:
        words = self._words
        if self._capitalized is None:
            self._capitalized = defaultdict(set)
            self._index_spellings(words)
        known = sorted({key, *self._capitalized.get(key, ())})
        return {spelling: words[spelling] for spelling in known if spelling in words}

    def lowercase_uses(self, phrase: str) -> int:
        phrases = self.tables["phrases"]
        if phrase not in phrases:
            if self._index is None:
                prose = (each for page in self.counted.items() for each in _prose(*page))
                self._index = ProseIndex({each.identity: each.text for each in prose}.values())
            phrases[phrase] = self._index.lowercase_uses(phrase)
        return phrases[phrase]

    def all_with(self, use: Use) -> dict[str, int]:
        uses = self._uses.items()
        return {key.removeprefix(use): count for key, count in uses if key.startswith(use)}

    def memoized(self, question: Callable[[str, WordFacts], Answer], key: str) -> Answer:
        if (question, key) not in self.answers:
            self.answers[question, key] = question(key, self)
        answer: Answer = self.answers[question, key]
        return answer

    def update(self, counted: Mapping[CountedPage, PageCounts]) -> Changes | None:
        """Replace the counted pages, and adjust the totals by the pages that came and went.

        Returns the keys whose counts changed. Returns None if nothing was counted before, since
        every key is then new.
        """
        old, self.counted = self.counted, counted
        if counted.keys() == old.keys():
            return Changes()
        self.answers.clear()
        change, new_prose = self._sum({key: counted[key] for key in counted.keys() - old}, 1)
        removed, old_prose = self._sum({key: old[key] for key in old.keys() - counted}, -1)
        for table, counts in removed.items():
            change[table].subtract(counts)
        for table, counts in change.items():
            if any(counts.values()):
                _add(self.tables[table], counts)
        self._index_spellings(change["words"])
        if not old:  # Listing every key would be slow.
            self._index = new_prose
            self.tables["phrases"].clear()
            return None
        if new_prose.texts != old_prose.texts:  # An edit to a heading leaves the prose as it is.
            self._index = None
        words, code, uses = (
            [k for k, by in change[t].items() if by] for t in ("words", "code", "uses")
        )
        return Changes(
            words, code, uses, self._recount_phrases(change["words"], old_prose, new_prose)
        )

    def _sum(
        self, pages: Mapping[CountedPage, PageCounts], sign: int
    ) -> tuple[dict[str, Counter[str]], ProseIndex]:
        sums: dict[str, Counter[str]] = defaultdict(Counter)
        includers, texts = self.tables["includers"], []
        for page, counts in pages.items():
            uses = list(counts.uses)
            for prose in _prose(page, counts):
                # Several pages can include the same prose, which must count once. So it is added
                # with the first page that has it, and subtracted with the last.
                was_counted = prose.identity in includers
                _add(includers, {prose.identity: sign})
                if was_counted != (prose.identity in includers):
                    uses += prose.uses
                    texts.append(prose.text)
            sums["uses"].update(uses)
            sums["code"].update(counts.code_tokens.split())
        index = ProseIndex(texts)
        sums["words"].update(index.words())
        return sums, index

    def _recount_phrases(self, words: Iterable[str], old: ProseIndex, new: ProseIndex) -> list[str]:
        """Update the cached phrase counts, and return the phrases whose count changed.

        `old` and `new` are the removed and the added prose, and `words` has the words of both. Only
        a phrase that starts with one of those words can have changed.
        """
        phrases, keys = self.tables["phrases"], set(map(str.lower, words))
        near = (each for each in phrases if without_possessive(each.partition(" ")[0]) in keys)
        change = {each: new.lowercase_uses(each) - old.lowercase_uses(each) for each in near}
        phrases.update({each: phrases[each] + by for each, by in change.items()})
        return [each for each, by in change.items() if by]

    def _index_spellings(self, words: Iterable[str]) -> None:
        if self._capitalized is not None:
            for word in filterfalse(str.islower, words):
                self._capitalized[word.lower()].add(word)


def _prose(page: CountedPage, counts: PageCounts) -> Iterator[ProseCounts]:
    for section in counts.sections:
        yield from (each for each in section.prose if each.file not in page.skipped_files)


def _add(total: dict[str, int], counts: dict[str, int]) -> None:
    """Add `counts` to `total` in place, and remove the keys whose count reaches zero."""
    if not total:
        total.update(counts)
        return
    for key, count in counts.items():
        total[key] = total.get(key, 0) + count
        if not total[key]:
            del total[key]
