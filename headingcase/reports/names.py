"""What `headingcase names` prints."""

from collections.abc import Iterator

from headingcase.base.paths import shown
from headingcase.base.wording import counted
from headingcase.engine.loaded_site import LoadedSite
from headingcase.english import dictionary
from headingcase.english.letters import fold, folded
from headingcase.english.spellings import Spellings
from headingcase.names.capitals import phrase_key
from headingcase.names.learned import learned_names, uses_of
from headingcase.names.lexicon import Standing
from headingcase.reports.settings_syntax import setting_line
from headingcase.styles.configured_names import judge_configured_names
from headingcase.styles.line import line_of
from headingcase.styles.vocabulary import Vocabulary
from headingcase.styles.words import split_words

_EXAMPLES = 8
_MEANING = {
    Standing.NAME: "a name, so its capital passes",
    Standing.UNKNOWN: "unknown, so it is not read",
    Standing.DOUBTFUL: "in doubt, so its capital is reported only in a heading in title case",
    Standing.UNLIKELY: "probably ordinary, so its capital passes only among lowercase words",
    Standing.ORDINARY: "ordinary, so its capital is reported",
}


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


def explain(loaded: LoadedSite, text: str) -> Iterator[str]:
    site, lexicon, key = loaded.site, loaded.lexicon, fold(" ".join(text.split()))
    is_phrase = " " in key
    verdict = lexicon.phrase(phrase_key(key.split())) if is_phrase else lexicon.word(key)
    if spelling := Spellings(site.settings.names).by_fold.get(key):
        yield f'"{text}" is a name, spelt "{spelling}": the names setting says so.'
    elif key in folded(site.settings.words):
        yield f'"{text}" is {_MEANING[Standing.ORDINARY]}: the words setting says so.'
    else:
        yield f'"{text}" is {_MEANING[verdict.standing]}: {verdict.why}.'
    if brand := lexicon.brand(key):
        yield f'Its one spelling is "{brand}", and the sentence style corrects others to that.'
    if not is_phrase and lexicon.is_lowercase_name(key):
        yield "In lowercase it is taken for a name such as nginx, so no style gives it a capital."
    yield ""
    uses = list(
        uses_of(text, (each for configured in loaded.pages for each in configured.page.prose))
    )
    for is_capital, label in ((True, "With a capital in mid-sentence"), (False, "In lowercase")):
        some = [use for use in uses if use.is_capital == is_capital]
        yield f"{label}: {counted(len(some), 'use')}"
        yield from (f"  {use.place}: {use.spelling}" for use in some[:_EXAMPLES])
        if len(some) > _EXAMPLES:
            yield f"  and {len(some) - _EXAMPLES:,} more"
    if not is_phrase:
        if within := lexicon.counts(key).weak_capitals:
            yield f"Capitals inside a longer name, which count only for that name: {within:,}"
        yield f"In the dictionary: {dictionary.look_up(key).value}"
    if listed := lexicon.listing(key):
        yield f'Listed: "{listed[0]}" is {listed[1]}'
    yield ""
    name = brand or (text.title() if text.islower() else text)
    yield f"To make it a name: {setting_line('names', [name], site)}"
    yield f"To make it ordinary: {setting_line('words', [key], site)}"


def _spelled_otherwise(names: list[str], loaded: LoadedSite) -> set[str]:
    vocabulary = Vocabulary(loaded.lexicon, Spellings(names))
    headings = (heading for each in loaded.pages for heading in each.page.headings)
    disputed: set[str] = set()
    for line in {line_of(heading.pieces) for heading in headings}:
        words = split_words(line.text, line.links)
        for fix in judge_configured_names(words, line, vocabulary, title_case=False):
            disputed.add(vocabulary.names.by_fold.get(fold(" ".join(fix.word.split())), ""))
    return disputed - {""}
