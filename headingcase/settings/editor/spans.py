"""Text edits for both Python and YAML files. `start` and `end` are offsets."""

import re


def replace(text: str, start: int, end: int, new: str) -> str:
    """Replace the span with `new`.

    If `new` has several lines, only the first replaces the span. The others go below the current
    line, so that a trailing comment remains on the line that it describes.
    """
    first, newline, further = new.partition("\n")
    line_end = text.index("\n", end)
    return text[:start] + first + text[end:line_end] + newline + further + text[line_end:]


def append_after(text: str, start: int, end: int, item: str) -> str:
    """Append `item` to a bracketed list or mapping, whose last item is at `start:end`.

    If that item is on a line of its own, the new item gets its own line too.
    """
    margin = _line_before(text, start)
    if margin.isspace() and re.match(r",?[ \t]*[#\n]", text[end:]):
        line = f"\n{margin}{item}"
        return replace(text, end, end, f"{line}," if text[end] == "," else f",{line}")
    return replace(text, end, end, f", {item}")


def remove(text: str, start: int, end: int) -> str:
    """Remove the span with its comma, and its line if that is then empty."""
    margin, after = _line_before(text, start), text[end:].removeprefix(",").lstrip(" ")
    if not margin.strip() and after.startswith("\n"):
        return text[:start].removesuffix(margin) + after[1:]
    return text[:start] + after


def _line_before(text: str, offset: int) -> str:
    return text[:offset].rpartition("\n")[2]
