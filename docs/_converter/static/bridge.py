"""Runs in the browser's Python, between the page and headingcase. Both ways, it speaks JSON."""

import json
from functools import lru_cache

from headingcase.base.errors import HeadingcaseError
from headingcase.engine.converting import Converter, size_of
from headingcase.settings.editor.syntax import new_settings
from headingcase.styles.catalog import CONVERTING_STYLES

_FILES = {"sphinx": "conf.py", "mkdocs": "mkdocs.yml", "none": "headingcase.toml"}


def overview(request):
    """All but the lines of the result."""
    text, line, style, names, all_caps = json.loads(request)
    values = {"style": style, "names": names, "all_caps": all_caps != "allow" and all_caps}
    values = {name: value for name, value in values.items() if value}
    return json.dumps(
        {
            "size": size_of(text),
            "compared": {
                each: _line(line, each, tuple(names), all_caps) for each in CONVERTING_STYLES
            },
            "settings": {
                file: "\n".join([f"# {file}", *new_settings(values, host)])
                for host, file in _FILES.items()
            },
        }
    )


def convert(request):
    lines, style, names, all_caps = json.loads(request)
    return json.dumps([_line(line, style, tuple(names), all_caps) for line in lines])


@lru_cache(maxsize=20_000)  # A keystroke changes one line of many.
def _line(text, style, names, all_caps):
    """The result in parts. A changed word comes with its old form and the reason."""
    try:
        corrections = list(_converter(style, names, all_caps).corrections(text, 1))
    except HeadingcaseError as error:
        return {"parts": [{"text": text}], "problem": str(error).partition(": ")[2]}
    parts, position = [], 0
    for start, word, expected, reason, *_ in corrections:
        if start < position:  # A word of a name that has been corrected as a whole.
            continue
        parts += [{"text": text[position:start]}, {"text": expected, "was": word, "reason": reason}]
        position = start + len(word)
    return {"parts": [*parts, {"text": text[position:]}]}


_converter = lru_cache(maxsize=len(CONVERTING_STYLES))(Converter)
