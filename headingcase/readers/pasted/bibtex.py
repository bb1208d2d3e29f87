"""The title fields of pasted BibTeX: whole entries, or only some of their lines."""

import re
from collections.abc import Iterator

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import HIDDEN
from headingcase.readers.comments import KEEP
from headingcase.readers.pasted.title import Title, unwrapped

# Not biblatex's `journaltitle`, which is the name of a journal.
_TITLE_FIELD = r"(?:book|main|short)?(?:sub)?title"
SIGN = lazy_pattern(
    rf"""(?imx) ^[ \t]*+
        (?: @[a-z]++ \s*+ [{{(] \s*+ [^\s,{{}}]*+ \s*+ , \s*+ (?: [\w-]++ \s*+ = | % | \Z )
          | (?: {_TITLE_FIELD} | author | editor | journal | publisher ) \s*+ = \s*+ [{{"]
        )"""
)
"""Matches the start of an entry, or a line that starts with a well-known field."""

_ITEM = lazy_pattern(
    r"""(?imx) (?: % | <!-- ) (?P<comment> .* )
      | @(?: comment | preamble | string ) \s*+ (?= \{ )
      | (?: ^ | , ) [ \t]*+ (?P<field> [\w:.+-]++ ) \s*+ = \s*+"""
)
_MACRO = lazy_pattern(r"[\w:.+-]*")  # Or a number.
_JOINT = lazy_pattern(r"\s*+#\s*+")  # "Proceedings of " # acm
_DELIMITER = r'[{}"] | \\[\\"]'
_NEXT_ENTRY = r"^[ \t]*+ @[a-zA-Z]++ \s*+ [{(]"
_NEXT_FIELD = r"""(?: ^ | , ) [ \t]*+ [\w-]{2,}+ [ \t]*+ = [ \t]*+
    (?: [{"] | \w++ \s*+ [,}] [ \t]*+ $ )"""
_MARK = lazy_pattern(rf"(?mx) {_DELIMITER} | (?P<overrun> {_NEXT_ENTRY} )")
# A title that lacks its closing brace would end at the entry's, and take in the fields between.
_MARK_IN_TITLE = lazy_pattern(rf"(?mx) {_DELIMITER} | (?P<overrun> {_NEXT_ENTRY} | {_NEXT_FIELD} )")
_COMMENT_AFTER = lazy_pattern(r"[ \t,}]*+(?:%|<!--)(.*)")
# Each replacement has the length of what it replaces.
_TEX = lazy_pattern(r"""\\\\ | \\[a-zA-Z]+ | \\["'`^~=.] | `` | '' | [`~]""", re.VERBOSE)
_SHOWN_AS = {"``": " “", "''": "” ", "`": "‘", "~": " ", "\\\\": "  "}


def titles(text: str) -> Iterator[Title]:
    position, is_kept = 0, False
    while item := _ITEM.search(text, position):
        position = item.end()
        if item["comment"] is not None:
            is_kept = is_kept or bool(KEEP.match(item["comment"]))
            continue
        is_title = bool(re.fullmatch(_TITLE_FIELD, item["field"] or "", re.IGNORECASE))
        parts, position = _value(text, position, _MARK_IN_TITLE if is_title else _MARK)
        if parts is None:
            problem = "a brace or a quotation mark of this field is never closed"
            yield Title(text[item.end()], [item.end()], problem=problem)
            continue
        if comment := _COMMENT_AFTER.match(text, position):
            is_kept, position = is_kept or bool(KEEP.match(comment[1])), comment.end()
        if is_title and not is_kept:
            yield _title(text, parts)
        is_kept = is_kept and not (is_title or comment)


def _value(text: str, start: int, marks: re.Pattern[str]) -> tuple[list[range] | None, int]:
    """The parts of the value at `start`, and where it ends. It has none if it is never closed."""
    parts: list[range] = []
    while True:
        if text.startswith(("{", '"'), start):
            end, is_closed = _end_of_part(text, start, marks)
            if not is_closed:
                return None, end
        else:
            macro = _MACRO.match(text, start)
            end = macro.end() if macro else start
        parts.append(range(start, end))
        if not (joint := _JOINT.match(text, end)):
            return parts, end
        start = joint.end()


def _end_of_part(text: str, start: int, marks: re.Pattern[str]) -> tuple[int, bool]:
    """Where the part in braces or quotation marks ends, and whether it is closed there."""
    closer, depth = "}" if text[start] == "{" else '"', 0
    for mark in marks.finditer(text, start + 1):
        if mark["overrun"]:
            return mark.start(), False
        if mark[0] == closer and not depth:
            return mark.end(), True
        depth += (mark[0] == "{") - (mark[0] == "}")
    return len(text), False


def _title(text: str, parts: list[range]) -> Title:
    """The title as it would be printed, with its macros and TeX commands hidden."""
    shown = ""
    offsets: list[int] = []
    for part in filter(None, parts):
        if text[part.start] in '{"':
            content = text[part.start + 1 : part.stop - 1]
            shown += _TEX.sub(lambda tex: _SHOWN_AS.get(tex[0], HIDDEN * len(tex[0])), content)
            offsets += part[1:-1]
        else:
            shown += HIDDEN * len(part)
            offsets += part
    title = unwrapped(shown, [(0, len(shown))])
    return title._replace(offsets=[offsets[each] for each in title.offsets])
