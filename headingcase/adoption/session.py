"""The review of one site: the next question, and what each answer writes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from headingcase.adoption.questions import (
    HeadingId,
    Question,
    Topic,
    doubt_topics,
    unsafe_topics,
    words_by_phrase,
)
from headingcase.adoption.snapshot import Snapshot
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.base.writing import Write, termination_deferred, write_all
from headingcase.engine.baseline import Baseline, Entry
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.workspace import Workspace
from headingcase.fix.configuring import text_with_baseline, text_with_name, writable_baseline
from headingcase.fix.plan import changes_of
from headingcase.fix.rewrite import writes_of
from headingcase.fix.safety import Fix, Risk, assess
from headingcase.settings.options import Layer

REVIEWED = "Reviewed"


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
    def changed_files(self) -> set[Path]:
        return {each.path for each in self._state.writes}

    def questions(self) -> Iterator[Question]:
        """The remaining questions, without those that earlier answers have settled."""
        for topic in self._state.agenda:
            if topic.kind == "baseline":
                yield Question(topic, [])
            elif headings := self._headings_of(topic):
                if topic.kind == "fixes":
                    headings.sort(key=lambda each: -each.doubtfulness)
                is_doubt = topic.kind == "doubt"
                respelt = self._state.snapshot.respelt_by(topic.phrase) if is_doubt else []
                yield Question(topic, headings, self._not_kept(respelt))

    def next_question(self) -> Question | None:
        question, state = next(self.questions(), None), self._state
        if question is None and not state.snapshot.is_whole:
            # Check the whole site again before finishing. A fix also re-cases link texts, which
            # count as prose and so as evidence on names. That can change a verdict on any page.
            state.snapshot = Snapshot.of_whole(state.snapshot.opened)
            state.agenda = self._plan(self._reviewable(state.snapshot.reported()))
            return next(self.questions(), None)
        return question

    def answer(self, question: Question, answer: str) -> None:
        """Apply the answer and write its files. After an error, the whole answer is undone."""
        before = self._state
        self._history.append(before)
        rest = before.agenda[before.agenda.index(question.topic) + 1 :]
        self._state = replace(before, agenda=rest)
        with termination_deferred():
            try:
                self._apply(question, answer)
            except Exception:
                self.undo()
                raise

    def undo(self) -> None:
        """Take back the last answer. If one of its files was edited since, nothing is restored."""
        if not self._history:
            raise HeadingcaseError("there is nothing to undo")
        undone = self._state.writes[len(self._history[-1].writes) :]
        write_all(each.reversed() for each in reversed(undone))
        self._state = self._history.pop()

    def _apply(self, question: Question, answer: str) -> None:
        state, topic, headings = self._state, question.topic, list(question.headings)
        if answer == "name":
            self._change(question.respelt, name=topic.phrase)
        elif answer in ("ordinary", "fix", "all"):
            if answer == "all":  # Also make the fixes that were queued one by one.
                rest = [
                    each for later in state.agenda if later.kind == "fix" for each in later.headings
                ]
                headings += self._headings_of(Topic("fixes", rest))
                state.agenda = tuple(each for each in state.agenda if each.kind != "fix")
            self._change(headings, topic.phrase, Risk.UNSAFE if topic.harm else Risk.SAFE)
        elif answer == "keep":
            self._keep(headings)
        elif answer == "each":
            ids = list(dict.fromkeys(map(HeadingId.of, headings)))
            singly = (Topic("fix", [each], "", n, len(ids)) for n, each in enumerate(ids, 1))
            state.agenda = (*singly, *state.agenda)
        elif answer == "yes":
            state.with_accepted = True
            state.agenda = self._plan(self._reviewable(state.snapshot.reported())) + state.agenda

    def _change(
        self,
        headings: Sequence[JudgedHeading],
        phrase: str = "",
        accepted: Risk = Risk.SAFE,
        *,
        name: str = "",
    ) -> None:
        """Fix the headings, and declare the name if there is one."""
        state, before = self._state, self._state.snapshot
        assessment = assess(state.workspace.sites, list(map(Fix.of, headings)), accepted)
        for fix in (
            each for each in assessment.fixes if not each.edits and not each.finding.unsafe
        ):
            why = f"not fixed: {fix.obstacle.reason}" if fix.obstacle else "must be fixed by hand"
            self._warn(f"{fix.heading.place}: {why}.")
        writes = writes_of(changes_of(assessment))
        files = {each.path for each in writes}
        self._write(writes)
        if name:
            files |= {heading.place.path for heading in before.mentioning(name)}
            self._write_text(*text_with_name(before.opened.site, name), {"names": (name,)})
        self._renew_entries(before, files)
        # A fix can raise new doubts. Once a word is in lowercase, the capital on the word next to
        # it may look deliberate, and no longer surely wrong.
        new_doubts = self._plan_doubts(self._reviewable(state.snapshot.reported(files)))
        unsafe = unsafe_topics(headings, assessment.fixes, phrase)
        state.agenda = (*unsafe, *new_doubts, *state.agenda)

    def _keep(self, headings: Sequence[JudgedHeading]) -> None:
        snapshot = self._state.snapshot
        site, places = snapshot.opened.site, (each.heading.place for each in headings)
        baseline = Baseline.read(writable_baseline(site))
        old = [snapshot.accepted[place] for place in places if place in snapshot.accepted]
        new = [baseline.entry_for(each, REVIEWED) for each in headings]
        self._write_text(baseline.path, baseline.with_entries(old, new).render())
        if not site.settings.baseline:
            self._write_text(*text_with_baseline(site), {"baseline": baseline.path})

    def _renew_entries(self, before: Snapshot, files: set[Path]) -> None:
        """Drop the baseline's entries for settled headings, and give the others their new text."""
        if not before.opened.baseline:
            return
        texts = {HeadingId.of(h): h.heading.text for h in self._state.snapshot.reported(files)}
        old: list[Entry] = []
        new: list[Entry] = []
        for judged in before.reported(files):
            entry, text = before.accepted.get(judged.heading.place), texts.get(HeadingId.of(judged))
            if entry and entry.why != REVIEWED and text != judged.heading.text:
                old.append(entry)
                new += [entry._replace(text=text)] if text else []
        if old:
            baseline = Baseline.read(writable_baseline(before.opened.site))
            self._write_text(baseline.path, baseline.with_entries(old, new).render())

    def _write_text(self, path: Path, text: str, settings: Layer | None = None) -> None:
        """Write a baseline or a settings file. `settings` are the values that the write adds."""
        path = real(path)
        path.parent.mkdir(parents=True, exist_ok=True)
        before = path.read_bytes() if path.exists() else None
        self._write([Write(path, before, text.encode(errors="backslashreplace"))], settings)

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
        wanted = self._not_kept([each for each in reported if HeadingId.of(each) in ids])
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
