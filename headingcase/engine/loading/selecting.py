"""Decides which of a site's pages and labels are judged, and which are only counted as unread."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypeVar

from headingcase.base.paths import shown
from headingcase.engine.loading.configuring import PagesAndLabels
from headingcase.engine.loading.vocabularies import listed_names
from headingcase.engine.reading import Reading
from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.unread import Reason, Unread
from headingcase.settings.layers import page_layer
from headingcase.sites.languages import is_english
from headingcase.sites.site import PageFile, Site
from headingcase.words.counts.page_counts import PageCounts
from headingcase.words.counts.site_counts import CountedPage

ReasonToSkip = Callable[[Path], Reason | None]
_Item = TypeVar("_Item")


class Content(NamedTuple):
    written: PagesAndLabels
    built: PagesAndLabels
    """The pages and labels as the host published them. Outside a build, the same as `written`."""
    counted: Mapping[CountedPage, PageCounts]
    """The pages from whose prose the site's names are learned."""
    listed_names: frozenset[str]
    unread: list[Unread]
    notes: list[str]
    problems: list[str]
    failures: Mapping[Place, str]
    """The internal errors in matching pages to what the host published."""


def reason_before_reading(
    site: Site, reason_to_skip: ReasonToSkip, file: PageFile
) -> Reason | None:
    reason = reason_to_skip(file.path)
    if reason is Reason.GENERATED or (file.generated and reason in (None, Reason.IGNORED)):
        return None if _reports_generated(site, file) else Reason.GENERATED
    return reason or (None if file.markup else Reason.UNKNOWN_PARSER)


def select_content(
    site: Site,
    skipped: Mapping[PageFile, Reason | None],
    readings: Mapping[PageFile, Reading],
    reason_to_skip: ReasonToSkip,
) -> Content:
    """Raises `HeadingcaseError` for a bad page option, even on a page that will not be judged."""
    readings = {file: readings[file] for file, reason in skipped.items() if not reason}
    reasons = {**skipped, **dict(_reasons_once_read(readings, reason_to_skip))}
    pages, counted, unread = [], {}, []
    for file, reason in reasons.items():
        _, page, counts, _ = readings.get(file) or Reading(())
        if page and not reason:
            pages.append(page)
            if counts is not None:
                counted[_counted(page, reason_to_skip)] = counts
        elif page and reason is Reason.GENERATED and _reports_generated(site, file):
            pages.append(_as_generated(page))
        elif reason:
            unread.append(Unread(reason, "page", Place(file.path, 1)))
    for options in (options for page in pages for options in page.options):
        page_layer(options)

    labels = [_with_skip_reason(label, site, reason_to_skip) for label in site.labels]
    if foreign := _foreign_targets(reasons):
        labels = [label for label in labels if not _leads_only_to(foreign, label)]
        pages = [_without_labels_to(foreign, page) for page in pages]
    counts_of = {each.page.fingerprint: each.counts for each in readings.values() if each.page}
    written = built = PagesAndLabels(_each_heading_once(pages, reason_to_skip), labels, counts_of)
    failures: dict[Place, str] = {}
    if site.published:
        from headingcase.engine.loading.published import published_site

        pages, labels, failures = published_site(site, site.published, pages, labels)
        built = PagesAndLabels(_each_heading_once(pages, reason_to_skip), labels, counts_of)

    notes = list(site.notes)
    listed = listed_names(site, [each.page for each in readings.values() if each.page], notes)
    unread += [each for page in pages for each in page.unread]
    notes += [*(note for page in pages for note in page.notes), *_unmatched_globs(site, pages)]
    problems = [*site.problems, *(each.problem for each in readings.values() if each.problem)]
    unread, notes, problems = _distinct(unread), _distinct(notes), _distinct(problems)
    return Content(written, built, counted, listed, unread, notes, problems, failures)


def _distinct(items: list[_Item]) -> list[_Item]:
    return list(dict.fromkeys(items))


def _counted(page: Page, reason_to_skip: ReasonToSkip) -> CountedPage:
    skipped = [str(path) for path in page.includes if path != page.file and reason_to_skip(path)]
    return CountedPage(page.fingerprint, tuple(sorted(skipped)))


def _reports_generated(site: Site, file: PageFile) -> bool:
    return site.settings.for_file(file.path).generated == "report"


def _with_skip_reason(label: Heading, site: Site, reason_to_skip: ReasonToSkip) -> Heading:
    """Mark the label as skipped if its navigation file is, for example by `exclude`."""
    if label.skip or label.place.path == site.config:
        return label
    return label._replace(skip=reason_to_skip(label.place.path))


def _as_generated(page: Page) -> Page:
    headings = (each._replace(skip=each.skip or Reason.GENERATED) for each in page.headings)
    return page._replace(headings=tuple(headings), generated=True)


def _reasons_once_read(
    readings: Mapping[PageFile, Reading], reason_to_skip: ReasonToSkip
) -> Iterator[tuple[PageFile, Reason]]:
    stubs: dict[Path, set[str]] = {}
    for _, page, _, _ in readings.values():
        for folder, listed in page.stub_folders if page else ():
            stubs.setdefault(folder, set()).update(listed)
    for file, (_, page, _, _) in readings.items():
        names = stubs.get(file.path.parent) if stubs else None
        is_stub = names is not None and ("." in file.path.stem or file.path.stem in names)
        if page is None:
            yield file, Reason.UNREADABLE
        elif not is_english(page.language or file.language):
            yield file, Reason.NOT_ENGLISH
        elif (
            file.generated
            or page.generated
            or is_stub
            or reason_to_skip(file.path) is Reason.GENERATED
        ):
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
        "a glob starts from the folder of the settings file"
        for glob in globs
        if not any(glob.matches(path) for path in paths)
    ]


def _each_heading_once(pages: list[Page], reason_to_skip: ReasonToSkip) -> list[Page]:
    """Mark the copies of a heading that several pages show, so that it is judged once.

    The heading is judged on the first page that includes it. If the file in which it is written is
    skipped, for example by `exclude`, the heading is skipped too.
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
        # A keep comment takes precedence, or `generated = "report"` would report the heading.
        is_kept = heading.skip is Reason.KEPT
        return heading._replace(skip=reason) if reason and not is_kept else heading

    def with_marks(page: Page) -> Page:
        """Returns the same object if nothing changes, since `Configurer` caches by identity."""
        headings = tuple(marked(each, page) for each in page.headings)
        return page if headings == tuple(page.headings) else page._replace(headings=headings)

    return [with_marks(page) if shares(page) else page for page in pages]
