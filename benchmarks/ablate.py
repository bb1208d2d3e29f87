"""Switches off each row of evidence in turn, and prints what that does to the corpus and the cases.

Usage: python -m benchmarks.ablate CLONES [ROW]...
"""

import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from evaluation.corpus.labels import Place, read_labels
from evaluation.corpus.pages import corrected, pages_of, write_pages
from evaluation.corpus.sites import read_sites
from evaluation.scoring.cases import FILES, read_cases
from evaluation.scoring.counting import score_of
from evaluation.scoring.figures import FIGURES
from evaluation.scoring.observing import Observation
from headingcase.engine.judging import judge_page
from headingcase.engine.workspace import open_workspace
from headingcase.fix.safety import Fix
from headingcase.words.evidence.table import Row


class Site:
    """Pages in a temporary folder, which can be judged again and again."""

    def __init__(self, files, settings):
        with tempfile.TemporaryDirectory() as folder:
            self.root = Path(folder).resolve()
            write_pages(files, self.root)
            (opened,) = open_workspace([folder], settings).sites
        self._pages, self._choices = opened.configured_pages(), opened.choices()
        self._found, self._rows_read = {}, {}
        for page in self._pages:
            with rows_read() as self._rows_read[page]:
                self._found[page] = self._judged(page)

    def _judged(self, page):
        headings = judge_page(page, self._choices).headings
        doubts = [Fix(each.heading, each.doubt, {}) for each in headings if each.doubts]
        return [*(Fix.of(each) for each in headings if each.corrections), *doubts]

    def findings(self, row=None):
        """With the doubts. Only a page that has read the row's weight can change without it."""
        with switched_off(row):
            found = [
                self._judged(page) if row in self._rows_read[page] else findings
                for page, findings in self._found.items()
            ]
            return {
                (finding.path.relative_to(self.root).as_posix(), finding.line, finding.doubt): each
                for findings in found
                for each in findings
                for finding in [each.finding]
            }


@contextmanager
def rows_read():
    rows = set()
    Row.weight = property(lambda row: rows.add(row) or vars(row)["weight"])
    yield rows
    del Row.weight


@contextmanager
def switched_off(row):
    weight = row and row.weight
    if row:
        row.weight = 0
    yield
    if row:
        row.weight = weight


def observation_of(pages, found, alarms):
    """What the command would do, with the fix made in memory."""
    doubts = {Place(path, line) for path, line, is_doubt in found if is_doubt}
    found = {Place(path, line): each for (path, line, doubt), each in found.items() if not doubt}
    lines = {path: text.split("\n") for path, text in pages.items()}
    for (path, _), each in found.items():
        for (_, line, column), letter in each.edits.items():
            old = lines[path][line - 1]
            column += line == 1 and old.startswith("\ufeff")
            lines[path][line - 1] = old[: column - 1] + letter + old[column:]
    fixed = {path: "\n".join(rows) for path, rows in lines.items()}
    return Observation(set(found), fixed, doubts, {Place(*at[:2]) for at in alarms})


def changes(before, after):
    verdicts = [
        {at: each.finding.expected for at, each in side.items()} for side in (before, after)
    ]
    return sum(verdicts[0].get(at) != verdicts[1].get(at) for at in {*before, *after})


def on_a_site(clones, rows, listed):
    pages, labels = pages_of(listed, clones), read_labels(listed)
    settings = {"style": listed.style, "doubts": "count" if listed.kind == "blind" else "guess"}
    site = Site(pages, settings)
    edited = listed.kind == "edited" and Site(corrected(pages, labels.wrong), settings)
    other = Site(pages, {"style": "headline" if listed.style == "sentence" else "sentence"})
    results, before, other_before = {}, site.findings(), other.findings()
    for row in (None, *rows):
        found, alarms = site.findings(row), edited.findings(row) if edited else {}
        changed = Counter(
            own=changes(before, found), other=changes(other_before, other.findings(row))
        )
        seen = observation_of(pages, found, alarms)
        results[row] = changed, score_of(listed, pages, labels, seen).counts
    return listed.kind, results


def on_the_cases(rows):
    changed = Counter()
    for case in read_cases(FILES):
        settings = {key: case[key] for key in ("style", "strictness") if key in case}
        settings |= {"names": tuple(case.get("names", ())), "doubts": "guess"}
        site = Site({case["file"]: case["source"]}, settings)
        changed.update(row for row in rows if changes(site.findings(), site.findings(row)))
    return changed


def figures_of(counts):
    return {
        f"{kind} {figure.name}": figure.percent([counts[kind]]) or 0
        for kind in sorted(counts)
        for figure in FIGURES[kind]
    }


def main(clones, *names):
    rows = [Row[name] for name in names] or list(Row)
    findings, counts = defaultdict(Counter), defaultdict(lambda: defaultdict(Counter))
    with Pool() as pool:
        on_each = partial(on_a_site, Path(clones), rows)
        for kind, results in pool.imap_unordered(on_each, read_sites()):
            for row, (changed, site_counts) in results.items():
                findings[row] += changed
                counts[row][kind].update(site_counts)
    cases = on_the_cases(rows)
    figures = {row: figures_of(of_row) for row, of_row in counts.items()}
    print(f"{'Without':22} Findings  In the other case  Cases  Figures")
    for row in rows:
        moved = {name: value - figures[None][name] for name, value in figures[row].items()}
        shown = (f"{name} {by:+.1f}" for name, by in moved.items() if round(by, 1))
        own, other = findings[row]["own"], findings[row]["other"]
        print(f"{row.name:22} {own:8} {other:18} {cases[row]:6}  {', '.join(shown)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
