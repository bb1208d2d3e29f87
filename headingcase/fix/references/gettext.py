"""Sphinx's gettext catalogs: which pages each `.po` file serves, and its entries.

polib gives no columns, and refuses a whole file for a stray quotation mark that Sphinx accepts.
So the entries are found line by line, as Babel finds them for Sphinx.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

import polib

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import is_within, real, relative, repository_of, shown, upward
from headingcase.fix.files import Files
from headingcase.fix.references.catalogs import Catalog, Entry
from headingcase.fix.references.messages import Messages, Text
from headingcase.model.heading import Heading, Kind, Piece
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.reference import words_of
from headingcase.model.unread import Reason
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.links import Wording
from headingcase.sites.site import Site
from headingcase.sites.tree import GitIgnore

_STRINGS = r'(?: \s*+ (?:\#~\s*+)? ".*" )++'
_ENTRY = re.compile(
    rf"""^(?P<comments> (?: \#(?!~[ ]*msgid) .*\n )*+ ) (?: msgctxt {_STRINGS} \s*+ )?
        [ \t]*+ (?P<obsolete> \#~[ ]* )? msgid (?P<key> {_STRINGS} )
        \s*+ (?:\#~[ ]*)? msgstr (?P<translation> {_STRINGS} )
    """,
    re.VERBOSE | re.MULTILINE,
)
_STRING = re.compile(r'"(.*)"')
_ESCAPE_OR_TEXT = re.compile(r"(\\.)|[^\\]+")
_LOCATION = re.compile(r"^#:(.*)", re.MULTILINE)
_FUZZY = re.compile(r"^#,.*\bfuzzy\b", re.MULTILINE)
_SUBMODULE = re.compile(r"^\s*path\s*=\s*(.*\S)", re.MULTILINE)
_SERVICE_CONFIGS = (".tx/config", "transifex.yml", "crowdin.yml", "crowdin.yaml")


class _PoEntry:
    def __init__(self, match: re.Match[str], file: Excerpt) -> None:
        self._match, self._file = match, file

    @cached_property
    def key(self) -> Text:
        strings = _STRING.finditer(self._file.text, *self._match.span("key"))
        parts = (p for s in strings for p in _ESCAPE_OR_TEXT.finditer(self._file.text, *s.span(1)))
        return tuple(
            Piece(Kind.TEXT, polib.unescape(p[0]), self._file.place_of(p.start()), not p[1])
            for p in parts
        )

    @property
    def translation(self) -> str:
        """The translation, prefixed with `#, fuzzy` if it has that flag.

        Sphinx hides fuzzy translations by default, so one must not compare equal to a final one.
        """
        text = _value(self._match["translation"])
        return text and self._flag + text

    @property
    def locations(self) -> int:
        return len(" ".join(_LOCATION.findall(self._match["comments"])).split())

    def copy(self, key: str) -> tuple[Place, str]:
        entry = f'{self._flag}msgid "{polib.escape(key)}"\nmsgstr{self._match["translation"]}'
        return self._end, f"\n\n{entry}"

    def fill_from(self, other: Entry) -> tuple[Place, str] | None:
        is_same_kind = isinstance(other, _PoEntry) and not (other._flag or self._flag)
        return (self._end, f'\n"{polib.escape(other.translation)}"') if is_same_kind else None

    @property
    def _flag(self) -> str:
        return "#, fuzzy\n" if _FUZZY.search(self._match["comments"]) else ""

    @property
    def _end(self) -> Place:
        return self._file.place_of(self._match.end())


def gettext_catalogs(
    site: Site, pages: Sequence[tuple[Page, Wording]], files: Files
) -> Iterator[Catalog]:
    """The catalogs that serve these pages."""
    domains: dict[str, Messages] = defaultdict(Messages)
    for page, wording in pages:
        document = relative(page.path.with_suffix(""), site.source)
        # The catalog's name depends on gettext_compact, which a build can override on its command
        # line. So try the name that each value would give.
        for name in {site.catalog_name or document, document, document.partition("/")[0]}:
            messages = domains[name]
            messages.texts += [*map(_with_markup, page.headings), *wording.paragraphs]
            messages.files |= {page.file, *page.includes}
            messages.has_generated_text |= any(e.reason is Reason.GENERATOR for e in page.unread)
    ignored = GitIgnore(site.root)
    for top in map(real, site.catalog_folders):
        if problem := _kept_elsewhere(top, site):
            yield from (Catalog(messages, problem=problem) for messages in domains.values())
        for folder in sorted(top.glob("*/LC_MESSAGES")):
            for name, messages in domains.items():
                file, compiled = real(folder / f"{name}.po"), folder / f"{name}.mo"
                if file.is_file():
                    is_ours = files.is_ours(file) and not ignored.ignores(file)
                    yield _read(file, files, messages)._replace(is_ours=is_ours)
                elif compiled.is_file():
                    yield Catalog(messages, problem=f"{shown(compiled)} has no .po file")


def may_have_catalogs(site: Site) -> bool:
    folders = map(real, site.catalog_folders)
    return any(any(f.glob("*/LC_MESSAGES")) or _kept_elsewhere(f, site) for f in folders)


def _kept_elsewhere(folder: Path, site: Site) -> str:
    """Why the folder's catalogs are missing, if a build gets them from elsewhere. Otherwise "".

    They may be in a submodule that is not checked out, or at a service such as Transifex.
    """
    top = repository_of(site.root)
    if top is None or any(folder.glob("*/LC_MESSAGES")):
        return ""
    listing = top / ".gitmodules"
    names = _SUBMODULE.findall(listing.read_text("utf-8", "replace")) if listing.is_file() else []
    empty = (top / name for name in names if not (top / name / ".git").exists())
    if not is_within(folder, top) or any(is_within(folder, each) for each in empty):
        return f"the catalogs in {shown(folder)} are in a repository that is not checked out"
    configs = (up / name for up in upward(site.root) for name in _SERVICE_CONFIGS)
    service = next(filter(Path.is_file, configs), None) if site.names_catalog_folders else None
    return f"{shown(service)} keeps the catalogs at a translation service" if service else ""


def _read(file: Path, files: Files, messages: Messages) -> Catalog:
    try:
        encoding = polib.detect_encoding(str(file))
        excerpt = Excerpt.of(file, files.sources_of(file).text(file, encoding))
    except (OSError, UnreadableError) as error:
        return Catalog(messages, problem=f"a catalog cannot be read ({error})")
    entries: dict[str, Entry] = {}
    obsolete: dict[str, Entry] = {}
    for match in _ENTRY.finditer(excerpt.text):
        key = " ".join(_value(match["key"]).split())
        (obsolete if match["obsolete"] else entries).setdefault(key, _PoEntry(match, excerpt))
    return Catalog(messages, entries, obsolete)


def _value(strings: str) -> str:
    text = "".join(_STRING.findall(strings))
    return polib.unescape(text) if "\\" in text else text


def _with_markup(heading: Heading) -> Text:
    is_plain = words_of(heading.pieces) == " ".join(heading.source.split())
    return heading.pieces if is_plain else (Piece(Kind.TEXT, heading.source, heading.place),)
