"""Switches off each row of evidence in turn, and prints what that does to the corpus and the cases.

Usage: python -m benchmarks.ablate SHARED [ROW]...
"""

import json
import runpy
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import contextmanager
from functools import partial
from multiprocessing import Pool
from pathlib import Path

from headingcase.engine.judging import judge_page
from headingcase.engine.workspace import open_workspace
from headingcase.words.evidence.table import Row

CASES = Path(__file__).parent.parent / "tests" / "cases"


class Site:
    """Pages in a temporary folder, which can be judged again and again."""

    def __init__(self, score, files, settings):
        with tempfile.TemporaryDirectory() as folder:
            self.root = Path(folder).resolve()
            score["write_tree"](self.root, files)
            (engine,) = open_workspace([folder], settings).engines
        self._pages, self._choices = engine.loaded.pages, engine.choices()
        self._found, self._rows_read = {}, {}
        for page in self._pages:
            with rows_read() as self._rows_read[page]:
                self._found[page] = list(judge_page(page, self._choices))

    def findings(self, row=None):
        """With the doubts. Only a page that has read the row's weight can change without it."""
        with switched_off(row):
            found = [
                judge_page(page, self._choices) if row in self._rows_read[page] else findings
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


def counts_of(score, facts, tree, found, alarms):
    """As `score.py` counts them, with the fix made in memory."""
    doubts = {f"{path}:{line}" for path, line, is_doubt in found if is_doubt}
    found = {at[:2]: each for at, each in found.items() if not at[2]}
    alarms = {at[:2] for at in alarms}
    lines = {path: text.split("\n") for path, text in tree.items()}
    for (path, _), each in found.items():
        for (_, line, column), letter in each.edits.items():
            old = lines[path][line - 1]
            column += line == 1 and old.startswith("\ufeff")
            lines[path][line - 1] = old[: column - 1] + letter + old[column:]
    if "wrong" in facts:
        return score["score_labels"](facts, tree, set(found))[1]
    if "corrections" in facts:
        fixed = {path: "\n".join(rows) for path, rows in lines.items()}
        return score["score_review"](facts, {at: {} for at in found}, fixed, doubts)[0]
    counts = Counter()
    for edit in facts["edits"]:
        place = (edit["path"], edit["line"])
        is_exact = lines[place[0]][place[1] - 1].rstrip("\r") == edit["after"]
        counts.update(edits=1, found=place in found, exact=is_exact, alarms=place in alarms)
    return counts


def changes(before, after):
    verdicts = [
        {at: each.finding.expected for at, each in side.items()} for side in (before, after)
    ]
    return sum(verdicts[0].get(at) != verdicts[1].get(at) for at in {*before, *after})


def on_a_site(shared, rows, folder):
    score = runpy.run_path(str(shared / "score.py"))
    facts = json.loads((folder / "site.json").read_text("utf-8"))
    tree, settings = score["read_tree"](folder / "pages"), {"style": facts["style"]}
    is_blind = "corrections" in facts and "seen" not in facts
    settings["doubts"] = "count" if is_blind else "guess"
    site = Site(score, tree, settings)
    edited = facts["edits"] and Site(score, score["with_edits"](tree, facts["edits"]), settings)
    group = "sentence" if facts["style"] == "sentence" else "title"
    group = ("reviewed" if "seen" in facts else "blind") if "corrections" in facts else group
    other = Site(score, tree, {"style": "headline" if facts["style"] == "sentence" else "sentence"})
    results, before, other_before = {}, site.findings(), other.findings()
    for row in (None, *rows):
        found, alarms = site.findings(row), edited.findings(row) if edited else {}
        changed = Counter(
            own=changes(before, found), other=changes(other_before, other.findings(row))
        )
        results[row] = changed, counts_of(score, facts, tree, found, alarms)
    return group, results


def on_the_cases(score, rows):
    changed = Counter()
    for line in (line for file in CASES.glob("*.jsonl") for line in file.open(encoding="utf-8")):
        case = json.loads(line)
        settings = {key: case[key] for key in ("style", "strictness") if key in case}
        settings |= {"names": tuple(case.get("names", ())), "doubts": "guess"}
        site = Site(score, {case["file"]: case["source"]}, settings)
        changed.update(row for row in rows if changes(site.findings(), site.findings(row)))
    return changed


def main(shared, *names):
    shared, rows = Path(shared).resolve(), [Row[name] for name in names] or list(Row)
    score = runpy.run_path(str(shared / "score.py"))
    findings, counts = defaultdict(Counter), defaultdict(lambda: defaultdict(Counter))
    with Pool() as pool:
        folders = [file.parent for file in shared.glob("corpus/*/site.json")]
        for group, results in pool.imap_unordered(partial(on_a_site, shared, rows), folders):
            for row, (changed, site_counts) in results.items():
                findings[row] += changed
                counts[row][group].update(site_counts)
    cases = on_the_cases(score, rows)
    figures = {
        row: {f"{g}.{k}": v for g in sorted(of) for k, v in score["rates"](of[g]).items()}
        for row, of in counts.items()
    }
    print(f"{'Without':22} Findings  In the other case  Cases  Figures")
    for row in rows:
        moved = {name: value - figures[None][name] for name, value in figures[row].items()}
        shown = (f"{name} {by:+.1f}" for name, by in moved.items() if by and type(by) is float)
        own, other = findings[row]["own"], findings[row]["other"]
        print(f"{row.name:22} {own:8} {other:18} {cases[row]:6}  {', '.join(shown)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
