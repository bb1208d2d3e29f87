"""A site in memory: each page with the settings and the vocabulary that it is judged by."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from headingcase.english.letters import folded
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.model.page import Page
from headingcase.names.lexicon import Lexicon
from headingcase.settings.layers import page_layer
from headingcase.settings.options import Settings
from headingcase.sites.site import Site
from headingcase.styles.vocabulary import Vocabulary


@dataclass(frozen=True)
class ConfiguredPage:
    """A navigation label in a configuration file counts as a page of its own."""

    page: Page
    settings: Settings
    vocabulary: Vocabulary

    def under(self, site_wide: Settings) -> "ConfiguredPage":
        """The same page, if the site's styles were these."""
        return replace(self, settings=_page_settings(site_wide, self.page))


@dataclass(frozen=True)
class LoadedSite:
    site: Site
    pages: list[ConfiguredPage]
    lexicon: Lexicon
    page_count: int
    notes: list[str]
    problems: list[str]
    """Why some pages could not be read."""

    def with_headings(self, headings: Callable[[Page], Iterable[Heading]]) -> "LoadedSite":
        pages = [
            replace(each, page=replace(each.page, headings=tuple(headings(each.page))))
            for each in self.pages
        ]
        return replace(self, pages=pages)


def configure(
    settings: Settings, pages: Sequence[Page], labels: Sequence[Heading], lexicon: Lexicon
) -> list[ConfiguredPage]:
    """Raises `HeadingcaseError` for a bad page option."""
    vocabularies: dict[object, Vocabulary] = {}

    def configured(page: Page, own: Settings) -> ConfiguredPage:
        key = (own.names, own.words, own.minor_words, own.after_colon, own.all_caps)
        if key not in vocabularies:
            vocabularies[key] = vocabulary_of(own, lexicon)
        return ConfiguredPage(page, own, vocabularies[key])

    by_path = {page.path: configured(page, _page_settings(settings, page)) for page in pages}
    navigation = []
    for label in labels:
        own = settings.for_file(label.place.path)
        if label.target in by_path:  # A name that a page declares is a name in its label too.
            own = replace(own, names=by_path[label.target].settings.names)
        navigation.append(configured(Page(label.place.path, label.place.path, (label,)), own))
    return [*by_path.values(), *navigation]


def vocabulary_of(settings: Settings, lexicon: Lexicon) -> Vocabulary:
    words, minor_words = folded(settings.words), folded(settings.minor_words)
    return Vocabulary(
        lexicon,
        Spellings(settings.names),
        words,
        minor_words,
        settings.after_colon,
        settings.all_caps == "report",
    )


def _page_settings(settings: Settings, page: Page) -> Settings:
    settings = settings.for_file(page.path)
    for options in page.options:
        settings = settings.narrowed(page_layer(options))
    return settings
