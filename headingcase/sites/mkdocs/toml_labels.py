"""The navigation labels of a `zensical.toml`."""

import re
from collections.abc import Iterator
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.comments import ends_with_keep
from headingcase.readers.inline.pieces import read_plain
from headingcase.sites.values import list_of, mapping_of

_TOML_TOKEN = lazy_pattern(
    r"""\#.*                                                   # a comment
      | (?: "(?P<basic>[^"\\\n]*)" | '(?P<literal>[^'\n]*)' | (?P<bare>[\w-]+) )
        (?P<key>\s*=)?                                         # "First steps" =
    """,
    re.VERBOSE,
)


def toml_labels(nav: object, file: Path, text: str) -> Iterator[Heading]:
    """TOML parsers give no positions, so the labels are found again, in order, after `nav`."""
    keys = _toml_keys(file, text)
    if not any(key == "nav" for key, _, _ in keys):
        return
    remaining = list(keys)  # `any` has consumed the keys up to `nav`.
    position = 0
    for label, target, siblings in _toml_label_texts(nav):
        later = range(position, len(remaining))
        found = next((index for index in later if remaining[index][0] == label), None)
        if found is not None:
            position, (_, place, keep) = found + 1, remaining[found]
            skip = Reason.KEPT if keep else None
            pieces = read_plain(label, place)
            yield Heading(
                "navigation", 0, pieces, place, label, skip, target=target, sibling_keys=siblings
            )


def _toml_keys(file: Path, text: str) -> Iterator[tuple[str, Place, bool]]:
    for number, line in enumerate(text.split("\n"), 1):
        keep = ends_with_keep(line)
        for token in _TOML_TOKEN.finditer(line):
            group = next((name for name in ("basic", "literal", "bare") if token[name]), None)
            if group and token["key"]:
                yield token[group], Place(file, number, token.start(group) + 1), keep


def _toml_label_texts(nav: object) -> Iterator[tuple[str, Path | None, tuple[str, ...]]]:
    for item in list_of(nav):
        for label, children in mapping_of(item).items():
            yield label, Path(children) if isinstance(children, str) else None, tuple(item)
            yield from _toml_label_texts(children)
