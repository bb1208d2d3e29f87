"""Keeps the baseline in step with the answers of a review."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from headingcase.adoption.questions import HeadingId
from headingcase.adoption.snapshot import Snapshot
from headingcase.engine.baseline import Baseline, Entry
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.words.correction import corrected

REVIEWED = "Reviewed"


class Kept(NamedTuple):
    """A heading that the user has chosen to keep, during this review."""

    with_slips: bool
    """If false, only a doubt was kept, and the heading's sure slips still need their fix."""
    entry: Entry | None = None
    """Its entry in the baseline, once that is written."""


def updated_baseline(
    baseline: Baseline,
    kept: Mapping[HeadingId, Kept],
    before: Snapshot,
    after: Snapshot,
    files: set[Path],
) -> tuple[Baseline, dict[HeadingId, Kept]]:
    """The baseline and the kept headings, after an answer about the headings in `files`.

    A kept heading gets an entry. An older entry follows its heading's text, and goes once that
    heading passes.
    """
    reported = {HeadingId.of(each): each for each in after.reported(files)}
    now_kept, old, new = dict(kept), list[Entry](), list[Entry]()
    for key, (with_slips, entry) in kept.items():
        if key.file in files:
            old += [entry] if entry else []
            entry = _entry_for(reported[key], baseline, with_slips) if key in reported else None
            new += [entry] if entry else []
            now_kept[key] = Kept(with_slips, entry)
    for judged in before.reported(files):
        key, entry = HeadingId.of(judged), before.accepted.get(judged.heading.place)
        if entry and not (key in kept and entry == kept[key].entry):
            old.append(entry)
            text = reported[key].heading.text if key in reported else None
            own = now_kept[key].entry if key in now_kept else None
            if text and not (own and own.text == text):
                new.append(entry._replace(text=text))
    return baseline.with_entries(old, new), now_kept


def _entry_for(judged: JudgedHeading, baseline: Baseline, with_slips: bool) -> Entry:
    """An entry accepts its heading as a whole, slips and all.

    So where only a doubt is kept, the entry has the text that the heading will have after its sure
    fixes. Until those are made, the heading is still a finding.
    """
    entry = baseline.entry_for(judged, REVIEWED)
    return entry if with_slips else entry._replace(text=corrected(entry.text, judged.corrections))
