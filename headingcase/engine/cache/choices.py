"""Lets the language server avoid recounting the votes for `auto` on every keystroke."""

from collections.abc import Mapping, Sequence

from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.voting import auto_groups, ballots_by_group
from headingcase.styles.auto import ANY, FEWEST_VOTES, Choice, Votes


class LastChoices:
    """What `auto` chose at the last count, and how many votes can have changed since."""

    def __init__(self, choices: Mapping[str, Choice], pages: Sequence[ConfiguredPage]) -> None:
        self.choices, self._pages, self._changed_votes = choices, set(pages), 0

    def still_hold(self, pages: Sequence[ConfiguredPage], outdated_votes: int) -> bool:
        """Whether a new count would surely choose the same.

        `outdated_votes` is the number of headings whose words have had a change in their counts.
        """
        edited, self._pages = self._pages.symmetric_difference(pages), set(pages)
        changed: set[tuple[str, object, object]] = set()
        failures: dict[ConfiguredPage, str] = {}
        for page in edited:  # A heading that both versions of a page have cancels out.
            groups = ballots_by_group([page], auto_groups, failures.__setitem__)
            for setting, ballots in groups.items():
                changed ^= {(setting, each, page.override_files) for each in ballots}
        self._changed_votes += outdated_votes + len(changed)
        settings = {*self.choices, *(setting for setting, *_ in changed)}
        return not failures and all(
            _survives(self.choices.get(each), self._changed_votes) for each in settings
        )


def _survives(choice: Choice | None, changes: int) -> bool:
    """Whether the choice stays the same, whichever way this many votes change."""
    if not choice or not choice.votes or sum(choice.votes) - changes < FEWEST_VOTES:
        return False
    sentence, title = choice.votes
    extremes = (Votes(sentence + by, title - by) for by in (changes, -changes))
    one, other = (each.winner or (choice.style is not ANY and each.lean) for each in extremes)
    return one == other
