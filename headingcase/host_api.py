"""What the plugins call: a site goes in, and the lines to log come out."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError
from headingcase.base.wording import printable
from headingcase.engine.cache.steps import CachedSteps
from headingcase.engine.engine import Engine, Outcome
from headingcase.engine.host_process import RECORD_VARIABLE, record_site
from headingcase.engine.workspace import Workspace
from headingcase.model.place import Place
from headingcase.reports.notes import (
    in_doubt_line,
    next_steps,
    not_read_line,
    notes_on,
    path_argument,
)
from headingcase.sites.discovery import read_site
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site, reads_alike


class FindingLine(NamedTuple):
    severity: str
    location: str
    """As "path:line"."""
    message: str


class BuildReport(NamedTuple):
    """What a plugin logs, with the fields in the order of logging."""

    notes: tuple[str, ...] = ()
    not_read: str = ""
    in_doubt: str = ""
    problems: tuple[str, ...] = ()
    findings: tuple[FindingLine, ...] = ()
    advice: str = ""

    @property
    def errors(self) -> int:
        """How many findings must fail even a build that is not strict."""
        return sum(finding.severity == "error" for finding in self.findings)


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Our many short-lived objects would make Python search the host's whole heap for cycles."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.collect(0)
            gc.enable()


@_gc_paused()
def check_build(site: Site) -> BuildReport:
    if record_site(site):
        return BuildReport()
    with _opened(site) as engine:
        checked = Workspace([engine], Selection(frozenset(), (site.source,))).check()
    findings, outcome, path = checked.findings, checked.outcomes[0], path_argument(site)
    shown = [each.finding for each in checked.shown]
    needs_a_command = findings or checked.doubts
    arguments = path + (" --build" if needs_a_command and not _command_agrees(outcome) else "")
    return BuildReport(
        tuple(map(printable, notes_on(outcome))),
        printable(not_read_line(outcome.unread, f"headingcase check --unread{path} --build")),
        printable(in_doubt_line(len(checked.doubts), arguments)) if checked.doubts else "",
        tuple(map(printable, outcome.loaded.problems)),
        tuple(FindingLine(f.severity, str(Place(f.path, f.line)), f.message) for f in shown),
        printable(next_steps(findings, arguments)) if findings else "",
    )


def recased_labels(site: Site) -> dict[str, str]:
    with _opened(site) as engine:
        return engine.recased_labels()


@contextmanager
def _opened(site: Site) -> Iterator[Engine]:
    """A build for `--build` leaves the cache to the command, which may have `--no-cache`."""
    engine = Engine(CachedSteps(site, on_disk=RECORD_VARIABLE not in os.environ))
    engine.use_baseline()
    yield engine
    engine.steps.save()


@contextmanager
def printable_errors() -> Iterator[None]:
    """Re-raise an expected error as a `HeadingcaseError` with no control characters."""
    try:
        yield
    except (HeadingcaseError, OSError) as error:
        raise HeadingcaseError(printable(str(error))) from None


def _command_agrees(outcome: Outcome) -> bool:
    """Whether the command would judge the same headings in the same way without `--build`."""
    loaded, site = outcome.loaded, outcome.loaded.site
    written, published = (
        {h for each in pages for h in each.headings if not each.skips(h)}
        for pages in (loaded.as_written, loaded.pages)
    )
    try:
        return (
            written == published
            and site.config is not None
            and reads_alike(read_site(site.config, {}), site)
        )
    except (HeadingcaseError, OSError):
        return False
