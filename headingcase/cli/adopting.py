"""`headingcase init` and `headingcase review`. Their work is imported only when they run."""

import click

from headingcase.base.paths import shown
from headingcase.base.wording import counted, first_few
from headingcase.cli import terminal
from headingcase.cli.flags import build_flag, flag_layer, no_cache_flag, style_flag
from headingcase.cli.opening import open_paths
from headingcase.styles.catalog import STYLES


@click.command()
@click.argument("path", default=".")
@style_flag
@click.option("--yes", is_flag=True, help="Ask nothing, change no page, and accept what is there.")
@build_flag
def init(path: str, style: str | None, yes: bool, build: bool) -> None:
    """Choose a style, write the settings, switch the plugin on, and leave the check green."""
    from headingcase.cli.setting_up import Setup

    style = flag_layer(style=style).get("style")
    if style and (STYLES[style].is_vote or not STYLES[style].scopes):
        raise click.UsageError(f'init writes one style for good, so it cannot take "{style}".')
    Setup(path, style, yes, build).run()


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--list", "only_list", is_flag=True, help="Print the questions, and change nothing.")
@style_flag
@build_flag
@no_cache_flag
def review(
    paths: tuple[str, ...], only_list: bool, build: bool, no_cache: bool, **flags: object
) -> None:
    """Settle the headings in doubt, and then take or refuse the sure fixes."""
    from headingcase.cli import asking

    workspace = open_paths(paths, flag_layer(**flags), build=build, no_cache=no_cache)
    terminal.finish(workspace)  # Without a page's prose, the questions would be wrong.
    if only_list or not asking.can_ask():
        asking.list_questions(workspace)
    elif files := sorted(map(shown, asking.ask_questions(workspace))):
        terminal.say(f"Changed {counted(len(files), 'file')}: {first_few(files)}")
    else:
        terminal.say("Nothing was changed.")
