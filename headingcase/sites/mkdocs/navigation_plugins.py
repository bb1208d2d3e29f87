"""awesome-nav, awesome-pages and literate-nav, which keep a navigation file in each folder.

A folder's file counts only if the navigation of a folder above leads to it.
"""

import os
import posixpath
import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import real
from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading, Kind
from headingcase.model.unread import Reason
from headingcase.readers.bounds import check_length
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.inline.pieces import tidy
from headingcase.readers.yaml_nodes import entries, plain_value
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.navigation import nav_entries, nav_labels, read_yaml, target_of
from headingcase.sites.values import mapping_of, text_of, texts_of

# awesome-pages' entry for the remaining files: `...`, `... | flat | a*` or `... | regex=^a`
_REST = lazy_pattern(r"\.{3}\s*(?P<flat>\|\s*flat\s*)?(?:\|\s*(?:(regex)=|glob=)?(.*))?")
_LIST_ITEM = lazy_pattern(r"(?m)^[ \t]*(?:[*+-]|\d+\.)[ \t]+(.*\S)")  # * [First steps](intro.md)
_LINK_TARGET = lazy_pattern(r"\]\(<?([^)>]*)")
# Splits text into blocks as Python-Markdown does. A comment, a heading or a horizontal rule ends a
# paragraph. A list item does not, so a list cannot start in the middle of a paragraph.
_BLOCK = lazy_pattern(
    r"""^[ ]{0,3} <!-- (?s:.*?) (?: --> | \Z ) | ^<(div|details) (?s:.*?) (?: </\1> | \Z )
      | ^\#.* | ^.+\n[=-]+[ ]*$ | ^[ ]{0,3} (?:[*_-][ ]*){3,}$
      | ^(?=.*\S) (?P<list> [ ]{0,3} (?:[*+-]|\d+\.) [ \t] )? .*
        (?: \n (?! \# | [ ]{0,3}<!-- | ---+[ ]*$ ) .*\S.* )*
    """,
    re.VERBOSE | re.MULTILINE,
)


@dataclass
class _Folder:
    path: Path
    parent: "_Folder | None"
    size: int
    """How many pages and folders it holds."""
    values: dict[str, Any] = field(default_factory=dict)
    """The content of its navigation file."""
    title: Heading | None = None
    labels: list[Heading] = field(default_factory=list)

    def inherited(self, key: str, default: object = None) -> object:
        above = self.parent.inherited(key, default) if self.parent else default
        return self.values.get(key, above)

    def entries(self, default: str) -> list[object]:
        return nav_entries(self.values.get("nav") or default)


def awesome_nav(options: Options, draft: Draft) -> None:
    draft.labels, draft.auto_nav_roots = [], [draft.source]  # The plugin ignores `nav`.
    name = text_of(options.get("filename")) or ".nav.yml"
    for folder in _shown_folders(draft, name, _read_yaml, _awesome_nav_includes):
        if folder.title and any(label.target == folder.path for label in draft.labels):
            # In awesome-nav, a label in the parent's `nav` overrides the folder's own `title`. In
            # awesome-pages, it is the other way round.
            folder.title = None
        _add_section(draft, folder, folder.inherited("flatten_single_child_sections"))


def awesome_pages(options: Options, draft: Draft) -> None:
    name = text_of(options.get("filename")) or ".pages"
    nav = texts_of(nav_entries(draft.config.values.get("nav") or "..."))
    rests = list(filter(None, map(_REST.match, nav)))
    # The folders that become sections through a `...` entry in the `nav` of mkdocs.yml.
    sections: set[Path] = set()
    for path in draft.pages.keys() - nav:
        rest = next((each for each in rests if _entry_matches(each.string, path)), None)
        if rest and not rest["flat"]:
            sections.update(draft.pages[path].path.parents)

    def includes(above: _Folder, folder: _Folder) -> bool:
        is_child = above.path == folder.path.parent and not folder.values.get("hide")
        own = texts_of(above.entries("..."))
        is_matched = any(_entry_matches(each, folder.path.name) for each in own)
        return folder.path in sections and is_child and is_matched

    for folder in _shown_folders(draft, name, _read_yaml, includes):
        default = folder.inherited("collapse_single_pages", options.get("collapse_single_pages"))
        _add_section(draft, folder, folder.values.get("collapse", default))


def literate_nav(options: Options, draft: Draft) -> None:
    name = text_of(options.get("nav_file")) or "SUMMARY.md"
    nav = draft.config.values.get("nav")
    if os.path.isfile(draft.source / name):  # It replaces the configuration's `nav`.
        draft.labels, draft.auto_nav_roots, nav = [], [], None

    def includes(above: _Folder, folder: _Folder) -> bool:
        own = nav_entries(nav) if nav and above.path == draft.source else above.entries("*")
        patterns = (each for each in texts_of(own) if "*" in each or each.endswith("/"))
        path = Path("/", folder.path.relative_to(above.path))
        return any(path.match("/" + posixpath.normpath(each).lstrip("/")) for each in patterns)

    for folder in _shown_folders(draft, name, _read_list, includes):
        draft.labels += folder.labels


