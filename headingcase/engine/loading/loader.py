"""Decides which of a site's pages count, and puts them together for judging."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown, upward
from headingcase.engine.failures import without_failed
from headingcase.engine.loaded_site import LoadedSite
from headingcase.engine.loading.configuring import Configurer
from headingcase.engine.loading.vocabularies import listed_names
from headingcase.engine.steps import Reading, Steps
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
        self.site = site = steps.site
        self.reason_to_skip = cache(Ownership(site).reason_to_skip)
        self._steps = steps
        self._skipped = {file: self._reason_before_reading(file) for file in site.pages}
        self._wanted = [file for file, reason in self._skipped.items() if not reason]
        context = SiteContext(steps.counts, project_names([site.project, _package_name(site.root)]))
        # A configurer reuses its earlier results, so it is kept until the listed names change.
        self._configurer = lru_cache(1)(
            lambda listed: Configurer(site.settings, replace(context, listed=listed))
        )
        steps.read(self._wanted)

    def load(self) -> LoadedSite:
        """Raises `HeadingcaseError` for a bad page option. An unreadable page is only a problem."""
        site, notes = self.site, list(self.site.notes)
        readings = {file: self._steps.readings[file] for file in self._wanted}
        read = {file: each.page for file, each in readings.items() if each.page}
        reasons = self._skipped | dict(_reasons_once_read(readings, self._is_generated))
        self._steps.count({self._counted(read[file]) for file in read if not reasons[file]})
        configurer = self._configurer(listed_names(site, read.values(), notes))
        pages: list[Page] = []
        unread: list[Unread] = []
        for file, reason in reasons.items():
            if not reason:
                pages.append(read[file])
            elif reason is Reason.GENERATED and self._reports_generated(file):
                pages.append(_as_generated(read[file]))
            else:
                unread.append(Unread(reason, "page", Place(file.path, 1)))
        labels = [self._marked(label) for label in site.labels]
        if foreign := _foreign_targets(reasons):
            labels = [label for label in labels if not _leads_only_to(foreign, label)]
            pages = [_without_labels_to(foreign, page) for page in pages]
        as_written = configurer.configure(_each_heading_once(pages, self.reason_to_skip), labels)
        as_built = as_written
        failures: dict[Place, str] = {}
        if site.published:
            from headingcase.engine.loading.published import published_site

            pages, labels, failures = published_site(site, site.published, pages, labels)
            as_built = configurer.configure(_each_heading_once(pages, self.reason_to_skip), labels)
        unread += [each for page in pages for each in page.unread]
        notes += [note for page in pages for note in page.notes]
        problems = [*site.problems, *(each.problem for each in readings.values() if each.problem)]
        loaded = LoadedSite(
            site,
            as_built,
            as_written,
            configurer.site_context,
            len(pages),
            list(dict.fromkeys([*notes, *_unmatched_globs(site, pages)])),
            list(dict.fromkeys(problems)),
            list(dict.fromkeys(unread)),
        )
        return without_failed(loaded, failures) if failures else loaded

    def all_pages(self) -> dict[PageFile, Page]:
        """With the skipped pages, which a fix can break too."""
        self._steps.read(file for file, reason in self._skipped.items() if reason)
        readings = self._steps.readings
        return {file: page for file in self.site.pages if (page := readings[file].page)}

    def cuts(self) -> Iterator[Cut]:
        """The markers of all includes."""
        for file, page in self.all_pages().items():
            for cut in page.cuts:
                # An excluded page is still the site's own.
                is_own = self.reason_to_skip(cut.at.path) in (None, Reason.EXCLUDED)
                is_generated = self._is_generated(file) or page.generated
                yield cut if is_own and not is_generated else cut._replace(places=())

    def _counted(self, page: Page) -> CountedPage:
        skipped = [str(p) for p in page.includes if p != page.file and self.reason_to_skip(p)]
        return CountedPage(page.fingerprint, tuple(sorted(skipped)))

    def _reason_before_reading(self, file: PageFile) -> Reason | None:
        reason = self.reason_to_skip(file.path)
        if self._is_generated(file) and reason in (None, Reason.IGNORED, Reason.GENERATED):
            return None if self._reports_generated(file) else Reason.GENERATED
        return reason or (None if file.markup else Reason.UNKNOWN_PARSER)

    def _is_generated(self, file: PageFile) -> bool:
        """Whether the host's or a release tool's configuration says so."""
        return file.generated or self.reason_to_skip(file.path) is Reason.GENERATED

    def _reports_generated(self, file: PageFile) -> bool:
        return self.site.settings.for_file(file.path).generated == "report"

    def _marked(self, label: Heading) -> Heading:
        """A navigation file can be excluded, or belong to another project, like a page."""
        if label.skip or label.place.path == self.site.config:
            return label
        return label._replace(skip=self.reason_to_skip(label.place.path))


def _as_generated(page: Page) -> Page:
    headings = (each._replace(skip=each.skip or Reason.GENERATED) for each in page.headings)
    return page._replace(headings=tuple(headings), generated=True)


def _reasons_once_read(
    readings: Mapping[PageFile, Reading], is_generated: Callable[[PageFile], bool]
) -> Iterator[tuple[PageFile, Reason]]:
    stubs: dict[Path, set[str]] = {}
    for _, page, _ in readings.values():
        for folder, listed in page.stub_folders if page else ():
            stubs.setdefault(folder, set()).update(listed)
    for file, (_, page, _) in readings.items():
        names = stubs.get(file.path.parent) if stubs else None
        is_stub = names is not None and ("." in file.path.stem or file.path.stem in names)
        if page is None:
            yield file, Reason.UNREADABLE
        elif not is_english(page.language or file.language):
            yield file, Reason.NOT_ENGLISH
        elif is_generated(file) or page.generated or is_stub:
            yield file, Reason.GENERATED


def _foreign_targets(reasons: Mapping[PageFile, Reason | None]) -> set[Path]:
    """The pages that are not in English, and the folders with such pages and no checked one."""
    foreign = [file.path for file, reason in reasons.items() if reason is Reason.NOT_ENGLISH]
    if not foreign:
        return set()
    english = {file.path.parent for file, reason in reasons.items() if not reason}
    english |= {up for folder in english for up in folder.parents}
    # A toctree leaves the suffix out.
    return {
        each for path in foreign for each in (path, path.with_suffix(""), *path.parents)
    } - english


def _leads_only_to(targets: set[Path], label: Heading) -> bool:
    return label.target in targets or (bool(label.entries) and targets.issuperset(label.entries))


def _without_labels_to(targets: set[Path], page: Page) -> Page:
    headings = tuple(each for each in page.headings if not _leads_only_to(targets, each))
    return page if len(headings) == len(page.headings) else page._replace(headings=headings)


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
        is_kept = heading.skip is Reason.KEPT  # It stays kept where generated ones are reported.
        return heading._replace(skip=reason) if reason and not is_kept else heading

    def with_marks(page: Page) -> Page:
        """The same object if no mark is needed, so that what is known of it can be reused."""
        headings = tuple(marked(each, page) for each in page.headings)
        return page if headings == page.headings else page._replace(headings=headings)

    return [with_marks(page) if shares(page) else page for page in pages]
