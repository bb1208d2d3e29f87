"""Re-keys each translation whose text changes, in gettext's `.po` files and `nav_translations`."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import polib
import yaml

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import real, relative, shown
from headingcase.model.finding import Edits
from headingcase.model.heading import Heading, Kind, Piece
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.quote import Letters, Quote, letters_of, quote_of, words_of
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.links import Wording
from headingcase.readers.yaml_nodes import entries
from headingcase.sites.navigation import nav_labels, read_yaml
from headingcase.sites.site import Site

Text = tuple[Piece, ...]

_MSGID = re.compile(r'^[ \t]*msgid((?:\s*"(?:[^"\\\n]|\\.)*+")+)', re.MULTILINE)
_STRETCH = re.compile(r'"\s*(?:"|\Z)|\A\s*"|(\\.)|([^"\\]+)')  # Quotes, an escape, or plain text.
_LINK_MARKUP = re.compile(r"[`\]]")


class Catalog(NamedTuple):
    keys: list[Text]
    translated: set[str]
    taken: set[str]
    """Every key, obsolete ones too, since gettext refuses a file that has one twice."""
    texts: list[Text]
    """What the host looks up in this catalog, in the order of the pages."""


class Stuck(NamedTuple):
    """A translation that cannot follow its text."""

    key: Place
    why: str
    changes: set[Place]
    """The edits that would orphan it."""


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


def rekeyed(
    catalogs: Iterable[Catalog], edits: Edits, can_write: Callable[[Quote], bool]
) -> tuple[list[Quote], list[Stuck]]:
    quotes: list[Quote] = []
    stuck: list[Stuck] = []
    for catalog in catalogs:
        taken = set(catalog.taken)
        for key, uses in _uses(catalog):
            changes = {at for use in uses for _, at in use if at and at in edits}
            if not changes:
                continue
            results = {"".join(edits.get(at, old) if at else old for old, at in u) for u in uses}
            old, new = words_of(key), _respelt(words_of(key), min(results))
            found = [quote_of("translation", use, letters_of(key), edits) for use in uses]
            if len(results) > 1:
                why = "it also translates text that stays as it is"
            elif new in taken:
                why = "the new key exists already"
            elif not all(each and can_write(each) for each in found):
                why = "a fix cannot write it"
            else:
                quotes += filter(None, found)
                taken.add(new)
                continue
            if old in catalog.translated:
                stuck.append(Stuck(key[0].place, why, changes))
    return quotes, stuck


def _uses(catalog: Catalog) -> Iterator[tuple[Text, list[Letters]]]:
    """Each key, with the letters of every text that it translates."""
    words = [words_of(text) for text in catalog.texts]
    texts: dict[str, list[Text]] = defaultdict(list)
    for own, text in zip(words, catalog.texts, strict=True):
        texts[own].append(text)
    running = " ".join(words)
    letters: Letters = []
    for key in catalog.keys:
        own = words_of(key)
        uses = [letters_of(text) for text in texts[own]]
        # The host may cut a paragraph elsewhere than the readers do, as in a field list.
        if not uses and _LINK_MARKUP.search(own) and (start := running.find(own)) >= 0:
            letters = letters or letters_of(piece for text in catalog.texts for piece in text)
            skipped = sum(map(str.isalnum, running[:start]))
            uses = [letters[skipped : skipped + len(letters_of(key))]]
        yield key, uses


def _respelt(text: str, letters: str) -> str:
    remaining = iter(letters)
    return "".join(next(remaining) if char.isalnum() else char for char in text)
