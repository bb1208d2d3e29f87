"""Reads a site's pages, settles each one's settings, and learns the site's names."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError, UnreadableError
from headingcase.base.paths import shown, upward
from headingcase.base.sources import Files
from headingcase.base.wording import counted
from headingcase.english.letters import folded
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.names.knowledge import Knowledge
from headingcase.names.lesson import lesson_of
from headingcase.names.lexicon import Lexicon
from headingcase.readers.page import read_page
from headingcase.settings.layers import page_layer, read_toml
from headingcase.settings.options import Settings
from headingcase.shared_text import each_text_once
from headingcase.sites.site import PageFile, Site, is_english
from headingcase.sites.tree import GitIgnore
from headingcase.styles.rules import Vocabulary


class Reading(NamedTuple):
    """All that reading one page gives, so that it can be done in another process."""

    page: Page | None
    problem: str | None
    files: Files


ReadAll = Callable[[Callable[[PageFile], Reading], Sequence[PageFile]], Iterable[Reading]]
"""`map`, or something that behaves like it."""


@dataclass(frozen=True)
class Unit:
    """A page, or some navigation labels, with what is needed to judge it."""

    page: Page
    settings: Settings
    vocabulary: Vocabulary

    def under(self, site_wide: Settings) -> "Unit":
        """The same page, if the site's styles were these."""
        return replace(self, settings=_page_settings(site_wide, self.page))


@dataclass(frozen=True)
class LoadedSite:
    site: Site
    units: list[Unit]
    lexicon: Lexicon
    page_count: int
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    """Why some pages could not be read."""

    def with_headings(self, headings: Callable[[Page], Iterable[Heading]]) -> "LoadedSite":
        pages = (replace(unit.page, headings=tuple(headings(unit.page))) for unit in self.units)
        units = [replace(unit, page=page) for unit, page in zip(self.units, pages, strict=True)]
        return replace(self, units=units)


def load_site(site: Site, read_all: ReadAll = map) -> LoadedSite:
    """Raises `HeadingcaseError` for a bad page option. An unreadable page is only a problem."""
    ignored = GitIgnore(site.source, site.root)
    wanted = [file for file in site.pages if not site.settings.excludes(file.path)]
    files = [file for file in wanted if not ignored.ignores(file.path)]
    skips = ignored.ignores if files else lambda path: False
    files = files or wanted
    pages, problems, foreign = [], [], set()
    readings = read_all(partial(_read, site), files)
    for file, (page, problem, read) in zip(files, readings, strict=True):
        site.sources.adopt(read)
        if page is None:
            problems.append(str(problem))
        elif not is_english(page.language or file.language):
            foreign.add(file.path)
        elif not page.generated:
            pages.append(page)
    pages = list(each_text_once(pages, skips))
    notes = [*site.notes, *(note for page in pages for note in page.notes)]
    notes += _idle_globs(site)
    if foreign:
        notes.append(f"skipped {counted(len(foreign), 'page')} not in English")
    lexicon = Lexicon(Knowledge(map(lesson_of, pages)), [site.project, _package_name(site.root)])
    labels = [label for label in site.labels if label.target not in foreign]
    units = _units(site, pages, labels, lexicon)
    return LoadedSite(
        site, units, lexicon, len(pages), list(dict.fromkeys(notes)), list(dict.fromkeys(problems))
    )


def _read(site: Site, file: PageFile) -> Reading:
    try:
        page, problem = read_page(file.path, file.markup, site.dialect, site.sources), None
    except UnreadableError as error:
        page, problem = None, str(error)
    return Reading(page, problem, site.sources.newly_read())


def _units(site: Site, pages: list[Page], labels: list[Heading], lexicon: Lexicon) -> list[Unit]:
    vocabularies: dict[object, Vocabulary] = {}

    def unit(page: Page, settings: Settings) -> Unit:
        key = (settings.names, settings.words, settings.minor_words, settings.after_colon)
        if key not in vocabularies:
            vocabularies[key] = vocabulary_of(settings, lexicon)
        return Unit(page, settings, vocabularies[key])

    units = {page.path: unit(page, _page_settings(site.settings, page)) for page in pages}
    navigation = []
    for label in labels:
        settings = site.settings.for_file(label.place.path)
        if label.target in units:  # A name that a page declares is a name in its label too.
            settings = replace(settings, names=units[label.target].settings.names)
        navigation.append(unit(Page(label.place.path, label.place.path, (label,)), settings))
    return [*units.values(), *navigation]


def vocabulary_of(settings: Settings, lexicon: Lexicon) -> Vocabulary:
    words, minor_words = folded(settings.words), folded(settings.minor_words)
    return Vocabulary(lexicon, Spellings(settings.names), words, minor_words, settings.after_colon)


def _page_settings(settings: Settings, page: Page) -> Settings:
    settings = settings.for_file(page.path)
    for options in page.options:
        settings = settings.narrowed(page_layer(options))
    return settings


def _idle_globs(site: Site) -> list[str]:
    """A glob that matches nothing has usually been written from the wrong folder."""
    globs = [*site.settings.exclude, *(glob for glob, _ in site.settings.overrides)]
    paths = [*(file.path for file in site.pages), *filter(None, [site.config])]
    return [
        f'the glob "{glob.text}" matches no page of {shown(site.source)}; '
        "a glob starts from the file that declares it"
        for glob in globs
        if not any(glob.matches(path) for path in paths)
    ]


def _package_name(folder: Path) -> str:
    nearest = next(filter(Path.is_file, (up / "pyproject.toml" for up in upward(folder))), None)
    with suppress(HeadingcaseError, KeyError, TypeError):
        return str(read_toml(nearest)["project"]["name"]) if nearest else ""
    return ""
