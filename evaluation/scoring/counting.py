"""Compares what the command did on a site with the site's labels."""

from collections import Counter
from dataclasses import dataclass, field

from evaluation.corpus.labels import Columns, Labels, Place, changed_columns, recased
from evaluation.corpus.pages import Pages, line_at
from evaluation.corpus.sites import Site
from evaluation.scoring.observing import Observation


@dataclass
class Score:
    site: Site
    counts: Counter[str] = field(default_factory=Counter)
    misses: list[str] = field(default_factory=list)


def score_of(site: Site, pages: Pages, labels: Labels, seen: Observation) -> Score:
    score = Score(site, misses=[f"damaged {path}" for path in seen.damaged])
    counts = score.counts
    counts.update(right=len(labels.right), wrong=len(labels.wrong), damaged=len(seen.damaged))

    for place in sorted(labels.right & seen.findings):
        counts["false"] += 1
        score.misses.append(_miss("false", place, pages, seen))

    for place, columns in labels.wrong.items():
        verdict = _verdict(site, place, columns, pages, seen)
        counts[verdict] += 1
        counts["covered"] += verdict == "complete" or place in seen.doubts
        counts["alarms"] += place in seen.alarms
        wanted = f", should be {recased(line_at(pages, place), columns)!r}" if columns else ""
        if verdict != "complete":
            score.misses.append(_miss(verdict, place, pages, seen) + wanted)
        if place in seen.alarms:
            score.misses.append(_miss("alarm", place, pages, seen) + wanted)

    counts["caught"] = counts["wrong"] - counts["missed"]
    counts["judged"] = counts["caught"] + counts["false"]
    counts["wrong findings"] = counts["false"] + counts["harmful"]
    counts["labelled"] = counts["right"] + counts["wrong"]
    counts["asked"] = len(seen.doubts & {*labels.right, *labels.wrong})
    return score


def _verdict(site: Site, place: Place, wanted: Columns, pages: Pages, seen: Observation) -> str:
    if place not in seen.findings:
        return "missed"
    made = changed_columns(line_at(pages, place), line_at(seen.fixed, place))
    if made == wanted or site.kind == "marked":  # A marked site has no columns to compare with.
        return "complete"
    return "harmful" if made - wanted else "partial"


def _miss(verdict: str, place: Place, pages: Pages, seen: Observation) -> str:
    before, after = line_at(pages, place), line_at(seen.fixed, place)
    doubt = " (in doubt)" if place in seen.doubts else ""
    fix = f" became {after!r}" if after != before else ""
    return f"{verdict}{doubt} {place}: {before!r}{fix}"
