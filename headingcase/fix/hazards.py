"""What a change of case can break, beyond the heading itself."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real, repository_of, shown, upward
from headingcase.base.patterns import lazy_pattern
from headingcase.base.sources import read_text
from headingcase.base.wording import counted, first_few
from headingcase.fix.plan import FileChange
from headingcase.fix.rewrite import texts_of
from headingcase.model.heading import Heading
from headingcase.settings.layers import read_toml
from headingcase.sites.site import Site
from headingcase.sites.tree import is_own_folder, walk
from headingcase.sites.values import list_of, mapping_of, text_of

_MARKER = lazy_pattern(
    r""":(?:start-after|start-at|end-before|end-at):[ "']*([^\r\n|"']*[^\s|"'])"""
)
_TOWNCRIER = ("Features", "Bugfixes", "Improved Documentation", "Deprecations and Removals", "Misc")
"""The headings that towncrier writes by default."""


def hazards(changes: Sequence[FileChange]) -> Iterator[str]:
    for change in changes:
        yield from dict.fromkeys(change.warnings)
        yield from _written_by_towncrier(change.path, change.headings) if change.headings else ()
    for site in {id(change.site): change.site for change in changes}.values():
        headings = [h for each in changes if each.site is site for h in each.headings]
        if site.host == "sphinx":
            yield from _unfollowed_markers(site, changes)
        if anchored := list(filter(site.has_cased_anchor, headings)):
            yield (
                f"this site's anchors can keep case, so the fix may change the anchors of "
                f"{_listed(anchored)}. Its own links follow, but links from outside will break."
            )
        if posts := [each for each in headings if _is_in_url(each, site)]:
            yield (
                f"the blog's post_slugify can preserve case, so the fix may change the URL of the "
                f"post with {_listed(posts)}. Give the post a slug to keep its URL."
            )


def _is_in_url(heading: Heading, site: Site) -> bool:
    is_title = heading.scope == "title" or heading.depth == 1
    return is_title and any(map(heading.place.path.is_relative_to, site.titles_in_urls))


def _listed(headings: Sequence[Heading]) -> str:
    places = first_few([str(heading.place) for heading in headings])
    return f"{counted(len(headings), 'heading')} ({places})"


def _unfollowed_markers(site: Site, changes: Sequence[FileChange]) -> Iterator[str]:
    """The markers that no reader sees as such, as in a docstring or a CSV table."""
    folders = walk(repository_of(site.root) or site.root, is_own_folder, strict=False)
    scripts = {folder / name for folder, names in folders for name in names if name.endswith(".py")}
    edited = {(at.path, at.line) for change in changes for at in change.edits}
    for file in sorted({*scripts, *site.sources}):
        with suppress(OSError, HeadingcaseError):
            text = file.read_text("utf-8", "replace") if file.is_file() else ""
            for match in _MARKER.finditer(text):
                line = text.count("\n", 0, match.start()) + 1
                directive = text[: match.start()].rpartition("include")[2].partition("\n")[0]
                for change in (each for each in changes if each.path.name in directive):
                    before, after = (each.find(match[1]) for each in texts_of(change))
                    if before != after and (file, line) not in edited:
                        yield (
                            f"{shown(file)}:{line}: an include cuts {shown(change.path)} at "
                            f'"{match[1]}", and cannot follow the fix. Change it by hand.'
                        )


def _written_by_towncrier(file: Path, headings: Sequence[Heading]) -> Iterator[str]:
    """Names the setting or template from which towncrier will write a heading again."""
    names = ("towncrier.toml", "pyproject.toml")
    for config in (folder / name for folder in upward(file.parent) for name in names):
        with suppress(HeadingcaseError):  # A missing or broken file is towncrier's business.
            tools = mapping_of(read_toml(config).get("tool")) if config.is_file() else {}
            options = mapping_of(tools.get("towncrier"))
            output = config.parent / (text_of(options.get("filename")) or "NEWS.rst")
            if "towncrier" not in tools or real(output) != file:
                continue
            for text in dict.fromkeys(heading.source for heading in headings):
                if origin := _towncrier_origin(text, options, config):
                    yield f'towncrier will write "{text}" again. Change {origin} too.'


def _towncrier_origin(text: str, options: Mapping[str, Any], config: Path) -> str | None:
    fragments = mapping_of(options.get("fragment"))
    tables = {key: list_of(options.get(key)) for key in ("type", "section")}
    tables["fragment"] = [
        {"name": key.capitalize(), **mapping_of(v)} for key, v in fragments.items()
    ]
    for key, listed in tables.items():
        if any(mapping_of(each).get("name") == text for each in listed):
            return f"its name under tool.towncrier.{key} in {shown(config)}"
    title = re.split(r"\{\w+\}", text_of(options.get("title_format")).lstrip("# "))
    if any(map(str.isalpha, "".join(title))) and all(part in text for part in title):
        return f"tool.towncrier.title_format in {shown(config)}"
    template = config.parent / text_of(options.get("template"))
    if template.is_file() and text in read_text(template):
        return f"the template {shown(template)}"
    if text in _TOWNCRIER and not tables["type"] and not fragments:
        return f"that default name, with tool.towncrier.type in {shown(config)},"
    return None
