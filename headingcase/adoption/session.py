"""The review of one site: the next question, and what each answer writes.

The site is judged once. After an answer, only the pages that a question shows are judged again.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass
from functools import cache, partial
from itertools import filterfalse

from headingcase.adoption.journal import Journal
from headingcase.adoption.questions import Judged, Question, Topic, doubt_topics, judged
from headingcase.base.errors import HeadingcaseError
from headingcase.base.writing import termination_deferred
from headingcase.engine.baseline import Baseline, Entry
from headingcase.engine.engine import Engine, Outcome
from headingcase.engine.findings import edited
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.english.letters import fold
from headingcase.english.spellings import Spellings
from headingcase.fix.configuring import (
    baseline_of,
    text_with_baseline,
    text_with_name,
    writable_baseline,
)
from headingcase.fix.plan import all_edits
from headingcase.fix.safety import Fix, Risk, assess
from headingcase.model.finding import FindingWithEdits
from headingcase.model.heading import Heading
from headingcase.model.place import Place

REVIEWED = "Reviewed"


@dataclass
class _State:
    """All that an answer changes. Undoing it goes back to the state before."""

    agenda: tuple[Topic, ...]
    entries: Mapping[Place, Entry]
    """The baseline's entry for each heading that it accepts."""
    fixed: Mapping[Place, Heading]
    names: tuple[str, ...] = ()


