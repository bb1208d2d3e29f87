"""The steps of `init`, for each site in turn."""

import sys
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

import click

from headingcase.adoption.proposals import Proposal, SiteVotes, Styles, count_votes
from headingcase.adoption.requirements import obstacles, requirement
from headingcase.adoption.setup import has_unchecked_captions, is_set_up, offers, parent_count
from headingcase.adoption.tally import Tally
from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, repository_of, shown
from headingcase.base.wording import counted, printable
from headingcase.cli import terminal
from headingcase.cli.opening import open_paths
from headingcase.cli.reviewing import ask_questions
from headingcase.cli.saving import fix_workspace, update_baseline
from headingcase.cli.terminal import can_ask, choose, show
from headingcase.engine.baseline import Baseline
from headingcase.engine.host_process import built_site
from headingcase.engine.open_site import OpenSite
from headingcase.engine.result import SiteResult
from headingcase.engine.workspace import Workspace
from headingcase.fix.configuring import (
    baseline_of,
    baseline_setting,
    configure,
    is_switched_on,
    remove_baseline_setting,
    writable_baseline,
)
from headingcase.reports.notes import argument, cited, path_argument
from headingcase.reports.progress import done_lines, left_lines
from headingcase.settings.editor.syntax import EXTENSION, new_settings, setting_line
from headingcase.settings.layers import OWN_FILE
from headingcase.sites.discovery import configs_beside, read_site
from headingcase.sites.site import Site
from headingcase.styles.catalog import STYLES

_WAYS = {
    "review": "Choose the spelling of each heading in doubt, and take or refuse each fix.",
    "fix what is sure": "Fix the findings, and accept the doubts in a baseline.",
    "accept it all": "Change no page. A baseline accepts today's headings, so only new ones fail.",
}


