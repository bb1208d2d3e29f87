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
from headingcase.model.place import Place
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.source_map import json_string_pieces

_VALUE_START = re.compile(r"[^\s,:]")
_DECODER = json.JSONDecoder()
_REMOVING_TAGS = ("remove-cell", "remove_cell")
_RST_TYPES = ("text/restructuredtext", "text/x-rst")


def read_notebook(page: PageBuilder, markup: Markup) -> None:
    text = page.sources.text(page.file, "utf-8")
    cells = _valid_cells(text, page.file)
    places, size = _Places(page.file, text), 0
    starts = _children(text, _member(text, text.index("{"), "cells"))
    for number, (cell, start) in enumerate(zip(cells, starts, strict=True), 1):
        page.cell, source = number, "".join(cell["source"])
        if (size := size + len(source)) > limits.PAGE_BYTES:
            raise UnreadableError(
                f"{places.at(start)}: the cells are larger than the limit of "
                f"{limits.PAGE_BYTES:,} bytes"
            )
        if inner := _markup_of(cell, markup):
            pieces = _source_pieces(text, _member(text, start, "source"), places)
            page.read(inner, page.source_map.excerpt(pieces))
        elif cell.get("cell_type") == "code":
            page.code.append(source)
            page.keep_next = False


def _valid_cells(text: str, file: Path) -> list[dict[str, Any]]:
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
    for index, cell in enumerate(cells):
        source = cell.get("source") if isinstance(cell, dict) else None
        if not isinstance(source, str | list) or not all(isinstance(line, str) for line in source):
            start = list(_children(text, _member(text, text.index("{"), "cells")))[index]
            raise UnreadableError(
                f"{_Places(file, text).at(start)}: not a valid notebook: "
                f"cell {index + 1} has no source"
            )
    return cells


def _markup_of(cell: dict[str, Any], markdown: Markup) -> Markup | None:
    """The markup of a cell, or None if the cell publishes no text."""
    metadata = cell["metadata"] if isinstance(cell.get("metadata"), dict) else {}
    tags = metadata["tags"] if isinstance(metadata.get("tags"), list) else []
    if metadata.get("nbsphinx") == "hidden" or any(tag in _REMOVING_TAGS for tag in tags):
        return None
    if cell.get("cell_type") == "raw":
        return "rst" if metadata.get("raw_mimetype", metadata.get("format")) in _RST_TYPES else None
    return markdown if cell.get("cell_type") == "markdown" else None


class _Places:
    """Turns offsets into places. Offsets must ascend, so that each line is counted once."""

    def __init__(self, file: Path, text: str) -> None:
        self._file, self._text = file, text
        self._offset, self._line, self._line_start = 0, 1, 0

    def at(self, offset: int) -> Place:
        if breaks := self._text.count("\n", self._offset, offset):
            self._line += breaks
            self._line_start = self._text.rindex("\n", self._offset, offset) + 1
        self._offset = offset
        return Place(self._file, self._line, offset - self._line_start + 1)


def _source_pieces(text: str, start: int, places: _Places) -> Iterator[Piece]:
    """The pieces of a cell's source, which is one JSON string or a list of them."""
    for opening in _children(text, start) if text[start] == "[" else [start]:
        end = _DECODER.raw_decode(text, opening)[1]
        yield from json_string_pieces(text[opening + 1 : end - 1], places.at(opening + 1))


def _children(text: str, start: int) -> Iterator[int]:
    """The offset of each item of a valid list, or of each key and each value of an object."""
    position = start + 1
    while (value := _VALUE_START.search(text, position)) and value[0] not in "]}":
        yield value.start()
        position = _DECODER.raw_decode(text, value.start())[1]


def _member(text: str, start: int, name: str) -> int:
    """The offset of a key's value. As in `json`, the last of equal keys counts."""
    offsets = list(_children(text, start))
    pairs = zip(offsets[::2], offsets[1::2], strict=True)
    return [value for key, value in pairs if _DECODER.raw_decode(text, key)[0] == name][-1]
