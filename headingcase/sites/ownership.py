"""Decides which files belong to the site.

Other files, such as installed packages and git submodules, are not checked or fixed, and no names
are learned from them.
"""

import os
from functools import cache, cached_property
from pathlib import Path

from headingcase.base.paths import is_within
from headingcase.model.unread import Reason
from headingcase.sites.changelogs import Changelogs
from headingcase.sites.site import Site
from headingcase.sites.tree import GitIgnore, holds_packages, is_project_template, tracked_files

_FIXTURE_FOLDERS = ("fixtures", "testdata", "test_data", "test-data")
TEST_FOLDERS = ("tests", "test", "testing", "__tests__", *_FIXTURE_FOLDERS)


class Ownership:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._git_ignore = GitIgnore(site.source, site.root)
        self._changelogs = Changelogs(site.root)
        # Keyed by string, since a `Path` is slow to make and to hash.
        self._of_folder = cache(lambda name: self._reason_of_folder(Path(name)))
        # If git ignores every page, disregard its rules, or nothing would be checked.
        self._uses_git = not all(self._git_ignore.ignores(page.path) for page in site.pages)

    def reason_to_skip(self, path: Path) -> Reason | None:
        if self._site.settings.exclude and self._site.settings.excludes(path):
            return Reason.EXCLUDED
        file = self._site.sources.real(path)
        folder = str(file).rpartition(os.sep)[0]
        if reason := self._of_folder(folder + os.sep):
            return reason
        if self._uses_git and self._git_ignore.ignores(path) and path not in self._tracked:
            return Reason.IGNORED
        return Reason.GENERATED if self._changelogs.holds(file) else None

    def _reason_of_folder(self, folder: Path) -> Reason | None:
        if is_within(self._site.source, folder) or folder == folder.parent:
            return None
        if holds_packages(folder) or os.path.exists(f"{folder}/.git"):
            return Reason.NOT_OURS
        # A host publishes pages in test folders too. Without a host, they are likely test data.
        is_test_data = folder.name in _FIXTURE_FOLDERS or folder.parent.name in ("tests", "test")
        is_named = any(is_within(path, folder) for path in self._site.named_paths)
        may_skip = self._site.host == "none" and not is_named
        if may_skip and (is_test_data or is_project_template(folder)):
            return Reason.FIXTURE
        return self._of_folder(os.path.join(folder.parent, ""))

    @cached_property
    def _tracked(self) -> set[Path]:
        return tracked_files(self._site.source)
