"""The evidence that a heading's own page and section give. It outweighs that of the whole site."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from headingcase.model.page import CITE_OPEN, Page, Section
from headingcase.model.place import Place
from headingcase.names.capitals import Capitals
from headingcase.names.evidence import PAGE, SECTION, Evidence, Tally
from headingcase.names.lesson import literal_names
from headingcase.names.phrase_index import is_lowercase_use, uses_in
from headingcase.names.running_text import CapitalRun, RunningText, count_runs, running_text

ALWAYS_HERE = 2.0
DECLARED_HERE = 5.5
LITERAL_HERE = 2.0
LINKED_HERE = 2.5

_UNUSED = Tally()
_COMMENT = re.compile(r"(?:#|//) .*")


class Stretch:
    """Some sections of a page. Most headings ask nothing, so all is worked out on first need."""

    def __init__(self, sections: Sequence[Section]) -> None:
        self._sections = sections
        self._words: dict[str, Tally] = {}

    def word(self, key: str) -> Tally:
        if self._sections and key not in self._words:
            self._words[key] = self._count_word(key)
        return self._words.get(key, _UNUSED)

    def _count_word(self, key: str) -> Tally:
        singular = key.removesuffix("s") if len(key) > 3 else key
        uses = list(uses_in(self._running.text, self._lowered, singular))
        lowercase = sum(map(str.islower, uses))
        if lowercase == len(uses):
            return Tally(0, lowercase)
        alone = self._capitals_with(singular).alone
        return Tally(alone[singular] + alone[singular + "s"], lowercase)

    def phrase(self, key: str) -> Tally:
        uses = list(uses_in(self._running.text, self._lowered, key))
        lowercase = sum(map(is_lowercase_use, uses))
        if lowercase == len(uses):
            return Tally(0, lowercase)
        capitals = self._capitals_with(key)
        return Tally(capitals.phrases[key] + capitals.opening_phrases[key], lowercase)

    def links_to(self, name: str) -> bool:
        """Whether a link to another site has the name, or a package that is named after it."""
        if not self._links_anywhere:
            return False
        packages = [name.lower().replace(" ", joint) for joint in "-_" if " " in name]
        return not {name, *packages}.isdisjoint(self._running.citations)

    def links_to_package(self, name: str) -> bool:
        """Whether an address ends in the name: `Trellis Compress` and `.../trellis-compress`."""
        ending = "/" + name.lower().replace(" ", "-")
        addresses = (address for section in self._sections for address in section.addresses)
        return any(
            each.lower().replace("_", "-").rstrip("/").endswith(ending) for each in addresses
        )

    @cached_property
    def _links_anywhere(self) -> bool:
        return any(CITE_OPEN in each.text for section in self._sections for each in section.prose)

    @cached_property
    def literals(self) -> set[str]:
        return literal_names(literal for section in self._sections for literal in section.literals)

    @cached_property
    def code(self) -> str:
        """Without the comments, which are English."""
        parts = (part for each in self._sections for part in (each.code, *each.literals))
        return _COMMENT.sub("", "\n".join(parts))

    @cached_property
    def _running(self) -> RunningText:
        return running_text(each.text for section in self._sections for each in section.prose)

    @cached_property
    def _lowered(self) -> str:
        return self._running.text.lower()

    @cached_property
    def _runs(self) -> list[tuple[str, CapitalRun, int]]:
        return [(run.text.lower(), run, n) for run, n in count_runs([self._running.text]).items()]

    def _capitals_with(self, words: str) -> Capitals:
        return Capitals((run, uses) for text, run, uses in self._runs if words in text)


class Nearby:
    def __init__(self, page: Stretch, section: Stretch, objects: Sequence[str] = ()) -> None:
        self.page, self.section, self.objects = page, section, objects

    def word(self, key: str) -> Iterator[Evidence]:
        if any(on_page := self.page.word(key)):
            yield PAGE.evidence(on_page)
            yield SECTION.evidence(self.section.word(key))
            if not on_page.lowercase:
                yield Evidence(ALWAYS_HERE, "this page never has it in lowercase")
        name = key.capitalize()
        if name in self.objects:
            yield Evidence(DECLARED_HERE, "this page declares an object of that name")
        elif name in self.section.literals:
            yield Evidence(LITERAL_HERE, "this section has it as code")
        if self.page.links_to(name):
            yield Evidence(LINKED_HERE, "this page links to another site by that name")

    def phrase(self, key: str, written: str) -> Iterator[Evidence]:
        # Writers capitalize many a phrase once, so one use counts only for the site.
        if any(on_page := self.page.phrase(key)) and on_page.capitals != 1:
            yield PAGE.evidence(on_page)
            yield SECTION.evidence(self.section.phrase(key))
        if self.page.links_to(written):
            yield Evidence(LINKED_HERE, "this page links to another site by that name")


NOWHERE = Nearby(Stretch(()), Stretch(()))


def surroundings(page: Page, headings: Sequence[Place]) -> list[Nearby]:
    whole = Stretch(page.sections)
    sections = {section.heading: [section] for section in page.sections}
    return [Nearby(whole, Stretch(sections.get(place, ())), page.objects) for place in headings]
