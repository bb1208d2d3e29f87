"""Small helpers for the text of messages."""

import re
from collections.abc import Sequence

# Control characters, line separators, direction overrides and lone surrogates.
_CONTROL = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069\ud800-\udfff]"
)


def printable(text: str) -> str:
    """Replace control characters, so that users' text cannot move the cursor or add a line."""
    return _CONTROL.sub("\ufffd", text)


def counted(number: int, noun: str, plural: str = "") -> str:
    plural = plural or noun + ("es" if noun.endswith(("s", "x")) else "s")
    return f"{number:,} {noun if number == 1 else plural}"


def first_few(items: Sequence[str]) -> str:
    return ", ".join(items[:3]) + (", ..." if len(items) > 3 else "")
