"""Decides which of a site's pages count, and puts them together for judging."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown, upward
from headingcase.engine.configuring import Configurer
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.readings import Readings
from headingcase.engine.shared_text import each_heading_once
from headingcase.engine.speedups import MapLike
from headingcase.engine.teaching import Taught
from headingcase.model.heading import Heading
from headingcase.model.page import Cut, Page
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.names.knowledge import Knowledge
from headingcase.names.lexicon import Lexicon
from headingcase.settings.layers import read_toml
from headingcase.sites.languages import is_english
from headingcase.sites.ownership import Ownership
from headingcase.sites.site import PageFile, Site


class Loader:
    def __init__(self, site: Site, readings: Readings, read_all: MapLike) -> None:
        self.site = site
        self._reason_to_skip = cache(Ownership(site).reason_to_skip)
        self._readings = readings
        self._projects = [site.project, _package_name(site.root)]
        self._skipped = {file: self._reason_beforehand(file) for file in site.pages}
        self._wanted = [file for file, reason in self._skipped.items() if not reason]
        readings.load(self._wanted, read_all)
        self._sort_pages()

    def read_again(self, changed: Path) -> None:
        self._readings.read_again(changed)
        self._sort_pages()

    def cuts(self) -> Iterator[Cut]:
        """Also those of pages that are not judged, since their includes can break as well."""
        self._readings.load(self.site.pages)
        for file in self.site.pages:
            if page := self._readings.current[file].page:
                for cut in page.cuts:
                    # An excluded page is still the site's own.
                    is_own = self._reason_to_skip(cut.at.path) in (None, Reason.EXCLUDED)
                    is_written = not (file.generated or page.generated)
                    yield cut if is_own and is_written else cut._replace(places=())

    def taught(self) -> dict[PageFile, Taught]:
        """The pages that the site learns from."""

        def of(page: Page) -> Taught:
            skipped = (path for path in page.includes if path != page.file)
            return Taught(
                page.fingerprint, tuple(sorted(map(str, filter(self._reason_to_skip, skipped))))
            )

        return {file: of(page) for file, page in self._pages.items() if not self._reasons[file]}

    def loaded_site(self, knowledge: Knowledge) -> LoadedSite:
        """Raises `HeadingcaseError` for a bad page option. An unreadable page is only a problem."""
        site, reasons = self.site, self._reasons
        pages = [page for file, reason in reasons.items() if (page := self._page(file, reason))]
        unread = [
            Unread(reason, "page", Place(file.path, 1))
            for file, reason in reasons.items()
            if reason and not self._is_wanted(file, reason)
        ]
        foreign = {file.path for file, reason in reasons.items() if reason is Reason.NOT_ENGLISH}
        labels = [self._marked(label) for label in site.labels if label.target not in foreign]
        lexicon = Lexicon(knowledge, self._projects)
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
        problems = [*site.problems, *self._problems]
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

    def _sort_pages(self) -> None:
        """Settles which pages are the site's own text, as far as only reading them tells."""
        readings = {file: self._readings.current[file] for file in self._wanted}
        self._pages = {file: each.page for file, each in readings.items() if each.page}
        self._problems = [each.problem for each in readings.values() if each.problem]
        stubs: dict[Path, set[str]] = {}
        for page in self._pages.values():
            for folder, names in page.stub_folders:
                stubs.setdefault(folder, set()).update(names)
        self._reasons = {
            file: reason or _reason_once_read(file, self._pages.get(file), stubs)
            for file, reason in self._skipped.items()
        }

    def _is_wanted(self, file: PageFile, reason: Reason) -> bool:
        return (
            reason is Reason.GENERATED
            and self.site.settings.for_file(file.path).generated == "report"
        )

    def _page(self, file: PageFile, reason: Reason | None) -> Page | None:
        if reason and not self._is_wanted(file, reason):
            return None
        page = self._pages.get(file)
        if page is None or not reason:
            return page
        headings = tuple(each._replace(skip=each.skip or reason) for each in page.headings)
        return page._replace(headings=headings, generated=True)

    def _marked(self, label: Heading) -> Heading:
        """A navigation file can be excluded, or belong to another project, like a page."""
        if label.skip or label.place.path == self.site.config:
            return label
        return label._replace(skip=self._reason_to_skip(label.place.path))


def _reason_once_read(
    file: PageFile, page: Page | None, stubs: Mapping[Path, set[str]]
) -> Reason | None:
    if page is None:
        return Reason.UNREADABLE
    if not is_english(page.language or file.language):
        return Reason.NOT_ENGLISH
    names = stubs.get(file.path.parent) if stubs else None
    is_stub = names is not None and ("." in file.path.stem or file.path.stem in names)
    return Reason.GENERATED if file.generated or page.generated or is_stub else None


def _idle_globs(site: Site, pages: Sequence[Page]) -> list[str]:
    """A glob that matches nothing has usually been written from the wrong folder."""
    globs = [*site.settings.exclude, *(glob for glob, _ in site.settings.overrides)]
    if not globs:
        return []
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
