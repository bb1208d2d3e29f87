"""The counts of the page, or of the section, that a heading stands in."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from headingcase.words.counts.page import SectionCounts
from headingcase.words.counts.prose import ProseCounts, Tally, Use, tally_of

_COMMENT = re.compile(r"(?:#|//) .*")


class NearbyCounts:
    """Most headings need none of this, so the sections are fetched and joined on first use."""

    def __init__(self, sections: Callable[[], Sequence[SectionCounts]] = tuple) -> None:
        self._sections = sections

    def tally(self, key: str) -> Tally:
        return tally_of(key, self._prose)

    def count(self, use: Use, key: str) -> int:
        return self._prose.uses.count(use + key)

    def links_to(self, name: str) -> bool:
        """Whether a link to another site has this text, or that of a package named after it."""
        packages = [name.lower().replace(" ", joint) for joint in "-_" if " " in name]
        return not {name, *packages}.isdisjoint(self._prose.link_texts)

    def links_to_package(self, name: str) -> bool:
        """Whether an address ends in the name: `Trellis Compress` and `.../trellis-compress`."""
        ending = "/" + name.lower().replace(" ", "-")
        addresses = (address for section in self._sections() for address in section.addresses)
        return any(
            each.lower().replace("_", "-").rstrip("/").endswith(ending) for each in addresses
        )

    @cached_property
    def literals(self) -> set[str]:
        return {name for section in self._sections() for name in section.literals}

    @cached_property
    def labels(self) -> list[str]:
        """Text with a capital that stands in emphasis, in quotes or in a role."""
        set_off = (
            use.removeprefix(Use.LABEL) for use in self._prose.uses if use.startswith(Use.LABEL)
        )
        return sorted({*set_off, *(each for each in self.literals if each[0].isupper())})

    @cached_property
    def code(self) -> str:
        """Without the comments, which are English."""
        return _COMMENT.sub("", "\n".join([section.code for section in self._sections()]))

    @cached_property
    def _prose(self) -> ProseCounts:
        parts = [each for section in self._sections() for each in section.prose]
        uses = [use for each in parts for use in each.uses]
        link_texts = [text for each in parts for text in each.link_texts]
        return ProseCounts("", "", "".join([each.text for each in parts]), uses, link_texts)


NOTHING_NEARBY = NearbyCounts()
