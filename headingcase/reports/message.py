"""The sentences that every caller prints."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from headingcase.base.paths import shown
from headingcase.base.wording import counted

if TYPE_CHECKING:
    from headingcase.baseline import Baseline
    from headingcase.judging import Choice
    from headingcase.model.finding import Finding
    from headingcase.sites.site import Site


def setting_name(name: str, site: Site) -> str:
    return f"headingcase_{name}" if site.host == "sphinx" else name


def next_steps(findings: Sequence[Finding], site: Site) -> str:
    fix = (
        'Fix with "headingcase check --fix"' if any(f.fixable for f in findings) else "Fix by hand"
    )
    return (
        f'{fix}, declare a name in the "{setting_name("names", site)}" setting, '
        'or accept what is there today with "headingcase baseline".'
    )


def describe_auto(choices: Mapping[str, Choice], site: Site) -> str:
    parts = []
    for scope, (style, votes) in choices.items():
        basis = "recorded in the baseline"
        if votes:
            basis = f"{votes.sentence} in sentence case, {votes.title} in title case"
        chosen = "not to check" if style == "any" else f"{style} for"
        parts.append(f"{chosen} {'titles' if scope == 'title' else scope} ({basis})")
    pins = {scope: choice.style for scope, choice in choices.items()}
    styles = set(pins.values())
    if styles == {"any"}:
        return f"auto chose {parts[0]}. Set {setting_name('style', site)} to pick a style."
    if len(pins) > 1 and len(styles) == 1:
        pins = {"style": styles.pop()}
    pinned = " and ".join(setting_line(name, value, site) for name, value in pins.items())
    return f"auto chose {' and '.join(parts)}. To pin that, set {pinned}."


def setting_line(name: str, value: str | list[str], site: Site) -> str:
    """A setting as this site's configuration spells it."""
    literal = json.dumps(value, ensure_ascii=False)
    if site.host != "mkdocs":
        return f"{setting_name(name, site)} = {literal}"
    return f"{name}: {value if re.fullmatch(r'[a-z][a-z0-9./-]*', str(value)) else literal}"


def settings_block(values: Mapping[str, str], site: Site) -> str:
    """Settings that are ready to paste, below a comment that says where."""
    lines = [setting_line(name, value, site) for name, value in values.items()]
    where = shown(site.config or site.root / "headingcase.toml")
    if site.host == "zensical":
        lines.insert(0, "[project.plugins.headingcase]")
    elif site.host == "mkdocs":
        lines = ["plugins:", "  - search", "  - headingcase:", *(f"      {line}" for line in lines)]
        # A second plugins key, or a second entry, would silently replace the first.
        if "headingcase" in site.plugins:
            where, lines = f'{where}, under "- headingcase:" in plugins', lines[3:]
        elif site.plugins:
            where, lines = f"{where}, in plugins", lines[2:]
    return "\n".join([f"# {where}", *lines])


def describe_baseline(baseline: Baseline, accepted: int, stale: int) -> list[str]:
    name = shown(baseline.path)
    if not baseline.path.exists():
        return [
            f"the baseline {name} does not exist (its path starts from the file that declares it); "
            '"headingcase baseline" writes it'
        ]
    parts = (
        [f"accepts {counted(accepted, 'finding')} (--no-baseline shows them)"] if accepted else []
    )
    if stale:
        entries = counted(stale, "entry that no longer matches", "entries that no longer match")
        parts.append(f'has {entries}; remove with "headingcase baseline --prune"')
    return [f"the baseline {name} {', and '.join(parts)}"] if parts else []
