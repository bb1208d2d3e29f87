"""Validates option values. Each check returns the value in the form that `Settings` stores."""

import os
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NoReturn

from headingcase.base.errors import HeadingcaseError, UnreadableError, did_you_mean
from headingcase.base.globs import Glob
from headingcase.base.sources import read_text
from headingcase.styles.catalog import STYLES, TITLE_STYLES

_DEEPEST_LEVEL = 99
# A comment in a `names_file`. The "#" in "C#" or in "Issue \#5" does not start one.
_COMMENT = re.compile(r"(?<!\S)#.*")


@dataclass(frozen=True)
class Where:
    """Where a value was set: for error messages, and as the base of relative paths."""

    origin: str
    folder: Path
    key: str = ""

    def at(self, key: object) -> "Where":
        joins = self.key and not self.key.endswith(("_", "--"))
        return replace(self, key=f"{self.key}.{key}" if joins else f"{self.key}{key}")

    def refuse(self, problem: str) -> NoReturn:
        raise HeadingcaseError(": ".join(filter(None, [self.origin, self.key, problem])))


Check = Callable[[object, Where], object]


def quoted(value: object) -> str:
    text = f'"{value}"' if isinstance(value, str) else repr(value)
    return text if len(text) <= 80 else text[:77] + "..."


def style(value: object, where: Where) -> str:
    if isinstance(value, str) and value in STYLES:
        return value
    plain = re.sub(r"[\s_-]", "", str(value).lower())
    if plain in ("title", "titlecase"):
        advice = f"Title case has several variants. Choose one of: {', '.join(TITLE_STYLES)}."
    else:
        # YAML reads a bare `off` as false.
        is_off = plain in ("off", "false", "none", "no")
        hint = ' To check nothing here, use "any".' if is_off else did_you_mean(str(value), STYLES)
        advice = f"The styles are: {', '.join(STYLES)}.{hint}"
    where.refuse(f"{quoted('off' if value is False else value)} is not a style. {advice}")


def one_of(*allowed: str) -> Check:
    def check(value: object, where: Where) -> object:
        if value not in allowed:
            hint = did_you_mean(str(value), allowed)
            where.refuse(f"{quoted(value)} is not one of: {', '.join(allowed)}.{hint}")
        return value

    return check


def levels(value: object, where: Where) -> dict[int, str]:
    result = {}
    for depth, name in mapping(value, where, 'depth to style, such as {4: "sentence"}').items():
        if not re.fullmatch(r"0?[1-9]\d?", str(depth)):
            where.at(depth).refuse(f"a depth is a whole number from 1 to {_DEEPEST_LEVEL}")
        result[int(str(depth))] = style(name, where.at(depth))
    return result


def mapping(value: object, where: Where, of: str) -> Mapping[object, object]:
    if not isinstance(value, Mapping):
        where.refuse(f"expected a mapping of {of}, not {quoted(value)}")
    return value


def texts(value: object, where: Where) -> tuple[str, ...]:
    if isinstance(value, str):
        where.refuse(f"expected a list, not a single string. Write [{quoted(value)}].")
    if isinstance(value, set | frozenset):
        value = sorted(value, key=str)
    if not isinstance(value, Sequence):
        where.refuse(f"expected a list of strings, not {quoted(value)}")
    for index, item in enumerate(value):
        if isinstance(item, bool):
            where.at(index).refuse(
                'YAML reads a bare on, off, yes or no as true or false. Quote the word: "on".'
            )
        if not isinstance(item, str) or not item.strip():
            where.at(index).refuse(f"expected a string that is not empty, not {quoted(item)}")
    return tuple(" ".join(item.split()) for item in value)


def path(value: object, where: Where) -> Path:
    if not isinstance(value, str | os.PathLike) or not str(value).strip() or "\0" in str(value):
        where.refuse(f"expected a path, not {quoted(value)}")
    return Path(os.path.normpath(where.folder / value))


def folder(value: object, where: Where) -> Path:
    if not os.path.isdir(result := path(value, where)):
        where.refuse(f"{quoted(str(value))} is not a folder")
    return result


def names_in_file(file: Path, where: Where) -> tuple[str, ...]:
    try:
        return names_in_text(read_text(file))
    except UnreadableError as error:
        where.refuse(str(error))


def names_in_text(text: str) -> tuple[str, ...]:
    names = (" ".join(_COMMENT.sub("", line).split()) for line in text.split("\n"))
    return tuple(re.sub(r"(?<!\S)\\(\\*#)", r"\1", name) for name in names if name)


def name_as_line(name: str) -> str:
    """Escape a name for a `names_file`: put a backslash before a `#` that would start a comment."""
    return re.sub(r"(?<!\S)\\*#", r"\\\g<0>", name)


def glob(value: object, where: Where) -> Glob:
    if not isinstance(value, str) or not value.strip():
        where.refuse(f"expected a glob, not {quoted(value)}")
    try:
        return Glob(value, where.folder)
    except ValueError:
        where.refuse(f"{quoted(value)} is not a valid glob")


def globs(value: object, where: Where) -> tuple[Glob, ...]:
    return tuple(glob(item, where) for item in texts(value, where))