@dataclass
class Setup:
    path: str
    style: str | None
    yes: bool
    build: bool
    tally: Tally = field(default_factory=Tally)
    results: list[SiteResult] = field(default_factory=list)
    """Each site that was set up, as it stands afterwards."""
    is_incomplete: bool = False
    has_several_sites: bool = False
    styles: dict[Path, Styles] = field(default_factory=dict)
    """The style of the site in each folder. A second configuration there gets the same."""

    def run(self) -> None:
        workspace = open_paths(self.path, build=self.build)
        workspace.judge()  # This finds the pages that cannot be judged.
        terminal.finish(workspace)  # A baseline of part of the site would be misleading.
        # Set up a site before the one it inherits from. Once the child has its own `plugins`,
        # editing the parent's no longer affects it.
        sites = sorted(workspace.sites, key=lambda each: -parent_count(each.site))
        self.has_several_sites = len(sites) > 1
        try:
            for number, opened in enumerate(sites, 1):
                if self.tally.has_quit:
                    break
                if self.has_several_sites:
                    show(f"Site {number} of {len(sites)}")
                self._visit_folder(self._current(opened))
        finally:  # After Ctrl-C too, since the plugin may be on by then.
            if self.tally.files:
                self._sum_up()
        if self.is_incomplete:
            sys.exit(terminal.EXIT_FINDINGS)

    def _visit_folder(self, opened: OpenSite) -> None:
        self._visit(opened, Styles.both(self.style) if self.style else None)
        if style := self.styles.get(opened.site.root):
            for config in configs_beside(opened.site.config):
                self._visit(self._open(config), style, is_second=True)

    def _choose(self, answers: Mapping[str, str]) -> str | None:
        """None if the user leaves this site as it is."""
        leave = {"next site": "Leave this site as it is."} if self.has_several_sites else {}
        answer = choose({**answers, **leave, "quit": "Stop, and leave this site as it is."})
        self.tally.has_quit = answer == "quit"
        return answer if answer in answers else None

    def _sum_up(self) -> None:
        show("Changed:", *(f"  {name}" for name in sorted(map(shown, self.tally.files))), "")
        if self.results:
            arguments = (argument(self.path) if self.path != "." else "") + " --build" * self.build
            show(*done_lines(self.tally), *left_lines(self.results, arguments))
        lead, line = requirement()
        show(lead)
        click.echo(f"  {printable(line)}")  # Not wrapped, since it is code.

    def _visit(self, opened: OpenSite, style: Styles | None, *, is_second: bool = False) -> None:
        """Set up one site, if it needs it.

        `is_second` means that another configuration in the same folder has just been set up.
        """
        site = opened.site
        name = shown(site.config if site.config and configs_beside(site.config) else site.source)
        show(f"{name}: {counted(opened.page_count, 'page')}")
        repository = repository_of(real(self.path))
        if repository and repository_of(real(site.root)) != repository:
            show("It is outside this repository. To set it up, run init there.")
        elif is_set_up(site):
            self.styles[site.root] = Styles.of(site.settings)
            self._leave_alone(site)
        else:
            self._set_up(opened, style, is_second)
        show("")

    def _leave_alone(self, site: Site) -> None:
        if site.settings.baseline or not baseline_of(site).exists():
            show("It already has a style, and is set up. Nothing was changed.")
        elif self.yes or can_ask():
            self._configure(site, {})
        else:
            show("With --yes, init would add the baseline setting.")

    def _set_up(self, opened: OpenSite, style: Styles | None, is_second: bool) -> None:
        site, votes = opened.site, count_votes(opened)
        offered = offers(opened, votes, style)
        _describe(opened, votes, offered)
        if upgrades := [] if is_switched_on(site) else obstacles(site):
            show("The plugin stays off, since it would break this site's build:")
            show(*(f"  {each}" for each in upgrades))
            show("Then run init again. If the docs are built elsewhere, add the plugin by hand.")
        if not (self.yes or can_ask()):
            self.styles[site.root] = offered[0].effective_styles
            in_config = site.host != "mystmd" and not upgrades
            place = f" in {shown(site.config)}" if site.config and in_config else ""
            show(
                f"Nothing was written. With --yes, init would set up {offered[0].styles}{place}, "
                "and accept today's headings in a baseline."
            )
            return
        chosen = (
            offered[0] if self.yes or len(offered) == 1 else _ask_for_style(offered, self._choose)
        )
        if chosen is None:
            return
        way: str | None = "accept it all"
        if not (self.yes or is_second) and (chosen.result.wrong or chosen.result.in_doubt):
            show("", "What about the headings that are there today?")
            way = self._choose(_WAYS)
        if way:
            self.styles[site.root] = chosen.effective_styles
            self.is_incomplete |= bool(upgrades)
            try:
                self._adopt(opened, chosen, way, may_switch_on=not upgrades)
            except HeadingcaseError as error:
                self.is_incomplete = True
                show(str(error))

    def _adopt(self, opened: OpenSite, chosen: Proposal, way: str, *, may_switch_on: bool) -> None:
        values = chosen.values
        site = opened.site
        # Check that the baseline is writable before changing anything. With the plugin on and no
        # baseline, the existing findings would fail the build.
        baseline = writable_baseline(site)
        is_new = not (baseline.exists() or site.settings.baseline)
        opened = opened.with_changes(settings=values)
        if way == "fix what is sure":
            written, failures = fix_workspace(Workspace.of(opened), write=True)
            terminal.warn(*failures)
            fixed, files = sum(each.headings for each in written), {each.path for each in written}
            self.tally.add(Tally(fixed, files=files))
            opened = self._current(opened)
        # Write the baseline before the review, so that the build passes whenever the user quits.
        self._accept(opened)
        settings = self._configure(
            site, values, switch_on=may_switch_on and not is_switched_on(site)
        )
        opened = self._current(opened)
        if baseline.exists():
            opened = opened.with_changes(settings={"baseline": baseline})
        if way == "review":
            reviewed, tally = ask_questions(Workspace.of(opened), all_at_once=True)
            self.tally.add(tally)
            self._accept(reviewed.sites[0])
            opened = self._current(reviewed.sites[0])
            if is_new and settings and not Baseline.read(baseline).entries:
                self._remove(baseline, settings)
        self.results.append(opened.judge())
        if not self.build and any("--build" in note for note in opened.notes):
            accept = cited(f"headingcase baseline{path_argument(site)} --build")
            show(
                "Some settings are computed, so only --build sees what the build sees. If the "
                f"build warns, run {accept}."
            )

    def _accept(self, opened: OpenSite) -> None:
        # Do not prune if the folder has another configuration: an entry that matches nothing in
        # this site may belong to that one.
        if update := update_baseline(opened, prune=not configs_beside(opened.site.config)):
            self.tally.files.add(update.path)

    def _remove(self, baseline: Path, settings: Path) -> None:
        """Take back a baseline that the review has emptied, with its setting."""
        remove_baseline_setting(settings)
        baseline.unlink(missing_ok=True)
        self.tally.files -= {baseline, real(baseline)}

    def _configure(
        self, site: Site, values: Mapping[str, str], *, switch_on: bool = False
    ) -> Path | None:
        """Returns the settings file, if one was written."""
        with_baseline = baseline_of(site).exists() and not site.settings.baseline
        if not (values or with_baseline or switch_on):
            return None
        try:
            file = configure(site, values, with_baseline=with_baseline, switch_on=switch_on)
        except HeadingcaseError as error:
            self.is_incomplete = True
            own = site.config or site.root / OWN_FILE
            values = {**values, **(baseline_setting(site, own) if with_baseline else {})}
            lines = new_settings(
                values, site.syntax if switch_on or is_switched_on(site) else "none"
            )
            if site.syntax == "sphinx" and switch_on:
                lines.insert(0, f'extensions = [*extensions, "{EXTENSION}"]')
            show(f"{error} To finish by hand, merge these lines into the site's own settings:")
            click.echo("\n".join(map(printable, lines)))  # Not wrapped, since they are code.
            return None
        self.tally.files.add(file)
        return file

    def _current(self, opened: OpenSite) -> OpenSite:
        """The site with the files read again that `init` has written, for it or an earlier site."""
        return opened.with_changes(dict.fromkeys(map(real, self.tally.files)))

    def _open(self, config: Path) -> OpenSite:
        """Open a further configuration in a site's folder. Site discovery finds only one there."""
        site = read_site(config, {})
        return OpenSite(built_site(site, {}) if self.build else site)


