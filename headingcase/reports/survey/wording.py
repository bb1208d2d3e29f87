"""The sentences of a survey's report, and their layout in the terminal."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from headingcase.adoption.proposals import Proposal, Styles
from headingcase.adoption.survey import Survey
from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted, printable
from headingcase.settings.editor.syntax import setting_line, setting_name
from headingcase.styles.auto import FEWEST_VOTES, Votes
from headingcase.styles.case_detection import HeadingCase
from headingcase.styles.catalog import STYLES

_LARGEST_EVEN_SHARE = 0.55
_REPEATS_IN_A_GENERATED_FILE = 10

CASES: dict[HeadingCase | None, str] = {
    "sentence": "Sentence case",
    "title": "Title case",
    None: "Could be either",
}
TERMS = (
    "A finding is a heading that is wrong in this style. "
    "It fails a strict build, where warnings count as errors.",
    "A heading in doubt may be right or wrong, often because a word could be a name. "
    "It fails nothing.",
)
ON_STYLES = (
    "A style is a set of rules for the capitals in a heading. "
    "To count the findings in another style, run the survey with --style."
)


class Step(NamedTuple):
    purpose: str
    lines: Sequence[str]
    """A command, or the lines of some settings."""


def as_text(survey: Survey) -> str:
    """The report for a terminal. The verdict follows the tables, so it does not scroll away."""
    blocks = [[f"Site {shown(survey.site.source)}: {size(survey)}"]]
    if survey.heading_count:
        blocks += [*_case_tables(survey), list(on_cases(survey)), _style_table(survey), [ON_STYLES]]
        blocks.append([verdict(survey), cost(survey), *TERMS, *remarks(survey)])
        blocks.append([line for step in steps(survey) for line in _step_lines(step)])
    else:
        blocks.append([verdict(survey)])
    return "\n\n".join("\n".join(map(printable, lines)) for lines in blocks)


def size(survey: Survey) -> str:
    return f"{counted(survey.heading_count, 'heading')} on {counted(survey.page_count, 'page')}"


def verdict(survey: Survey) -> str:
    if not survey.heading_count:
        return "This site has no headings to check, so there is no style to recommend."
    if survey.votes.differ:
        titles, headings = (
            f"{_leader(each)} ({max(each):,} of {sum(each):,})" for each in survey.votes
        )
        return f"Page titles follow {titles}, but other headings follow {headings}."
    votes = survey.votes.total
    other = "sentence case" if votes.leader.is_title_case else "title case"
    counts = f"{counted(max(votes), 'heading')} in {_leader(votes)}, {min(votes):,} in {other}"
    if sum(votes) < FEWEST_VOTES:
        return f"There are too few headings to tell which case the site follows: {counts}."
    if votes.winner:
        return f"The site follows {_leader(votes)}: {counts}."
    if max(votes) > _LARGEST_EVEN_SHARE * sum(votes):
        return f"The site uses both cases, but leans to {_leader(votes)}: {counts}."
    return f"The site is evenly split, so either case is a fair choice: {counts}."


def cost(survey: Survey) -> str:
    findings, doubts = cost_parts(survey)
    return f"{cost_lead(survey)} {findings} and {doubts}."


def cost_lead(survey: Survey) -> str:
    styles = survey.shown.effective_styles
    pages = "these pages" if survey.is_partial else "the site"
    verb = "would have" if survey.shown.values else "have" if survey.is_partial else "has"
    return f"With {_in_words(styles)}, {pages} {verb}"


def cost_parts(survey: Survey) -> tuple[str, str]:
    doubts = counted(len(survey.doubts), "heading")
    return counted(len(survey.findings), "finding"), f"{doubts} in doubt"


def role_of(proposal: Proposal, survey: Survey) -> str:
    """What sets a row of the table of styles apart from the others, if anything."""
    if not proposal.values:
        return "the site's style"
    return "recommended" if proposal.styles == survey.recommended else ""


def on_cases(survey: Survey) -> Iterator[str]:
    yield (
        '"Add a new page" is in sentence case, and "Add a New Page" is in title case. '
        'A short heading such as "Overview" could be either.'
    )
    yield "A heading that appears many times is counted once."
    if survey.cases_of("title", "section") != survey.votes.total:
        yield (
            "The tables count every heading. The summary leaves out generated headings, and those "
            "whose level, folder or page has a style of its own."
        )


def remarks(survey: Survey) -> Iterator[str]:
    settings = survey.site.settings
    if survey.has_style and survey.shown.values:
        yield f"Today the site is set to {_in_words(Styles.of(settings))}."
    yield from _on_kept_settings(survey)
    if settings.baseline:
        yield (
            "The site has a baseline, a file of accepted findings that fail nothing. "
            "These numbers include the accepted ones."
        )
    if settings.severity == "info":
        yield 'The site sets severity to "info", so for now its findings fail nothing.'
    yield from _on_navigation(survey)
    yield from _on_a_changelog(survey)


def steps(survey: Survey) -> Iterator[Step]:
    """What to do next. Each command and setting gives the numbers that the survey shows."""
    site, proposal = survey.site, survey.shown

    def command(purpose: str, words: str) -> Step:
        return Step(purpose, [f"headingcase {words}{survey.arguments}"])

    def check(flags: str, when: str = "") -> Step:
        words = f"check{flags}{' --no-baseline' * bool(site.settings.baseline)}"
        if survey.findings:
            return command(f"See what a fix would change{when}", f"{words} --diff")
        return command(f"See that the site passes{when}", words)

    flag = _style_flag(survey)
    if flag is not None:
        yield check(flag)
    style = STYLES[proposal.styles.title]
    can_init = not survey.has_style and not style.is_vote and bool(style.scopes)
    if can_init:
        # No flag asks for two styles, but `init` offers the survey's recommendation first.
        words = "init" if proposal.styles.is_mixed else f"init --style {style.name}"
        yield command(f"Set up the {'whole ' * survey.is_partial}site in this style", words)
    elif flag is not None and (survey.findings or survey.doubts):
        yield command("Decide on each heading", f"review{flag}")
    if proposal.values:
        lines = [setting_line(*each, site.syntax) for each in proposal.values.items()]
        lead = "Or set the style yourself" if can_init else "To switch to this style, set it"
        yield Step(f"{lead} in the site's headingcase settings", lines)
    if flag is None and not can_init:
        yield check("", ", once that is set")


def _style_flag(survey: Survey) -> str | None:
    """The flag with which `check` and `review` see the survey's findings. None if there is none.

    For those commands, `--style` replaces every style of the site, also `navigation` and `levels`.
    """
    settings, styles = survey.site.settings, survey.shown.effective_styles
    if not survey.shown.values:
        return ""
    if styles.is_mixed or settings.navigation or settings.levels:
        return None
    return f" --style {styles.title}"


def _on_kept_settings(survey: Survey) -> Iterator[str]:
    site, values = survey.site, survey.shown.values
    if not values:
        return
    kept = [
        setting_name(name, site.host)
        for name in ("title", "headings", "levels", "navigation")
        if getattr(site.settings, name) and name not in values
    ]
    if kept:
        noun = "settings as they are" if len(kept) > 1 else "setting as it is"
        yield f"These numbers keep the site's {' and '.join(kept)} {noun}."


def _on_navigation(survey: Survey) -> Iterator[str]:
    count = sum(each.heading.scope == "navigation" for each in survey.findings)
    votes, settings = survey.cases_of("navigation"), survey.shown.result.site.settings
    style = STYLES[settings.navigation or settings.title or settings.style]
    is_other_case = style.can_convert and votes.leader.is_title_case != style.is_title_case
    if count and is_other_case and any(votes):
        own = setting_line("navigation", votes.leader.name, survey.site.syntax)
        yield (
            f"The site's navigation labels give {counted(count, 'finding')}. The labels "
            f"lean to {_leader(votes)}. To keep them that way, also set {own}."
        )


def _on_a_changelog(survey: Survey) -> Iterator[str]:
    """Suggest excluding a file that repeats one finding many times, like a generated changelog.

    The tool that writes such a file would undo a fix with the next release.
    """
    found = [(each.heading.place.path, each.heading.text) for each in survey.findings]
    for (path, text), times in Counter(found).most_common(1):
        if times >= _REPEATS_IN_A_GENERATED_FILE:
            count = sum(other == path for other, _ in found)
            yield (
                f"{count:,} of the findings are in {relative(path, survey.site.source)}, which has "
                f'"{text}" {times:,} times. If a tool writes that file, add the file to the '
                f"{setting_name('exclude', survey.site.host)} setting."
            )


def _in_words(styles: Styles) -> str:
    rest = f' for page titles and "{styles.headings}" for other headings' if styles.is_mixed else ""
    return f'the "{styles.title}" style{rest}'


def _leader(votes: Votes) -> str:
    return "title case" if votes.leader.is_title_case else "sentence case"


def _step_lines(step: Step) -> list[str]:
    if len(step.lines) == 1:
        return [f"{step.purpose}: {step.lines[0]}"]
    return [f"{step.purpose}:", *(f"  {line}" for line in step.lines)]


def _case_tables(survey: Survey) -> Iterator[list[str]]:
    for name, rows in survey.splits.items():
        cells = [(row, *(f"{each[case]:,}" for case in CASES)) for row, each in rows.items()]
        if cells:
            yield _table((name, *CASES.values()), *cells)


def _style_table(survey: Survey) -> list[str]:
    rows = [
        (
            str(each.effective_styles),
            f"{len(each.result.wrong):,}",
            f"{len(each.result.in_doubt):,}",
        )
        for each in survey.proposals
    ]
    head, *lines = _table(("Style", "Findings", "In doubt"), *rows)
    roles = (role_of(each, survey) for each in survey.proposals)
    return [head, *(f"{line}  {role}".rstrip() for line, role in zip(lines, roles, strict=True))]


def _table(*rows: Sequence[str]) -> list[str]:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in rows]
