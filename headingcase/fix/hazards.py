"""What a change of case can break, beyond the heading itself."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from headingcase.base.paths import shown
from headingcase.base.wording import counted, first_few
from headingcase.fix.plan import FileChange
from headingcase.model.heading import Heading

_STRINGS = r'((?:"(?:[^"\\\n]|\\.)*"\s*)+)'
_MESSAGE = re.compile(rf"^msgid\s+{_STRINGS}^msgstr\s+{_STRINGS}", re.MULTILINE)


def hazards(changes: Sequence[FileChange]) -> Iterator[str]:
    for site in {id(change.site): change.site for change in changes}.values():
        headings = [h for each in changes if each.site is site for h in each.headings.values()]
        for catalog in (po for top in site.catalog_folders for po in sorted(top.rglob("*.po"))):
            translated = _translated(catalog)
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
    text = catalog.read_text(encoding="utf-8-sig", errors="replace") if catalog.is_file() else ""
    pairs = (map(_joined, message) for message in _MESSAGE.findall(text))
    return {original for original, translation in pairs if translation}


def _joined(strings: str) -> str:
    text = "".join(line.strip()[1:-1] for line in strings.strip().splitlines())
    return re.sub(r"\\(.)", r"\1", text)
