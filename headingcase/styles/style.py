"""The record that describes a style."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from headingcase.model.heading import Scope
from headingcase.styles.rules import Rules, Verdict, apply_rules
from headingcase.words.context import SiteContext
from headingcase.words.line import Line


class PageLines(NamedTuple):
    """The headings of one page that have the same style."""

    lines: Sequence[Line]
    title: Line | None
    site: SiteContext
    strictness: str
    chosen_by_auto: bool


@dataclass(frozen=True, eq=False)
class Style:
    name: str
    summary: str = ""
    rules: Rules | None = None
    compare: Callable[[PageLines], Mapping[int, Verdict]] | None = None
    """Compares the headings of a page with each other, and returns verdicts by index in `lines`."""
    checks_little: bool = False
    """The style enforces only part of a capitalization scheme.

    It therefore cannot convert text, and its number of findings is not comparable with that of
    another style.
    """
    scopes: frozenset[Scope] = frozenset(get_args(Scope))
    """The kinds of heading that the style checks."""
    can_fix: bool = True
    is_vote: bool = False
    """True for `auto`, which has no rules and stands for the style that wins the site's vote."""

    @property
    def can_convert(self) -> bool:
        return self.rules is not None and not self.checks_little

    @property
    def is_title_case(self) -> bool:
        return self.rules is not None and self.can_convert and self.rules.is_title_case

    def judge(self, page: PageLines) -> list[Verdict]:
        """A verdict for each line."""
        compared, rules = self.compare(page) if self.compare else {}, self.rules
        return [
            compared.get(position) or (apply_rules(rules, line, page.site) if rules else Verdict())
            for position, line in enumerate(page.lines)
        ]
