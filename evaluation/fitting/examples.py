"""Turns labelled headings into the words that the model has to judge, with their evidence."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from evaluation.corpus.labels import Labels, Place, changed_columns
from evaluation.corpus.pages import Pages, write_pages
from evaluation.scoring.cases import Case
from headingcase.engine.configured_page import ConfiguredPage
from headingcase.engine.workspace import open_workspace
from headingcase.model.heading import Heading
from headingcase.settings.options import Layer
from headingcase.styles.rules import Rules, unmet_demands
from headingcase.words.classifying import classify
from headingcase.words.context import SiteContext
from headingcase.words.evidence.features import FOR, RULE, Evidence
from headingcase.words.evidence.model import Judgement, has_support
from headingcase.words.line import Line, lines_of


class Example(NamedTuple):
    """A word whose case breaks the style."""

    readings: list[Evidence]
    is_right: bool
    is_ruled_wrong: bool
    """A rule makes it a finding, whatever its score."""


def examples_of_site(pages: Pages, labels: Labels, settings: Layer) -> list[Example]:
    examples: list[Example] = []
    with _opened(pages, settings) as (folder, configured):
        for page in configured:
            lines = lines_of(page.headings, page.page, page.counts)
            for heading, line in zip(page.headings, lines, strict=True):
                place = Place(heading.place.path.relative_to(folder).as_posix(), heading.place.line)
                style = page.settings.style_of(heading)
                # A marked site says that a heading is wrong, but not which of its words.
                is_labelled = place in labels.right or labels.wrong.get(place)
                if is_labelled and style.rules and style.can_convert and not page.skips(heading):
                    wrong = _offsets(heading, labels.wrong.get(place, frozenset()))
                    examples += examples_of_line(style.rules, line, page.context, wrong)
    return examples


def examples_of_case(case: Case) -> list[Example]:
    if case.get("lines"):  # These say where the findings are, but not what is right.
        return []
    labels, source = Labels(), case["source"]
    lines = zip(source.split("\n"), (case.get("fixed") or source).split("\n"), strict=True)
    for number, (before, after) in enumerate(lines, 1):
        if before == after:
            labels.right.add(Place(case["file"], number))
        else:
            labels.wrong[Place(case["file"], number)] = changed_columns(before, after)
    settings = {"style": case["style"], "names": tuple(case.get("names", ()))}
    return examples_of_site({case["file"]: source}, labels, settings)


def examples_of_line(
    rules: Rules, line: Line, site: SiteContext, wrong: set[int]
) -> Iterator[Example]:
    """`wrong` has the offsets of the letters whose case must change."""
    for _, part, demand, readings in unmet_demands(rules, classify(line, site)):
        # Where the style itself is unsure, a label says nothing on whether the word is a name.
        if not demand.is_reported or demand.harshest is not Judgement.WRONG:
            continue
        ruled = [f for each in readings for f in each.evidence if f.origin is RULE]
        weighed = [each for each in readings if all(f.origin is not RULE for f in each.evidence)]
        weighed = [each for each in weighed if has_support(each.evidence) or each is readings[0]]
        if weighed and not any(rule.side == FOR for rule in ruled):
            is_ruled_wrong = all(r.needs_support and not has_support(r.evidence) for r in weighed)
            evidence = [each.evidence for each in weighed]
            yield Example(evidence, part.start not in wrong, is_ruled_wrong)


def _offsets(heading: Heading, columns: frozenset[int]) -> set[int]:
    """Where these columns of the heading's line are in its text."""
    places = [piece.place.right(i) for piece in heading.pieces for i in range(len(piece.text))]
    return {
        offset
        for offset, place in enumerate(places)
        if place.line == heading.place.line and place.column - 1 in columns
    }


@contextmanager
def _opened(pages: Pages, settings: Layer) -> Iterator[tuple[Path, list[ConfiguredPage]]]:
    with tempfile.TemporaryDirectory(prefix="headingcase-pages-") as temporary:
        folder = Path(temporary).resolve()
        write_pages(pages, folder)
        sites = open_workspace([folder], settings).sites
        yield folder, [page for site in sites for page in site.configured_pages()]
