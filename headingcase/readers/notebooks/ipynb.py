"""The cells of an `.ipynb` file, with the place of each character of their source."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.base.paths import shown
from headingcase.model.heading import Piece
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.notebooks.cells import read_cell
from headingcase.readers.source_map import json_string_pieces

_VALUE_START = re.compile(r"[^\s,:]")
_DECODER = json.JSONDecoder()


def read_notebook(page: PageBuilder, markup: Markup) -> None:
    text = page.sources.text(page.file, "utf-8")
    cells = _cells(text, page.file)
    whole, size = Excerpt.of(page.file, text), 0
    starts = _children(text, _member(text, text.index("{"), "cells"))
    for number, (cell, start) in enumerate(zip(cells, starts, strict=True), 1):
        page.cell, at = number, whole.place_of(start)
        lines = cell.get("source") if isinstance(cell, dict) else None
        if not isinstance(lines, str | list) or not all(isinstance(line, str) for line in lines):
            raise UnreadableError(f"{at}: not a valid notebook: cell {number} has no source")
        source = "".join(lines)
        if (size := size + len(source)) > limits.PAGE_BYTES:
            raise UnreadableError(
                f"{at}: the cells are larger than the limit of {limits.PAGE_BYTES:,} bytes"
            )
        kind = cell.get("cell_type")
        if kind == "code":
            page.code.append(source)
            page.keep_next = False
        elif kind in ("markdown", "raw"):
            metadata = cell["metadata"] if isinstance(cell.get("metadata"), dict) else {}
            pieces = _source_pieces(whole, _member(text, start, "source"))
            read_cell(page, markup, kind, metadata, page.source_map.excerpt(pieces))


def _cells(text: str, file: Path) -> list[Any]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        problem = "it has a merge conflict" if "\n<<<<<<<" in text else error.msg
        raise UnreadableError(
            f"{shown(file)}:{error.lineno}: not a valid notebook: {problem}"
        ) from None
    except (RecursionError, ValueError):
        data = None
    cells = data.get("cells") if isinstance(data, dict) else None
    if not isinstance(cells, list):
        raise UnreadableError(
            f"{shown(file)}:1: not a notebook of format 4: it has no list of cells"
        )
    return cells


def _source_pieces(whole: Excerpt, start: int) -> Iterator[Piece]:
    """The pieces of a cell's source, which is one JSON string or a list of them."""
    text = whole.text
    for opening in _children(text, start) if text[start] == "[" else [start]:
        end = _DECODER.raw_decode(text, opening)[1]
        yield from json_string_pieces(text[opening + 1 : end - 1], whole.place_of(opening + 1))


def _children(text: str, start: int) -> Iterator[int]:
    """The offset of each item of a valid list, or of each key and each value of an object."""
    position = start + 1
    while (value := _VALUE_START.search(text, position)) and value[0] not in "]}":
        yield value.start()
        position = _DECODER.raw_decode(text, value.start())[1]


def _member(text: str, start: int, name: str) -> int:
    """The offset of a key's value. If the key is repeated, the last one wins, as in `json`."""
    offsets = list(_children(text, start))
    pairs = zip(offsets[::2], offsets[1::2], strict=True)
    return [value for key, value in pairs if _DECODER.raw_decode(text, key)[0] == name][-1]
