"""What to do about findings. A contributor reads this at the end of a failed build."""

from collections.abc import Sequence

from headingcase.adoption.possible_names import likeliest_names, possible_code
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.version import manual_page
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.result import SiteResult, all_wrong
from headingcase.fix.configuring import names_file_of
from headingcase.reports.notes import add_name_command
from headingcase.settings.editor.syntax import setting_line, setting_name
from headingcase.settings.layers import OWN_FILE
from headingcase.sites.site import Site

_MOST_NAMES = 3


def advice(results: Sequence[SiteResult], arguments: str, *, can_fix: bool) -> list[str]:
    """Both ways out: correct the heading, or declare a name.

    `arguments` makes the suggested commands work on the same pages.
    """
    wrong = all_wrong(results)
    it = "it" if len(wrong) == 1 else "them"
    by_hand = f"edit {it} by hand, as shown above"
    rows = [(f"To correct {it}:", f"headingcase check --fix{arguments}" if can_fix else by_hand)]
    names = _names_to_offer(results)
    for name, site in list(names.items())[:_MOST_NAMES]:
        rows.append((f'If "{name}" is a name:', add_name_command(name, site)))
    if code := next((word for each in wrong for word in possible_code(each)), None):
        rows.append((f'If "{code}" is code:', "format it as code in the heading"))
    if len(wrong) > _MOST_NAMES:
        rows.append(("To go through them:", f"headingcase review{arguments}"))
    width = max(len(label) for label, _ in rows)
    lines = [f"{label:<{width}}   {what}" for label, what in rows]
    if names:
        name, site = next(iter(names.items()))
        lines.append(f"Without the command: edit the heading, or {_add_by_hand(name, site)}")
    # A site with a baseline has been set up. There, accepting a new finding would bypass the check.
    if not any(each.site.settings.baseline for each in results):
        accept = f"headingcase baseline{arguments}"
        lines.append(f"A maintainer who is adding this check can accept old headings: {accept}")
    if page := manual_page("failed-build"):
        lines.append(f"More help: {page}")
    return lines


def _names_to_offer(results: Sequence[SiteResult]) -> dict[str, Site]:
    """The possible names, the likeliest first, each with the site to declare it in."""
    wrong: list[tuple[JudgedHeading, Site]] = [(h, r.site) for r in results for h in r.wrong]
    names: dict[str, Site] = {}
    for judged, site in sorted(wrong, key=lambda pair: -pair[0].doubtfulness):
        if len(names) >= _MOST_NAMES:
            break
        names |= {name: site for name in likeliest_names(judged) if name not in names}
    return names


def _add_by_hand(name: str, site: Site) -> str:
    try:
        file = names_file_of(site)
    except HeadingcaseError:  # The host may build a configuration that we cannot read.
        return 'add the name to the setting "names".'
    if file == site.settings.names_file:
        return f"add the name as a line of {shown(file)}."
    host = {".py": "sphinx", ".toml": "none"}.get(file.suffix, "mkdocs")
    is_ours_alone = host == "sphinx" or file.name == OWN_FILE
    where = shown(file) if is_ours_alone else f"headingcase's settings in {shown(file)}"
    if site.is_book and file == site.config:
        host, where = site.syntax, f'"config" under "sphinx" in {shown(file)}'
    if site.settings.names:  # A second list of the same name would replace the first.
        return f'add the name to the list "{setting_name("names", host)}" in {where}.'
    return f"add this to {where}: {setting_line('names', [name], host)}"
