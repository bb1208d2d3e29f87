"""Re-keys each translation whose text changes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from headingcase.fix.quotes.catalogs import Catalog, Text
from headingcase.model.finding import Edits
from headingcase.model.place import Place
from headingcase.model.quote import Letters, Quote, letters_of, quote_of, words_of

_LINK_MARKUP = re.compile(r"[`\]]")


class Stuck(NamedTuple):
    """A translation that cannot follow its text."""

    key: Place
    why: str
    changes: set[Place]
    """The edits that would orphan it."""


def rekeyed(
    catalogs: Iterable[Catalog], edits: Edits, can_write: Callable[[Quote], bool]
) -> tuple[list[Quote], list[Stuck]]:
    quotes: list[Quote] = []
    stuck: list[Stuck] = []
    for catalog in catalogs:
        taken = set(catalog.taken)
        for key, uses in _uses(catalog):
            changes = {at for use in uses for _, at in use if at and at in edits}
            if not changes:
                continue
            results = {"".join(edits.get(at, old) if at else old for old, at in u) for u in uses}
            old, new = words_of(key), _respelt(words_of(key), min(results))
            found = [quote_of("translation", use, letters_of(key), edits) for use in uses]
            if len(results) > 1:
                why = "it also translates text that stays as it is"
            elif new in taken:
                why = "the new key exists already"
            elif not all(each and can_write(each) for each in found):
                why = "a fix cannot write it"
            else:
                quotes += filter(None, found)
                taken.add(new)
                continue
            if old in catalog.translated:
                stuck.append(Stuck(key[0].place, why, changes))
    return quotes, stuck


def _uses(catalog: Catalog) -> Iterator[tuple[Text, list[Letters]]]:
    """Each key, with the letters of every text that it translates."""
    words = [words_of(text) for text in catalog.texts]
    texts: dict[str, list[Text]] = defaultdict(list)
    for own, text in zip(words, catalog.texts, strict=True):
        texts[own].append(text)
    running = " ".join(words)
    letters: Letters = []
    for key in catalog.keys:
        own = words_of(key)
        uses = [letters_of(text) for text in texts[own]]
        # The host may cut a paragraph elsewhere than the readers do, as in a field list.
        if not uses and _LINK_MARKUP.search(own) and (start := running.find(own)) >= 0:
            letters = letters or letters_of(piece for text in catalog.texts for piece in text)
            skipped = sum(map(str.isalnum, running[:start]))
            uses = [letters[skipped : skipped + len(letters_of(key))]]
        yield key, uses


def _respelt(text: str, letters: str) -> str:
    remaining = iter(letters)
    return "".join(next(remaining) if char.isalnum() else char for char in text)
