"""A change to a file that is more than a change of case. Only the editor makes these."""

from typing import NamedTuple

from headingcase.model.place import Place


class Splice(NamedTuple):
    at: Place
    text: str
    replaces: int = 0
    """How many characters of that line."""
