"""The sum of the counts of a site's pages. It draws no conclusion from them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, MutableMapping
from itertools import filterfalse
from typing import NamedTuple

from headingcase.english.letters import without_possessive
from headingcase.words.counts.page import PageCounts
from headingcase.words.counts.prose import ProseCounts, Tally, Use
from headingcase.words.counts.prose_index import ProseIndex

_TABLES = (
    "words",  # The sentences with each spelling.
    "code",  # Each token in code.
    "uses",  # Each `Use` of a word or a phrase.
    "phrases",  # The lowercase uses of each phrase that has been searched for so far.
    "includers",  # How many pages show each stretch of prose.
)


class CountedPage(NamedTuple):
    fingerprint: bytes
    skipped_files: tuple[str, ...]
    """Files that the page includes, but whose prose is not the site's own."""


class SiteCounts:
    def __init__(
        self,
        pages: MutableMapping[bytes, PageCounts] | None = None,
        counted: Iterable[CountedPage] = (),
        tables: MutableMapping[str, dict[str, int]] | None = None,
    ) -> None:
        self.pages = {} if pages is None else pages
        """The counts of every page that was read, by the page's fingerprint."""
        self.counted = set(counted)
        self.tables = {} if tables is None else tables
        """The sum over the `counted` pages."""
        self.tables.update({name: {} for name in _TABLES if not self.counted})
        self.looked_up: set[str] = set()
        """Collects a key for each look-up, so that the cache knows what a verdict depends on."""
        self._capitalized: dict[str, set[str]] | None = None
        self._index: ProseIndex | None = None

    def count(self, use: Use, key: str) -> int:
        self.looked_up.add(key := use + key)
        return self.tables["uses"].get(key, 0)

    def in_code(self, token: str) -> bool:
        self.looked_up.add("code:" + token)
        return token in self.tables["code"]

    def word(self, key: str) -> Tally:
        self.looked_up.add("words:" + key)
        return Tally(self.count(Use.CAPITAL, key), self.tables["words"].get(key, 0))

    def spellings(self, key: str) -> dict[str, int]:
        """Every spelling of a word in the prose, with its count."""
        words = self.tables["words"]
        if self._capitalized is None:
            self._capitalized = defaultdict(set)
            self._index_spellings(words)
        self.looked_up.add("words:" + key)
        known = sorted({key, *self._capitalized.get(key, ())})
        return {spelling: words[spelling] for spelling in known if spelling in words}

    def lowercase_uses(self, phrase: str) -> int:
        """How often the prose has a phrase with one of its major words in lowercase."""
        self.looked_up.add("phrases:" + phrase)
        if phrase not in self.tables["phrases"]:
            if self._index is None:
                prose = (each for page in self.counted for each in self._prose(page))
                self._index = ProseIndex({each.identity: each.text for each in prose}.values())
            self.tables["phrases"][phrase] = self._index.lowercase_uses(phrase)
        return self.tables["phrases"][phrase]

    def all_with(self, use: Use) -> dict[str, int]:
        """For listings only: the cache does not notice this look-up."""
        uses = self.tables["uses"].items()
        return {key.removeprefix(use): count for key, count in uses if key.startswith(use)}

    def update(self, counted: set[CountedPage]) -> set[str] | None:
        """Makes this the sum over other pages. Returns the changed look-ups, or None for all."""
        if counted == self.counted:
            return set()
        is_first = not self.counted
        change, new_prose = self._sum(counted - self.counted, 1)
        removed, old_prose = self._sum(self.counted - counted, -1)
        self.counted, self._index = counted, new_prose if is_first else None
        for table, counts in removed.items():
            change[table].subtract(counts)
        for table, counts in change.items():
            _add(self.tables[table], counts)
        self._index_spellings(change["words"])
        if is_first:  # Listing every key would be slow.
            self.tables["phrases"].clear()
            return None
        phrases = self._recount_phrases(change["words"], old_prose, new_prose)
        return {
            *(f"words:{word.lower()}" for word, by in change["words"].items() if by),
            *(f"code:{token}" for token, by in change["code"].items() if by),
            *(use for use, by in change["uses"].items() if by),
            *(f"phrases:{phrase}" for phrase in phrases),
        }

    def _sum(
        self, pages: set[CountedPage], sign: int
    ) -> tuple[dict[str, Counter[str]], ProseIndex]:
        sums: dict[str, Counter[str]] = defaultdict(Counter)
        includers, texts = self.tables["includers"], []
        for page in pages:
            counts = self.pages[page.fingerprint]
            uses = list(counts.uses)
            for prose in self._prose(page):
                # Prose that pages share comes with the first of them, and goes with the last.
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
        """Returns the phrases whose count changes. `words` are those of the old and new prose."""
        phrases, keys = self.tables["phrases"], set(map(str.lower, words))
        near = (each for each in phrases if without_possessive(each.partition(" ")[0]) in keys)
        change = {each: new.lowercase_uses(each) - old.lowercase_uses(each) for each in near}
        phrases.update({each: phrases[each] + by for each, by in change.items()})
        return [each for each, by in change.items() if by]

    def _prose(self, page: CountedPage) -> Iterator[ProseCounts]:
        for section in self.pages[page.fingerprint].sections:
            yield from (each for each in section.prose if each.file not in page.skipped_files)

    def _index_spellings(self, words: Iterable[str]) -> None:
        if self._capitalized is not None:
            for word in filterfalse(str.islower, words):
                self._capitalized[word.lower()].add(word)


def _add(total: dict[str, int], counts: dict[str, int]) -> None:
    """A count that reaches zero is dropped."""
    if not total:
        total.update(counts)
        return
    for key, count in counts.items():
        total[key] = total.get(key, 0) + count
        if not total[key]:
            del total[key]
