"""Reads a site's pages, and keeps the site's knowledge in step with them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown, upward
from headingcase.engine.configuring import Configurer
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.reading import PageReader, ReadAll, Reading
from headingcase.engine.shared_text import each_heading_once
from headingcase.model.heading import Heading
from headingcase.model.page import Cut, Page
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.names.knowledge import Knowledge
from headingcase.names.lesson import Lesson
from headingcase.names.lexicon import Lexicon
from headingcase.settings.layers import read_toml
from headingcase.sites.languages import is_english
from headingcase.sites.ownership import Ownership
from headingcase.sites.site import PageFile, Site


class Loader:
    def __init__(self, site: Site, read_all: ReadAll = map) -> None:
        self.site = site
        self._reason_to_skip = Ownership(site).reason_to_skip
        self._knowledge = Knowledge()
        self._readings: dict[PageFile, Reading] = {}
        self._lessons: dict[PageFile, Lesson] = {}
        self._projects = [site.project, _package_name(site.root)]
        self._stubs: dict[Path, set[str]] = {}
        self._skipped = {
            file: reason for file in site.pages if (reason := self._reason_beforehand(file))
        }
        self._read([file for file in site.pages if file not in self._skipped], read_all)

    def read_again(self, changed: Path) -> None:
        """Only the pages that were read from this file."""
        stale = [file for file, reading in self._readings.items() if changed in reading.files]
        self._read(stale, map)

    def cuts(self) -> Iterator[Cut]:
        """Also those of pages that are not judged, since their includes can break as well."""
        read = PageReader(self.site.dialect, self.site.sources)
        for file in self.site.pages:
            if page := (self._readings.get(file) or read(file)).page:
                for cut in page.cuts:
                    # An excluded page is still the site's own.
                    is_own = self._reason_to_skip(cut.at.path) in (None, Reason.EXCLUDED)
                    is_written = not (file.generated or page.generated)
                    yield cut if is_own and is_written else cut._replace(places=())

    def loaded_site(self) -> LoadedSite:
        """Raises `HeadingcaseError` for a bad page option. An unreadable page is only a problem."""
        site = self.site
        reasons = {
            file: self._skipped.get(file) or self._reason_once_read(file) for file in site.pages
        }
        pages = [page for file, reason in reasons.items() if (page := self._page(file, reason))]
        unread = [
            Unread(reason, "page", Place(file.path, 1))
            for file, reason in reasons.items()
            if reason and not self._is_wanted(file, reason)
        ]
        foreign = {file.path for file, reason in reasons.items() if reason is Reason.NOT_ENGLISH}
        labels = [self._marked(label) for label in site.labels if label.target not in foreign]
        lexicon = Lexicon(self._knowledge, self._projects)
        configurer = Configurer(site.settings, lexicon)
        as_written = configurer.configure(each_heading_once(pages, self._reason_to_skip), labels)
        configured = as_written
        if site.published:
            from headingcase.engine.published import published_site

            pages, labels = published_site(site, site.published, pages, labels)
            configured = configurer.configure(
                each_heading_once(pages, self._reason_to_skip), labels
            )
        unread += [each for page in pages for each in page.unread]
        notes = [
            *site.notes,
            *(note for page in pages for note in page.notes),
            *_idle_globs(site, pages),
        ]
        problems = [
            *site.problems,
            *(each.problem for each in self._readings.values() if each.problem),
        ]
        return LoadedSite(
            site,
            configured,
            as_written,
            lexicon,
            len(pages),
            list(dict.fromkeys(notes)),
            list(dict.fromkeys(problems)),
            list(dict.fromkeys(unread)),
        )

    def _reason_beforehand(self, file: PageFile) -> Reason | None:
        reason = self._reason_to_skip(file.path)
        if file.generated and reason in (None, Reason.IGNORED):
            return None if self._is_wanted(file, Reason.GENERATED) else Reason.GENERATED
        return reason or (None if file.markup else Reason.UNKNOWN_PARSER)

    def _reason_once_read(self, file: PageFile) -> Reason | None:
        page = self._readings[file].page
        if page is None:
            return Reason.UNREADABLE
        if not is_english(page.language or file.language):
            return Reason.NOT_ENGLISH
        names = self._stubs.get(file.path.parent)
        is_stub = names is not None and ("." in file.path.stem or file.path.stem in names)
        return Reason.GENERATED if file.generated or page.generated or is_stub else None

    def _is_wanted(self, file: PageFile, reason: Reason) -> bool:
        return (
            reason is Reason.GENERATED
            and self.site.settings.for_file(file.path).generated == "report"
        )

    def _page(self, file: PageFile, reason: Reason | None) -> Page | None:
        if reason and not self._is_wanted(file, reason):
            return None
        page = self._readings[file].page
        if page is None or not reason:
            return page
        headings = tuple(each._replace(skip=each.skip or reason) for each in page.headings)
        return replace(page, headings=headings, generated=True)

    def _marked(self, label: Heading) -> Heading:
        """A navigation file can be excluded, or belong to another project, like a page."""
        if label.skip or label.place.path == self.site.config:
            return label
        return label._replace(skip=self._reason_to_skip(label.place.path))

    def _read(self, files: Sequence[PageFile], read_all: ReadAll) -> None:
        self._knowledge.remove([self._lessons.pop(file) for file in files if file in self._lessons])
        readings = read_all(PageReader(self.site.dialect, self.site.sources), files)
        for file, reading in zip(files, readings, strict=True):
            self.site.sources.adopt(reading.files)
            self._readings[file] = reading
            for folder, names in reading.page.stub_folders if reading.page else ():
                self._stubs.setdefault(folder, set()).update(names)
        for file in files:
            _, page, lesson, _ = self._readings[file]
            if page and lesson and not self._reason_once_read(file):
                skipped = {
                    str(path) for path in page.includes - {page.file} if self._reason_to_skip(path)
                }
                prose = tuple(part for part in lesson.prose if part.file not in skipped)
                self._lessons[file] = lesson._replace(prose=prose)
        self._knowledge.add([self._lessons[file] for file in files if file in self._lessons])


def _idle_globs(site: Site, pages: Sequence[Page]) -> list[str]:
    """A glob that matches nothing has usually been written from the wrong folder."""
    globs = [*site.settings.exclude, *(glob for glob, _ in site.settings.overrides)]
    paths = [*(file.path for file in site.pages), *filter(None, [site.config])]
    paths += [
        *(path for page in pages for path in page.includes),
        *(each.place.path for each in site.labels),
    ]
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
