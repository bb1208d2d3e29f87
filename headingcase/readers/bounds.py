"""Checks input against `base/limits.py`."""

from headingcase.base import limits
from headingcase.base.errors import UnreadableError
from headingcase.model.place import Place


def check_length(source: str, at: Place) -> None:
    if len(source) > limits.HEADING_CHARACTERS:
        raise UnreadableError(
            f"{at}: a heading is longer than the limit of {limits.HEADING_CHARACTERS:,} characters"
        )


def check_nesting(depth: int, at: Place) -> None:
    if depth > limits.NESTING_DEPTH:
        raise UnreadableError(f"{at}: nested deeper than the limit of {limits.NESTING_DEPTH}")
