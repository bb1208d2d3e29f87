"""Decides which of a site's pages count, and puts them together for judging."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown, upward
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.loading.configuring import Configurer
from headingcase.engine.loading.vocabularies import listed_names
from headingcase.engine.steps import Steps
from headingcase.model.heading import Heading
from headingcase.model.page import Cut, Page
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.layers import read_toml
from headingcase.sites.languages import is_english
from headingcase.sites.ownership import Ownership
from headingcase.sites.site import PageFile, Site
from headingcase.words.context import SiteContext, project_names
from headingcase.words.counts.site import CountedPage


class Loader:
    def __init__(self, steps: Steps) -> None:
        self.site, self._steps = steps.site, steps
        self.reason_to_skip = cache(Ownership(self.site).reason_to_skip)
        self._skipped = {file: self._reason_before_reading(file) for file in self.site.pages}
        self._wanted = [file for file, reason in self._skipped.items() if not reason]
        projects = project_names([self.site.project, _package_name(self.site.root)])
        self._context = SiteContext(steps.counts, projects)
        self._configurer = Configurer(self.site.settings, self._context)
        steps.read(self._wanted)

    def load(self) -> LoadedSite:
        """Raises `HeadingcaseError` for a bad page option. An unreadable page is only a problem."""
        site, notes = self.site, list(self.site.notes)
        readings = {file: self._steps.readings[file] for file in self._wanted}
        read = {file: each.page for file, each in readings.items() if each.page}
        reasons = self._reasons_once_read(read)
        self._steps.count({self._counted(read[file]) for file in read if not reasons[file]})
        configurer = self._configurer_with(listed_names(site, read.values(), notes))
        pages: list[Page] = []
        unread: list[Unread] = []
        for file, reason in reasons.items():
            if reason and not self._is_wanted(file, reason):
                unread.append(Unread(reason, "page", Place(file.path, 1)))
            else:
                pages.append(_as_generated(read[file]) if reason else read[file])
        foreign = {file.path for file, reason in reasons.items() if reason is Reason.NOT_ENGLISH}
        labels = [self._marked(label) for label in site.labels if label.target not in foreign]
        as_written = configurer.configure(_each_heading_once(pages, self.reason_to_skip), labels)
        as_built = as_written
        if site.published:
            from headingcase.engine.loading.published import published_site

            pages, labels = published_site(site, site.published, pages, labels)
            as_built = configurer.configure(_each_heading_once(pages, self.reason_to_skip), labels)
        unread += [each for page in pages for each in page.unread]
        notes += [note for page in pages for note in page.notes]
        problems = [*site.problems, *(each.problem for each in readings.values() if each.problem)]
        return LoadedSite(
            site,
            as_built,
            as_written,
            configurer.site_context,
            len(pages),
            list(dict.fromkeys([*notes, *_unmatched_globs(site, pages)])),
            list(dict.fromkeys(problems)),
            list(dict.fromkeys(unread)),
        )

    def cuts(self) -> Iterator[Cut]:
        """The markers of all includes, even on skipped pages, which a fix can break too."""
        self._steps.read(file for file, reason in self._skipped.items() if reason)
        for file in self.site.pages:
            page = self._steps.readings[file].page
            for cut in page.cuts if page else ():
                # An excluded page is still the site's own.
                is_own = self.reason_to_skip(cut.at.path) in (None, Reason.EXCLUDED)
                is_generated = file.generated or (page and page.generated)
                yield cut if is_own and not is_generated else cut._replace(places=())

    def _configurer_with(self, listed: frozenset[str]) -> Configurer:
        """A configurer reuses its earlier results, so it is kept until the listed names change."""
        if listed != self._configurer.site_context.listed:
            self._configurer = Configurer(self.site.settings, replace(self._context, listed=listed))
        return self._configurer

    def _counted(self, page: Page) -> CountedPage:
        skipped = [str(p) for p in page.includes if p != page.file and self.reason_to_skip(p)]
        return CountedPage(page.fingerprint, tuple(sorted(skipped)))

    def _reason_before_reading(self, file: PageFile) -> Reason | None:
        reason = self.reason_to_skip(file.path)
        if file.generated and reason in (None, Reason.IGNORED):
            return None if self._is_wanted(file, Reason.GENERATED) else Reason.GENERATED
        return reason or (None if file.markup else Reason.UNKNOWN_PARSER)

    def _reasons_once_read(self, pages: Mapping[PageFile, Page]) -> dict[PageFile, Reason | None]:
        stubs: dict[Path, set[str]] = {}
        for page in pages.values():
            for folder, names in page.stub_folders:
                stubs.setdefault(folder, set()).update(names)
        return {
            file: reason or _reason_once_read(file, pages.get(file), stubs)
            for file, reason in self._skipped.items()
        }

    def _is_wanted(self, file: PageFile, reason: Reason) -> bool:
        return (
            reason is Reason.GENERATED
            and self.site.settings.for_file(file.path).generated == "report"
        )

    def _marked(self, label: Heading) -> Heading:
        """A navigation file can be excluded, or belong to another project, like a page."""
        if label.skip or label.place.path == self.site.config:
            return label
        return label._replace(skip=self.reason_to_skip(label.place.path))


def _as_generated(page: Page) -> Page:
    headings = (each._replace(skip=each.skip or Reason.GENERATED) for each in page.headings)
    return page._replace(headings=tuple(headings), generated=True)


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


def _unmatched_globs(site: Site, pages: Sequence[Page]) -> list[str]:
    """A glob that matches nothing has usually been written from the wrong folder."""
    globs = [*site.settings.exclude, *(glob for glob, _ in site.settings.overrides)]
    if not globs:
        return []
    paths = [*(file.path for file in site.pages), *filter(None, [site.config])]
    paths += [path for page in pages for path in page.includes]
    paths += [label.place.path for label in site.labels]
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


def _each_heading_once(
    pages: list[Page], reason_to_skip: Callable[[Path], Reason | None]
) -> list[Page]:
    """Mark the copies of a heading that several pages show, so that it is judged once.

    The first page that includes the heading owns it. It is skipped if its own file is.
    """
    included = {path for page in pages for path in page.includes}
    counts = Counter(page.file for page in pages)

    def shares(page: Page) -> bool:
        return bool(page.includes) or page.file in included or counts[page.file] > 1

    owners: dict[Place, Page] = {}
    for page in sorted(
        filter(shares, pages), key=lambda page: (page.generated, page.file in included)
    ):
        for heading in page.headings:
            owners.setdefault(heading.place, page)

    def marked(heading: Heading, page: Page) -> Heading:
        if owners[heading.place] is not page:
            return heading._replace(skip=Reason.JUDGED_ELSEWHERE)
        reason = reason_to_skip(heading.place.path) if heading.place.path != page.file else None
        return heading._replace(skip=reason) if reason else heading

    return [
        page._replace(headings=tuple(marked(each, page) for each in page.headings))
        if shares(page)
        else page
        for page in pages
    ]
