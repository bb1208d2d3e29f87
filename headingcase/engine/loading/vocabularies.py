"""The names that a site already lists: for Vale, and as the expansions of abbreviations."""

import os
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import real, upward
from headingcase.english import classes
from headingcase.english.letters import fold
from headingcase.model.page import Page
from headingcase.sites.site import Site, settings_folder
from headingcase.words.counts.prose import LONGEST_PHRASE, phrase_key

VALE_CONFIGS = (".vale.ini", "_vale.ini", "vale.ini", ".vale", "_vale")
_VOCABULARY_FOLDERS = ("config/vocabularies", "Vocab")  # Vale 3, and Vale 2.
_VALE_SETTING = re.compile(r"\s*(StylesPath|Vocab)\s*[=:]([^#;]*)")
# Vale's entries are regular expressions, and only the literal ones are used. An unescaped dot
# counts as literal, since that is what the author of "Node.js" means.
_LITERAL = re.compile(r"(?:\\b|\^)?((?:[^\\^$*+?()\[\]{}|]|\\\W)+)(?:\\b|\$)?")
_ESCAPE = re.compile(r"\\(.)")


def listed_names(site: Site, pages: Iterable[Page], notes: list[str]) -> frozenset[str]:
    """The lookup keys of the listed names. An unreadable Vale file only adds to `notes`."""
    defined = set(site.dialect.abbreviations).union(*(page.abbreviations for page in pages))
    # Skip one-word expansions, whose capital does not show a name: "*[config]: Configuration".
    names = [each.rstrip(".") for _, each in defined if " " in each]
    for file in _vocabularies(site, notes):
        entries = (_LITERAL.fullmatch(line.strip()) for line in _lines(file, site, notes))
        names += [_ESCAPE.sub(r"\1", entry[1]) for entry in entries if entry]
    return frozenset(key for name in names for key in _keys(name.split()))


def _vocabularies(site: Site, notes: list[str]) -> list[Path]:
    folders = upward(settings_folder(site.root, site.source))
    configs = (folder / name for folder in folders for name in VALE_CONFIGS)
    config = next(filter(os.path.isfile, configs), None)
    if config is None:
        return []
    stated: dict[str, list[str]] = {"StylesPath": [], "Vocab": []}
    for setting in filter(None, map(_VALE_SETTING.match, _lines(config, site, notes))):
        stated[setting[1]] += [each.strip(" \t\"'") for each in setting[2].split(",")]
    files = (
        config.parent / styles / folder / vocabulary / "accept.txt"
        for styles in stated["StylesPath"]
        for folder in _VOCABULARY_FOLDERS
        for vocabulary in stated["Vocab"]
    )
    return list(filter(site.sources.is_file, files))


def _lines(file: Path, site: Site, notes: list[str]) -> list[str]:
    try:
        return site.sources.text(real(file)).split("\n")
    except UnreadableError as error:
        notes.append(f"Vale's names are not used: {error}")
        return []


def _keys(words: list[str]) -> Iterator[str]:
    """The lookup keys of one entry.

    There are none for a comment, or for an entry that is not capitalized like a name, such as
    `backoff` or `REST`.
    """
    if not words or not words[0][0].isupper():
        return
    if len(words) == 1:
        yield from [fold(words[0])] if words[0].istitle() else []
    elif not any(word.islower() and word not in classes.MINOR for word in words):
        yield phrase_key(" ".join(words))
        # Headings are looked up in phrases of at most `LONGEST_PHRASE` words, so a longer name is
        # also stored as its overlapping parts.
        for size in (LONGEST_PHRASE - 1, LONGEST_PHRASE) if len(words) > LONGEST_PHRASE else ():
            for start in range(len(words) - size + 1):
                yield phrase_key(" ".join(words[start : start + size]))
