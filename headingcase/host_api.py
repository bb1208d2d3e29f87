"""What the plugins call: a site goes in, and the lines to log come out."""

import gc
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from headingcase.base.errors import HeadingcaseError, internal_error
from headingcase.base.wording import printable
from headingcase.engine.cache.store import Store
from headingcase.engine.host_process import RECORD_VARIABLE, record_site
from headingcase.engine.open_site import OpenSite
from headingcase.engine.result import SiteResult, with_listed_doubts
from headingcase.model.finding import Finding
from headingcase.model.unread import Reason
from headingcase.reports import notes
from headingcase.sites.discovery import read_site
from headingcase.sites.site import Site, reads_alike


class BuildReport(NamedTuple):
    """What a plugin logs, with the fields in the order of logging."""

    notes: Sequence[str] = ()
    totals: Sequence[str] = ()
    """The lines that count what was not read, and what is in doubt."""
    problems: Sequence[str] = ()
    findings: Sequence[Finding] = ()
    advice: Sequence[str] = ()

    @property
    def errors(self) -> int:
        """How many findings must fail even a build that is not strict."""
        return sum(finding.severity == "error" for finding in self.findings)


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Turn off garbage collection for the duration of a check.

    A check creates many short-lived objects. They would trigger collections, which scan the large
    heap of Sphinx or MkDocs too.
    """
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
    opened = _opened(site)
    result = opened.judge()
    opened.save_cache()
    findings, path = _findings(opened, result), notes.path_argument(site)
    needs_a_command = findings or result.in_doubt
    arguments = path + (" --build" if needs_a_command and not _command_agrees(opened) else "")
    not_read = notes.not_read_line(result.unread, f"headingcase check --unread{path} --build")
    in_doubt = notes.in_doubt_lines(result.in_doubt, arguments)
    return BuildReport(
        [printable(each) for each in notes.notes_on(result)],
        [printable(each) for each in (not_read, *in_doubt) if each],
        [printable(each) for each in opened.problems],
        with_listed_doubts(findings, [result]),
        [printable(each) for each in _advice(result, findings, arguments)],
    )


def recased_labels(site: Site) -> dict[str, str]:
    """Map each derived title or label to its corrected text.

    Only those for which `derived_labels` is "recase" and whose case is wrong are included.
    """
    opened = _opened(site)
    labels = [
        replace(each, settings=replace(each.settings, derived_labels="report"))
        for each in opened.configured_pages(as_written=True)
        if each.settings.derived_labels == "recase"
        and any(heading.skip is Reason.DERIVED for heading in each.headings)
    ]
    judged = [
        each for page in opened.judge_pages(labels, opened.choices()) for each in page.headings
    ]
    opened.save_cache()
    return {each.heading.text: each.finding.expected for each in judged if each.corrections}


@contextmanager
def errors_raised_as(kind: type[Exception]) -> Iterator[None]:
    """Re-raise an error with our name in front, and with no control characters."""
    try:
        yield
    except (HeadingcaseError, OSError) as error:
        raise kind(printable(f"headingcase: {error}")) from None
    except Exception as error:
        raise kind(printable(f"headingcase: {internal_error(error)}")) from None


def _findings(opened: OpenSite, result: SiteResult) -> list[Finding]:
    """The findings, each marked as fixable only if the command would really fix it.

    Otherwise the build's advice could suggest a fix that the command then refuses.
    """
    if not result.wrong:
        return []
    from headingcase.fix.safety import Fix, assess  # A build that passes need not load it.

    fixes = assess([opened], list(map(Fix.of, result.wrong)), links=False).fixes
    return [each.finding for each in fixes]


def _advice(result: SiteResult, findings: Sequence[Finding], arguments: str) -> list[str]:
    if not findings:
        return []
    from headingcase.reports.advice import advice

    return advice([result], arguments, can_fix=any(each.fixable for each in findings))


def _opened(site: Site) -> OpenSite:
    """Open the site with its cache, except in the child process of `--build`.

    There the parent command is in charge of the cache, and it may have been given `--no-cache`.
    """
    return OpenSite(site, None if RECORD_VARIABLE in os.environ else Store(site))


def _command_agrees(opened: OpenSite) -> bool:
    """Whether the command would judge the same headings in the same way without `--build`."""
    site = opened.site
    written, published = (
        {h for each in pages for h in each.headings if not each.skips(h)}
        for pages in (opened.configured_pages(as_written=True), opened.configured_pages())
    )
    try:
        return (
            written == published
            and site.config is not None
            and reads_alike(as_read := read_site(site.config, {}), site)
            and not as_read.computed
        )
    except (HeadingcaseError, OSError):
        return False
