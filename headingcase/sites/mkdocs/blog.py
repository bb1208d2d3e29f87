"""Material's blog plugin: which posts it publishes, and whether their titles are in their URLs."""

import posixpath
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import relative
from headingcase.base.sources import Sources, read_text, searchable_text
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.yaml_nodes import YamlDocument, plain_value
from headingcase.sites.mkdocs.config import merged
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.mkdocs.markdown_extensions import slugs_keep_case
from headingcase.sites.navigation import read_yaml
from headingcase.sites.tree import walk
from headingcase.sites.values import mapping_of, text_of


def blog(options: Options, draft: Draft) -> None:
    root = text_of(options.get("blog_dir")) or "blog"
    stated = text_of(options.get("post_dir")) or "{blog}/posts"
    posts = posixpath.normpath(stated.replace("{blog}", root))
    has_slug = "{slug}" in (text_of(options.get("post_url_format")) or "{slug}")
    if has_slug and slugs_keep_case(options.get("post_slugify")):
        draft.titles_in_urls.append(draft.source / posts)
    if options.get("draft"):  # The site publishes its drafts too.
        return
    meta_files = list(_meta_files(draft))
    # Both of Material's plugins compare paths as text, and not folder by folder.
    for name in [name for name in draft.pages if name.startswith(posts)]:
        metadata: dict[str, Any] = {}
        for folder, defaults in meta_files:
            if name.startswith(folder):
                metadata = merged(metadata, defaults)
        # The editor opens the site again whenever a file from `read_text` changes. Only a draft
        # needs that, so look at the disk first.
        post = draft.pages[name].path
        versions = (_front_matter(post, read) for read in (searchable_text, read_text))
        if post.is_file() and all(_is_unpublished(merged(metadata, v), options) for v in versions):
            del draft.pages[name]


def _is_unpublished(metadata: Mapping[str, Any], options: Options) -> bool:
    if isinstance(is_draft := metadata.get("draft"), bool):
        return is_draft
    dates = metadata.get("date")
    created = text_of(mapping_of(dates).get("created", dates))
    return bool(options.get("draft_if_future_date")) and _is_in_future(created)


def _is_in_future(timestamp: str) -> bool:
    """Material takes a time with no zone for UTC. It reports a date that is not valid itself."""
    try:
        moment = datetime.fromisoformat(str(yaml.safe_load(timestamp)))
    except (ValueError, RecursionError, yaml.YAMLError):
        return False
    return moment.replace(tzinfo=moment.tzinfo or UTC) > datetime.now(UTC)


def _meta_files(draft: Draft) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each folder that has a file of the meta plugin, with that file's values. Parents first."""
    for options in draft.config.active("meta") if draft.source.is_dir() else ():
        name = text_of(options.get("meta_file")) or ".meta.yml"
        for folder, names in walk(draft.source, lambda each: each.name != ".git"):
            if name in names:
                prefix = "" if folder == draft.source else relative(folder, draft.source)
                with suppress(UnreadableError):  # The plugin reports the error.
                    yield prefix, _values(read_yaml(folder / name, Sources()))


def _front_matter(post: Path, read: Callable[[Path], str]) -> dict[str, Any]:
    # Imported late, because it loads the readers.
    from headingcase.readers.front_matter import split_front_matter

    try:
        return _values(YamlDocument(split_front_matter(Excerpt.of(post, read(post)))[0]))
    except (UnreadableError, OSError):  # The post stays a page, and its reader reports the error.
        return {}


def _values(document: YamlDocument) -> dict[str, Any]:
    return dict(mapping_of(plain_value(document.root)))
