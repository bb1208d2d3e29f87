"""Runs in the browser's Python, between the page and headingcase. Both ways, it speaks JSON."""

import json
import re
from collections import deque
from functools import lru_cache
from itertools import islice

from headingcase.base.errors import HeadingcaseError
from headingcase.engine.converting import Converter, size_of, taken_for
from headingcase.readers.pasted.text import read_pasted_text
from headingcase.settings.editor.syntax import new_settings
from headingcase.settings.values import names_in_text
from headingcase.styles.catalog import CONVERTING_STYLES

_FILES = {"sphinx": "conf.py", "mkdocs": "mkdocs.yml", "none": "headingcase.toml"}
_LINES_PER_CHUNK = 50

# The value of `names` in pasted settings. Without brackets, it ends at the next setting.
_NAMES_SETTING = re.compile(
    r"""(?msx) (?: ^ | [{,] ) \s* [":]? (?:headingcase_)? names "? [ ]* [=:]
        (?P<value> \s* \[ (?: "[^"\n]*" | [^\]] )*+ \]
          | .*? (?= \n [ :-]* \w+ [ ]* [=:] (?!\S) | \Z )
        )"""
)
_IN_PARENTHESES = re.compile(r"(?s)^\s*\((.*)\)\s*$")
_BULLET = re.compile(r"^(?:(?:[-*+–]|\d+[.)])(?:\s|$)|[•·◦▪])")
_NAME = re.compile(
    r"""(?x) [\s\[\]{}]*+
        (?: " (?P<double> (?: [^"\\] | \\. )*+ ) " | “ (?P<curly> [^”]*+ ) ”
          | ['‘`] (?P<single> .+? ) ['’`] (?= [ ]*+ (?: [,;\t\]}\#] | $ ) )
          | (?<!\S) \# .*   # a comment
          | (?P<bare> (?: [^,;"“”\t\[\]{}\#] | (?<=\S)\# )++ )
        )"""
)

_converter = lru_cache(maxsize=len(CONVERTING_STYLES))(Converter)


def answers(request):
    """Yields the overview, and then the lines of the result in chunks."""
    asked = json.loads(request)
    text, names, all_caps = asked["text"], names_in(asked["names"]), asked["allCaps"]
    pasted = read_pasted_text(text)
    above = [title for title in pasted.titles if title.line <= asked["line"]]
    at_cursor = above[-1:] or pasted.titles[:1]
    overview = {
        "size": size_of(text),
        "takenFor": taken_for(pasted) if text.strip() else "",
        "compared": {
            style: _compared(text, at_cursor, _converter(style, names, all_caps))
            for style in CONVERTING_STYLES
        },
        "settings": _settings(asked["style"], names, all_caps),
    }
    yield json.dumps({"overview": overview})
    lines = _lines(text, pasted.titles, _converter(asked["style"], names, all_caps))
    chunks = text.count("\n") // _LINES_PER_CHUNK + 1
    for index in range(chunks):
        some = list(islice(lines, _LINES_PER_CHUNK))
        yield json.dumps({"index": index, "chunks": chunks, "lines": some})


def names_in(text):
    """The names in a list as people type it, or as our settings and a `names_file` have it."""
    if setting := _NAMES_SETTING.search(text):
        text = setting["value"]
    names = []
    for line in _IN_PARENTHESES.sub(r"\1", text).split("\n"):
        for item in _NAME.finditer(_BULLET.sub("", line.strip())):
            if item["bare"]:
                names += names_in_text(item["bare"])
            elif item.lastgroup:
                names.append(re.sub(r"\\(.)|'(')", r"\1\2", item[item.lastgroup]).strip())
    return tuple(filter(None, names))


def _settings(style, names, all_caps):
    values = {"style": style, "names": list(names), "all_caps": all_caps != "allow" and all_caps}
    values = {name: value for name, value in values.items() if value}
    return {
        file: "\n".join([f"# {file}", *new_settings(values, host)]) for host, file in _FILES.items()
    }


def _compared(text, titles, converter):
    """The parts of the one title in `titles`, if there is one."""
    for title in titles:
        corrections, _ = _corrections(text, title, converter)
        return _parts(text, title.offsets[0], title.offsets[-1] + 1, corrections)
    return []


def _lines(text, titles, converter):
    """Yields each line of the result. A title is converted when its first line is reached."""
    waiting, corrections, start = deque(titles), [], 0
    for number, line in enumerate(text.split("\n"), 1):
        end, problem = start + len(line), ""
        while waiting and waiting[0].line <= number:
            found, own_problem = _corrections(text, waiting.popleft(), converter)
            corrections, problem = corrections + found, problem or own_problem
        yield {"parts": _parts(text, start, end, corrections), "problem": problem}
        corrections = [each for each in corrections if each.start + len(each.word) > end]
        start = end + 1


def _corrections(text, title, converter):
    """The title's corrections, and why it is left as it is, if it is."""
    try:
        return converter.corrections(text, title), title.problem
    except HeadingcaseError as error:
        return [], str(error).partition(": ")[2]


def _parts(text, position, end, corrections):
    """A stretch of the result in parts. A changed word comes with its old form and the reason."""
    parts = []
    for start, word, expected, reason, *_ in corrections:
        # A name may be wrapped over lines, or hold a word that has a correction of its own.
        first, last = max(start, position), min(start + len(word), end)
        was, now = text[first:last], expected[first - start : last - start]
        if first < last and was != now:
            parts += [{"text": text[position:first]}, {"text": now, "was": was, "reason": reason}]
            position = last
    return [*parts, {"text": text[position:end]}]
