"""The notes and counts that are printed with the findings, in a build or by the command."""

import os
import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted, printable
from headingcase.engine.baseline import DEFAULT_NAME, Baseline
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.result import SiteResult
from headingcase.model.unread import Reason, Unread
from headingcase.sites.discovery import CONFIG_NAMES
from headingcase.sites.site import Site
from headingcase.styles.auto import Choice

_DOUBTS_NAMED = 5


def argument(path: str) -> str:
    """A space and the path, quoted for a shell."""
    return " " + shlex.quote(("./" if path.startswith("-") else "") + path.replace(os.sep, "/"))


def cited(command: str) -> str:
    """Put a command in double quotes, or in backticks if it contains a double quote."""
    return f"`{command}`" if '"' in command else f'"{command}"'


def notes_on(result: SiteResult) -> list[str]:
    site, notes = result.site, list(result.notes)
    if result.choices:
        notes.append(_auto_note(result.choices, site))
    if result.baseline:
        notes += _baseline_notes(result.baseline, len(result.accepted), len(result.stale), site)
    elif result.wrong and not site.settings.baseline and (site.root / DEFAULT_NAME).exists():
        notes.append(unused_baseline_line(site))
    return notes


def unused_baseline_line(site: Site) -> str:
    init = cited(f"headingcase init{path_argument(site)}")
    return f"{shown(site.root / DEFAULT_NAME)} is not in use. {init} adds the baseline setting."


def in_doubt_lines(doubts: Sequence[JudgedHeading], arguments: str) -> list[str]:
    """Count the headings in doubt, and name the first few that are not listed with the findings."""
    if not doubts:
        return []
    review = cited(f"headingcase review{arguments}")
    count = f"In doubt: {len(doubts):,} headings, which fail nothing. Settle them with {review}."
    if len(doubts) == 1:
        count = f"In doubt: 1 heading, which fails nothing. Settle it with {review}."
    unlisted = [each.heading for each in doubts if not each.lists_doubts]
    lines = [count, *(f"  {each.place}  {each.text}" for each in unlisted[:_DOUBTS_NAMED])]
    if len(unlisted) > _DOUBTS_NAMED:
        lines.append(f"  and {len(unlisted) - _DOUBTS_NAMED:,} more")
    return lines


def add_name_command(name: str, site: Site) -> str:
    return f"headingcase names{path_argument(site)} --add {shlex.quote(name)}"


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
    init = cited(f"headingcase init{path_argument(site)}")
    return f"no style is set, so auto chose {', and '.join(parts)}. To set one, run {init}."


def _baseline_notes(baseline: Baseline, accepted: int, stale: int, site: Site) -> list[str]:
    name, command = shown(baseline.path), f"headingcase baseline{path_argument(site)}"
    if not baseline.path.exists():
        return [
            f"the baseline {name} does not exist. Its path starts from the folder of the settings "
            f"file. To create it, run {cited(command)}."
        ]
    entries = counted(accepted, "finding or doubt", "findings or doubts")
    parts = [f"accepts {entries} in older headings, which fail nothing"] if accepted else []
    if stale:
        entries = counted(stale, "entry that no longer matches", "entries that no longer match")
        parts.append(f"has {entries}; remove with {cited(command + ' --prune')}")
    return [f"the baseline {name} {', and '.join(parts)}"] if parts else []


def path_argument(site: Site) -> str:
    """The path argument that selects this site, after a space. Empty if none is needed."""
    path = site.config if site.config and site.config.name not in CONFIG_NAMES else site.root
    is_here = os.path.samefile(site.root, ".") and path == site.root
    return "" if is_here else argument(relative(path))


def not_read_line(unread: Sequence[Unread], how_to_list: str = "") -> str:
    """One line that counts what was not read. Empty if everything was read."""
    counts = Counter((each.reason, each.noun) for each in unread)
    parts = [
        f"{counts[reason, noun]:,} {reason.value.format(noun + 's' * (counts[reason, noun] > 1))}"
        for reason, noun in sorted(counts, key=lambda pair: (list(Reason).index(pair[0]), pair[1]))
    ]
    hint = f" For a list, run {cited(how_to_list)}." if how_to_list else ""
    return f"Not read: {', '.join(parts)}.{hint}" if parts else ""


def unread_lines(unread: Sequence[Unread]) -> Iterator[str]:
    for reason, noun, place, text in sorted(unread, key=lambda each: each.place[:2]):
        what = reason.value.format(noun) + (f': "{text}"' if text else "")
        yield printable(f"{relative(place.path)}:{place.line}: not read: {what}")
