"""The result of checking a site. The layers above the engine read it, and never change it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from headingcase.engine.baseline import Baseline, Entry
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.model.finding import Finding
from headingcase.model.place import Place
from headingcase.model.unread import Unread
from headingcase.sites.site import Site
from headingcase.styles.auto import Choice


@dataclass(frozen=True)
class SiteResult:
    site: Site
    headings: Sequence[JudgedHeading]
    """The headings with a word whose case was questioned, even if it passed, in page order."""
    choices: Mapping[str, Choice]
    """What `auto` stands for, in `title` and in `headings`."""
    baseline: Baseline | None
    accepted: Mapping[Place, Entry]
    """The baseline's entry for each heading whose finding or doubt it accepts."""
    stale: Sequence[Entry]
    """The site's entries that match no heading. Only known if the whole site was judged."""
    unread: Sequence[Unread]
    notes: Sequence[str]
    page_count: int

    @cached_property
    def wrong(self) -> list[JudgedHeading]:
        """The headings with a wrong word, unless the baseline accepts them."""
        return in_order(each for each in self._not_accepted if each.corrections)

    @cached_property
    def in_doubt(self) -> list[JudgedHeading]:
        """The headings with a word in doubt, unless the baseline accepts them."""
        return in_order(each for each in self._not_accepted if each.doubts)

    @property
    def _not_accepted(self) -> Sequence[JudgedHeading]:
        if not self.accepted:
            return self.headings
        return [each for each in self.headings if each.heading.place not in self.accepted]


def in_order(headings: Iterable[JudgedHeading]) -> list[JudgedHeading]:
    """Sorted by place. Of several verdicts on one heading, the last is kept."""
    distinct = {_position(each): each for each in headings}
    return [distinct[key] for key in sorted(distinct)]


def all_wrong(results: Sequence[SiteResult]) -> list[JudgedHeading]:
    """For a file that two sites share, the first site's verdicts count."""
    return in_order(each for result in reversed(results) for each in result.wrong)


def all_in_doubt(results: Sequence[SiteResult]) -> list[JudgedHeading]:
    return in_order(each for result in reversed(results) for each in result.in_doubt)


def with_listed_doubts(findings: list[Finding], results: Sequence[SiteResult]) -> list[Finding]:
    """The findings, and among them the doubts that the settings want listed."""
    doubts = [each.doubt for each in all_in_doubt(results) if each.lists_doubts]
    if not doubts:
        return findings
    return sorted([*findings, *doubts], key=lambda each: (each.path.as_posix(), each.line))


def _position(judged: JudgedHeading) -> tuple[str, int, int]:
    path, line, column = judged.heading.place
    return path.as_posix(), line, column
