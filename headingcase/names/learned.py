"""What a site's lexicon has concluded, and the lines that it concluded it from."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from headingcase.english import classes, dictionary
from headingcase.english.letters import compose, fold, without_possessive
from headingcase.model.page import Passage
from headingcase.model.place import Place
from headingcase.names.lexicon import Lexicon
from headingcase.names.running_text import count_runs, running_text


class Use(NamedTuple):
    place: Place
    spelling: str
    is_capital: bool


def learned_names(lexicon: Lexicon) -> list[str]:
    """The words and phrases that the site itself shows to be names."""
    totals = lexicon.knowledge.totals
    words = (
        spelling
        for key in totals["alone"]
        if lexicon.word(key).is_name and (spelling := _spelling(key, lexicon))
    )
    uses = totals["whole_phrases"]
    phrases = (
        phrase
        for phrase in sorted(uses, key=lambda phrase: (-uses[phrase], phrase))
        if _stands(phrase, lexicon)
        and not any(word == "and" or word.isupper() for word in phrase.split())
    )
    declared = (name for name, _ in lexicon.declared.values() if _stands(name, lexicon))
    by_fold: dict[str, str] = {}
    for name in (*words, *phrases, *declared):
        by_fold.setdefault(fold(name), name)
    return [by_fold[key] for key in sorted(by_fold)]


def uses_of(text: str, passages: Iterable[Passage]) -> Iterator[Use]:
    """The uses in prose that count as evidence: in lowercase, or with a capital in mid-sentence."""
    words = (re.escape(word) for word in compose(text).split())
    pattern = re.compile(r"(?<![\w./@-])" + r"\s+".join(words) + r"s?(?![\w-]|[./@]\w)", re.I)
    for passage in passages:
        if not pattern.search(written := compose(passage.text)):
            continue
        running = running_text([written]).text
        # The capital that opens a sentence says nothing about a single word.
        runs = (
            run.text.partition(" ")[2] if run.opens_sentence and " " not in text else run.text
            for run in count_runs([running]).elements()
        )
        counted = [match[0] for run in runs for match in pattern.finditer(run)]
        counted += [found for found in pattern.findall(running) if found.split()[-1].islower()]
        for match in pattern.finditer(written):
            if (spelling := " ".join(match[0].split())) in counted:
                counted.remove(spelling)
                line = passage.line + written.count("\n", 0, match.start())
                yield Use(Place(passage.path, line), spelling, not spelling.split()[-1].islower())


def _stands(name: str, lexicon: Lexicon) -> bool:
    verdict = lexicon.weigh(name)
    return verdict is not None and verdict.is_name and not name.islower()


def _spelling(key: str, lexicon: Lexicon) -> str | None:
    forms = {
        form: uses for form, uses in lexicon.knowledge.forms(key).items() if not form.islower()
    }
    spelling = without_possessive(max(forms, key=forms.__getitem__, default=""))
    # No style reads an acronym, so there is nothing to learn about one.
    is_acronym = spelling.removesuffix("s").isupper()
    is_everyday = key in classes.MONTHS | classes.WEEKDAYS or key.startswith("i'")
    is_compound_word = (
        "-" in key
        and dictionary.is_ordinary(key.rpartition("-")[2])
        and spelling.rpartition("-")[2].islower()
    )
    return None if not spelling or is_acronym or is_everyday or is_compound_word else spelling
