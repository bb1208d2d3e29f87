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
# The same, but the search skips from colon to colon, which is much quicker.
_ANY_KEEP = lazy_pattern(r":(?<=headingcase:)[ \t]*keep\b", re.IGNORECASE)
_CANDIDATE = lazy_pattern(
    rf"""(?P<ticks>`++) [^\n]*? (?P=ticks)                     # inline code, which stays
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
_NOWHERE = Path(os.devnull, "page")  # From here, no include is found.


def without_keep_comments(
    text: str,
    markup: Markup,
    extensions: frozenset[str] = frozenset(),
    container: Container = "text",
) -> str:
    """Remove keep comments, but no lines. A comment that is shown as code or text stays."""
    if not _ANY_KEEP.search(text):
        return text
    try:
        shown = _shown(text, markup, Dialect(extensions=extensions), container)
    except HeadingcaseError:  # The check reports the error later.
        return text
    except Exception as error:  # The check reads the page too. The host's build must go on.
        internal_error(error)
        return text

    def removed(match: re.Match[str]) -> str:
        # In a notebook, a comment that has a quotation mark may span two of the JSON strings.
        spans_strings = container == "notebook" and re.search(r'(?<!\\)"', match[0])
        if not match["comment"] or match.start() in shown or spans_strings:
            return match[0]
        return "\n" * match[0].count("\n")

    return _CANDIDATE.sub(removed, text)


def _shown(text: str, markup: Markup, dialect: Dialect, container: Container) -> set[int]:
    """The offsets of the candidates that are visible: tag each, read the page, and look."""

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
