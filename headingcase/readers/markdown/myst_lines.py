"""Rewrites MyST's block syntax, and some common extensions, as plain CommonMark.

The CommonMark parser would misread these lines. A `(label)=` above an underlined heading would
become part of its text. An equation with `=` on a line of its own would become a heading. The
content of a `:::` fence would be read as ordinary text.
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
_NEEDS_REWRITING = lazy_pattern(r"\n[ \t]*+(?:%|\{[#.]|\([^()\n]+\)=|:::|[:~] |\$\$|\+\+\+)")
# The first characters of the lines that need rewriting, and of code fences.
_FIRST_CHARACTERS = tuple("`~:$(+{%")
# Replaces a `:::` or `$$` fence. It is long, so that a code fence inside cannot close it.
_STAND_IN = "~" * 40


def as_commonmark(excerpt: Excerpt, *, myst: bool) -> Excerpt:
    if not _NEEDS_REWRITING.search("\n" + excerpt.text):
        return excerpt
    lines, origins = list(excerpt.lines), list(excerpt.origins)
    unclosed: set[str] = set()
    row = 0
    while row < len(lines):
        line = lines[row]
        if not line.lstrip().startswith(_FIRST_CHARACTERS):
            row += 1
            continue
        if myst:  # A definition (`: text`) can contain blocks, so rewrite it as a list item.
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
            if not text:  # Math cannot contain a blank line, so the `$$` was ordinary text.
                return None
        elif text.startswith(marker) and not text.strip(marker[0]):
            return end
    return None
