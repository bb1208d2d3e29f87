"""Reads the files of the open sites, and knows which of them a fix may write."""

import os
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import is_within, relative, repository_of
from headingcase.base.sources import Sources
from headingcase.base.writing import is_read_only
from headingcase.english.letters import recased
from headingcase.model.reference import Reference
from headingcase.sites.site import Site


class Files:
    def __init__(self, sites: Sequence[Site]) -> None:
        self.sites = list(sites)
        self.tops: set[Path] = set()
        """The folders that a fix may write in: the repository or, if there is none, the site's
        folders. A symbolic link that leads out of them does not make its target writable.
        """
        for site in sites:
            repository = repository_of(site.root)
            self.tops |= {repository} if repository else {site.root, site.source}
        self._repositories = {repository_of(f) for s in sites for f in (s.root, s.source)}
        self._others = Sources()
        """Reads the files that belong to no open site. An editor does not tell us when these
        change, so each `Files` reads them afresh.
        """
        self._is_our_folder = cache(self._holds_our_files)
        self.is_writable = cache(lambda path: self.is_ours(path) and not is_read_only(path))
        self.text = cache(self._text)
        self._lines = cache(lambda path: self.text(path).split("\n"))

    def sources_of(self, path: Path) -> Sources:
        return next((site.sources for site in self.sites if path in site.sources), self._others)

    def can_write(self, reference: Reference) -> bool:
        """Whether the file is writable, and still has the expected letter at each edited place."""
        return self.is_writable(reference.at.path) and all(
            self._lines(path)[line - 1][column - 1 : column] == recased(letter)
            and self.can_encode(path, letter)
            for _, (path, line, column), letter in reference.copies
        )

    def encoding_of(self, path: Path) -> str:
        return self.sources_of(path).as_read(path)[1]

    def can_encode(self, path: Path, text: str) -> bool:
        return text.isascii() or all(c.encode(self.encoding_of(path), "ignore") for c in text)

    def is_ours(self, path: Path) -> bool:
        """False outside the repository, and in a submodule or another nested repository."""
        return self._is_our_folder(os.path.dirname(path))

    def _holds_our_files(self, name: str) -> bool:
        folder = Path(name)
        below = (relative(folder, top) for top in self.tops if is_within(folder, top))
        is_inside = any(".git" not in each.split("/") for each in below)
        return is_inside and repository_of(folder) in self._repositories

    def _text(self, path: Path) -> str:
        try:
            return self.sources_of(path).text(path)
        except UnreadableError:  # A file that is only shown as code, in another encoding.
            return ""
