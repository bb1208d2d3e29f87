"""The verdicts on a site's headings at one point in a review."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from headingcase.engine.baseline import Entry
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import OpenSite
from headingcase.engine.result import SiteResult
from headingcase.english.letters import fold
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.styles.auto import Choice

_Outlines = Mapping[Path, list[tuple[str, Heading]]]
"""Each file's headings, with their text in lowercase."""


class Snapshot:
    """Judges each file only when a question needs it, so that the next question comes quickly."""

    def __init__(
        self, opened: OpenSite, choices: Mapping[str, Choice], outlines: _Outlines
    ) -> None:
        self.opened, self._choices, self._outlines = opened, choices, outlines
        self.accepted: dict[Place, Entry] = {}
        """The baseline's entry for each heading that has been judged, if it has one."""
        self._reported: dict[Path, list[JudgedHeading]] = {}
        self.is_whole = False
        """Whether the whole site has been judged."""

    @classmethod
    def of_whole(cls, opened: OpenSite) -> "Snapshot":
        result = opened.judge()
        snapshot = cls(opened, result.choices, _outlines_of(opened, None))
        snapshot._add(result, snapshot._outlines)
        snapshot.is_whole = True
        return snapshot

    def after(self, opened: OpenSite, written: set[Path]) -> "Snapshot":
        """A new snapshot, for after the files in `written` have changed.

        It keeps the styles that `auto` chose, so that they cannot change between questions.
        """
        changed = written & self._outlines.keys()
        outlines = (
            {**self._outlines, **_outlines_of(opened, changed)} if changed else self._outlines
        )
        return Snapshot(opened, self._choices, outlines)

    def reported(self, files: Iterable[Path] | None = None) -> list[JudgedHeading]:
        """The headings that are wrong or in doubt, even if the baseline accepts them, by place."""
        wanted = sorted(set(self._outlines if files is None else files))
        if missing := set(wanted) - self._reported.keys():
            self._add(self.opened.judge(missing.__contains__, self._choices), missing)
        return [each for file in wanted for each in self._reported[file]]

    def files_in(self, path: Path) -> set[Path]:
        """The files with headings that are at, or below, this path."""
        return {file for file in self._outlines if file.is_relative_to(path)}

    def mentioning(self, name: str) -> list[Heading]:
        key = fold(name)
        return [h for outline in self._outlines.values() for text, h in outline if key in text]

    def respelt_by(self, name: str) -> list[JudgedHeading]:
        """The headings that declaring this name would correct, narrowed to the name's words."""
        spellings, starts = Spellings([name]), {}
        for heading in self.mentioning(name):
            mentions = spellings.mentions(text := heading.text)
            if own := [m.start for m in mentions if text[m.start : m.end] != m.spelling]:
                starts[heading.place] = own
        if not starts:
            return []
        files = {place.path for place in starts}
        named = self.opened.with_changes(settings={"names": (name,)})
        # Judging the pages' other headings too would delay the question.
        alone = [
            replace(page, headings=(heading,))
            for page in named.configured_pages(files.__contains__)
            for heading in page.headings
            if heading.place in starts and not page.skips(heading)
        ]
        result = []
        for judged in (
            h for page in named.judge_pages(alone, self._choices) for h in page.headings
        ):
            if words := [w for w in judged.corrections if w.start in starts[judged.heading.place]]:
                result.append(judged.only(words))
        return result

    def _add(self, result: SiteResult, files: Iterable[Path]) -> None:
        self.accepted |= result.accepted
        by_place = {h.heading.place: h for h in result.headings if h.corrections or h.doubts}
        self._reported |= {file: [] for file in files}
        for place in sorted(by_place, key=lambda place: place[1:]):
            self._reported[place.path].append(by_place[place])


def _outlines_of(opened: OpenSite, files: set[Path] | None) -> _Outlines:
    outlines: dict[Path, list[tuple[str, Heading]]] = defaultdict(list)
    for page in opened.configured_pages(files.__contains__ if files else None):
        for heading in page.headings:
            if not page.skips(heading) and (not files or heading.place.path in files):
                outlines[heading.place.path].append((fold(heading.text), heading))
    return dict(outlines)
