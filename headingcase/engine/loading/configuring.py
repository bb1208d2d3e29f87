"""Resolves the settings and the context of each page, included file and label."""

import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import upward
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.loading.learned_names import learned_names
from headingcase.english import builtin, dictionary
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.unread import Reason
from headingcase.settings.layers import page_layer, read_toml
from headingcase.settings.options import Settings
from headingcase.sites.site import Site
from headingcase.words.context import SiteContext, project_names
from headingcase.words.counts.page_counts import PageCounts
from headingcase.words.counts.site_counts import WordFacts

_INDEXES = (f"{os.sep}index", f"{os.sep}README")


@dataclass(eq=False)
class PagesAndLabels:
    pages: Sequence[Page]
    labels: Sequence[Heading]
    counts: Mapping[bytes, PageCounts | None]
    """By the page's fingerprint."""

    def target_of(self, label: Heading) -> Page | None:
        return self._targets.get(str(label.target)) if label.target else None

    @cached_property
    def _targets(self) -> dict[str, Page]:
        """The page that each link leads to. The keys are strings, since paths are slow."""
        return {key: page for page in self.pages for key in _link_targets(str(page.path))}


class Configurer:
    """Builds `ConfiguredPage`s. It is reused after edits, as long as the settings stay the same."""

    def __init__(self, site: Site, facts: WordFacts, listed_names: frozenset[str]) -> None:
        projects = project_names([site.project, _package_name(site.root)])
        self.site_context = site.settings.context(SiteContext(facts, projects, listed_names))
        # The site-wide names are already in `site_context`. A page's `names` extend the site's
        # list, so keeping them here would copy them all for each page that declares a name.
        self._settings = replace(site.settings, names=())
        self._contexts: dict[object, SiteContext] = {}
        self._whole_pages: dict[Path, ConfiguredPage] = {}
        """The last result for each page. After an edit, the unchanged pages reuse theirs."""
        self._content = PagesAndLabels((), (), {})
        self._known_names: Spellings | None = None

    def configure(
        self, content: PagesAndLabels, only: Callable[[Path], bool] | None
    ) -> list[ConfiguredPage]:
        """The pages and labels that may have headings in the files that pass `only`."""
        if content is not self._content:
            self._content, self._known_names = content, None
        pages, labels = content.pages, content.labels
        if only:
            pages = [page for page in pages if only(page.file) or any(map(only, page.includes))]
            labels = [label for label in labels if only(label.place.path)]
        result = [part for page in pages for part in self._split(page)]
        shown = filter(self._is_shown, labels)
        return [*result, *(self._label(label, (label.place.path,), None) for label in shown)]

    def _whole(self, page: Page) -> ConfiguredPage:
        whole = self._whole_pages.get(page.path)
        if whole is None or whole.page is not page:
            whole = self._configured(page, page.headings, (page.path,), page)
            self._whole_pages[page.path] = whole
        return whole

    def _split(self, page: Page) -> list[ConfiguredPage]:
        """Split a page into groups of headings that share their settings.

        Each toctree entry that links to a page is a group, and so is each included file that
        `overrides` apply to. The remaining headings form one more.
        """
        target_of = self._content.target_of
        own_rules = [
            file
            for file in sorted(page.includes)
            if file != page.file and self._settings.for_file(file) is not self._settings
        ]
        entries = list(filter(target_of, page.headings)) if page.has_toctree_titles else []
        if not own_rules and not entries:
            return [self._whole(page)]

        def file_of(heading: Heading) -> Path | None:
            return heading.place.path if heading.place.path in own_rules else None

        parts = []
        for file in (None, *own_rules):
            headings = tuple(
                each if file_of(each) == file else each._replace(skip=Reason.JUDGED_ELSEWHERE)
                for each in page.headings
                if not target_of(each)
            )
            files = (page.path, file) if file else (page.path,)
            parts.append(self._configured(page, headings, files, page))
            parts += [self._label(each, files, page) for each in entries if file_of(each) == file]
        return parts

    def _label(
        self, label: Heading, files: tuple[Path, ...], holder: Page | None
    ) -> ConfiguredPage:
        """A label also gets the names that are declared on the page that it leads to."""
        target = self._content.target_of(label)
        if target and label.scope == "title":  # A title made from the file's name.
            holder = target
        page = target or holder or Page(label.place.path, label.place.path)
        result = self._configured(page, (label,), files, holder)
        context = self._context(
            result.settings, self._whole(target).settings.names if target else ()
        )
        if label.skip is Reason.DERIVED and result.settings.derived_labels != "skip":
            # File names are usually lowercase, so restore the spelling of every known name.
            self._known_names = self._known_names or _known_names(self.site_context)
            names = context.names.over(self._known_names)
            context = replace(context, names=names, reads_lone_words=True)
        result.context = context
        return result

    def _is_shown(self, label: Heading) -> bool:
        if label.skip is not Reason.DERIVED or label.scope != "title":
            return True
        target = self._content.target_of(label)
        return target is not None and not _has_title(target)

    def _configured(
        self,
        page: Page,
        headings: Sequence[Heading],
        files: tuple[Path, ...],
        options_of: Page | None,
    ) -> ConfiguredPage:
        settings = self._settings
        for file in files:
            settings = settings.for_file(file)
        for options in options_of.options if options_of else ():
            settings = settings.narrowed(page_layer(options))
        counts = self._content.counts.get(page.fingerprint)
        return ConfiguredPage(page, counts, headings, settings, self._context(settings), files)

    def _context(self, settings: Settings, more_names: tuple[str, ...] = ()) -> SiteContext:
        names = settings.names + more_names
        options = (settings.after_colon, settings.all_caps, settings.doubts, settings.preset)
        key = (names, settings.words, settings.minor_words, options)
        if key not in self._contexts:
            self._contexts[key] = replace(settings, names=names).context(self.site_context)
        return self._contexts[key]


def _package_name(folder: Path) -> str:
    nearest = next(filter(Path.is_file, (up / "pyproject.toml" for up in upward(folder))), None)
    with suppress(HeadingcaseError, KeyError, TypeError):
        return str(read_toml(nearest)["project"]["name"]) if nearest else ""
    return ""


def _has_title(page: Page) -> bool:
    """MkDocs falls back on a file's name unless the page has a title, or starts with an H1."""
    first = next((each for each in page.headings if each.depth), None)
    is_h1 = first and first.depth == 1 and not first.is_raw
    if first and is_h1 and (first.cell or not page.opens_with_text):
        return True
    return any(each.scope == "title" and not each.depth for each in page.headings)


def _known_names(context: SiteContext) -> Spellings:
    well_known = builtin.names().items()
    listed = (name for key, name in well_known if not all(map(dictionary.is_ordinary, key.split())))
    # Labels must use these spellings. Names from Vale and abbreviations (`listed`) are left out,
    # since they may excuse a capital but must never cause a finding.
    return Spellings([*listed, *learned_names(replace(context, listed=frozenset()))])


def _link_targets(path: str) -> Iterator[str]:
    """The paths by which a link can refer to this page.

    `guide/index.md` is also `guide/index`, as a toctree writes it, and `guide`.
    """
    bare = os.path.splitext(path)[0]
    yield from (path, bare)
    if bare.endswith(_INDEXES):
        yield os.path.dirname(bare)
