"""Lists the names learned from a site's text, and the paragraphs that are evidence for them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from headingcase.english import builtin, classes, dictionary
from headingcase.english.letters import compose, fold, is_acronym, singular
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading
from headingcase.model.page import Passage, Section
from headingcase.model.place import Place
from headingcase.words.classifying import classify
from headingcase.words.context import SiteContext
from headingcase.words.counts.nearby import NearbyCounts
from headingcase.words.counts.page_counts import count_section
from headingcase.words.counts.prose import Tally, Use
from headingcase.words.evidence.site_names import is_site_name
from headingcase.words.line import line_of
from headingcase.words.spelling import misspelt_declared_names


def learned_names(site: SiteContext) -> list[str]:
    counts = site.counts
    uses = counts.all_with(Use.WHOLE_PHRASE)
    candidates = [
        *(_usual_spelling(key, site) for key in counts.all_with(Use.CAPITAL)),
        *(
            phrase
            for phrase in sorted(uses, key=lambda phrase: (-uses[phrase], phrase))
            if not any(word == "and" or word.isupper() for word in phrase.split())
        ),
        *site.projects,
        *sorted(counts.all_with(Use.GLOSSARY_SPELLING)),
    ]
    by_fold: dict[str, str] = {}
    for name in (name for name in candidates if name and not name.islower()):
        if any(map(_is_misspelt, name.split())):
            continue
        if is_site_name(name, site):
            by_fold.setdefault(fold(name), name)
    return [by_fold[key] for key in sorted(by_fold)]


def spelt_otherwise(names: list[str], headings: Iterable[Heading], site: SiteContext) -> set[str]:
    """The names that some heading spells in another way."""
    site = replace(site, names=Spellings(names))
    split = (classify(line_of(heading.pieces), site) for heading in headings)
    misspelt = (each.word for h in split for each in misspelt_declared_names(h, title_case=False))
    return {site.names.by_fold.get(fold(" ".join(word.split())), "") for word in misspelt} - {""}


def uses_of(key: str, passages: Iterable[Passage]) -> Iterator[tuple[Place, Tally]]:
    """Each paragraph whose uses of a word or a phrase count as evidence."""
    pattern = re.compile(r"\s+".join(map(re.escape, singular(key).split())), re.IGNORECASE)
    for passage in passages:
        if match := pattern.search(text := compose(passage.text)):
            line = passage.line + text.count("\n", 0, match.start())
            if any(tally := NearbyCounts([count_section(Section(None, (passage,)))]).tally(key)):
                yield Place(passage.path, line), tally


def _is_misspelt(word: str) -> bool:
    """Whether the word is a misspelling of a well-known name, such as `Gitlab`.

    It must not be listed: copied into the `names` setting, it would overrule `GitLab`.
    """
    return builtin.names().get(fold(word), word) != word and not dictionary.is_ordinary(fold(word))


def _usual_spelling(key: str, site: SiteContext) -> str:
    """The word's commonest capitalized spelling in the prose.

    Empty if there is no need to list it: an acronym, a month, or a compound like `Linux-based`.
    """
    uses = {form: n for form, n in site.counts.spellings(key).items() if not form.islower()}
    spelling = max(uses, key=uses.__getitem__, default="")
    is_everyday = key in classes.MONTHS | classes.WEEKDAYS or key.startswith("i'")
    last = spelling.rpartition("-")[2]
    is_compound_word = "-" in key and last.islower() and dictionary.is_ordinary(last)
    return "" if is_acronym(spelling) or is_everyday or is_compound_word else spelling
