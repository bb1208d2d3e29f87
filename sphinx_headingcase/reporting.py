"""Checks the site once Sphinx has read it, and logs the findings."""

import sys
from collections.abc import Collection, Mapping
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from headingcase import HeadingcaseError
from headingcase.base.paths import real
from headingcase.host_api import check_build, errors_raised_as
from headingcase.model.finding import Finding
from headingcase.model.place import Place
from headingcase.model.published import Published, PublishedPage
from headingcase.settings.editor.syntax import BOOK_CONFIG
from headingcase.sites.sphinx.checkouts import Checkout, checkout_of
from headingcase.sites.sphinx.opening import HOST_VALUES, PREFIX, SETTINGS, running_sphinx_site
from sphinx_headingcase.reading import pages_of

logger = logging.getLogger(__name__)
_advice: WeakKeyDictionary[Sphinx, list[str]] = WeakKeyDictionary()
_Pages = Mapping[Path, PublishedPage | None]
"""The pages of a build, by their paths from the source folder."""


def report(app: Sphinx, env: BuildEnvironment) -> None:
    source, built = real(app.srcdir), pages_of(env)
    pages = {Path(env.doc2path(name, False)): built.get(name) for name in env.found_docs}
    try:
        with errors_raised_as(HeadingcaseError):
            if checkout := checkout_of(real(app.confdir), source):
                _report_on_checkout(app, checkout, source, pages)
            else:
                _report_on(app, source, pages)
    except HeadingcaseError as error:
        # Raising ConfigError would print a crash report.
        logger.error("%s", error)
        app.statuscode = 1


def _report_on_checkout(app: Sphinx, checkout: Checkout, source: Path, pages: _Pages) -> None:
    """Check the version that is being worked on as a plain build would, and leave the others."""
    if _is_tag(app.config):
        logger.info("headingcase: this version is not checked, since it is a tag")
    elif not checkout.is_current(source, pages):
        logger.info("headingcase: this version is not checked, since it is not the working copy's")
    else:
        source = checkout.in_working_copy(source)
        pages = {
            file: page and checkout.as_if_in_working_copy(page)
            for file, page in pages.items()
            if (source / file).is_file()
        }
        # The paths and commands in our messages must still work once the checkout is gone.
        with chdir(checkout.in_working_copy(Path.cwd())):
            _report_on(app, source, pages)


def _report_on(app: Sphinx, source: Path, pages: _Pages) -> None:
    config = app.config
    site = running_sphinx_site(_config_folder(app), source, _values(config), _flags(app), pages)
    built = {site.source / file: page for file, page in pages.items() if page}
    result = check_build(replace(site, published=Published(built)))
    for note in result.notes:
        logger.info("headingcase: %s", note)
    for line in result.totals:
        logger.info("%s", line)
    for problem in result.problems:
        logger.warning("headingcase: %s", problem, type="headingcase", subtype="read")
    if not logging.is_suppressed_warning("headingcase", "case", config.suppress_warnings):
        for finding in result.findings:
            _log(finding)
        _advice[app] = list(result.advice)
        if result.errors:
            app.statuscode = 1


def _is_tag(config: Config) -> bool:
    """Whether sphinx-multiversion is building a tag, which no fix can reach."""
    versions = getattr(config, "smv_metadata", {})
    return bool(versions and versions.get(config.smv_current_version, {}).get("source") == "tags")


def _log(finding: Finding) -> None:
    location = str(Place(finding.path, finding.line))
    if finding.severity == "info":
        logger.info("%s: %s", location, finding.message)
    else:
        log = logger.error if finding.severity == "error" else logger.warning
        log("%s", finding.message, type="headingcase", subtype="case", location=location)


def advise(app: Sphinx, exception: Exception | None) -> None:
    advice = _advice.pop(app, [])
    if advice and any(name.startswith(PREFIX) for name in _flags(app)):
        advice.append("The command does not see the settings that -D gives: put them in conf.py.")
    for line in advice:
        if app.quiet:  # -q still prints the findings, and they need their advice.
            print(f"headingcase: {line}", file=sys.stderr)
        else:
            logger.info("headingcase: %s", line)


def _is_run_by_jupyter_book(app: Sphinx) -> bool:
    """That program reads no `conf.py`, and gives Sphinx all its settings as overrides."""
    return "jupyter_book" in app.extensions and "__file__" not in app.config._raw_config


def _flags(app: Sphinx) -> Collection[str]:
    """The names of the settings that -D gives."""
    return () if _is_run_by_jupyter_book(app) else app.config.overrides


def _config_folder(app: Sphinx) -> Path:
    """Jupyter Book searches upward for its configuration, as when it builds a single page."""
    own = Path(app.confdir)
    above = (own, *own.parents) if _is_run_by_jupyter_book(app) else ()
    return next((each for each in above if (each / BOOK_CONFIG).is_file()), own)


def _values(config: Config) -> dict[str, object]:
    # Sphinx silently drops a setting that is not registered. Take the names from the raw namespace
    # and from -D, so that a misspelt `headingcase_` setting can be reported.
    stated = (name.partition(".")[0] for name in (*config._raw_config, *config.overrides))
    ours = {
        name: config[name] if name in SETTINGS else True
        for name in stated
        if name.startswith(PREFIX)
    }
    values = {name: config[name] for name in HOST_VALUES if name in config}
    # Sphinx has defaults for these two. Pass them on only if the site sets them itself.
    for name in ("project", "locale_dirs"):
        if config._raw_config.get(name) is None and name not in config.overrides:
            values.pop(name)
    return {name: value for name, value in values.items() if value is not None} | ours
