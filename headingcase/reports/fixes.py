"""What is said about fixes: those not made, those made although unsafe, and what else changed."""

from collections import Counter
from collections.abc import Sequence

from headingcase.base.wording import counted
from headingcase.fix.safety import Fix, Risk


def obstacle_lines(fixes: Sequence[Fix]) -> list[str]:
    """One line for each heading, but only one for a whole site whose settings are computed."""
    lines = []
    for fix, obstacle in ((each, each.obstacle) for each in fixes if each.obstacle):
        place, (risk, reason) = fix.heading.place, obstacle
        if risk is Risk.UNKNOWN:
            lines.append(f"nothing was fixed in this site: {reason}. Add --build.")
        elif risk is Risk.IMPOSSIBLE:
            lines.append(f"{place}: not fixed: {reason}.")
        elif fix.edits:
            lines.append(f"{place}: unsafe fix: {reason}.")
        else:
            lines.append(f"{place}: not fixed without --unsafe-fixes: {reason}.")
    for fix in (each for each in fixes if not (each.obstacle or each.finding.fixable)):
        lines.append(f"{fix.heading.place}: not fixed: it must be edited by hand.")
    return list(dict.fromkeys(lines))


def references_line(kinds: Counter[str]) -> str:
    """Empty if nothing but headings has changed."""
    counts = ", ".join(counted(number, kind) for kind, number in sorted(kinds.items()))
    return f"Also updated to match: {counts}." if counts else ""
