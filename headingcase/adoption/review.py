"""The words that a maintainer should look at before a fix, each with its evidence and headings."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from headingcase.adoption.splits import ballots_of
from headingcase.adoption.survey import Survey
from headingcase.engine.judging import verdicts_on
from headingcase.english import builtin, dictionary
from headingcase.english.letters import fold, folded
from headingcase.english.spellings import Spellings
from headingcase.model.heading import Heading, shape_of
from headingcase.words.correction import Correction
from headingcase.words.evidence.site_names import site_score
from headingcase.words.evidence.table import Judgement, Score, score
from headingcase.words.learned import learned_names


class Occurrence(NamedTuple):
    heading: Heading
    start: int
    end: int


@dataclass
class Candidate:
    text: str
    score: Score
    """The site's, for a name. For another word, that in the first of its headings."""
    if_ordinary: list[str]
    """What the `words` setting needs in order to make it ordinary."""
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
        for heading, _, verdict in verdicts_on(page, trial.choices):
            for run in _runs(heading, [each for each in verdict.doubts if each.word[0].isupper()]):
                _note(
                    lowercased if run[0].judgement is Judgement.LIKELY_WRONG else in_doubt,
                    heading,
                    run,
                )
    # A learned name that some page casts doubt on is still ticked in one place only.
    doubtful = (each for key, each in in_doubt.items() if key not in learned)
    return Review(*map(_commonest_first, (lowercased.values(), doubtful, learned.values())))


def _learned(survey: Survey) -> dict[str, Candidate]:
    site, settings = survey.loaded.context, survey.site.settings
    settled = folded(settings.names) | folded(settings.words)
    found = {
        fold(name): Candidate(_right_spelling(name), score, [fold(name)])
        for name in learned_names(site)
        if fold(name) not in settled and (score := site_score(name, site))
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


def _runs(heading: Heading, capitals: Sequence[Correction]) -> list[list[Correction]]:
    """Neighbours with the same fate are probably one name, or none."""
    runs: list[list[Correction]] = []
    for each in capitals:
        last = runs[-1][-1] if runs else None
        gap = heading.text[_end(last) : each.start] if last else ""
        if last and gap in (" ", "-") and last.judgement == each.judgement:
            runs[-1].append(each)
        else:
            runs.append([each])
    return runs


def _note(candidates: dict[str, Candidate], heading: Heading, run: Sequence[Correction]) -> None:
    start, end = run[0].start, _end(run[-1])
    text = heading.text[start:end].removesuffix("'s").removesuffix("’s")
    words = dict.fromkeys([fold(text), *(fold(each.word) for each in run)])
    lowest = min((each.score or score([]) for each in run), key=lambda each: each.total)
    candidate = candidates.setdefault(fold(text), Candidate(text, lowest, list(words)))
    candidate.occurrences.append(Occurrence(heading, start, end))


def _end(capital: Correction) -> int:
    return capital.start + len(capital.word)


def _commonest_first(candidates: Iterable[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda each: (-len(each.occurrences), fold(each.text)))
