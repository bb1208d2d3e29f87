"""What the plugins call: a site goes in, and the lines to log come out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.version import VERSION
from headingcase.base.wording import printable
from headingcase.engine.engine import Engine
from headingcase.engine.published import HostTitle
from headingcase.model.place import Place
from headingcase.reports.notes import next_steps, notes_on
from headingcase.sites.site import Site

__all__ = ["VERSION", "BuildReport", "HostTitle", "check_build", "printable_errors"]


class FindingLine(NamedTuple):
    severity: str
    location: str
    """As "path:line"."""
    message: str


class BuildReport(NamedTuple):
    """In the order in which a plugin logs it."""

    notes: list[str]
    problems: list[str]
    findings: list[FindingLine]
    advice: str

    @property
    def errors(self) -> int:
        """How many findings must fail even a build that is not strict."""
        return sum(finding.severity == "error" for finding in self.findings)


def check_build(
    site: Site, published: Mapping[Path, Sequence[HostTitle] | None] | None = None
) -> BuildReport:
    engine = Engine(site)
    engine.use_baseline()
    outcome = engine.check(published=published)
    findings = outcome.findings
    return BuildReport(
        [printable(note) for note in notes_on(outcome)],
        [printable(problem) for problem in outcome.loaded.problems],
        [FindingLine(f.severity, str(Place(f.path, f.line)), f.message) for f in findings],
        next_steps(findings, site) if findings else "",
    )


@contextmanager
def printable_errors() -> Iterator[None]:
    """Whatever stops a check leaves this block as a `HeadingcaseError` that is fit to log."""
    try:
        yield
    except (HeadingcaseError, OSError) as error:
        raise HeadingcaseError(printable(str(error))) from None
