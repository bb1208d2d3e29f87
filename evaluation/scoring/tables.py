"""Prints the scores."""

from collections import defaultdict
from collections.abc import Iterator

from evaluation.scoring.counting import Score
from evaluation.scoring.figures import FIGURES

_ROW = "  {:16}{:>8}{:>16}{:>16}{:>16}"


def site_line(score: Score) -> str:
    site = score.site
    figures = (f"{each.name} {_shown(each.percent([score.counts]))}" for each in FIGURES[site.kind])
    return f"{site.name:18} {site.set_name:9} {site.style:10} {', '.join(figures)}"


def tables(scores: list[Score]) -> Iterator[str]:
    """One table for each set. A set with sites in both cases also gets a table for each case."""
    sets: dict[str, list[Score]] = defaultdict(list)
    for score in scores:
        sets[score.site.set_name].append(score)
    for name, members in sets.items():
        yield from _table(name, members)
        sentence = [each for each in members if each.site.style == "sentence"]
        title = [each for each in members if each.site.style != "sentence"]
        if sentence and title:
            yield from _table(f"{name}, sentence case", sentence)
            yield from _table(f"{name}, title case", title)


def _table(name: str, scores: list[Score]) -> Iterator[str]:
    sites = [score.counts for score in scores]
    clean = sum(not site["wrong findings"] for site in sites)
    damaged = sum(site["damaged"] for site in sites)
    yield ""
    yield f"{name}: {len(sites)} sites, {clean} with no wrong finding, {damaged} damaged pages"
    yield _ROW.format("", "Percent", "Count", "95% interval", "Site to site")
    for figure in FIGURES[scores[0].site.kind]:
        part = sum(site[figure.part] for site in sites)
        whole = sum(site[figure.whole] for site in sites)
        spans = _span(figure.interval(sites)), _span(figure.range(sites))
        yield _ROW.format(figure.name, _shown(figure.percent(sites)), f"{part} of {whole}", *spans)


def _span(ends: tuple[float, float] | None) -> str:
    return " to ".join(map(_shown, ends)) if ends else "-"


def _shown(percent: float | None) -> str:
    return "-" if percent is None else f"{percent:.1f}"
