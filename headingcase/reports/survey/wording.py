"""The sentences of a survey's report, and their layout in the terminal."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from headingcase.adoption.survey import Survey
from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted, printable
from headingcase.settings.editor.syntax import setting_line, setting_name
from headingcase.styles.auto import AUTO, FEWEST_VOTES, Votes
from headingcase.styles.catalog import STYLES

_LARGEST_EVEN_SHARE = 0.55
_REPEATS_IN_A_GENERATED_FILE = 10


def as_text(survey: Survey) -> str:
    """The report for a terminal. The verdict follows the tables, so it does not scroll away."""
    blocks = [[f"Site {shown(survey.site.source)}: {size(survey)}"]]
    if survey.heading_count:
        blocks += _tables(survey)
        blocks.append([verdict(survey), cost(survey), *remarks(survey)])
        blocks.append([f"{purpose}: {command}" for purpose, command in steps(survey)])
    else:
        blocks.append([verdict(survey)])
    return "\n\n".join("\n".join(map(printable, lines)) for lines in blocks)


def size(survey: Survey) -> str:
    return f"{counted(survey.heading_count, 'heading')} on {counted(survey.page_count, 'page')}"


def verdict(survey: Survey) -> str:
    if not survey.heading_count:
        return "This site has no headings to judge, so there is no style to recommend."
    if apart := survey.votes_apart():
        titles, headings = (f"{_leader(each)} ({max(each):,} to {min(each):,})" for each in apart)
        return f"Titles follow {titles}, and other headings {headings}."
    votes = survey.votes("titles", "headings")
    counts = f"{counted(votes.sentence, 'heading')} in sentence case, {votes.title:,} in title case"
    if sum(votes) < FEWEST_VOTES:
        return f"Too few headings show a case to tell the site's: {counts}."
    if votes.winner:
        return f"The site follows {_leader(votes)}: {counts}."
    if max(votes) > _LARGEST_EVEN_SHARE * sum(votes):
        return f"The site is mixed, but leans to {_leader(votes)}: {counts}."
    return f"The site is evenly split, so either case is a fair choice: {counts}."


def cost(survey: Survey) -> str:
    settings = _lines(survey.styles, survey) or f"the site's {_lines(survey.own_styles, survey)}"
    findings = counted(len(survey.findings), "finding")
    doubts = counted(len(survey.doubts), "heading")
    return f"With {settings}, it has {findings}, and {doubts} in doubt."


def remarks(survey: Survey) -> Iterator[str]:
    if not survey.has_style:
        yield "The site has no style set yet."
    elif survey.styles and survey.styles != survey.own_styles:
        yield f"The site now has {_lines(survey.own_styles, survey)}."
    if survey.site.settings.baseline:
        yield "It has a baseline, which these numbers leave aside."
    yield from _on_navigation(survey)
    yield from _on_a_changelog(survey)


def steps(survey: Survey) -> Iterator[tuple[str, str]]:
    """The commands to run next, each after its purpose."""
    style, arguments = survey.styles.get("style"), survey.arguments
    if survey.styles and not style:  # No flag gives titles and headings different styles.
        yield "Choose a style, and set the site up", f"headingcase init{arguments}"
        return
    flags = f" --style {style}" if style else ""
    check = f"headingcase check{flags}{' --no-baseline' * bool(survey.site.settings.baseline)}"
    if survey.findings:
        yield "Read what a fix would change", f"{check} --diff{arguments}"
    else:
        yield "See that the site passes", f"{check}{arguments}"
    if not survey.has_style and style != AUTO.name:
        yield "Set the site up in this style", f"headingcase init{flags}{arguments}"
    elif survey.findings or survey.doubts:
        yield "Go through them", f"headingcase review{flags}{arguments}"


def _on_navigation(survey: Survey) -> Iterator[str]:
    count = sum(each.heading.scope == "navigation" for each in survey.findings)
    votes, settings = survey.votes("navigation"), survey.site.settings.under(survey.styles)
    style = STYLES[settings.navigation or settings.title or settings.style]
    is_other_case = style.can_convert and votes.leader.is_title_case != style.is_title_case
    if count and is_other_case and any(votes):
        own = setting_line("navigation", votes.leader.name, survey.site.host)
        yield (
            f"Navigation labels have no vote, and bring {counted(count, 'finding')}. "
            f"Most are in {_leader(votes)}; to keep that, add {own}."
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
                f'"{text}" {times:,} times. If a tool writes that file, put it in the '
                f"{setting_name('exclude', survey.site.host)} setting."
            )


def _leader(votes: Votes) -> str:
    return "title case" if votes.leader.is_title_case else "sentence case"


def _lines(styles: Mapping[str, str], survey: Survey) -> str:
    return " and ".join(setting_line(*each, survey.site.host) for each in styles.items())


def _tables(survey: Survey) -> Iterator[list[str]]:
    for name, rows in survey.splits.items():
        cells = [(row, each["sentence"], each["title"], each[None]) for row, each in rows.items()]
        if cells:
            yield _table((name, "Sentence case", "Title case", "Could be either"), *cells)
    yield ["A repeated heading counts once in each row above."]
    yield _table(("Style", "Findings"), *survey.costs.items())


def _table(*rows: Sequence[object]) -> list[str]:
    cells = [list(map(str, row)) for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return ["  ".join([row[0].ljust(first), *map(str.rjust, row[1:], widths)]) for row in cells]
