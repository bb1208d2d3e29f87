"""A survey for the terminal."""

from collections.abc import Iterator, Sequence

from headingcase.adoption.survey import Survey
from headingcase.base.paths import shown
from headingcase.base.wording import printable
from headingcase.reports.survey import wording


def render(survey: Survey, arguments: str) -> str:
    """The verdict comes last, where a terminal shows it."""
    blocks = [[f"Site {shown(survey.site.source)}: {wording.size(survey)}"]]
    if survey.headings:
        blocks += [
            *_tables(survey),
            [wording.verdict(survey), wording.cost(survey), *wording.remarks(survey)],
            [f"{purpose}: {command}" for purpose, command in wording.steps(survey, arguments)],
        ]
    else:
        blocks.append([wording.verdict(survey)])
    return "\n\n".join("\n".join(map(printable, lines)) for lines in blocks)


def _tables(survey: Survey) -> Iterator[list[str]]:
    for name, rows in survey.splits.items():
        cells = [(row, each["sentence"], each["title"], each[None]) for row, each in rows.items()]
        if cells:
            yield _table((name, "Sentence case", "Title case", "Could be either"), cells)
    yield ["A repeated heading counts once in each row above."]
    yield _table(("Style", "Findings"), list(survey.costs.items()))


def _table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> list[str]:
    cells = [list(map(str, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in cells
    ]
