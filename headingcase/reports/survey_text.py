"""A survey for the terminal."""

from collections.abc import Sequence

from headingcase.paths import shown
from headingcase.reports.message import counted, printable, settings_block
from headingcase.survey import Survey


def render(survey: Survey) -> str:
    size = f"{counted(survey.total, 'heading')} on {counted(survey.pages, 'page')}"
    blocks = [printable(f"Site {shown(survey.site.source)}: {size}")]
    for name, rows in survey.splits.items():
        cells = [
            (row, split["sentence"], split["title"], split[None]) for row, split in rows.items()
        ]
        blocks.append(_table((name, "Sentence case", "Title case", "Could be either"), cells))
    blocks.append(_table(("Style", "Findings"), list(survey.costs.items())))
    blocks.append(f"Recommended settings, which bring {counted(len(survey.findings), 'finding')}:")
    blocks.append(settings_block(survey.recommended, survey.site))
    if survey.findings:
        blocks.append(
            'Add them. Then fix the findings with "headingcase check --fix", '
            'or accept them with "headingcase baseline".'
        )
    return "\n\n".join(blocks)


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = [[printable(str(cell)) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return "\n".join(
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells
    )
