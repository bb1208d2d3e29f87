"""Rewrites the lines that MyST and common renderers add to CommonMark, so that its parser agrees.

Without this, a label above an underlined heading joins its text, an equation with `=` on a line
of its own is a heading, and a colon fence hides nothing.
"""

import re

from headingcase.base.patterns import lazy_pattern
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt

_FENCE = lazy_pattern(
    r"""(\s* (?:-[ ]+)?)
        ( `{3,}(?!.*`) | ~{3,} | :{3,}   # ```python  :::{note}
        | \$\$(?!.*\$\$)                 # math that goes on below
        ) (.*)
    """,
    re.VERBOSE,
)
_NO_CONTENT = lazy_pattern(
    r"""[ ]{0,3}
        (?: \([^()]+\)=        # (label)=
          | \+\+\+.*           # +++, a block break
          | \{[\#.][^{}]*\}    # {#id .class}
        ) \s*
    """,
    re.VERBOSE,
)
_DEFINITION = lazy_pattern(r"^( *)[:~](?= +\S)")  # : What the term above means.
# The start of any line that needs rewriting.
_SIGN = lazy_pattern(r"\n[ \t]*+(?:%|\{[#.]|\([^()\n]+\)=|:::|[:~] |\$\$|\+\+\+)")
_FIRST_CHARACTERS = tuple("`~:$(+{%")  # Of those lines, and of code fences.
_STAND_IN = "~" * 40  # Longer than any fence that it could enclose.


def as_commonmark(excerpt: Excerpt, *, myst: bool) -> Excerpt:
    if not _SIGN.search("\n" + excerpt.text):
        return excerpt
    lines, origins = list(excerpt.lines), list(excerpt.origins)
    unclosed: set[str] = set()
    row = 0
    while row < len(lines):
        line = lines[row]
        if not line.lstrip().startswith(_FIRST_CHARACTERS):
            row += 1
            continue
        if myst:  # A definition holds blocks, as a list item does.
            line = lines[row] = _DEFINITION.sub(r"\1-", line)
        fence = _FENCE.match(line)
        if fence and (myst or fence[2][0] != ":") and fence[2][0] not in unclosed:
            end = _closing_row(lines, row, fence[2])
            if end is None:
                unclosed.add(fence[2][0])
            else:
                if fence[2][0] in ":$":
                    is_div = fence[2][0] == ":" and not fence[3].lstrip().startswith("{")
                    lines[row] = fence[1] + _STAND_IN + ("{div}" if is_div else fence[3])
                    lines[end] = fence[1].replace("-", " ") + _STAND_IN
                    origins[row] = excerpt.place(row, len(fence[2]) - len(_STAND_IN))
                row = end
        elif _NO_CONTENT.fullmatch(line) or line.startswith(":::"):
            lines[row] = ""
        elif myst and line.startswith("%"):
            lines[row] = "<!-- headingcase: keep -->" if KEEP.match(line, 1) else ""
        row += 1
    return Excerpt(lines, origins)


def _closing_row(lines: list[str], row: int, marker: str) -> int | None:
    for end in range(row + 1, len(lines)):
        text = lines[end].strip()
        if marker == "$$":
            if marker in text:
                return end
            if not text:  # Math holds no blank line, so the opener was only text.
                return None
        elif text.startswith(marker) and not text.strip(marker[0]):
            return end
    return None
