"""The words that a maintainer should look at before a fix, each with its evidence and headings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from headingcase.engine.judging import decisions_on
from headingcase.english import builtin, dictionary
from headingcase.english.letters import fold, folded
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading, shape_of
from headingcase.names.evidence import Weighing
from headingcase.names.learned import learned_names
from headingcase.styles.weighing import BESIDE_LOWERCASE, Decision, Threshold
from headingcase.survey.splits import ballots_of
from headingcase.survey.survey import Survey

_THIN_FROM = -1.0
"""The score of a word of which only the dictionary knows anything."""


class Occurrence(NamedTuple):
    heading: Heading
    start: int
    end: int


@dataclass
class Candidate:
    text: str
    weighing: Weighing
    """The site's, for a name. For another word, that in the first of its headings."""
    if_ordinary: list[str]
    """What the `words` setting needs in order to make it ordinary."""
    threshold: Threshold | None = None
    """The score that the capital needs in that heading."""
    occurrences: list[Occurrence] = field(default_factory=list)


class Review(NamedTuple):
    lowercased: list[Candidate]
    """The fix would take their capitals, though little speaks against a name."""
    in_doubt: list[Candidate]
    """Their capitals pass, though too little speaks for a name."""
    learned: list[Candidate]


def review_of(survey: Survey) -> Review:
    learned = _learned(survey)
    lowercased: dict[str, Candidate] = {}
    in_doubt: dict[str, Candidate] = {}
    trial = survey.recommended
    for page in trial.pages:
        for heading, decisions in decisions_on(page, trial.choices):
            for run in _runs(heading, [each for each in decisions if _is_unsure(each)]):
                _note(lowercased if run[0].is_needless else in_doubt, heading, run)
    # A learned name that some page casts doubt on is still ticked in one place only.
    doubtful = (each for key, each in in_doubt.items() if key not in learned)
    return Review(*map(_commonest_first, (lowercased.values(), doubtful, learned.values())))


def _learned(survey: Survey) -> dict[str, Candidate]:
    lexicon, settings = survey.loaded.lexicon, survey.site.settings
    settled = folded(settings.names) | folded(settings.words)
    found = {
        fold(name): Candidate(_right_spelling(name), weighing, [fold(name)])
        for name in learned_names(lexicon)
        if fold(name) not in settled and (weighing := lexicon.weigh(name))
    }
    spellings = Spellings(each.text for each in found.values())
    for heading, _ in ballots_of(survey.loaded):
        mentions = {fold(each.name): each for each in spellings.mentions(shape_of(heading.pieces))}
        for key, mention in mentions.items():
            found[key].occurrences.append(Occurrence(heading, mention.start, mention.end))
    return found


def _right_spelling(name: str) -> str:
    """Pinned as the prose has it, `Sqlite` would overrule `SQLite`."""
    key = fold(name)
    return name if dictionary.is_ordinary(key) else builtin.names().by_fold.get(key, name)


def _is_unsure(decision: Decision) -> bool:
    element, weighing, threshold = decision
    if not decision.is_needless:
        return not weighing.is_name
    stands_out = threshold.score <= BESIDE_LOWERCASE.score
    return weighing.score >= _THIN_FROM or stands_out or not dictionary.is_ordinary(element.stem)


def _runs(heading: Heading, decisions: Sequence[Decision]) -> list[list[Decision]]:
    """Neighbours with the same fate are probably one name, or none."""
    runs: list[list[Decision]] = []
    for each in decisions:
        last = runs[-1][-1] if runs else None
        gap = heading.text[_end(last) : each.element.start] if last else ""
        if last and gap in (" ", "-") and last.is_needless == each.is_needless:
            runs[-1].append(each)
        else:
            runs.append([each])
    return runs


def _note(candidates: dict[str, Candidate], heading: Heading, run: Sequence[Decision]) -> None:
    start, end = run[0].element.start, _end(run[-1])
    text = heading.text[start:end].removesuffix("'s").removesuffix("’s")
    words = dict.fromkeys([fold(text), *(each.element.stem for each in run)])
    _, weighing, threshold = min(run, key=lambda each: each.weighing.score)
    candidate = candidates.setdefault(fold(text), Candidate(text, weighing, list(words), threshold))
    candidate.occurrences.append(Occurrence(heading, start, end))


def _end(decision: Decision) -> int:
    return decision.element.start + len(decision.element.text)


def _commonest_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda each: (-len(each.occurrences), fold(each.text)))
