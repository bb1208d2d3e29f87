"""Hands the site to the engine, and logs what comes back."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.config import Config
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from headingcase import HeadingcaseError
from headingcase.host_api import BuildReport, check_build, printable_errors
from headingcase.sites.sphinx.site import HOST_VALUES, PREFIX, SETTINGS, running_sphinx_site
from sphinx_headingcase.titles import titles_of

logger = logging.getLogger(__name__)


def report(app: Sphinx, env: BuildEnvironment) -> None:
    config = app.config
    files = {Path(env.doc2path(name, False)): name for name in env.found_docs}
    try:
        with printable_errors():
            root, source = Path(app.confdir), Path(app.srcdir)
            site = running_sphinx_site(root, source, _values(config), config.overrides, files)
            titles = {site.source / file: titles_of(env).get(name) for file, name in files.items()}
            result = check_build(site, titles)
    except HeadingcaseError as error:
        # Raising ConfigError would print a crash report.
        logger.error("headingcase: %s", error)
        app.statuscode = 1
        return
    for note in result.notes:
        logger.info("headingcase: %s", note)
    for problem in result.problems:
        logger.warning("headingcase: %s", problem, type="headingcase", subtype="read")
    if not logging.is_suppressed_warning("headingcase", "case", config.suppress_warnings):
        _log_findings(result)
        if result.errors:
            app.statuscode = 1


def _log_findings(result: BuildReport) -> None:
    for severity, location, message in result.findings:
        if severity == "info":
            logger.info("%s: %s", location, message)
        else:
            log = logger.error if severity == "error" else logger.warning
            log("%s", message, type="headingcase", subtype="case", location=location)
    if result.advice:
        logger.info("headingcase: %s", result.advice)


def _values(config: Config) -> dict[str, object]:
    # Sphinx passes over a misspelt setting in silence; only the raw namespace still has it.
    stated = (name.partition(".")[0] for name in (*config._raw_config, *config.overrides))
    ours = {
        name: config[name] if name in SETTINGS else True
        for name in stated
        if name.startswith(PREFIX)
    }
    return {name: config[name] for name in HOST_VALUES} | ours
