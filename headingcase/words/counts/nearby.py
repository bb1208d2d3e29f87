"""The counts of the page, or of the section, that a heading stands in."""

import re
from collections import Counter
from collections.abc import Sequence
from functools import cached_property

from headingcase.english.letters import singular
from headingcase.words.counts.page_counts import SectionCounts
from headingcase.words.counts.prose import ProseCounts, Tally, Use, lowercase_uses

_COMMENT = re.compile(r"(?:#|//) .*")


class NearbyCounts:
    """Most headings need none of this, so the sections' counts are joined on first use."""

    def __init__(self, sections: Sequence[SectionCounts] = ()) -> None:
        self._sections = sections

    def tally(self, key: str) -> Tally:
        """For a word or a phrase. The singular and the plural count together."""
        one, uses = singular(key), self.uses
        if " " not in key:
            capitals = max(uses[Use.CAPITAL + one], uses[f"{Use.CAPITAL}{one}s"])
            return Tally(capitals, lowercase_uses(one, self._text, self._text))
        capitals = uses[Use.PHRASE + one] + uses[Use.OPENING_PHRASE + one]
        return Tally(capitals, lowercase_uses(one, self._text, self._text.lower()))

    def links_to(self, name: str) -> bool:
        """Whether a link to another site has this text, or that of a package named after it."""
        packages = [name.lower().replace(" ", joint) for joint in "-_" if " " in name]
        return not self._link_texts.isdisjoint([name, *packages])

    def links_to_package(self, name: str) -> bool:
        """Whether an address ends in the name: `Trellis Compress` and `.../trellis-compress`."""
        ending = "/" + name.lower().replace(" ", "-")
        addresses = (address for section in self._sections for address in section.addresses)
        return any(
            each.lower().replace("_", "-").rstrip("/").endswith(ending) for each in addresses
        )

    @cached_property
    def uses(self) -> Counter[str]:
        return Counter([use for each in self._prose for use in each.uses])

    @cached_property
    def literals(self) -> set[str]:
        return {name for section in self._sections for name in section.literals}

    @cached_property
    def labels(self) -> list[str]:
        """Text with a capital that stands in emphasis, in quotes or in a role."""
        set_off = (label for each in self._prose for label in each.labels)
        return sorted({*set_off, *(each for each in self.literals if each[0].isupper())})

    @cached_property
    def code(self) -> str:
        """Without the comments, which are English."""
        return _COMMENT.sub("", "\n".join([section.code for section in self._sections]))

    @cached_property
    def _prose(self) -> list[ProseCounts]:
        return [each for section in self._sections for each in section.prose]

    @cached_property
    def _text(self) -> str:
        return "".join([each.text for each in self._prose])

    @cached_property
    def _link_texts(self) -> set[str]:
        return {text for each in self._prose for text in each.link_texts}


NOTHING_NEARBY = NearbyCounts()
