"""The steps of `init`, for each site in turn."""

import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import click

from headingcase.adoption.setup import Proposal, is_set_up, proposals, requirement, votes_of
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.base.wording import counted, printable
from headingcase.cli import terminal
from headingcase.cli.opening import open_paths
from headingcase.cli.reviewing import ask_questions
from headingcase.cli.saving import fix_workspace, update_baseline
from headingcase.cli.terminal import can_ask, choose, show
from headingcase.engine.engine import Engine
from headingcase.engine.workspace import Workspace
from headingcase.fix import configuring
from headingcase.fix.configuring import baseline_of, baseline_setting, file_for
from headingcase.reports.notes import cited, path_argument
from headingcase.settings.editor.syntax import EXTENSION, new_settings
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site
from headingcase.styles.catalog import STYLES

_QUIT = {"quit": "Leave this site as it is."}
_WAYS = {
    "review": "Settle the doubts, and take or refuse each fix.",
    "fix what is sure": "Fix the findings, and accept the doubts in a baseline.",
    "accept it all": "Change no page. A baseline accepts what is there, so only new slips fail.",
}


@dataclass
class Setup:
    path: str
    style: str | None
    yes: bool
    build: bool
    changed: set[Path] = field(default_factory=set)
    is_incomplete: bool = False

    def run(self) -> None:
        workspace = open_paths(self.path, build=self.build)
        terminal.finish(workspace)  # A baseline of part of the site would be misleading.
        done = [is_set_up(engine.site) for engine in workspace.engines]
        for engine, is_done in zip(workspace.engines, done, strict=True):
            show(f"{shown(engine.site.source)}: {counted(engine.loaded.page_count, 'page')}")
            if is_done:
                self._leave_alone(engine.site)
            else:
                # An earlier site may have changed a page or a parent configuration of this one.
                self._set_up(self._reopened(engine.site, {}) if self.changed else engine)
            show("")
        if self.changed:
            show("Changed:", *(f"  {name}" for name in sorted(map(shown, self.changed))))
            show("The requirements of the docs need this line:", f"  {requirement()}")
        if self.is_incomplete:
            sys.exit(terminal.EXIT_FINDINGS)

    def _leave_alone(self, site: Site) -> None:
        if site.settings.baseline or not baseline_of(site).exists():
            show("It already has a style, and is set up. Nothing was changed.")
        elif self.yes or can_ask():
            self._configure(site, baseline_setting(site, file_for(site)))
        else:
            show(f"With --yes, init would add the baseline setting to {shown(file_for(site))}.")

    def _set_up(self, engine: Engine) -> None:
        site, offered = engine.site, proposals(engine, self.style)
        _describe(engine, offered)
        if not (self.yes or can_ask()):
            show(
                f"Nothing was written. With --yes, init would set up {offered[0].style} in "
                f"{shown(file_for(site))}, and accept what is there in a baseline."
            )
            return
        chosen = offered[0] if self.yes or len(offered) == 1 else _ask_for_style(offered)
        if chosen is None:
            return
        way = "accept"
        if not self.yes and (chosen.outcome.reported or chosen.outcome.doubts):
            show("", "What about the headings that are there today?")
            way = choose(_WAYS | _QUIT)
        if way != "quit":
            self._adopt(engine, chosen.values, way)

    def _adopt(self, engine: Engine, values: dict[str, str], way: str) -> None:
        site, engine = engine.site, engine.under(values)
        flags = {**values, "baseline": baseline_of(site)}
        if way == "fix":
            written, failures = fix_workspace(_alone(engine), write=True)
            terminal.warn(*failures)
            self.changed |= {each.path for each in written}
            engine = self._reopened(site, flags)
        # The site is green before the review starts, so that the user can stop at any point.
        self._accept(engine)
        if baseline_of(site).exists() and not site.settings.baseline:
            values = values | baseline_setting(site, file_for(site))
        self._configure(site, values)
        if way == "review":
            workspace = _alone(self._reopened(site, flags))
            self.changed |= ask_questions(workspace, all_at_once=True)
            self._accept(self._reopened(site, flags))
        if not self.build and any("--build" in note for note in engine.loaded.notes):
            accept = cited(f"headingcase baseline{path_argument(site)} --build")
            show(
                "Some settings are computed, so only --build sees what the build sees. If the "
                f"build warns, run {accept}."
            )

    def _accept(self, engine: Engine) -> None:
        if file := update_baseline(_alone(engine), engine):
            self.changed.add(file)

    def _configure(self, site: Site, values: Mapping[str, str]) -> None:
        try:
            self.changed.add(configuring.configure(site, values))
        except HeadingcaseError as error:
            self.is_incomplete = True
            lines = new_settings(values, site.host)
            if site.host == "sphinx" and not configuring.is_switched_on(site):
                lines.insert(0, f'extensions = [*extensions, "{EXTENSION}"]')
            show(f"{error} Merge these lines into it:")
            click.echo("\n".join(map(printable, lines)))  # Not wrapped, since they are code.

    def _reopened(self, site: Site, flags: Mapping[str, Any]) -> Engine:
        workspace = open_paths(self.path, build=self.build, **flags)
        same = (each for each in workspace.engines if each.site.config == site.config)
        return min(same, key=lambda each: each.site.root != site.root)


def _alone(engine: Engine) -> Workspace:
    return Workspace([engine], Selection(frozenset(), (engine.site.source,)))


def _describe(engine: Engine, offered: list[Proposal]) -> None:
    if not offered[0].values:
        show("It already has a style, which stays.")
    elif len(offered) > 1:
        votes = votes_of(engine)
        show(f"Headings in sentence case: {votes.sentence:,}. In title case: {votes.title:,}.")
    for style, _, outcome in offered:
        findings = counted(len(outcome.reported), "finding")
        show(f"  {style}: {findings}, {len(outcome.doubts):,} in doubt")


def _ask_for_style(offered: list[Proposal]) -> Proposal | None:
    show("", f"Which style? The site is closest to {offered[0].style}. For another, use --style.")
    answer = choose({each.style: STYLES[each.style].summary for each in offered} | _QUIT)
    return next((each for each in offered if each.style == answer), None)
