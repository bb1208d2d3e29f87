"""Recognizes keep comments, and comments that mark a file as generated."""

import re

from headingcase.base.patterns import lazy_pattern

KEEP = lazy_pattern(r"\s*headingcase:\s*keep\b", re.IGNORECASE)
"""Matches at the start of a keep comment's content."""

_OPENING = lazy_pattern(
    r"""\s*+(?:
        (?P<comment>
            <!--.*?-->
          | \.\.(?![ ]+[_|\[]|[ ]+\S+::)(?:[ ][^\n]*)?\n(?:\n*+[ \t][^\n]*\n)*+
          | (?:%|\[(?://|comment)\]:)[^\n]*\n
        )
      | ---[ \t]*\n(?P<yaml>(?:\#[^\n]*\n)*+).*?^---
      | :[\w-]+:[^\n`]*\n   # such as :orphan:
    )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_GENERATED = lazy_pattern(r"generated\b|\bdo(?:\s+not|n['’]t)\s+edit\b", re.IGNORECASE)
_OPENING_CHARACTERS = 4000


def says_generated(text: str) -> bool:
    """Whether a comment before the file's content says "generated" or "do not edit"."""
    position = 0
    while match := _OPENING.match(text, position, _OPENING_CHARACTERS):
        comment, position = match["comment"] or match["yaml"] or "", match.end()
        if _GENERATED.search(comment) and not KEEP.search(comment):
            return True
    return False


def ends_with_keep(line: str) -> bool:
    """Whether a line of YAML or TOML ends with a keep comment."""
    return "headingcase" in line and any(KEEP.match(comment) for comment in line.split("#")[1:])
