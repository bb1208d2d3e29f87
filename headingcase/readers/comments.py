"""Recognizes keep comments, and comments that mark a file as generated."""

import glob
import re
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.base.sources import Sources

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
      | \.\.[ ]_[^\n]*:\n | \([^()\n]*\)=\n   # a label
      | (?P<title> \#[^\n]*\n | (?:[=*\#~^-]{3,}\n)? [^\n]++\n [=*\#~^-]{3,}[ ]*\n )
    )""",
    re.VERBOSE | re.DOTALL | re.MULTILINE,
)
_NOT_TO_BE_EDITED = r"""\b(?:
    (?: do\s+not | don['’]t | never | not\s+(?:to\s+)?be ) \s+ (?:(?:manually|hand)[\s-]+)?
        (?: edit | modif | (?:change|touch)d? \s+ (?:this\s+(?:file|page)|by\s+hand|manually) )
  | (?:changes|edits)\b [^.]{0,60} \b(?:overwritten|lost)\b
  | edit\b [^\n]{0,80} \binstead\b
)"""
_GENERATED = lazy_pattern(rf"(?ix) generated\b | {_NOT_TO_BE_EDITED}")
# Below the title, a comment may be about the text that follows, so it must say more.
_GENERATED_PAGE = lazy_pattern(
    rf"""(?ix) {_NOT_TO_BE_EDITED}
      | (?: ^\W* (?:(?:code|file|page|note|warning)\W+)? | \bthis\s+\w+\s+(?:is|was|has\s+been)\s+ )
        (?:auto\w*[\s-]?)? generated\b
    """
)
_ABOUT_A_PART = lazy_pattern(r"(?i)\b(?:section|block|table|toc|doctoc|begin|start|todo)(?![a-z])")
# In visible text, "this file" may be one that the page describes.
_NOTICE = lazy_pattern(
    r"""(?ix) \s*+ (?: (?:!!!|\.\.|:::|>[ ]\[!) [^\n]*\n )? \W*+ (?:(?:note|warning)\W++)?
        this\s+(?:page|document)\s+(?:is|was|has\s+been)\s+(?:auto\w*[\s-]?)?generated\b
    """
)
_TEMPLATE_SUFFIX = lazy_pattern(r"\.(?:gotmpl|te?mpl(?:ate)?|tpl|j2|jinja2?|in|erb|mustache|hbs)\b")
_OPENING_CHARACTERS = 4000


def says_generated(text: str) -> bool:
    """Whether a comment above the content, or just below the title, says that it is generated."""
    position, is_below_title = 0, False
    while match := _OPENING.match(text, position, _OPENING_CHARACTERS):
        comment, position = match["comment"] or match["yaml"] or "", match.end()
        phrases = _GENERATED_PAGE if is_below_title else _GENERATED
        if match["title"]:
            if is_below_title:
                return False
            is_below_title = True
            if _NOTICE.match(text, position):
                return True
        elif is_below_title and _ABOUT_A_PART.search(comment):
            return False
        elif not KEEP.search(comment) and phrases.search(comment):
            return True
    return False


def has_template(path: Path, text: str, sources: Sources) -> bool:
    """Whether the last line says "generated", and a template of the same name lies beside it."""
    if not _GENERATED.search(text[-_OPENING_CHARACTERS:].rstrip().rpartition("\n")[2]):
        return False
    names = sources.glob(path.parent, f"{glob.escape(path.stem)}.*")
    return any(_TEMPLATE_SUFFIX.search(name) for name in names if name != path.name)


def ends_with_keep(line: str) -> bool:
    """Whether a line of YAML or TOML ends with a keep comment."""
    return "headingcase" in line and any(KEEP.match(comment) for comment in line.split("#")[1:])
