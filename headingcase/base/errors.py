"""The errors that users see as a message, never as a traceback."""

import os
from collections.abc import Iterable

TRACEBACK_VARIABLE = "HEADINGCASE_TRACEBACK"
"""When set, a bug in headingcase raises its exception. The tests set it."""


class HeadingcaseError(Exception):
    """Bad settings, bad usage, or a file that cannot be read or written."""


class UnreadableError(HeadingcaseError):
    """One file cannot be read. When it is a page, the other pages are still checked."""


def internal_error(error: Exception) -> str:
    """Describes an exception that shows a bug in headingcase. An expected error is raised again."""
    if isinstance(error, HeadingcaseError) or os.environ.get(TRACEBACK_VARIABLE):
        raise error
    return f"internal error ({type(error).__name__}: {error}), which is a bug in headingcase"


def did_you_mean(value: str, allowed: Iterable[str], prefix: str = "") -> str:
    """A "Did you mean" sentence for the closest allowed value, or an empty string."""
    import difflib

    matches = difflib.get_close_matches(value.lower(), list(allowed), n=3)
    # Prefer matches with the same first letter, since a typo is seldom there.
    matches.sort(key=lambda match: match[:1] != value[:1].lower())
    return f' Did you mean "{prefix}{matches[0]}"?' if matches else ""
