"""What a change of case can break, beyond the heading itself."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path

from headingcase.base.paths import shown
from headingcase.base.wording import counted, first_few
from headingcase.fix.plan import FileChange
from headingcase.model.heading import Heading
from headingcase.sites.site import Site


def hazards(changes: Sequence[FileChange]) -> Iterator[str]:
    for site in {id(change.site): change.site for change in changes}.values():
        headings = [h for each in changes if each.site is site for h in each.headings]
        for catalog in (po for top in site.catalog_folders for po in sorted(top.rglob("*.po"))):
            try:
                translated = _translated(catalog, catalog.stat().st_mtime_ns)
            except (OSError, ValueError) as error:
                yield f"{shown(catalog)} cannot be read, so its translations may break: {error}"
                continue
            if orphans := [each for each in headings if each.source in translated]:
                yield (
                    f"the fix orphans the gettext translation of {_listed(orphans)} in "
                    f"{shown(catalog)}. Update the catalog afterwards."
                )
        if orphans := [each for each in headings if each.source in site.translated_labels]:
            yield f"the fix orphans the nav_translations of {_listed(orphans)}. Update their keys."
        anchored = [each for each in headings if each.depth and not each.has_own_anchor]
        if site.anchors_keep_case and anchored:
            yield (
                f"this site's slugify can preserve case, so the fix may change the anchors of "
                f"{_listed(anchored)}. Links to the old anchors would break."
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


@lru_cache(maxsize=1000)
def _translated(catalog: Path, mtime: int) -> set[str]:
    """The translated message ids. `mtime` is only part of the cache key."""
    import polib

    return {
        entry.msgid for entry in polib.pofile(str(catalog)) if entry.msgstr and not entry.obsolete
    }
