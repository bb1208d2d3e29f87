"""Reads a site's pages, and keeps the site's knowledge in step with them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown, upward
from headingcase.base.wording import counted
from headingcase.engine.loaded_site import LoadedSite, configure
from headingcase.engine.reading import PageReader, ReadAll, Reading
from headingcase.engine.shared_text import each_heading_once
from headingcase.names.knowledge import Knowledge
from headingcase.names.lesson import Lesson
from headingcase.names.lexicon import Lexicon
from headingcase.settings.layers import read_toml
from headingcase.sites.site import PageFile, Site, is_english
from headingcase.sites.tree import GitIgnore


class Loader:
    def __init__(self, site: Site, read_all: ReadAll = map) -> None:
        self.site = site
        self._knowledge = Knowledge()
        self._readings: dict[PageFile, Reading] = {}
        self._lessons: dict[PageFile, Lesson] = {}
        self._projects = [site.project, _package_name(site.root)]
        self._git_ignores = GitIgnore(site.source, site.root).ignores
        wanted = [file for file in site.pages if not site.settings.excludes(file.path)]
        files = [file for file in wanted if not self._git_ignores(file.path)]
        if not files:  # Git ignores the whole site, so its rules say nothing about single pages.
            files, self._git_ignores = wanted, lambda file: False
        self._read(files, read_all)

    def read_again(self, changed: Path) -> None:
        """Only the pages that were read from this file."""
        stale = [file for file, reading in self._readings.items() if changed in reading.files]
        self._read(stale, map)

    def loaded_site(self) -> LoadedSite:
        """Raises `HeadingcaseError` for a bad page option. An unreadable page is only a problem."""
        site, readings = self.site, self._readings
        foreign = {file.path for file, reading in readings.items() if _is_foreign(file, reading)}
        read = [
            page for file in readings if file in self._lessons and (page := readings[file].page)
        ]
        pages = each_heading_once(read, self._git_ignores)
        notes = [*site.notes, *(note for page in pages for note in page.notes), *_idle_globs(site)]
        if foreign:
            notes.append(f"skipped {counted(len(foreign), 'page')} not in English")
        problems = [reading.problem for reading in readings.values() if reading.problem]
        lexicon = Lexicon(self._knowledge, self._projects)
        labels = [label for label in site.labels if label.target not in foreign]
        return LoadedSite(
            site,
            configure(site.settings, pages, labels, lexicon),
            lexicon,
            len(pages),
            list(dict.fromkeys(notes)),
            list(dict.fromkeys(problems)),
        )

    def _read(self, files: Sequence[PageFile], read_all: ReadAll) -> None:
        self._knowledge.remove([self._lessons.pop(file) for file in files if file in self._lessons])
        readings = read_all(PageReader(self.site.dialect, self.site.sources), files)
        for file, reading in zip(files, readings, strict=True):
            self.site.sources.adopt(reading.files)
            self._readings[file] = reading
            page, lesson = reading.page, reading.lesson
            if page and lesson and not page.generated and not _is_foreign(file, reading):
                skipped = {str(path) for path in page.includes if self._git_ignores(path)}
                prose = tuple(part for part in lesson.prose if part.file not in skipped)
                self._lessons[file] = lesson._replace(prose=prose)
        self._knowledge.add([self._lessons[file] for file in files if file in self._lessons])


def _is_foreign(file: PageFile, reading: Reading) -> bool:
    return reading.page is not None and not is_english(reading.page.language or file.language)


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
