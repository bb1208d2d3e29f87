"""What a change of case can break, beyond the heading itself."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import repository_of, shown
from headingcase.base.patterns import lazy_pattern
from headingcase.base.wording import counted, first_few
from headingcase.fix.plan import FileChange
from headingcase.fix.rewrite import texts_of
from headingcase.fix.towncrier import written_again
from headingcase.model.heading import Heading
from headingcase.sites.site import Site
from headingcase.sites.tree import is_own_folder, walk

_MARKER = lazy_pattern(
    r""":(?:start-after|start-at|end-before|end-at):[ "']*([^\r\n|"']*[^\s|"'])"""
)


def hazards(changes: Sequence[FileChange]) -> Iterator[str]:
    for change in changes:
        yield from dict.fromkeys(change.warnings)
        yield from written_again(change.path, change.headings) if change.headings else ()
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
