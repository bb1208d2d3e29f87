"""Collects the headings that vote on a site's case, for `auto`, `init` and the survey."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import NamedTuple, TypeVar

from headingcase.base.errors import internal_error
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.model.heading import Heading
from headingcase.styles.auto import WITHOUT_MAJORITY, Ballot, ballot_of, setting_of
from headingcase.styles.case_detection import HeadingCase

Group = TypeVar("Group", bound=Hashable)
Grouping = Callable[[ConfiguredPage, Heading], Iterable[Group]]
"""The groups in which a heading votes, such as the rows of the survey's tables."""


class Vote(NamedTuple):
    case: HeadingCase | None = None
    """None if the heading would look the same in either case."""
    failure: str = ""
    """The internal error, if our code failed on the heading."""


def vote_on(ballot: Ballot) -> Vote:
    try:
        return Vote(ballot.case())
    except Exception as error:
        return Vote(failure=internal_error(error))


def ballots_by_group(
    pages: Iterable[ConfiguredPage],
    groups_of: Grouping[Group],
    on_failure: Callable[[ConfiguredPage, str], object],
) -> dict[Group, dict[Ballot, ConfiguredPage]]:
    """For each group, its ballots, each mapped to a page that has the heading.

    Headings that differ only in their numbers share one ballot. Otherwise the release headings of a
    changelog would decide the vote.
    """
    groups: dict[Group, dict[object, tuple[Ballot, ConfiguredPage]]] = defaultdict(dict)
    for page in pages:
        try:
            for heading in page.headings:
                if not page.skips(heading) and (own := list(groups_of(page, heading))):
                    ballot = ballot_of(heading, page.context)
                    for group in own:
                        groups[group][ballot.scope, ballot.pattern] = ballot, page
        except Exception as error:
            on_failure(page, internal_error(error))
    return {group: dict(ballots.values()) for group, ballots in groups.items()}


def auto_groups(page: ConfiguredPage, heading: Heading) -> Iterator[str]:
    """The `auto` setting that this heading votes on: "title", "headings" or neither.

    Navigation labels, captions and generated or derived headings do not vote.
    """
    can_vote = heading.scope in ("title", "section") and not heading.skip
    if can_vote and page.settings.style_of(heading).is_vote:
        yield setting_of(heading.scope)


def settings_left_to_auto(pages: Iterable[ConfiguredPage]) -> list[str]:
    """Which of the settings `title` and `headings` are `auto` for at least one heading or label."""
    found: set[str] = set()
    for page in pages:
        headings = (each for each in page.headings if not page.skips(each))
        found |= {setting_of(h.scope) for h in headings if page.settings.style_of(h).is_vote}
        if len(found) == len(WITHOUT_MAJORITY):
            break
    return [setting for setting in WITHOUT_MAJORITY if setting in found]
