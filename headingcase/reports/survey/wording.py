"""What a survey concludes and advises, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from headingcase.adoption.splits import votes_apart, votes_in
from headingcase.adoption.survey import Survey, styles_of
from headingcase.base.paths import relative
from headingcase.base.wording import counted
from headingcase.settings.editor.syntax import setting_line, setting_name
from headingcase.sites.site import Site
from headingcase.styles.auto import AUTO, FEWEST_VOTES, Votes
from headingcase.styles.catalog import STYLES

_EXTENSION = "sphinx_headingcase"
_LARGEST_EVEN_SHARE = 0.55
_REPEATS_IN_A_GENERATED_FILE = 10


class Step(NamedTuple):
    purpose: str
    command: str


def size(survey: Survey) -> str:
    return f"{counted(survey.headings, 'heading')} on {counted(survey.loaded.page_count, 'page')}"


def verdict(survey: Survey) -> str:
    if not survey.headings:
        return "This site has no headings to judge, so there is no style to recommend."
    if apart := votes_apart(survey.splits):
        titles, headings = apart
        return (
            f"Titles follow {_leader(titles)} ({max(titles):,} to {min(titles):,}), and other "
            f"headings {_leader(headings)} ({max(headings):,} to {min(headings):,})."
        )
    votes = votes_in(survey.splits, "titles", "headings")
    counts = f"{counted(votes.sentence, 'heading')} in sentence case, {votes.title:,} in title case"
    if sum(votes) < FEWEST_VOTES:
        return f"Too few headings show a case to tell the site's: {counts}."
    if votes.winner:
        return f"The site follows {_leader(votes)}: {counts}."
    if max(votes) > _LARGEST_EVEN_SHARE * sum(votes):
        return f"The site is mixed, but leans to {_leader(votes)}: {counts}."
    return f"The site is evenly split, so either case is a fair choice: {counts}."


def cost(survey: Survey) -> str:
    findings = counted(len(survey.recommended.findings), "finding")
    return f"Recommended settings, which bring {findings}:"


def remarks(survey: Survey) -> Iterator[str]:
    site = survey.site
    if survey.is_configured:
        yield "The site has these settings already."
    elif (styles := styles_of(site.settings)) == {"style": AUTO.name}:
        yield "The site has no style set yet."
    else:
        yield f"The site now has {_lines(styles, site)}."
    if (
        site.host == "sphinx"
        and site.config
        and _EXTENSION.encode() not in site.config.read_bytes()
    ):
        yield f'Builds check nothing until you add "{_EXTENSION}" to extensions in conf.py.'
    if site.settings.baseline:
        yield "It has a baseline too, which these numbers leave aside."
    if cheaper := survey.cheaper:
        mix, findings = _lines(cheaper.styles, site), counted(len(cheaper.findings), "finding")
        yield f"If titles may differ from headings, {mix} bring {findings}."
    yield from _on_navigation(survey)
    yield from _on_a_changelog(survey)


def steps(survey: Survey, arguments: str) -> list[Step]:
    """The commands to run next. `arguments` select what was surveyed."""
    if not survey.recommended.findings:
        return [Step("See that the site passes", f"headingcase check{arguments}")]
    also_accepted = " --no-baseline" * bool(survey.site.settings.baseline)
    return [
        Step("Read what a fix would change", f"headingcase check --diff{also_accepted}{arguments}"),
        Step("Fix it", f"headingcase check --fix{also_accepted}{arguments}"),
        Step("Or accept today's findings", f"headingcase baseline{arguments}"),
    ]


def _on_navigation(survey: Survey) -> Iterator[str]:
    findings = [each for each in survey.recommended.findings if each.scope == "navigation"]
    votes = votes_in(survey.splits, "navigation")
    is_other_case = (
        findings and votes.leader.is_title_case != STYLES[findings[0].style].is_title_case
    )
    if is_other_case and any(votes):
        own = setting_line("navigation", votes.leader.name, survey.site.host)
        yield (
            f"Navigation labels have no vote, and bring {counted(len(findings), 'finding')}. "
            f"Most are in {_leader(votes)}; to keep that, add {own}."
        )


def _on_a_changelog(survey: Survey) -> Iterator[str]:
    """A tool that writes the same headings with each release would undo a fix."""
    findings = survey.recommended.findings
    for (path, text), times in Counter((each.path, each.text) for each in findings).most_common(1):
        if times >= _REPEATS_IN_A_GENERATED_FILE:
            count = sum(each.path == path for each in findings)
            yield (
                f"{count:,} of the findings are in {relative(path, survey.site.source)}, which has "
                f'"{text}" {times:,} times. If a tool writes that file, put it in the '
                f"{setting_name('exclude', survey.site.host)} setting."
            )


def _leader(votes: Votes) -> str:
    return "title case" if votes.leader.is_title_case else "sentence case"


def _lines(styles: Mapping[str, str], site: Site) -> str:
    return " and ".join(setting_line(name, style, site.host) for name, style in styles.items())
