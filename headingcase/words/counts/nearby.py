"""The counts of the page, or of the section, that a heading stands in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from headingcase.english.letters import singular
from headingcase.words.counts.page_counts import SectionCounts
from headingcase.words.counts.prose import ProseCounts, Tally, Use, lowercase_uses

_SUBJECT = re.compile(
    r"""\|[ ] (\w+) [ ] (?: 's | [a-z]*[a-rt-z]s | can | will | also ) [ ]   # Harbour injects
        (?! (?: are | can | have | must | should | will ) [ ] )            # Search results are
    """,
    re.VERBOSE,
)
_HOST = re.compile(r"//([\w.-]+)")
_CODE_WORD = re.compile(r"\w[\w-]*")
_COMMENT = re.compile(r"(?:#|//) .*")


class NearbyCounts:
    """The combined counts of some sections. Most headings need none, so each is computed lazily."""

    def __init__(self, sections: Sequence[SectionCounts] = ()) -> None:
        self._sections = sections

    def tally(self, key: str) -> Tally:
        """Count the sentences that have a word or a phrase, in the singular or the plural."""
        one, uses = singular(key), self.uses
        if " " not in key:
            capitals = max(uses[Use.CAPITAL + one], uses[f"{Use.CAPITAL}{one}s"])
            return Tally(capitals, self.all_in_lowercase(one))
        capitals = uses[Use.PHRASE + one] + uses[Use.OPENING_PHRASE + one]
        return Tally(capitals, lowercase_uses(one, self._text, self._lowered))

    def all_in_lowercase(self, key: str) -> int:
        return lowercase_uses(key, self._text, self._text)

    def links_to(self, name: str) -> bool:
        """Whether an external link has the word as its text, or the phrase within its text.

        A phrase's package form counts too: `trellis-compress` for `Trellis Compress`.
        """
        if " " not in name:
            return name in self._link_texts
        forms = [name, *(name.lower().replace(" ", joint) for joint in "-_")]
        return any(form in self._all_link_text for form in forms)

    def sentences_with(self, written: str) -> int:
        """Count the sentences that have just this spelling, wherever in them it stands."""
        wanted = f" {written} "
        return sum([wanted in each for each in self._sentences]) if wanted in self._text else 0

    def has_subject(self, written: str) -> bool:
        """Whether a sentence opens with the word, and then has what may be a verb."""
        return f"| {written} " in self._text and written in _SUBJECT.findall(self._text)

    @cached_property
    def uses(self) -> Counter[str]:
        return Counter([use for each in self._prose for use in each.uses])

    @cached_property
    def literals(self) -> set[str]:
        return {name for section in self._sections for name in section.literals}

    @cached_property
    def labels(self) -> set[str]:
        """Capitalized text that is emphasized, quoted or marked up, such as a button's name."""
        set_off = (label for each in self._prose for label in each.labels)
        return {*set_off, *(each for each in self.literals if each[0].isupper())}

    @cached_property
    def code(self) -> str:
        """The sections' code, without its comments, which are written in English."""
        return _COMMENT.sub("", "\n".join([section.code for section in self._sections]))

    @cached_property
    def _prose(self) -> list[ProseCounts]:
        return [each for section in self._sections for each in section.prose]

    @cached_property
    def _text(self) -> str:
        return "".join([each.text for each in self._prose])

    @cached_property
    def _lowered(self) -> str:
        return self._text.lower()

    @cached_property
    def _sentences(self) -> list[str]:
        return self._text.split("|")

    @cached_property
    def _all_link_text(self) -> str:
        return "\n".join(self._link_texts)

    @cached_property
    def hosts(self) -> set[str]:
        """The words in the hosts of the external links: `lantern` in `lantern.example.org`."""
        addresses = [each for section in self._sections for each in section.addresses]
        return set(re.split("[-.]", ".".join(_HOST.findall(" ".join(addresses).lower()))))

    @cached_property
    def code_words(self) -> set[str]:
        return set(_CODE_WORD.findall(self.code))

    @cached_property
    def _link_texts(self) -> set[str]:
        return {text for each in self._prose for text in each.link_texts}


NOTHING_NEARBY = NearbyCounts()
