"""Takes the keep comments out of a page, before its host parses it."""

import os
import re
from pathlib import Path

from headingcase.base.errors import HeadingcaseError, internal_error
from headingcase.base.paths import real
from headingcase.base.patterns import lazy_pattern
from headingcase.base.sources import Sources
from headingcase.readers.dialect import Container, Dialect, Markup

_KEEP = r"headingcase:[ \t]*keep\b"
# Matches the same text as `_KEEP`. It starts with the colon, so that the search can skip from colon
# to colon, which is much faster.
_ANY_KEEP = lazy_pattern(r":(?<=headingcase:)[ \t]*keep\b", re.IGNORECASE)
_CANDIDATE = lazy_pattern(
    rf"""(?P<ticks>`++) [^\n]*? (?P=ticks)                     # inline code, not removed
      | (?P<comment>
            [ \t]?+ <!-- \s*+ {_KEEP} (?: (?!<!--|\n\n) . )*? -->
          | ^[ \t]*+ % [ \t]*+ {_KEEP} [^\n]*
          | ^(?P<indent>[ \t]*+) \.\. \s++ {_KEEP} [^\n]*     # with its indented lines
            (?: \n (?: [ \t]*+\n )*+ (?P=indent) [ \t]++ [^\n]++ )*
        )
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE | re.DOTALL,
)
_NUMBERED = lazy_pattern(r"\ue000(\d+)")
# A path that cannot exist, so that reading the page finds no relative includes.
_NOWHERE = Path(os.devnull, "page")


def without_keep_comments(
    text: str,
    markup: Markup,
    extensions: frozenset[str] = frozenset(),
    container: Container = "text",
) -> str:
    """Remove the keep comments but not their line breaks, so that line numbers do not change.

    A keep comment that is visible on the page, such as an example in a code block, is not removed.
    """
    if not _ANY_KEEP.search(text):
        return text
    try:
        visible = _visible_offsets(text, markup, Dialect(extensions=extensions), container)
    except HeadingcaseError:  # The check reports the error later.
        return text
    # A bug here must not stop the host's build. The check reads the page again later.
    except Exception as error:
        internal_error(error)
        return text

    def removed(match: re.Match[str]) -> str:
        # In a notebook, a comment that has a quotation mark may span two of the JSON strings.
        spans_strings = container == "notebook" and re.search(r'(?<!\\)"', match[0])
        if not match["comment"] or match.start() in visible or spans_strings:
            return match[0]
        return "\n" * match[0].count("\n")

    return _CANDIDATE.sub(removed, text)


def _visible_offsets(text: str, markup: Markup, dialect: Dialect, container: Container) -> set[int]:
    """The offsets of the keep comments that are visible on the page, as in a code block.

    Each candidate is tagged with its offset, and the page is parsed. The tag of a real comment
    disappears, while the others turn up in the prose, the headings or the code.
    """

    def numbered(match: re.Match[str]) -> str:
        return re.sub(f"(?i){_KEEP}", f"\\g<0> \ue000{match.start()} ", match[0], count=1)

    from headingcase.readers.read_page import read_page  # Most builds have no keep comment.

    sources = Sources().with_texts({real(_NOWHERE): _CANDIDATE.sub(numbered, text)})
    page = read_page(_NOWHERE, markup, dialect, sources, container)
    content = [
        *(passage.text for passage in page.prose),
        *(heading.text for heading in page.headings),
        *(code for section in page.sections for code in (section.code, *section.literals)),
    ]
    return {int(number) for each in content for number in _NUMBERED.findall(each)}
