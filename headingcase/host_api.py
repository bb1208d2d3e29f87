"""What the plugins call: a site goes in, and the lines to log come out."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError, internal_error
from headingcase.base.wording import printable
from headingcase.engine.cache.steps import CachedSteps
from headingcase.engine.engine import Engine, Outcome
from headingcase.engine.host_process import RECORD_VARIABLE, record_site
from headingcase.engine.workspace import Workspace
from headingcase.model.finding import Finding
from headingcase.reports import notes
from headingcase.sites.discovery import read_site
from headingcase.sites.selection import Selection
from headingcase.sites.site import Site, reads_alike


class BuildReport(NamedTuple):
    """What a plugin logs, with the fields in the order of logging."""

    notes: Sequence[str] = ()
    totals: Sequence[str] = ()
    """The lines that count what was not read, and what is in doubt."""
    problems: Sequence[str] = ()
    findings: Sequence[Finding] = ()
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
    engine = _opened(site)
    checked = Workspace([engine], Selection(frozenset(), (site.source,))).check()
    engine.steps.save()
    findings, outcome, path = checked.findings, checked.outcomes[0], notes.path_argument(site)
    needs_a_command = findings or checked.doubts
    arguments = path + (" --build" if needs_a_command and not _command_agrees(outcome) else "")
    not_read = notes.not_read_line(outcome.unread, f"headingcase check --unread{path} --build")
    in_doubt = notes.in_doubt_line(len(checked.doubts), arguments) if checked.doubts else ""
    return BuildReport(
        [printable(each) for each in notes.notes_on(outcome)],
        [printable(each) for each in (not_read, in_doubt) if each],
        [printable(each) for each in outcome.loaded.problems],
        [each.finding for each in checked.shown],
        printable(notes.next_steps(findings, arguments)) if findings else "",
    )


def recased_labels(site: Site) -> dict[str, str]:
    engine = _opened(site)
    labels = engine.recased_labels()
    engine.steps.save()
    return labels


@contextmanager
def errors_raised_as(kind: type[Exception]) -> Iterator[None]:
    """Re-raise an error with our name in front, and with no control characters."""
    try:
        yield
    except (HeadingcaseError, OSError) as error:
        raise kind(printable(f"headingcase: {error}")) from None
    except Exception as error:
        raise kind(printable(f"headingcase: {internal_error(error)}")) from None


def _opened(site: Site) -> Engine:
    """A build for `--build` leaves the cache to the command, which may have `--no-cache`."""
    engine = Engine(CachedSteps(site, on_disk=RECORD_VARIABLE not in os.environ))
    engine.use_baseline()
    return engine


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
