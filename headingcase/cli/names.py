"""`headingcase names`."""

from collections.abc import Sequence
from typing import Any

import click

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.sources import encoded_for
from headingcase.base.wording import counted, first_few, printable
from headingcase.base.writing import replace_file
from headingcase.cli import flags, terminal
from headingcase.cli.opening import open_paths
from headingcase.engine.open_site import OpenSite
from headingcase.engine.workspace import Workspace
from headingcase.english.letters import fold
from headingcase.reports.notes import cited, path_argument


@click.command()
@click.argument("path", default=".")
@click.option(
    "--add",
    "added",
    metavar="NAME",
    multiple=True,
    help="Declare a name, in its right spelling, in the site's settings. Repeatable.",
)
@click.option("--explain", metavar="WORD", help="Show the evidence on one word or phrase.")
@flags.site_flags
def names(path: str, added: tuple[str, ...], explain: str | None, **options: Any) -> None:
    """Declare a name, explain a word, or list the names that were learned from the site."""
    from headingcase.reports import explanation
    from headingcase.reports.names import listing

    if explain is not None and not explain.strip():
        raise click.UsageError("--explain needs a word.")
    if added and explain:
        raise click.UsageError("Use --add or --explain, but not both.")
    if not all(any(map(str.isalpha, name)) and name == printable(name) for name in added):
        raise click.UsageError('--add needs a name on one line, such as --add "Seed Library".')
    workspace = open_paths(path, no_baseline=not added, **options)
    if added:
        _add(workspace, [" ".join(name.split()) for name in added])
        return
    for opened in workspace.sites:
        lines = explanation.explain(opened, explain) if explain else listing(opened)
        click.echo("\n".join(map(printable, lines)))
    terminal.finish(workspace)


def _add(workspace: Workspace, added: Sequence[str]) -> None:
    sites_of = {name: _sites_for(name, workspace) for name in added}
    for opened in workspace.sites:
        own = [name for name, sites in sites_of.items() if opened in sites]
        after = opened
        for name in own:
            after = _declare(name, after)
        if own:
            _report_other_spellings(opened, after)


def _sites_for(name: str, workspace: Workspace) -> Sequence[OpenSite]:
    """Of several sites, only those with the name in a heading get it."""
    if len(workspace.sites) == 1:
        return workspace.sites
    found = [
        opened
        for opened in workspace.sites
        if any(fold(name) in fold(h.text) for p in opened.configured_pages() for h in p.headings)
    ]
    if not found:
        folders = first_few([shown(each.site.root) for each in workspace.sites])
        raise HeadingcaseError(
            f'no heading has "{name}", and there are several sites: {folders}. '
            "Give the folder of the one that should get the name."
        )
    return found


def _declare(name: str, opened: OpenSite) -> OpenSite:
    from headingcase.fix.configuring import text_with_name

    if name in opened.site.settings.names:
        terminal.say(f'"{name}" is already a name.')
        return opened
    file, text = text_with_name(opened.site, name)
    replace_file(file, encoded_for(file, text))
    terminal.say(f'Added "{name}" to the names in {shown(file)}.')
    return opened.with_changes({file: None}, {"names": (name,)})


def _report_other_spellings(before: OpenSite, after: OpenSite) -> None:
    """A name has one spelling, so declaring it can turn other headings into findings."""
    old = {(each.heading.place.path, each.heading.text) for each in before.judge().wrong}
    wrong = (each.heading for each in after.judge().wrong)
    new = [each for each in wrong if (each.place.path, each.text) not in old]
    if new:
        fix = cited(f"headingcase check --fix{path_argument(after.site)}")
        terminal.say(f"The other spelling is now wrong in {counted(len(new), 'heading')}:")
        terminal.say(*(f"  {each.place}  {each.text}" for each in new))
        terminal.say(f"To correct that, run {fix}. If they are right, remove the name again.")
