"""Reads a site's translation keys, from gettext's `.po` files and from `nav_translations`."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import polib
import yaml

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import real, relative, shown
from headingcase.model.heading import Heading, Kind, Piece
from headingcase.model.page import Page
from headingcase.model.quote import words_of
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.links import Wording
from headingcase.readers.yaml_nodes import entries
from headingcase.sites.navigation import nav_labels, read_yaml
from headingcase.sites.site import Site

Text = tuple[Piece, ...]

_MSGID = re.compile(r'^[ \t]*msgid((?:\s*"(?:[^"\\\n]|\\.)*+")+)', re.MULTILINE)
_STRETCH = re.compile(r'"\s*(?:"|\Z)|\A\s*"|(\\.)|([^"\\]+)')  # Quotes, an escape, or plain text.


class Catalog(NamedTuple):
    keys: list[Text]
    translated: set[str]
    taken: set[str]
    """Every key, obsolete ones too, since gettext refuses a file that has one twice."""
    texts: list[Text]
    """What the host looks up in this catalog, in the order of the pages."""


def gettext_catalogs(
    site: Site, pages: Sequence[tuple[Page, Wording]], wanted: re.Pattern[str], problems: list[str]
) -> Iterator[Catalog]:
    """The catalogs of these pages, with the keys in which `wanted` finds something."""
    folders = [each for top in site.catalog_folders for each in sorted(top.glob("*/LC_MESSAGES"))]
    texts: dict[Path, list[Text]] = defaultdict(list)
    for page, wording in pages if folders else ():
        document = relative(page.path.with_suffix(""), site.source)
        # These are the names for each value of gettext_compact, which a build's flags may set.
        names = (site.catalog_name or document, document, document.partition("/")[0])
        for folder in folders:
            for file in [real(folder / f"{name}.po") for name in names]:
                if file.is_file():
                    texts[file] += [*map(_with_markup, page.headings), *wording.paragraphs]
                    break
    for file, own in texts.items():
        try:
            yield _read_po(file, site, wanted, own)
        except (OSError, ValueError, UnreadableError) as error:
            problems.append(f"{shown(file)} cannot be read, so its translations may break: {error}")


def _read_po(file: Path, site: Site, wanted: re.Pattern[str], texts: list[Text]) -> Catalog:
    site.sources.forget(file)  # The language server does not watch catalogs.
    excerpt = Excerpt.of(file, site.sources.text(file, polib.detect_encoding(str(file))))
    messages = {entry: " ".join(entry.msgid.split()) for entry in polib.pofile(excerpt.text)}
    keys = (
        tuple(_pieces(excerpt.between(*each.span(1)))) for each in _MSGID.finditer(excerpt.text)
    )
    return Catalog(
        [key for key in keys if wanted.search(words_of(key))],
        {key for entry, key in messages.items() if entry.msgstr and not entry.obsolete},
        set(messages.values()),
        texts,
    )


def _pieces(strings: Excerpt) -> Iterator[Piece]:
    for match in _STRETCH.finditer(strings.text):
        if match.lastindex:
            at = strings.place_of(match.start())
            yield Piece(Kind.TEXT, polib.unescape(match[0]), at, verbatim=not match[1])


def _with_markup(heading: Heading) -> Text:
    is_plain = words_of(heading.pieces) == " ".join(heading.source.split())
    return heading.pieces if is_plain else (Piece(Kind.TEXT, heading.source, heading.place),)


def navigation_catalogs(site: Site) -> Iterator[Catalog]:
    """mkdocs-static-i18n has one for each language, which may also have its own `nav`."""
    for file in site.translated_in:
        document = read_yaml(file, site.sources)
        for language in _languages(document.root):
            labels = site.labels
            if "nav" in language:
                labels = tuple(nav_labels(document, language["nav"][1], site.source))
            pairs = entries(language["nav_translations"][1])
            keys = [document.heading(key, "navigation") for key, _ in pairs.values()]
            texts = [each.pieces for each in labels]
            yield Catalog([each.pieces for each in keys if each], set(pairs), set(pairs), texts)


def _languages(node: yaml.Node | None) -> Iterator[Mapping[str, tuple[yaml.Node, yaml.Node]]]:
    fields = entries(node)
    if "nav_translations" in fields:
        yield fields
    values = [value for _, value in fields.values()]
    for child in node.value if isinstance(node, yaml.SequenceNode) else values:
        yield from _languages(child)
