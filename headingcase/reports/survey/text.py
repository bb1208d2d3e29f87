"""A survey for the terminal."""

from collections.abc import Iterator, Sequence

from headingcase.base.paths import shown
from headingcase.base.wording import counted, printable
from headingcase.reports.settings_syntax import setting_line, settings_block
from headingcase.styles.catalog import STYLES
from headingcase.survey.survey import Survey


def render(survey: Survey) -> str:
    size = f"{counted(survey.total, 'heading')} on {counted(survey.pages, 'page')}"
    blocks = [printable(f"Site {shown(survey.site.source)}: {size}")]
    for name, rows in survey.splits.items():
        cells = [
            (row, split["sentence"], split["title"], split[None]) for row, split in rows.items()
        ]
        blocks.append(_table((name, "Sentence case", "Title case", "Could be either"), cells))
    blocks.append(_table(("Style", "Findings"), list(survey.costs.items())))
    cost = counted(len(survey.findings), "finding")
    blocks.append(f"{survey.reason}\nRecommended settings, which bring {cost}:")
    blocks.append(settings_block(survey.recommended, survey.site))
    return "\n\n".join([*blocks, "\n".join(_advice(survey))])


def _advice(survey: Survey) -> Iterator[str]:
    site = survey.site
    if survey.cheaper:
        mix, count = survey.cheaper
        lines = " and ".join(setting_line(name, style, site) for name, style in mix.items())
        yield f"If titles may differ from headings, {lines} bring {counted(count, 'finding')}."
    if survey.is_configured:
        yield 'The site has these settings already. "headingcase check" shows where it stands.'
    elif not STYLES[site.settings.style].is_vote:
        yield f"The site now has {setting_line('style', site.settings.style, site)}."
    elif survey.findings:
        yield (
            'Add your settings. Then fix the findings with "headingcase check --fix", '
            'or accept them with "headingcase baseline".'
        )
    else:
        yield "Add them, and every new slip will be reported."


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells
    )
