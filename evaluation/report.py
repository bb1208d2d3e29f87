"""Sums the runs up, and words the report."""

import textwrap
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field

from evaluation.comparing import KINDS, Difference
from evaluation.runs import Run


@dataclass
class Outcome:
    """What the report needs of one repository. All the runs' output would fill the memory."""

    name: str
    skipped: str = ""
    """Why it was not run."""
    warnings: list[str] = field(default_factory=list)
    crashes: list[Run] = field(default_factory=list)
    errors: list[Run] = field(default_factory=list)
    findings: int = 0
    unfixable: Counter[str] = field(default_factory=Counter)
    """By reason."""
    differences: list[Difference] = field(default_factory=list)


def outcome_of(name: str, runs: list[Run]) -> Outcome:
    entries = (each for run in runs if run.command == "check" for each in run.entries or ())
    findings = [each for each in entries if not each.get("doubt")]
    return Outcome(
        name,
        crashes=[run for run in runs if run.crash],
        errors=[run for run in runs if run.status == 2 and not run.crash],
        findings=len(findings),
        unfixable=Counter(
            str(each.get("unsafe") or "no reason given") for each in findings if not each["fixable"]
        ),
    )


def report(outcomes: list[Outcome], label: str, base_label: str | None) -> Iterator[str]:
    by_reason = sum((each.unfixable for each in outcomes), Counter[str]())
    by_repository = Counter({each.name: each.unfixable.total() for each in outcomes})
    sections = {
        f"Differences from {base_label}": [x for each in outcomes for x in _differences(each)],
        "Unfixable findings, by repository": _tally(by_repository),
        "Unfixable findings, by reason": _tally(by_reason),
        "Clones that differ from the list": [x for each in outcomes for x in each.warnings],
        "Not run": [f"{each.name}: {each.skipped}" for each in outcomes if each.skipped],
        "Exits with 2": [x for each in outcomes for x in _failures(each.name, each.errors)],
        "Crashes": [x for each in outcomes for x in _failures(each.name, each.crashes)],
        f"Summary for {label}": [*_summary(outcomes), *_changes(outcomes, base_label)],
    }
    for title, lines in sections.items():
        if lines:
            yield from (f"== {title} ==", *lines, "")


def _differences(outcome: Outcome) -> Iterator[str]:
    heading = None
    for style, item, came in outcome.differences:
        if heading != (heading := f"{outcome.name}, {style}"):
            yield heading
        place = f"{item.path}:{item.line}: " if item.path else ""
        yield f"  {'+' if came else '-'} {item.kind} {place}{item.text}"


def _tally(counts: Counter[str]) -> list[str]:
    return [f"{count:7,}  {key}" for key, count in counts.most_common() if count]


def _failures(name: str, runs: list[Run]) -> Iterator[str]:
    """One cause tends to fail all the runs alike, so each message is shown once."""
    alike: dict[tuple[str | None, str], list[str]] = {}
    for run in runs:
        alike.setdefault((run.failure, run.message), []).append(f"{run.command} ({run.style})")
    for (failure, message), commands in alike.items():
        yield f"{name}: {failure} in {', '.join(commands)}"
        yield from textwrap.indent(message, "    ").splitlines()


def _summary(outcomes: list[Outcome]) -> Iterator[str]:
    yield f"Repositories: {sum(not each.skipped for each in outcomes)} of {len(outcomes)} run"
    for title, counts in (
        ("Crashes", [len(each.crashes) for each in outcomes]),
        ("Exits with 2", [len(each.errors) for each in outcomes]),
    ):
        where = f", in {sum(map(bool, counts))} of the repositories" if any(counts) else ""
        yield f"{title}: {sum(counts)}{where}"
    findings = sum(each.findings for each in outcomes)
    fixable = findings - sum(each.unfixable.total() for each in outcomes)
    share = f" ({fixable / findings:.2%})" if findings else ""
    yield f"Findings, over both styles: {findings:,}; fixable: {fixable:,}{share}"


def _changes(outcomes: list[Outcome], base_label: str | None) -> Iterator[str]:
    counts = Counter((x.item.kind, x.came) for each in outcomes for x in each.differences)
    for kind in KINDS if base_label else ():
        what = "Lines of diffs" if kind == "diff" else f"{kind.capitalize()}s"
        came, went = counts[kind, True], counts[kind, False]
        yield f"{what} since {base_label}: {came:,} came, {went:,} went"
