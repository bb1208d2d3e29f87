"""Resolves the settings and the context of each page, included file and label."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from headingcase.engine.loaded_site import ConfiguredPage, settings_for
from headingcase.english import builtin, dictionary
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.model.unread import Reason
from headingcase.settings.options import Settings
from headingcase.words.context import SiteContext
from headingcase.words.learned import learned_names

_INDEXES = (f"{os.sep}index", f"{os.sep}README")


class Configurer:
    def __init__(self, settings: Settings, context: SiteContext) -> None:
        # Lists add up, so every page with a name of its own would copy all the site's names.
        self._settings = replace(settings, names=())
        self.site_context = settings.context(context)
        self._contexts: dict[object, SiteContext] = {}
        self._whole_pages: dict[int, ConfiguredPage] = {}
        """The last call's results, by `id(page)`. After an edit, unchanged pages reuse theirs."""
        self._known_names: Spellings | None = None
        self._targets: dict[str, ConfiguredPage] = {}
        """The page that each link target leads to. The keys are strings, since paths are slow."""

    def configure(self, pages: Sequence[Page], labels: Sequence[Heading]) -> list[ConfiguredPage]:
        """Raises `HeadingcaseError` for a bad page option."""
        whole = [
            self._whole_pages.get(id(page))
            or self._configured(page, page.headings, (page.path,), page)
            for page in pages
        ]
        self._whole_pages, self._known_names = {id(each.page): each for each in whole}, None
        self._targets = {key: each for each in whole for key in _link_targets(str(each.page.path))}
        result = [part for each in whole for part in self._split(each)]
        shown = filter(self._is_shown, labels)
        return [*result, *(self._label(label, (label.place.path,), None) for label in shown)]

    def _split(self, whole: ConfiguredPage) -> Iterator[ConfiguredPage]:
        """Sets apart a page's toctree entries, and included files that have `overrides`."""
        page = whole.page
        own_rules = [
            file
            for file in sorted(page.includes)
            if file != page.file and self._settings.for_file(file) is not self._settings
        ]
        entries = [each for each in page.headings if each.target and self._target_of(each)]
        if not own_rules and not entries:
            yield whole
            return

        def file_of(heading: Heading) -> Path | None:
            return heading.place.path if heading.place.path in own_rules else None

        for file in (None, *own_rules):
            headings = tuple(
                each if file_of(each) == file else each._replace(skip=Reason.JUDGED_ELSEWHERE)
                for each in page.headings
                if not self._target_of(each)
            )
            files = (page.path, file) if file else (page.path,)
            yield self._configured(page, headings, files, page)
            yield from (self._label(each, files, page) for each in entries if file_of(each) == file)

    def _target_of(self, label: Heading) -> ConfiguredPage | None:
        return self._targets.get(str(label.target)) if label.target else None

    def _label(
        self, label: Heading, files: tuple[Path, ...], holder: Page | None
    ) -> ConfiguredPage:
        """A label also gets the names that are declared on the page that it leads to."""
        target = self._target_of(label)
        if target and label.scope == "title":  # A title made from the file's name.
            holder = target.page
        page = target.page if target else holder or Page(label.place.path, label.place.path)
        result = self._configured(page, (label,), files, holder)
        context = self._context(result.settings, target.settings.names if target else ())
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
        target = self._targets.get(str(label.place.path))
        return target is not None and not _has_title(target.page)

    def _configured(
        self,
        page: Page,
        headings: tuple[Heading, ...],
        files: tuple[Path, ...],
        options_of: Page | None,
    ) -> ConfiguredPage:
        settings = settings_for(self._settings, files, options_of)
        return ConfiguredPage(page, headings, settings, self._context(settings), files, options_of)

    def _context(self, settings: Settings, more_names: tuple[str, ...] = ()) -> SiteContext:
        names = settings.names + more_names
        options = (settings.after_colon, settings.all_caps, settings.doubts, settings.preset)
        key = (names, settings.words, settings.minor_words, options)
        if key not in self._contexts:
            self._contexts[key] = replace(settings, names=names).context(self.site_context)
        return self._contexts[key]


def _has_title(page: Page) -> bool:
    """MkDocs falls back on a file's name unless the page has a title, or starts with an H1."""
    has_opening = page.sections and (page.sections[0].prose or page.sections[0].code)
    first = next((each for each in page.headings if each.depth), None)
    if first and first.depth == 1 and not first.is_raw and (first.cell or not has_opening):
        return True
    return any(each.scope == "title" and not each.depth for each in page.headings)


def _known_names(context: SiteContext) -> Spellings:
    well_known = builtin.names().items()
    listed = (name for key, name in well_known if not all(map(dictionary.is_ordinary, key.split())))
    # These spellings are demanded, and a vocabulary must never cause a finding.
    return Spellings([*listed, *learned_names(replace(context, listed=frozenset()))])


def _link_targets(path: str) -> Iterator[str]:
    """A toctree leaves the suffix out, and a folder leads to its index."""
    bare = os.path.splitext(path)[0]
    yield from (path, bare)
    if bare.endswith(_INDEXES):
        yield os.path.dirname(bare)
