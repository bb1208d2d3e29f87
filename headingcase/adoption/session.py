"""The review of one site: the next question, and what each answer writes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from headingcase.adoption.kept import REVIEWED, Kept, updated_baseline
from headingcase.adoption.questions import (
    HeadingId,
    Question,
    Topic,
    doubt_topics,
    one_by_one,
    unsafe_topics,
    words_by_phrase,
)
from headingcase.adoption.snapshot import Snapshot
from headingcase.adoption.tally import Tally
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.base.sources import encoded_for
from headingcase.base.writing import Write, termination_deferred, write_all
from headingcase.engine.baseline import Baseline
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.open_site import OpenSite
from headingcase.engine.workspace import Workspace
from headingcase.english.letters import fold
from headingcase.fix import configuring
from headingcase.fix.plan import changes_of
from headingcase.fix.rewrite import writes_of
from headingcase.fix.safety import Fix, Risk, assess
from headingcase.settings.options import Layer


@dataclass
class _State:
    """Everything that an answer can change. Undo restores the previous `_State`."""

    workspace: Workspace
    snapshot: Snapshot
    with_accepted: bool
    """Whether the headings that the baseline accepts are asked about."""
    agenda: tuple[Topic, ...] = ()
    planned: frozenset[tuple[HeadingId, str]] = frozenset()
    """The (heading, phrase) pairs that have been on the agenda, so that none is asked twice."""
    writes: tuple[Write, ...] = ()
    kept: Mapping[HeadingId, Kept] = field(default_factory=dict)
    fixed: frozenset[HeadingId] = frozenset()
    references: tuple[str, ...] = ()
    """The kind of each link, label or the like that has changed with a heading."""
    names: tuple[str, ...] = ()
    excluded: tuple[Path, ...] = ()


class Session:
    def __init__(
        self,
        workspace: Workspace,
        index: int,
        warn: Callable[..., None],
        *,
        all_at_once: bool = False,
    ) -> None:
        """Reviews the site at `index` in the workspace.

        The headings that the baseline accepts normally come last, and only if the user wants them.
        With `all_at_once`, they are reviewed along with the others.
        """
        self._index, self._warn = index, warn
        self._history: list[_State] = []
        snapshot = Snapshot.of_whole(workspace.sites[index])
        self._state = state = _State(workspace, snapshot, all_at_once)
        reported = self._reviewable(snapshot.reported())
        state.agenda = self._plan(reported)
        accepted = [HeadingId.of(h) for h in reported if h.heading.place in snapshot.accepted]
        if accepted and not all_at_once:
            state.agenda += (Topic("baseline", accepted),)

    @property
    def workspace(self) -> Workspace:
        """The workspace, including the changes made by the answers so far."""
        return self._state.workspace

    @property
    def opened(self) -> OpenSite:
        return self._state.snapshot.opened

    @property
    def tally(self) -> Tally:
        state = self._state
        kept = sum(bool(each.entry) for each in state.kept.values())
        files = {each.path for each in state.writes}
        names, excluded = list(state.names), list(state.excluded)
        return Tally(len(state.fixed), kept, names, excluded, files, Counter(state.references))

    def questions(self) -> Iterator[Question]:
        """The remaining questions, without those that earlier answers have settled."""
        for topic in self._state.agenda:
            if topic.kind == "baseline":
                yield Question(topic, [])
            elif headings := self._headings_of(topic):
                if topic.kind == "fixes":
                    headings.sort(key=lambda each: -each.doubtfulness)
                question = Question(topic, headings)
                if topic.kind == "doubt":
                    question = question._replace(respelt=self.respelt_by(question.phrase.written))
                yield question

    def next_question(self) -> Question | None:
        question, state = next(self.questions(), None), self._state
        if question is None and not state.snapshot.is_whole:
            # Check the whole site again before finishing. A fix also re-cases link texts, which
            # count as prose and so as evidence on names. That can change a verdict on any page.
            state.snapshot = Snapshot.of_whole(state.snapshot.opened)
            state.agenda = self._plan(self._reviewable(state.snapshot.reported()))
            return next(self.questions(), None)
        return question

    def respelt_by(self, name: str) -> list[JudgedHeading]:
        """The headings that declaring this name would correct."""
        return self._not_kept(self._state.snapshot.respelt_by(name))

    # Each of the next methods is one answer. It writes its files at once, and can be undone.

    def spell(self, question: Question, spelling: str) -> None:
        """The written spelling is in doubt, so it needs a name or an entry in the baseline."""
        topic = question.topic
        with self._answering(topic):
            if spelling != question.phrase.written:
                self._fix(question.headings_for(spelling), topic.phrase)
            elif topic.kind == "doubt":
                self._declare(spelling)
            else:
                self._keep(question.headings, with_slips=False)

    def fix(self, question: Question) -> None:
        topic = question.topic
        with self._answering(topic):
            self._fix(question.headings, topic.phrase, Risk.UNSAFE if topic.harm else Risk.SAFE)

    def fix_the_rest(self, question: Question) -> None:
        """Also make the fixes that are waiting to be asked about one by one."""
        with self._answering(question.topic) as state:
            rest = [
                each for later in state.agenda if later.kind == "fix" for each in later.headings
            ]
            state.agenda = tuple(each for each in state.agenda if each.kind != "fix")
            self._fix([*question.headings, *self._headings_of(Topic("fixes", rest))])

    def keep(self, question: Question, headings: Sequence[JudgedHeading]) -> None:
        """Keep some or all of the question's headings. It is asked again about the others."""
        topic, kept = question.topic, set(map(HeadingId.of, headings))
        with self._answering(topic) as state:
            others = [each for each in topic.headings if each not in kept]
            state.agenda = (topic._replace(headings=others), *state.agenda)
            self._keep(headings, with_slips=not topic.phrase)

    def declare(self, name: str) -> None:
        """The question is asked again about whatever the name does not settle."""
        with self._answering():
            self._declare(name)

    def exclude(self, path: Path) -> None:
        with self._answering() as state:
            before = state.snapshot
            file, text, glob = configuring.text_with_exclusion(self.opened.site, path)
            self._write_text(file, text, {"exclude": (glob,)})
            state.excluded += (path,)
            self._update_baseline(before, before.files_in(path))

    def split(self, question: Question) -> None:
        with self._answering(question.topic) as state:
            state.agenda = (*one_by_one(question), *state.agenda)

    def skip(self, question: Question) -> None:
        with self._answering(question.topic):
            pass

    def review_the_baseline(self, question: Question) -> None:
        with self._answering(question.topic) as state:
            state.with_accepted = True
            state.agenda = self._plan(self._reviewable(state.snapshot.reported())) + state.agenda

    def undo(self) -> None:
        """Take back the last answer. If one of its files was edited since, nothing is restored."""
        if not self._history:
            raise HeadingcaseError("there is nothing to undo")
        undone = self._state.writes[len(self._history[-1].writes) :]
        write_all(each.reversed() for each in reversed(undone))
        self._state = self._history.pop()

    @contextmanager
    def _answering(self, settled: Topic | None = None) -> Iterator[_State]:
        """Start a new state, with `settled` off its agenda. An error undoes the whole answer."""
        before = self._state
        self._history.append(before)
        rest = before.agenda[before.agenda.index(settled) + 1 :] if settled else before.agenda
        self._state = replace(before, agenda=rest)
        with termination_deferred():
            try:
                yield self._state
            except Exception:
                self.undo()
                raise

    def _fix(
        self, headings: Sequence[JudgedHeading], phrase: str = "", accepted: Risk = Risk.SAFE
    ) -> None:
        state, before = self._state, self._state.snapshot
        assessment = assess(state.workspace.sites, list(map(Fix.of, headings)), accepted)
        fixed = set()
        for judged, fix in zip(headings, assessment.fixes, strict=True):
            if fix.edits:
                fixed.add(HeadingId.of(judged))
            elif not fix.finding.unsafe:
                why = fix.obstacle.reason if fix.obstacle else "it must be edited by hand"
                self._warn(f"{fix.heading.place}: not fixed: {why}.")
        changes = changes_of(assessment)
        writes = writes_of(changes)
        files = {each.path for each in writes}
        self._write(writes)
        state.fixed |= fixed
        state.references += tuple(kind for each in changes for kind in each.references.values())
        # The spelling that the user chose may be in doubt as well: `Python` and `python` both can.
        for judged in state.snapshot.reported(files):
            is_in_doubt = any(fold(p.written) == fold(phrase) for p in judged.phrases_in_doubt)
            if is_in_doubt and (key := HeadingId.of(judged)) in fixed:
                state.kept = {key: Kept(with_slips=False), **state.kept}
        self._update_baseline(before, files)
        # A fix can raise new doubts. Once a word is in lowercase, the capital on the word next to
        # it may look deliberate, and no longer surely wrong.
        new_doubts = self._plan_doubts(self._reviewable(state.snapshot.reported(files)))
        unsafe = unsafe_topics(headings, assessment.fixes, phrase)
        state.agenda = (*unsafe, *new_doubts, *state.agenda)

    def _declare(self, name: str) -> None:
        """Add the name to the settings, and correct the headings that spell it otherwise."""
        state, before = self._state, self._state.snapshot
        self._write_text(*configuring.text_with_name(self.opened.site, name), {"names": (name,)})
        state.names += (name,)
        self._update_baseline(before, {each.place.path for each in before.mentioning(name)})
        if respelt := self.respelt_by(name):  # Only now, since the new setting may move lines.
            self._fix(respelt)

    def _keep(self, headings: Sequence[JudgedHeading], *, with_slips: bool) -> None:
        state, kept = self._state, dict(self._state.kept)
        for key in map(HeadingId.of, headings):
            earlier = kept.get(key, Kept(with_slips))
            kept[key] = earlier._replace(with_slips=with_slips or earlier.with_slips)
        state.kept = kept
        self._update_baseline(state.snapshot, {each.heading.place.path for each in headings})

    def _update_baseline(self, before: Snapshot, files: set[Path]) -> None:
        state, site = self._state, self.opened.site
        if not (state.kept or site.settings.baseline):
            return
        old = Baseline.read(configuring.baseline_of(site))
        new, state.kept = updated_baseline(old, state.kept, before, state.snapshot, files)
        if sorted(new.entries) != sorted(old.entries):
            self._write_text(configuring.writable_baseline(site), new.render())
            if not site.settings.baseline:
                self._write_text(*configuring.text_with_baseline(site), {"baseline": new.path})

    def _write_text(self, path: Path, text: str, settings: Layer | None = None) -> None:
        """Write a baseline or a settings file. `settings` are the values that the write adds."""
        path = real(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        before = path.read_bytes() if path.exists() else None
        self._write([Write(path, before, encoded_for(path, text))], settings)

    def _write(self, writes: Sequence[Write], settings: Layer | None = None) -> None:
        if not writes:
            return
        write_all(writes)
        state, written = self._state, dict.fromkeys(each.path for each in writes)
        state.writes += tuple(writes)
        sites = [
            each.with_changes(written, settings if index == self._index else None)
            for index, each in enumerate(state.workspace.sites)
        ]
        state.workspace = replace(state.workspace, sites=sites)
        state.snapshot = state.snapshot.after(sites[self._index], set(written))

    def _plan(self, headings: Sequence[JudgedHeading]) -> tuple[Topic, ...]:
        """The questions about whatever in these headings has not been on the agenda yet."""
        state, doubts = self._state, self._plan_doubts(headings)
        new = [
            h for h in self._in_this_round(headings) if (HeadingId.of(h), "") not in state.planned
        ]
        state.planned |= {(HeadingId.of(each), "") for each in new}
        wrong = [each for each in new if each.corrections]
        fixes = assess(state.workspace.sites, list(map(Fix.of, wrong)), links=False).fixes
        unsafe = unsafe_topics(wrong, fixes)
        singly = {heading for topic in unsafe for heading in topic.headings}
        together = [each for each in map(HeadingId.of, new) if each not in singly]
        return (*doubts, Topic("fixes", together), *unsafe)

    def _plan_doubts(self, headings: Sequence[JudgedHeading]) -> list[Topic]:
        in_doubt = (each for each in self._in_this_round(headings) if each.doubts)
        pairs = ((HeadingId.of(h), phrase) for h in in_doubt for phrase in words_by_phrase(h))
        new = [pair for pair in pairs if pair[1] and pair not in self._state.planned]
        self._state.planned |= set(new)
        return list(doubt_topics(new))

    def _headings_of(self, topic: Topic) -> list[JudgedHeading]:
        """The topic's headings that are still unsettled, narrowed to the words it asks about."""
        ids = set(topic.headings)
        reported = self._state.snapshot.reported(each.file for each in ids)
        wanted = (each for each in reported if HeadingId.of(each) in ids)
        return [h.only(words) for h in wanted if (words := words_by_phrase(h).get(topic.phrase))]

    def _reviewable(self, headings: Sequence[JudgedHeading]) -> list[JudgedHeading]:
        """The headings to ask about: those in the selected files that the user has not kept.

        A file that two sites share is reviewed only with the first site.
        """
        sites = self._state.workspace.sites
        is_selected = self._state.workspace.selected_in(sites[self._index]) or (lambda file: True)
        earlier = [each.site.sources for each in sites[: self._index]]
        return [
            each
            for each in self._not_kept(headings)
            if is_selected(file := each.heading.place.path)
            if not any(file in sources for sources in earlier)
        ]

    def _in_this_round(self, headings: Iterable[JudgedHeading]) -> Iterator[JudgedHeading]:
        state = self._state
        return (
            h
            for h in headings
            if state.with_accepted or h.heading.place not in state.snapshot.accepted
        )

    def _not_kept(self, headings: Sequence[JudgedHeading]) -> list[JudgedHeading]:
        snapshot = self._state.snapshot
        if not snapshot.opened.baseline:
            return list(headings)
        # Judging the files fills in `snapshot.accepted` for their headings.
        snapshot.reported(each.heading.place.path for each in headings)
        kept = {place for place, entry in snapshot.accepted.items() if entry.why == REVIEWED}
        return [each for each in headings if each.heading.place not in kept]
