"""Notebooks that are saved as text: jupytext's formats, and sphinx-gallery's examples."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from headingcase.base.patterns import lazy_pattern
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.front_matter import read_front_matter, split_front_matter
from headingcase.readers.notebooks.cells import read_cell

# The lines that divide cells, in each format.
_PERCENT = lazy_pattern(r"\s*#\s*(?:%%+(?:\s|$)|<codecell>|In\[[\d ]*\])")
_LIGHT_START = lazy_pattern(r"#\s*(?:\+|region\b|\{\{\{)")
_LIGHT = lazy_pattern(r"#\s*(?:\+|region\b|\{\{\{|(?:-|endregion|\}\}\})\s*$)")
_MARKDOWN = lazy_pattern(
    r"\+\+\+|`+\{(?:code|raw)-cell|<!--\s*#(?:end)?(?:region|markdown|md|raw)\b"
)
_GALLERY = lazy_pattern(r"# ?%%|#{20,}")
_BLANK = lazy_pattern(r"\s*$")

_CELL_TYPE = lazy_pattern(r'\[(?:markdown|md|raw)\]|cell_type"?[=:] ?"(?:markdown|raw)')
_OPTION = lazy_pattern(r'([\w-]++)"?\s*[=:]\s*("[^"]*"|\[[^\]]*\])')  # tags=["a"], "tags": ["a"]
_TEXT_COMMENT = lazy_pattern(r"#(?!\s*[%!?]+[a-zA-Z])")  # Not a magic, such as `# %time`.
_HEADER = lazy_pattern(r"(?:#!.*\n)?(?:#.*coding[:=].*\n)?(?:# ?---\n(?:#.*\n)*?# ?---\n)?")
_MYST_HEADER = lazy_pattern(r"(?:file_format|format_name):\W*myst")
_FENCED_CODE = lazy_pattern(r"(?ms)^ {0,3}(```++|~~~++).*?(?:^ {0,3}\1|\Z)")
_COMMENT_OR_STRING = lazy_pattern(
    r"""\#[ ]-$ | \#.* (?: \n\#[ ](?:\+|region) .* )*   # In mid-paragraph, `# +` is a list item.
      | (\"{3}|'{3}) (?s: \\. | [^\\] )*? (?: \1 | \Z )
      | (["']) (?: \\. | [^\\\n] )*? (?: \2 | $ )
    """,
    re.VERBOSE | re.MULTILINE,
)
_DOCSTRING = lazy_pattern(
    r"""(?: [ \t]*+ (?:\#[^\n]*)? \n )*+              # blank lines and comments, and then
        [ \t]* [rRuU]? (\"{3}|'{3}) (.*?) \1          # a docstring
    """,
    re.VERBOSE | re.DOTALL,
)


def read_script(page: PageBuilder, markup: Markup) -> None:
    """Read a jupytext notebook, and guess its format as jupytext does."""
    script = page.load(page.file)
    if page.path.suffix.lower() != ".py":
        _read_markdown_notebook(script, page, markup)
        return
    cells = list(_split_at(script, _PERCENT))
    if len(cells) == 1 and sum(line.startswith("#" * 20) for line in script.lines) > 1:
        read_gallery_example(page, markup)
        return
    for marker, cell in cells if len(cells) > 1 else _light_cells(script):
        if stated := _CELL_TYPE.search(marker):
            kind = "raw" if "raw" in stated[0] else "markdown"
            read_cell(page, markup, kind, _metadata(marker), _docstring(cell) or _uncommented(cell))
        else:
            page.code.extend(cell.lines)


def read_gallery_example(page: PageBuilder, markup: Markup) -> None:
    """An example's text is its docstring, and the comments directly below each `# %%`."""
    script = page.load(page.file, "utf-8")
    docstring = _docstring(script)
    if docstring:
        page.read(markup, docstring.dedented())
    rest = script[docstring.place(-1).line :] if docstring else script
    for marker, block in _split_at(rest, _GALLERY):
        comments = len(list(takewhile(lambda line: line[:1] == "#", block.lines))) if marker else 0
        page.read(markup, _uncommented(block[:comments]))
        page.code.extend(block.lines[comments:])


def _read_markdown_notebook(whole: Excerpt, page: PageBuilder, markup: Markup) -> None:
    body = read_front_matter(whole, page, markup)
    is_myst = _MYST_HEADER.search(split_front_matter(whole)[0].text)
    if page.dialect.notebook_host == "myst-nb" and page.path.suffix == ".md" and not is_myst:
        # Under myst-nb, a `.md` file without a MyST notebook header is an ordinary page.
        page.read(markup, body)
        return
    for start, end in pairwise([0, *_rows(body, _MARKDOWN, _FENCED_CODE), len(body)]):
        # The cell includes its marker line, since that line may open a code fence.
        cell = body[start:end]
        marker = cell.lines[0] if cell and _MARKDOWN.match(cell.lines[0]) else ""
        read_cell(page, markup, "raw" if "#raw" in marker else "markdown", _metadata(marker), cell)


def _light_cells(script: Excerpt) -> Iterator[tuple[str, Excerpt]]:
    """Split a script in jupytext's light format into cells, each with its marker line.

    `# +` and `# -` enclose explicit cells. Outside those, blank lines separate the cells, and a
    cell that has only comments is Markdown.
    """
    header = _HEADER.match(script.text)
    for marker, block in _split_at(script.between(header.end() if header else 0), _LIGHT):
        if _LIGHT_START.match(marker):
            yield marker, block
            continue
        for _, cell in _split_at(block, _BLANK):
            yield "[markdown]" if cell and all(map(_TEXT_COMMENT.match, cell.lines)) else "", cell


def _split_at(script: Excerpt, marker: re.Pattern[str]) -> Iterator[tuple[str, Excerpt]]:
    """Each marker line with the lines up to the next. The first block's marker is empty."""
    for start, end in pairwise([-1, *_rows(script, marker, _COMMENT_OR_STRING), len(script)]):
        yield script.lines[start] if start >= 0 else "", script[start + 1 : end]


def _rows(text: Excerpt, marker: re.Pattern[str], opaque: re.Pattern[str]) -> list[int]:
    """The rows that match `marker`, except those inside an `opaque` match, such as a string."""
    masked = opaque.sub(lambda match: match[0].replace("\n", "\nx"), text.text).split("\n")
    return [row for row in range(len(text)) if marker.match(masked[row])]


def _metadata(marker: str) -> dict[str, object]:
    """The strings and lists of strings among a marker's options."""
    return {
        key: re.findall('"([^"]*)"', value) if value[0] == "[" else value[1:-1]
        for key, value in _OPTION.findall(marker)
    }


def _docstring(lines: Excerpt) -> Excerpt | None:
    """The content of the triple-quoted string that opens the lines."""
    match = _DOCSTRING.match(lines.text)
    return lines.between(*match.span(2)) if match else None


def _uncommented(lines: Excerpt) -> Excerpt:
    return lines.without_margin(2 if line[:2] == "# " else line[:1] == "#" for line in lines.lines)
