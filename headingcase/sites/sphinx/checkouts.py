"""Recognizes a build of a temporary checkout with the working copy's `conf.py`.

sphinx-multiversion builds each branch and tag in this way. The settings, the baseline and the files
that people can edit are all in the working copy.
"""

from collections.abc import Collection
from itertools import product
from pathlib import Path
from typing import NamedTuple

from headingcase.base.paths import real, repository_of, upward
from headingcase.base.sources import searchable_text
from headingcase.model.published import PublishedPage
from headingcase.sites.tree import tracked_files


class Checkout(NamedTuple):
    folder: Path
    working_copy: Path

    def in_working_copy(self, path: Path) -> Path:
        """The working copy's counterpart of a path. One outside the checkout stays as it is."""
        is_inside = path.is_relative_to(self.folder)
        return self.working_copy / path.relative_to(self.folder) if is_inside else path

    def as_if_in_working_copy(self, page: PublishedPage) -> PublishedPage:
        headings = [
            each._replace(file=str(self.in_working_copy(real(each.file)))) if each.file else each
            for each in page.headings
        ]
        return page._replace(headings=headings)

    def is_current(self, source: Path, pages: Collection[Path]) -> bool:
        """Whether it has the working copy's pages, unchanged. `pages` are relative to `source`."""
        working_source, suffixes = self.in_working_copy(source), {page.suffix for page in pages}
        tracked = {
            file.relative_to(working_source)
            for file in tracked_files(working_source)
            if file.suffix in suffixes and file.is_relative_to(working_source)
        }
        return all(self._is_unchanged(source / page) for page in {*tracked, *pages})

    def _is_unchanged(self, page: Path) -> bool:
        original = self.in_working_copy(page)
        if not original.is_file():  # The build may have generated the page.
            return True
        return page.is_file() and searchable_text(page) == searchable_text(original)


def checkout_of(root: Path, source: Path) -> Checkout | None:
    """The checkout that `source` is in, or None if the pages are the working copy's own.

    A checkout is known by its own `conf.py`, which lies where the working copy has the one in use.
    """
    repository = repository_of(root)
    if repository is None:
        return None
    # Within the repository, only a copy of the whole tree counts. A copy of the source folder alone
    # is where a project assembles its pages.
    originals = [repository] if source.is_relative_to(repository) else upward(root)[::-1]
    for original, copy in product(originals, (source, *source.parents)):
        conf = copy / root.relative_to(original) / "conf.py"
        if conf.is_file() and (original / source.relative_to(copy)).is_dir():
            is_own = real(conf) == real(root / "conf.py") or conf in tracked_files(root)
            return None if is_own else Checkout(copy, original)
    return None