def _describe(opened: OpenSite, votes: SiteVotes, offered: list[Proposal]) -> None:
    if not offered[0].values:
        show("It already has a style, which stays.")
    elif len(offered) > 1:
        apart = {"Page titles": votes.title, "Other headings": votes.headings}
        for what, (sentence, title) in (
            apart if votes.differ else {"Headings": votes.total}
        ).items():
            show(f"{what} in sentence case: {sentence:,}. In title case: {title:,}.")
    show(*map(_cost_of, offered))
    if has_unchecked_captions(opened):
        line = setting_line("captions", offered[0].effective_styles.headings, opened.site.syntax)
        show(f"Tab and admonition titles are checked only if you add a setting such as {line}")


def _cost_of(proposal: Proposal) -> str:
    """A proposal's line. Like the survey, it also counts what a baseline already accepts."""
    styles, result = proposal.effective_styles, proposal.without_baseline
    name = _answer_for(proposal) + (f" ({styles})" if styles.is_mixed else "")
    line = f"  {name}: {counted(len(result.wrong), 'finding')}, {len(result.in_doubt):,} in doubt"
    if accepted := len(proposal.result.accepted):
        return f"{line}. The baseline already accepts {accepted:,} of these headings."
    return line


def _answer_for(proposal: Proposal) -> str:
    return "mixed" if proposal.styles.is_mixed else proposal.styles.title


def _ask_for_style(
    offered: list[Proposal], ask: Callable[[Mapping[str, str]], str | None]
) -> Proposal | None:
    by_answer = {_answer_for(each): each for each in offered}
    helps = {
        answer: f"Use {each.styles}" if each.styles.is_mixed else STYLES[answer].summary
        for answer, each in by_answer.items()
    }
    closest = _answer_for(offered[0])
    show("", f"Which style? The site is closest to {closest}. For another, use --style.")
    show("sentence is sentence case, and headline is title case.")
    return by_answer.get(ask(helps) or "")