class Session:
    def __init__(self, engine: Engine, journal: Journal, *, all_at_once: bool = False) -> None:
        """With `all_at_once`, what the baseline accepts is asked about along with the rest."""
        self._journal, self._engine, self._site = journal, engine, engine.site
        self._history: list[tuple[_State, int]] = []
        self._judge = cache(partial(judged, engine))
        outcome = engine.judge()
        self._headings = {
            heading.place: (page, heading, fold(heading.text))
            for page in engine.loaded.pages
            for heading in page.headings
            if not page.skips(heading)
        }
        findings = engine.steps.findings(engine.loaded.pages, outcome.choices)
        self._in_doubt = {each.heading.place for each in findings if each.finding.doubt}
        self._state = _State((), _entries_by_place(findings, outcome), {})
        new = self._selected(each.heading.place for each in (*outcome.reported, *outcome.doubts))
        self._accepted = self._selected(self._state.entries)
        later = [Topic("baseline", self._accepted)] if self._accepted and not all_at_once else []
        self._sure = {each.heading.place: each for each in findings if not each.finding.doubt}
        first = self._topics(new + self._accepted if all_at_once else new)
        self._state.agenda = (*first, *later)

    def questions(self) -> Iterator[Question]:
        """What is left to ask, as things stand."""
        for topic in self._state.agenda:
            if topic.kind == "baseline":
                yield Question(topic, [])
                continue
            headings = [each for each in self._now(topic.places) if each.phrase == topic.phrase]
            if topic.kind == "fixes":
                headings.sort(key=lambda each: -each.doubtfulness)
            if headings:
                name = topic.phrase if topic.kind == "doubt" else ""
                yield Question(topic, headings, self._respelt_by(name))

    def answer(self, question: Question, answer: str) -> None:
        """Save the answer: all of it or, after an error, none."""
        self._history.append((copy(self._state), len(self._journal.writes)))
        agenda = self._state.agenda[self._state.agenda.index(question.topic) + 1 :]
        places = [each.heading.place for each in question.headings]
        known = {(each.heading.place, each.phrase) for each in self._now(places)}
        try:
            with termination_deferred():
                agenda, unsafe = self._save(question, answer, agenda)
        except (HeadingcaseError, OSError):
            self.undo()
            raise
        # Beside a word that is now in lowercase, a capital that was surely wrong may be meant.
        new = (each for each in self._now(places) if (each.heading.place, each.phrase) not in known)
        self._state.agenda = (*unsafe, *doubt_topics(new), *agenda)

    def _save(
        self, question: Question, answer: str, agenda: tuple[Topic, ...]
    ) -> tuple[tuple[Topic, ...], list[Topic]]:
        """Returns what is left to ask, and the fixes that turned out to be unsafe."""
        unsafe: list[Topic] = []
        topic = question.topic
        if answer == "name":
            self._journal.put(*text_with_name(self._site, topic.phrase))
            self._state.names += (topic.phrase,)
            unsafe = self._fix(question.respelt, "")
            self._renew_entries(self._mentioning(topic.phrase))
        elif answer in ("ordinary", "fix", "all"):
            headings = list(question.headings)
            if answer == "all":  # The rest too, for a user who was going through each.
                rest = (at for each in agenda if each.kind == "fix" for at in each.places)
                headings += [each for each in self._now(rest) if not each.phrase]
                agenda = tuple(each for each in agenda if each.kind != "fix")
            unsafe = self._fix(headings, topic.phrase, Risk.UNSAFE if topic.harm else Risk.SAFE)
            self._renew_entries(each.heading.place for each in headings)
        elif answer == "keep":
            self._keep(question.headings)
        elif answer == "each":
            agenda = (*_one_by_one(question), *agenda)
        elif answer == "yes":
            agenda = (*self._topics(self._accepted), *agenda)
        return agenda, unsafe

    def undo(self) -> None:
        if not self._history:
            raise HeadingcaseError("there is nothing to undo")
        self._journal.go_back_to(self._history[-1][1])
        self._state, _ = self._history.pop()

    def _selected(self, places: Iterable[Place]) -> list[Place]:
        """A file that two sites share follows the first of them."""
        engines, selection = self._journal.workspace.engines, self._journal.workspace.selection
        earlier = [each.site.sources for each in engines[: engines.index(self._engine)]]
        return [
            place
            for place in sorted(set(places))
            if selection.covers(self._site) or selection.holds(place.path)
            if not self._is_kept(place) and not any(place.path in each for each in earlier)
        ]

    def _topics(self, places: list[Place]) -> list[Topic]:
        in_doubt = self._now(each for each in places if each in self._in_doubt)
        sure = [self._sure[place] for place in places if place in self._sure]
        fixes = assess(self._journal.workspace.engines, sure, links=False).fixes
        unsafe = _unsafe_topics(fixes, "")
        singly = {place for topic in unsafe for place in topic.places}
        together = [place for place in places if place not in singly]
        return [*doubt_topics(in_doubt), Topic("fixes", together), *unsafe]

    def _is_kept(self, place: Place) -> bool:
        return place in self._state.entries and self._state.entries[place].why == REVIEWED

    def _now(self, places: Iterable[Place]) -> Iterator[Judged]:
        """What is wrong or in doubt in these headings, after the answers so far."""

        @cache
        def on_page(page: ConfiguredPage) -> dict[Place, list[Judged]]:
            headings = tuple(self._state.fixed.get(each.place, each) for each in page.headings)
            text = fold("\n".join(each.text for each in headings))
            names = tuple(name for name in self._state.names if fold(name) in text)
            return self._judge(page, headings, names)

        for place in filterfalse(self._is_kept, places):
            yield from on_page(self._headings[place][0]).get(place, ())

    def _mentioning(self, name: str) -> list[Place]:
        key = fold(name)
        return [at for at, (_, _, folded) in self._headings.items() if key in folded]

    def _respelt_by(self, name: str) -> list[Judged]:
        spellings, result = Spellings([name]), []
        for place in filterfalse(self._is_kept, self._mentioning(name) if name else ()):
            page, as_read, _ = self._headings[place]
            heading = self._state.fixed.get(place, as_read)
            mentions = spellings.mentions(heading.text)
            starts = [m.start for m in mentions if heading.text[m.start : m.end] != m.spelling]
            if starts:
                verdicts = self._judge(page, (heading,), (*self._state.names, name))
                for each in verdicts.get(heading.place, ()):
                    words = [word for word in each.words if word.start in starts]
                    result += [each._replace(words=words)] if words and not each.phrase else []
        return result

    def _fix(self, headings: Iterable[Judged], phrase: str, risk: Risk = Risk.SAFE) -> list[Topic]:
        """Returns a question for each fix that was left because it is unsafe."""
        wanted = [each.fix for each in headings]
        by_hand = (each.heading.place for each in wanted if not each.edits)
        self._journal.warn(*(f"{place}: this one must be fixed by hand." for place in by_hand))
        assessment = self._journal.assess(wanted, risk)
        for found, obstacle, *_ in assessment.fixes:
            if obstacle and obstacle.risk > Risk.UNSAFE:
                self._journal.warn(f"{found.heading.place}: not fixed: {obstacle.reason}.")
        self._journal.write(assessment)
        edits = all_edits(each.found for each in assessment.fixes)
        fixed = {each.heading.place: edited(each.heading, edits) for each in wanted}
        self._state.fixed = {**self._state.fixed, **fixed}
        return _unsafe_topics(assessment.fixes, phrase)

    def _renew_entries(self, changed: Iterable[Place]) -> None:
        """Drop the entries of settled headings. The others follow their heading's new text."""
        entries = self._state.entries
        places = entries.keys() & filterfalse(self._is_kept, changed)
        texts = {each.heading.place: each.heading.text for each in self._now(places)}
        self._store(places, {at: entries[at]._replace(text=text) for at, text in texts.items()})

    def _keep(self, headings: Iterable[Judged]) -> None:
        blank = Baseline(baseline_of(self._site))
        new = blank.sift([each.fix for each in headings], self._engine.loaded).new
        kept = {found.heading.place: entry._replace(why=REVIEWED) for found, entry in new}
        self._store(set(kept), kept)
        if not self._site.settings.baseline:
            self._journal.put(*text_with_baseline(self._site))

    def _store(self, places: set[Place], new: Mapping[Place, Entry]) -> None:
        """Put `new` in place of the entries of these headings."""
        if not places:
            return
        entries, baseline = self._state.entries, Baseline.read(writable_baseline(self._site))
        gone = Counter(entries[place] for place in places & entries.keys())
        baseline.entries = [*(Counter(baseline.entries) - gone).elements(), *new.values()]
        self._journal.put(baseline.path, baseline.render())
        others = {place: entry for place, entry in entries.items() if place not in places}
        self._state.entries = {**others, **new}


def _unsafe_topics(fixes: Iterable[Fix], phrase: str) -> list[Topic]:
    left = [each.found for each in fixes if each.found.finding.unsafe and not each.found.edits]
    return [
        Topic("unsafe", [each.heading.place], phrase, number, len(left), each.finding.unsafe or "")
        for number, each in enumerate(left, 1)
    ]


def _one_by_one(question: Question) -> Iterator[Topic]:
    for number, each in enumerate(question.headings, 1):
        yield Topic("fix", [each.heading.place], "", number, len(question.headings))


def _entries_by_place(findings: list[FindingWithEdits], outcome: Outcome) -> dict[Place, Entry]:
    if not outcome.baseline or not outcome.sifted:
        return {}
    stored: dict[Entry, list[Entry]] = defaultdict(list)
    for old, now in outcome.sifted.accepted:
        stored[now].append(old)
    new = {found.heading.place for found, _ in outcome.sifted.new}
    return {
        found.heading.place: stored[now].pop(0)
        for found, now in Baseline(outcome.baseline.path).sift(findings, outcome.loaded).new
        if found.heading.place not in new
    }
