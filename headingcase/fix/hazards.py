"""What a change of case can break, beyond the heading itself."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from headingcase.base.paths import shown
from headingcase.base.wording import counted, first_few
from headingcase.fix.plan import FileChange
from headingcase.model.heading import Heading


def hazards(changes: Sequence[FileChange]) -> Iterator[str]:
    for site in {id(change.site): change.site for change in changes}.values():
        headings = [h for each in changes if each.site is site for h in each.headings.values()]
        for catalog in (po for top in site.catalog_folders for po in sorted(top.rglob("*.po"))):
            try:
                translated = _translated(catalog)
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


def _listed(headings: Sequence[Heading]) -> str:
    places = first_few([str(heading.place) for heading in headings])
    return f"{counted(len(headings), 'heading')} ({places})"


def _translated(catalog: Path) -> set[str]:
    import polib

    return {
        entry.msgid for entry in polib.pofile(str(catalog)) if entry.msgstr and not entry.obsolete
    }
