"""What follows a check, in a build and in the command: notes, unread pages and advice."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted, printable
from headingcase.engine.baseline import DEFAULT_NAME, Baseline
from headingcase.engine.engine import Outcome
from headingcase.model.finding import Finding
from headingcase.model.unread import Reason, Unread
from headingcase.sites.discovery import CONFIG_NAMES
from headingcase.sites.site import Site
from headingcase.styles.auto import Choice


def notes_on(outcome: Outcome) -> list[str]:
    site, notes = outcome.loaded.site, list(outcome.loaded.notes)
    if outcome.choices:
        notes.append(_auto_note(outcome.choices, site))
    unused = site.root / DEFAULT_NAME
    if outcome.baseline and (sifted := outcome.sifted):
        notes += _baseline_notes(outcome.baseline, len(sifted.accepted), len(sifted.stale))
    elif outcome.reported and not site.settings.baseline and unused.exists():
        notes.append(unused_baseline_line(site))
    return notes


def unused_baseline_line(site: Site) -> str:
    return (
        f"{shown(site.root / DEFAULT_NAME)} is not in use. "
        f'"headingcase init{path_argument(site)}" adds the baseline setting.'
    )


def in_doubt_line(headings: int, arguments: str) -> str:
    return (
        f"In doubt: {counted(headings, 'heading')}, which fail{'s' * (headings == 1)} nothing. "
        f'Settle {"it" if headings == 1 else "them"} with "headingcase review{arguments}".'
    )


def next_steps(findings: Sequence[Finding], arguments: str = "") -> str:
    """The advice after findings. With `arguments`, the commands see the same findings."""
    can_fix = any(finding.fixable for finding in findings)
    fix = f'Fix with "headingcase check --fix{arguments}"' if can_fix else "Fix by hand"
    return (
        f'{fix}, go through them with "headingcase review{arguments}", '
        f'or accept what is there today with "headingcase baseline{arguments}".'
    )


def _auto_note(choices: Mapping[str, Choice], site: Site) -> str:
    parts = []
    for setting, (style, votes, _) in choices.items():
        basis = "recorded in the baseline"
        if votes:
            basis = f"{votes.sentence} in sentence case, {votes.title} in title case"
        chosen = f"{style.name} for" if style.scopes else "not to check"
        parts.append(f"{chosen} {'titles' if setting == 'title' else setting} ({basis})")
    if not any(choice.style.scopes for choice in choices.values()):
        parts = parts[:1]
    command = f"headingcase init{path_argument(site)}"
    return f'auto chose {" and ".join(parts)}. "{command}" chooses a style, and sets it.'


def _baseline_notes(baseline: Baseline, accepted: int, stale: int) -> list[str]:
    name = shown(baseline.path)
    if not baseline.path.exists():
        return [
            f"the baseline {name} does not exist (its path starts from the file that declares it); "
            '"headingcase baseline" writes it'
        ]
    entries = counted(accepted, "finding or doubt", "findings or doubts")
    parts = [f"accepts {entries} (--no-baseline shows them)"] if accepted else []
    if stale:
        entries = counted(stale, "entry that no longer matches", "entries that no longer match")
        parts.append(f'has {entries}; remove with "headingcase baseline --prune"')
    return [f"the baseline {name} {', and '.join(parts)}"] if parts else []


def path_argument(site: Site) -> str:
    """The path argument that selects this site, after a space. Empty if none is needed."""
    path = site.config if site.config and site.config.name not in CONFIG_NAMES else site.root
    is_here = os.path.samefile(site.root, ".") and path == site.root
    return "" if is_here else " " + shlex.quote(relative(path))


def not_read_line(unread: Sequence[Unread], how_to_list: str = "") -> str:
    """One line that counts what was not read. Empty if everything was read."""
    counts = Counter((each.reason, each.noun) for each in unread)
    parts = [
        f"{counts[reason, noun]:,} {reason.value.format(noun + 's' * (counts[reason, noun] > 1))}"
        for reason, noun in sorted(counts, key=lambda pair: (list(Reason).index(pair[0]), pair[1]))
    ]
    hint = f' "{how_to_list}" lists them.' if how_to_list else ""
    return f"Not read: {', '.join(parts)}.{hint}" if parts else ""


def unread_lines(unread: Sequence[Unread]) -> Iterator[str]:
    for reason, noun, place, text in sorted(unread, key=lambda each: each.place[:2]):
        quoted = f': "{text}"' if text else ""
        yield printable(
            f"{relative(place.path)}:{place.line}: not read: {reason.value.format(noun)}{quoted}"
        )
