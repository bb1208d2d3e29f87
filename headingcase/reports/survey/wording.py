"""What a survey concludes and advises, in words."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from headingcase.adoption.splits import votes_apart, votes_in
from headingcase.adoption.survey import Survey, has_style, styles_of
from headingcase.base.paths import relative
from headingcase.base.wording import counted
from headingcase.settings.editor.syntax import setting_line, setting_name
from headingcase.sites.site import Site
from headingcase.styles.auto import AUTO, FEWEST_VOTES, Votes
from headingcase.styles.catalog import STYLES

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
    settings, trial = _lines(survey.followed, survey.site), survey.trial
    if not survey.styles:
        settings = f"the site's {settings}"
    findings, doubts = (
        counted(len(trial.findings), "finding"),
        counted(len(trial.doubts), "heading"),
    )
    return f"With {settings}, it has {findings}, and {doubts} in doubt."


def remarks(survey: Survey) -> Iterator[str]:
    site = survey.site
    if not has_style(site):
        yield "The site has no style set yet."
    elif survey.followed != styles_of(site.settings):
        yield f"The site now has {_lines(styles_of(site.settings), site)}."
    if site.settings.baseline:
        yield "It has a baseline, which these numbers leave aside."
    yield from _on_navigation(survey)
    yield from _on_a_changelog(survey)


def steps(survey: Survey, arguments: str) -> list[Step]:
    """The commands to run next. `arguments` select what was surveyed."""
    site, trial, style = survey.site, survey.trial, survey.styles.get("style")
    if survey.styles and not style:  # No flag gives titles and headings different styles.
        return [Step("Choose a style, and set the site up", f"headingcase init{arguments}")]
    flags = f" --style {style}" if style else ""
    check = f"headingcase check{flags}{' --no-baseline' * bool(site.settings.baseline)}"
    if trial.findings:
        result = [Step("Read what a fix would change", f"{check} --diff{arguments}")]
    else:
        result = [Step("See that the site passes", f"{check}{arguments}")]
    if not has_style(site) and style != AUTO.name:
        result.append(Step("Set the site up in this style", f"headingcase init{flags}{arguments}"))
    elif trial.findings or trial.doubts:
        result.append(Step("Go through them", f"headingcase review{flags}{arguments}"))
    return result


def _on_navigation(survey: Survey) -> Iterator[str]:
    count = sum(each.heading.scope == "navigation" for each in survey.trial.findings)
    votes, settings = (
        votes_in(survey.splits, "navigation"),
        survey.site.settings.under(survey.styles),
    )
    style = STYLES[settings.navigation or settings.title or settings.style]
    is_other_case = style.can_convert and votes.leader.is_title_case != style.is_title_case
    if count and is_other_case and any(votes):
        own = setting_line("navigation", votes.leader.name, survey.site.host)
        yield (
            f"Navigation labels have no vote, and bring {counted(count, 'finding')}. "
            f"Most are in {_leader(votes)}; to keep that, add {own}."
        )


def _on_a_changelog(survey: Survey) -> Iterator[str]:
    """A tool that writes the same headings with each release would undo a fix."""
    found = [(each.heading.place.path, each.heading.text) for each in survey.trial.findings]
    for (path, text), times in Counter(found).most_common(1):
        if times >= _REPEATS_IN_A_GENERATED_FILE:
            count = sum(other == path for other, _ in found)
            yield (
                f"{count:,} of the findings are in {relative(path, survey.site.source)}, which has "
                f'"{text}" {times:,} times. If a tool writes that file, put it in the '
                f"{setting_name('exclude', survey.site.host)} setting."
            )


def _leader(votes: Votes) -> str:
    return "title case" if votes.leader.is_title_case else "sentence case"


def _lines(styles: Mapping[str, str], site: Site) -> str:
    return " and ".join(setting_line(name, style, site.host) for name, style in styles.items())
