"""Notebooks that are saved as scripts: jupytext's formats, and sphinx-gallery's examples."""

import re
from collections.abc import Iterator
from itertools import groupby, pairwise, takewhile

from headingcase.base.patterns import lazy_pattern
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt

MARKDOWN_CELL = re.compile(r"^# ?%%.*\[(?:markdown|md)\]", re.MULTILINE)  # # %% [markdown]
_CELL = lazy_pattern(r"# ?%%")
_GALLERY_BLOCK = lazy_pattern(r"# ?%%|#{20,}")
_STRING = lazy_pattern(
    r"""(?: [ \t]*+ (?:\#[^\n]*)? \n )*+              # blank lines and comments, and then
        [ \t]* [rRuU]? (\"{3}|'{3}) (.*?) \1          # a docstring
    """,
    re.VERBOSE | re.DOTALL,
)


def read_script(page: PageBuilder, markup: Markup) -> None:
    """Read a script in jupytext's percent format, or else in its light format."""
    script = page.load(page.file, "utf-8")
    is_percent = any(map(_CELL.match, script.lines))
    for is_text, cell in _percent_cells(script) if is_percent else _light_cells(script):
        if is_text:
            page.read(markup, _string(cell) or _uncommented(cell))
        else:
            page.code.extend(cell.lines)


def read_gallery_example(page: PageBuilder, markup: Markup) -> None:
    """An example's text is its docstring, and the comments directly below each `# %%`."""
    script = page.load(page.file, "utf-8")
    docstring = _string(script)
    if docstring:
        page.read(markup, docstring.dedented())
    rest = script[docstring.place(-1).line :] if docstring else script
    for marker, block in _split_at(rest, _GALLERY_BLOCK):
        comments = len(list(takewhile(_is_comment, block.lines))) if marker else 0
        page.read(markup, _uncommented(block[:comments]))
        page.code.extend(block.lines[comments:])


def _split_at(script: Excerpt, marker: re.Pattern[str]) -> Iterator[tuple[str, Excerpt]]:
    """Each marker line with the lines up to the next. The first block's marker is empty."""
    rows = [row for row, line in enumerate(script.lines) if marker.match(line)]
    for start, end in pairwise([-1, *rows, len(script)]):
        yield script.lines[start] if start >= 0 else "", script[start + 1 : end]


def _percent_cells(script: Excerpt) -> Iterator[tuple[bool, Excerpt]]:
    for marker, cell in _split_at(script, _CELL):
        yield bool(MARKDOWN_CELL.match(marker)), cell


def _light_cells(script: Excerpt) -> Iterator[tuple[bool, Excerpt]]:
    """A paragraph of comments is text, unless it is the header or within `# +` and `# -`."""
    in_code = False
    for _, group in groupby(range(len(script)), lambda row: bool(script.lines[row].strip())):
        rows = list(group)
        cell = script[rows[0] : rows[-1] + 1]
        in_code = in_code or cell.lines[0].split()[:2] == ["#", "+"]
        is_header = cell.lines[0].startswith(("#!", "# -*-", "# ---"))
        yield not in_code and not is_header and all(map(_is_comment, cell.lines)), cell
        in_code = in_code and cell.lines[-1].strip() != "# -"


def _string(lines: Excerpt) -> Excerpt | None:
    """The content of the triple-quoted string that opens the lines."""
    match = _STRING.match(lines.text)
    return lines.between(*match.span(2)) if match else None


def _is_comment(line: str) -> bool:
    return line.startswith("#")


def _uncommented(lines: Excerpt) -> Excerpt:
    return lines.without_margin(2 if line[:2] == "# " else line[:1] == "#" for line in lines.lines)