def _shown_folders(
    draft: Draft,
    name: str,
    read: Callable[[Path, _Folder, Draft], None],
    includes: Callable[[_Folder, _Folder], bool],
) -> list[_Folder]:
    """The folders in the navigation, outermost first. The others go into `draft.hidden_folders`.

    `name` is the name of the navigation files, and `read` parses one into a `_Folder`.
    `includes(above, folder)` says whether the navigation of an ancestor includes the folder.
    """
    shown: dict[Path, _Folder] = {}
    folders = draft.folders()
    sizes = Counter(path.parent for path in (*folders, *(p.path for p in draft.pages.values())))
    for path in sorted({*draft.docs_folders, *folders}):
        above = [shown[up] for up in path.parents if up in shown]
        folder = _Folder(path, above[0] if above else None, sizes[path])
        try:
            if os.path.isfile(path / name):
                read(real(path / name), folder, draft)
        except UnreadableError as error:
            draft.problems.append(str(error))
        if path in draft.docs_folders or any(includes(each, folder) for each in above):
            shown[path] = folder
        else:
            draft.hidden_folders.add(path)
    return list(shown.values())


def _add_section(draft: Draft, folder: _Folder, may_collapse: object) -> None:
    """Add the folder's title and labels to the draft.

    If `may_collapse` is set and the folder has only one child, the plugin shows that child in place
    of the section. The section's label is then dropped.
    """
    if may_collapse and folder.size == len(folder.entries("*")) == 1:
        draft.hidden_folders.add(folder.path)
    elif folder.title:
        draft.labels = [label for label in draft.labels if label.target != folder.path]
        draft.labels.append(folder.title)
    labels = (*draft.labels, *folder.labels)
    draft.labels = [label for label in labels if label.target not in draft.hidden_folders]


def _awesome_nav_includes(above: _Folder, folder: _Folder) -> bool:
    """Whether awesome-nav's navigation for `above` includes `folder`.

    `hide` and `ignore` stop a glob from matching the folder. They have no effect on an entry that
    names the folder explicitly.
    """
    from wcmatch import glob

    def ignored(owner: _Folder) -> Iterator[str]:
        for each in texts_of(owner.values.get("ignore", "$inherit")):
            if each != "$inherit":
                below = each if each.startswith("/") else f"/**/{each}"
                yield glob.escape(owner.path.as_posix()) + below
            elif owner.parent:
                yield from ignored(owner.parent)

    def matches(entry: object) -> bool:
        # A `glob` entry can have options of its own, which override those of its folder.
        scope = replace(above, parent=above, values=dict(mapping_of(entry)))
        pattern = text_of(scope.values.get("glob", entry)).removeprefix("./")
        return not folder.values.get("hide") and glob.globmatch(
            f"{folder.path.as_posix()}/",
            f"{glob.escape(above.path.as_posix())}/{pattern}",
            flags=glob.GLOBSTAR | glob.EXTGLOB,
            exclude=list(ignored(scope)),
        )

    own = above.entries("*") + (["*"] if above.inherited("append_unmatched") else [])
    is_named = any(target_of(each, above.path) == folder.path for each in texts_of(own))
    return is_named or any(map(matches, own))


def _entry_matches(entry: str, name: str) -> bool:
    """Whether an entry of awesome-pages names this file or folder, or matches it."""
    from wcmatch.glob import GLOBSTAR, globmatch

    rest = _REST.match(entry)
    if rest and rest[2]:
        with suppress(re.error):  # The plugin reports a bad pattern itself.
            return bool(re.search(rest[3], name))
    return globmatch(name, rest[3] or "**", flags=GLOBSTAR) if rest else entry == name


def _read_yaml(file: Path, folder: _Folder, draft: Draft) -> None:
    document = read_yaml(file, draft.config.sources)
    fields = {key: node for key, (_, node) in entries(document.root).items()}
    folder.values = {key: plain_value(node) for key, node in fields.items()}
    has_title = "title" in fields and folder.path != draft.source  # The root is not a section.
    if has_title and (title := document.heading(fields["title"], "navigation")):
        folder.title = title._replace(target=folder.path)
    if "nav" in fields:
        folder.labels = list(nav_labels(document, fields["nav"], folder.path))


def _read_list(file: Path, folder: _Folder, draft: Draft) -> None:
    """Read a literate-nav file: the first list after `<!--nav-->`, or else the last list."""
    from headingcase.readers.inline.markdown import read_markdown_inline

    text = Excerpt.of(file, draft.config.sources.text(file))
    markers = [each.end() for each in re.finditer(r"(?m)^[ \t]*<!--nav-->[ \t]*$", text.text)]
    lists = [each for each in _BLOCK.finditer(text.text, max(markers, default=0)) if each["list"]]
    start, end = lists[0 if markers else -1].span() if lists else (0, 0)
    for item in _LIST_ITEM.finditer(text.text, start, end):
        place, link = text.place_of(item.start(1)), _LINK_TARGET.search(item[1])
        check_length(item[1], place)
        folder.values.setdefault("nav", []).append(link[1] if link else item[1])
        content = read_markdown_inline(item[1], place)
        pieces = tidy(
            each._replace(kind=Kind.TEXT) if each.kind is Kind.CITED else each
            for each in content.pieces
        )
        # An item such as `*.md` is a glob, not a label.
        if pieces and (link or "*" not in item[1]):
            source = "".join(each.text for each in pieces)
            skip = Reason.KEPT if content.keep else None
            label = Heading("navigation", 0, pieces, pieces[0].place, source, skip)
            folder.labels.append(label._replace(target=link and target_of(link[1], folder.path)))
