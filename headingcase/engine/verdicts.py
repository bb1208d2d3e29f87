"""Judges only the pages, and counts only the votes, that a change may have affected."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from headingcase.engine.judging import choose_styles, in_order, judge_page
from headingcase.engine.loaded_site import ConfiguredPage, LoadedSite
from headingcase.engine.memo import Memo, Questioned
from headingcase.engine.packing import Packed, fingerprint
from headingcase.engine.speedups import MapLike
from headingcase.model.finding import FindingWithEdits
from headingcase.names.knowledge import Change
from headingcase.names.questions import Questions
from headingcase.styles.auto import Ballot, Choice
from headingcase.styles.case_detection import Case, case_on_site
from headingcase.styles.words import Span

_VERSIONS_KEPT = 3  # A site may be checked in turn with different flags, or on different branches.

_Findings = Packed[list[FindingWithEdits]]
_BallotKey = tuple[bytes, str, tuple[Span, ...], tuple[Span, ...]]
StoredFindings = dict[bytes, Questioned[_Findings]]
StoredCases = dict[_BallotKey, Questioned[Case | None]]


class Verdicts:
    def __init__(
        self, findings: StoredFindings, cases: StoredCases, questions: Questions, do_all: MapLike
    ) -> None:
        self.of_pages = Memo(findings, _Findings, questions, do_all)
        self.of_ballots = Memo(cases, Case | None, questions, do_all)

    @property
    def news(self) -> int:
        return self.of_pages.news + self.of_ballots.news

    def findings(
        self, pages: Sequence[ConfiguredPage], choices: Mapping[str, Choice]
    ) -> list[FindingWithEdits]:
        styles = {setting: choice.style.name for setting, choice in choices.items()}
        # Many pages share these. The globs have done their work by now.
        of_settings = {
            identity: fingerprint(replace(settings, exclude=(), overrides=()))
            for identity, settings in {id(each.settings): each.settings for each in pages}.items()
        }
        of_vocabulary = cache(fingerprint)

        def key_of(each: ConfiguredPage) -> bytes:
            page = each.page
            # A style may look at the page's other headings, as `consistent` does at its title.
            others = page.headings if page.headings != each.headings else None
            rules = (of_settings[id(each.settings)], of_vocabulary(each.vocabulary), styles)
            return fingerprint((page.path, page.fingerprint, each.headings, others, rules))

        keyed = [(key_of(each), each) for each in pages]
        found = self.of_pages.results(
            lambda each: Packed(list(judge_page(each, choices)), list[FindingWithEdits]),
            dict(keyed),
        )
        return in_order(finding for key, _ in keyed for finding in found[key].unpack())

    def choices(
        self, pages: Iterable[ConfiguredPage], recorded: Mapping[str, str]
    ) -> dict[str, Choice]:
        return choose_styles(pages, recorded, self._cases)

    def forget(self, change: Change) -> None:
        self.of_pages.forget(change)
        self.of_ballots.forget(change)

    def trim(self, loaded: LoadedSite) -> None:
        self.of_pages.trim(_VERSIONS_KEPT * len(loaded.pages))
        self.of_ballots.trim(_VERSIONS_KEPT * sum(len(each.headings) for each in loaded.pages))

    def _cases(self, ballots: Sequence[Ballot]) -> Iterable[Case | None]:
        of_vocabulary = cache(fingerprint)
        keyed = {
            (of_vocabulary(words), line.text, line.links, line.italics): (line, words)
            for line, words in ballots
        }
        return self.of_ballots.results(lambda ballot: case_on_site(*ballot), keyed).values()
