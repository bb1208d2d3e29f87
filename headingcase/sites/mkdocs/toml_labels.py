"""The navigation labels of a `zensical.toml`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import dropwhile
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading
from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.comments import ends_with_keep
from headingcase.readers.inline.pieces import read_plain
from headingcase.sites.navigation import targets_in
from headingcase.sites.values import list_of, mapping_of

_TOML_TOKEN = lazy_pattern(
    r"""\#.*                                                   # a comment
      | (?: "(?P<basic>[^"\\\n]*)" | '(?P<literal>[^'\n]*)' | (?P<bare>[\w-]+) )
        (?P<key>\s*=)?                                         # "First steps" =
    """,
    re.VERBOSE,
)


def toml_labels(nav: object, file: Path, text: str) -> Iterator[Heading]:
    """The labels of the parsed `nav`, with their positions in `text`.

    The TOML parser gives no positions. So each label is looked up among the keys that come after
    `nav` in the text, starting from the previous label.
    """
    keys = list(dropwhile(lambda key: key[0] != "nav", _toml_keys(file, text)))
    names, position = [name for name, _, _ in keys], 0
    for label, children, siblings in _toml_label_texts(nav):
        with suppress(ValueError):  # A label that has an escape sequence is not found, so skip it.
            position = names.index(label, position + 1)
            _, place, skip = keys[position]
            heading = Heading("navigation", 0, read_plain(label, place), place, label, skip)
            target = Path(children) if isinstance(children, str) else None
            below = () if target else targets_in(children, Path())
            yield heading._replace(target=target, entries=below, sibling_keys=siblings)


def _toml_keys(file: Path, text: str) -> Iterator[tuple[str, Place, Reason | None]]:
    for number, line in enumerate(text.split("\n"), 1):
        skip = Reason.KEPT if ends_with_keep(line) else None
        for token in _TOML_TOKEN.finditer(line):
            group = next((name for name in ("basic", "literal", "bare") if token[name]), None)
            if group and token["key"]:
                yield token[group], Place(file, number, token.start(group) + 1), skip


def _toml_label_texts(nav: object) -> Iterator[tuple[str, object, tuple[str, ...]]]:
    for item in list_of(nav):
        for label, children in mapping_of(item).items():
            yield label, children, tuple(item)
            yield from _toml_label_texts(children)
