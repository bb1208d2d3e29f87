"""The names learned from a site, as `headingcase names` lists them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.engine.engine import Engine
from headingcase.engine.loaded_site import ConfiguredPage
from headingcase.english.letters import fold, folded
from headingcase.english.spellings import Spellings
from headingcase.settings.values import name_as_line
from headingcase.words.classifying import classify
from headingcase.words.context import SiteContext
from headingcase.words.learned import learned_names
from headingcase.words.line import line_of
from headingcase.words.spelling import misspelt_declared_names


def listing(engine: Engine) -> Iterator[str]:
    """The lines of a names_file. A name that would cause a new finding is commented out."""
    settings, context = engine.site.settings, engine.loaded.context
    overruled = folded(settings.words) | folded(settings.names)
    learned = [name for name in learned_names(context) if fold(name) not in overruled]
    disputed = engine.guarded(partial(_spelled_otherwise, learned, context), engine.loaded.pages)
    pages = counted(engine.loaded.page_count, "page")
    yield f"# Names learned from {pages} in {shown(engine.site.source)}"
    yield from (name_as_line(name) for name in learned if name not in disputed)
    if disputed:
        yield "# Names too, but some heading spells each otherwise. Uncomment one to require it."
        yield from (f"# {name_as_line(name)}" for name in learned if name in disputed)
    if settings.names:
        yield "# From the settings"
        yield from map(name_as_line, sorted(set(settings.names), key=fold))


def _spelled_otherwise(
    names: list[str], context: SiteContext, pages: Iterable[ConfiguredPage]
) -> set[str]:
    site = replace(context, names=Spellings(names))
    headings = (heading for each in pages for heading in each.headings)
    split = (classify(line_of(heading.pieces), site) for heading in headings)
    misspelt = (each.word for h in split for each in misspelt_declared_names(h, title_case=False))
    return {site.names.by_fold.get(fold(" ".join(word.split())), "") for word in misspelt} - {""}
