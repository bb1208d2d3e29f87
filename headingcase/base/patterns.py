"""Regular expressions that are compiled on first use.

Compiling is most of a reader's import time, and a site needs few of the patterns.
"""

import re
from typing import cast


class _LazyPattern:
    def __init__(self, source: str, flags: int) -> None:
        self._arguments = (source, flags)

    def __getattr__(self, name: str) -> object:
        value = getattr(re.compile(*self._arguments), name)
        setattr(self, name, value)  # Later lookups find it without coming here.
        return value


def lazy_pattern(source: str, flags: int = 0) -> re.Pattern[str]:
    """A stand-in for `re.compile`. Call its methods: the functions of `re` do not accept it."""
    return cast(re.Pattern[str], _LazyPattern(source, flags))
