"""What a heading's parent and siblings say about it."""

import re
from collections import defaultdict
from collections.abc import Sequence

from headingcase.english import classes
from headingcase.styles.line import Line

_OPENER = re.compile(r"(?::[\w+-]+:|\W)*+(\w*)")  # The first word, after any :emoji:
_MAY_CONTINUE = re.compile(r"(?::[\w+-]+:|\W)*+[a-z]+ ")
_CONTINUERS = classes.PREPOSITIONS | classes.words("for in on to as using")


def mark_continuations(lines: list[Line], depths: Sequence[int]) -> None:
    """Mark the siblings that all continue their parent: `with pip`, `with Docker`."""
    if not any(map(_MAY_CONTINUE.match, [line.text for line in lines])):
        return
    siblings = defaultdict(list)
    ancestors: list[int] = []
    for index, depth in enumerate(depths):
        if depth:
            while ancestors and depths[ancestors[-1]] >= depth:
                ancestors.pop()
            if ancestors:
                siblings[ancestors[-1]].append(index)
            ancestors.append(index)
    for group in siblings.values():
        openers = {match[1] for index in group if (match := _OPENER.match(lines[index].text))}
        if len(group) > 1 and len(openers) == 1 and openers <= _CONTINUERS:
            for index in group:
                lines[index] = lines[index]._replace(continues_parent=True)
