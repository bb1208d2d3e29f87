"""The names that a site teaches, as `headingcase names` lists them."""

from collections.abc import Iterator

from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.engine.loaded_site import LoadedSite
from headingcase.english.letters import fold, folded
from headingcase.english.spellings import Spellings
from headingcase.names.learned import learned_names
from headingcase.styles.configured_names import judge_configured_names
from headingcase.styles.line import line_of
from headingcase.styles.not_prose import prose_words
from headingcase.styles.vocabulary import Vocabulary


def listing(loaded: LoadedSite) -> Iterator[str]:
    """A names_file. Saving it must not bring new findings, so such names are commented out."""
    settings = loaded.site.settings
    overruled = folded(settings.words) | folded(settings.names)
    learned = [name for name in learned_names(loaded.lexicon) if fold(name) not in overruled]
    disputed = _spelled_otherwise(learned, loaded)
    pages = counted(loaded.page_count, "page")
    yield f"# Names learned from {pages} in {shown(loaded.site.source)}"
    yield from (name for name in learned if name not in disputed)
    if disputed:
        yield "# Names too, but some heading spells each otherwise. Uncomment one to require it."
        yield from (f"# {name}" for name in learned if name in disputed)
    if settings.names:
        yield "# From the settings"
        yield from sorted(set(settings.names), key=fold)


def _spelled_otherwise(names: list[str], loaded: LoadedSite) -> set[str]:
    vocabulary = Vocabulary(loaded.lexicon, Spellings(names))
    headings = (heading for each in loaded.pages for heading in each.headings)
    disputed: set[str] = set()
    for line in {line_of(heading.pieces) for heading in headings}:
        words = prose_words(line, vocabulary)
        for fix in judge_configured_names(words, line, vocabulary, title_case=False):
            disputed.add(vocabulary.names.by_fold.get(fold(" ".join(fix.word.split())), ""))
    return disputed - {""}
