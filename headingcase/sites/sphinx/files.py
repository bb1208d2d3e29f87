"""The files that Sphinx looks at, by its include and exclude patterns."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.sites.tree import walk
from headingcase.sites.values import texts_of

_ALWAYS_EXCLUDED = ["**/_sources", ".#*", "**/.#*", "*.lproj/**"]
_ASSET_FOLDERS = ("templates_path", "html_static_path", "html_extra_path")


def source_files(source: Path, values: Mapping[str, object]) -> Iterator[Path]:
    assets = [item.rstrip("/") for name in _ASSET_FOLDERS for item in texts_of(values.get(name))]
    excluded = _any_of([*texts_of(values.get("exclude_patterns")), *assets, *_ALWAYS_EXCLUDED])
    included = _any_of(texts_of(values.get("include_patterns")) or ["**"])

    def enters(folder: Path) -> bool:
        name = folder.relative_to(source).as_posix()
        return folder.name != ".git" and not excluded.fullmatch(name)

    for folder, names in walk(source, enters):
        prefix = "" if folder == source else folder.relative_to(source).as_posix() + "/"
        for name in names:
            if included.fullmatch(prefix + name) and not excluded.fullmatch(prefix + name):
                yield folder / name


def _any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    """Sphinx's globs, unlike git's, match the whole path, and `**` is any text at all."""
    wildcards = {"**": ".*", "*": "[^/]*", "?": "[^/]"}

    def translate(part: re.Match[str]) -> str:
        if part["set"]:
            members = "".join(char if char == "-" else re.escape(char) for char in part["set"])
            return f"[{'^/' if part['not'] else ''}{members}]"
        return wildcards.get(part[0]) or re.escape(part[0])

    syntax = re.compile(r"\*\*|\[(?P<not>!)?(?P<set>[^\]]+)\]|.")
    try:
        return re.compile("|".join(syntax.sub(translate, pattern) for pattern in patterns))
    except re.error as error:
        raise HeadingcaseError(
            f"conf.py has a file pattern that is not valid: {error.msg}"
        ) from None
