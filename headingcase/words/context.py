"""What is known when a heading is judged: its words, the site's counts and the settings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from headingcase.english.letters import fold
from headingcase.english.spellings import Mention, Spellings
from headingcase.words.counts.prose import phrase_key
from headingcase.words.counts.site_counts import SiteCounts, WordFacts
from headingcase.words.line import Line
from headingcase.words.word import Word

_KIND_OF_SITE = re.compile(r"\s+(?:docs?|documentation|manual|handbook|guide|wiki)$", re.IGNORECASE)


@dataclass(frozen=True, eq=False)
class SiteContext:
    """The site's word counts, and the word-related settings that apply to one page."""

    counts: WordFacts = field(default_factory=SiteCounts)
    projects: tuple[str, ...] = ()
    listed: frozenset[str] = frozenset()
    """The keys of the names in the site's Vale vocabularies and abbreviation lists."""
    names: Spellings = field(default_factory=Spellings)
    words: Spellings = field(default_factory=Spellings)
    minor_words: frozenset[str] = frozenset()
    after_colon: str = "either"
    capital_after_slash: bool = False
    """Microsoft's rule: `Country/Region`."""
    guesses: bool = False
    """Whether each doubt is decided as right or wrong, whichever is likelier (`doubts: guess`)."""
    reports_all_caps: bool = False
    reads_lone_words: bool = False
    """Whether to check a heading of one lowercase word, which on a site is mostly an identifier."""

    @cached_property
    def project_keys(self) -> frozenset[str]:
        return frozenset(phrase_key(name) if " " in name else fold(name) for name in self.projects)


def project_names(stated: Iterable[str]) -> tuple[str, ...]:
    """The stated names, also without an ending such as "Docs": "Lantern Docs" adds "Lantern"."""
    names = [name.strip() for name in stated]
    names += [_KIND_OF_SITE.sub("", name) for name in names]
    return tuple(name for name in dict.fromkeys(names) if name)


@dataclass(slots=True, eq=False)
class SplitHeading:
    words: list[Word]
    line: Line
    site: SiteContext
    declared: list[Mention] = field(default_factory=list)
    """The matches for the `names` setting, except where a longer `words` entry overlaps."""

    def before(self, word: Word) -> Word | None:
        return self.words[word.index - 1] if word.index else None

    def after(self, word: Word) -> Word | None:
        return None if word is self.words[-1] else self.words[word.index + 1]
