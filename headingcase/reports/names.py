"""The names learned from a site, as `headingcase names` lists them."""

from collections.abc import Iterator

from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.engine.loading.learned_names import learned_names, spelt_otherwise
from headingcase.engine.open_site import OpenSite
from headingcase.english.letters import fold, folded
from headingcase.settings.values import name_as_line


def listing(opened: OpenSite) -> Iterator[str]:
    """The lines of a names_file. A name that would cause a new finding is commented out."""
    settings = opened.site.settings
    opened.judge()  # This finds the pages that cannot be judged, which are then left out.
    overruled = folded(settings.words) | folded(settings.names)
    learned = [name for name in learned_names(opened.context) if fold(name) not in overruled]
    headings = (heading for page in opened.configured_pages() for heading in page.headings)
    disputed = spelt_otherwise(learned, headings, opened.context)
    pages = counted(opened.page_count, "page")
    yield f"# Names learned from {pages} in {shown(opened.site.source)}"
    yield from (name_as_line(name) for name in learned if name not in disputed)
    if disputed:
        yield "# A heading spells each of these differently. Uncomment a name to require it."
        yield from (f"# {name_as_line(name)}" for name in learned if name in disputed)
    if settings.names:
        yield "# From the settings"
        yield from map(name_as_line, sorted(set(settings.names), key=fold))
