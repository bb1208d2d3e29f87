"""What to do about findings. A contributor reads this at the end of a failed build."""

from collections.abc import Iterator, Sequence

from headingcase.adoption.possible_names import likeliest_names, possible_code
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.version import manual_page
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.engine.result import SiteResult, all_wrong
from headingcase.fix.configuring import names_file_of
from headingcase.reports.notes import add_name_command
from headingcase.settings.editor.syntax import setting_name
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
    # A site with a baseline has been set up. There, accepting a new slip would bypass the check.
    if not any(each.site.settings.baseline for each in results):
        rows.append(("If you are just setting up:", f"headingcase baseline{arguments}"))
    width = max(len(label) for label, _ in rows)
    return [*(f"{label:<{width}}   {what}" for label, what in rows), *_closing(names)]


def _names_to_offer(results: Sequence[SiteResult]) -> dict[str, Site]:
    """The possible names, the likeliest first, each with the site to declare it in."""
    wrong: list[tuple[JudgedHeading, Site]] = [(h, r.site) for r in results for h in r.wrong]
    names: dict[str, Site] = {}
    for judged, site in sorted(wrong, key=lambda pair: -pair[0].doubtfulness):
        if len(names) >= _MOST_NAMES:
            break
        names |= {name: site for name in likeliest_names(judged) if name not in names}
    return names


def _closing(names: dict[str, Site]) -> Iterator[str]:
    if site := next(iter(names.values()), None):
        yield f"Without the command: edit the heading, or add the name {_where_names_go(site)}."
    if page := manual_page("failed-build"):
        yield f"More help: {page}"


def _where_names_go(site: Site) -> str:
    try:
        file = names_file_of(site)
    except HeadingcaseError:  # The host may build a configuration that we cannot read.
        return 'to the setting "names"'
    if file == site.settings.names_file:
        return f"as a line of {shown(file)}"
    if file == site.config and site.host == "sphinx":
        return f'to the list "{setting_name("names", site.host)}" in {shown(file)}'
    if file.name == OWN_FILE:
        return f'to the list "names" in {shown(file)}{"" if file.exists() else ", a new file"}'
    table = "[tool.headingcase]" if file.name == "pyproject.toml" else "the headingcase plugin"
    return f'to the list "names" under {table} in {shown(file)}'
