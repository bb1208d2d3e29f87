"""Hands the site to the core, and logs what comes back."""

from pathlib import Path

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.util import logging

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import real
from headingcase.base.wording import printable
from headingcase.baseline import Baseline
from headingcase.checker import check_site
from headingcase.loading import load_site
from headingcase.model.finding import Finding
from headingcase.model.place import Place
from headingcase.outline import as_built
from headingcase.reports.message import next_steps
from headingcase.settings.layers import from_text, site_settings
from headingcase.settings.options import OPTIONS
from headingcase.settings.values import Where
from headingcase.sites.site import Site, settings_folder
from headingcase.sites.sphinx import HOST_VALUES, PREFIX, conf_layer, sphinx_site
from sphinx_headingcase.titles import titles_of

logger = logging.getLogger(__name__)


def report(app: Sphinx, env: BuildEnvironment) -> None:
    source = real(app.srcdir)
    docnames = {source / env.doc2path(name, False): name for name in env.found_docs}
    try:
        site = _site(app, list(docnames))
        baseline, loaded = Baseline.of(site), load_site(site)
    except (HeadingcaseError, OSError) as error:
        # Raising ConfigError would print a crash report.
        logger.error("headingcase: %s", printable(str(error)))
        app.statuscode = 1
        return
    titles = {path: titles_of(env).get(name) for path, name in docnames.items()}
    outcome = check_site(loaded, baseline, as_built(loaded, titles))
    for note in outcome.notes:
        logger.info("headingcase: %s", printable(note))
    for problem in loaded.problems:
        logger.warning("headingcase: %s", printable(problem), type="headingcase", subtype="read")
    if not logging.is_suppressed_warning("headingcase", "case", app.config.suppress_warnings):
        _log_findings(app, outcome.findings, site)


def _log_findings(app: Sphinx, findings: list[Finding], site: Site) -> None:
    for finding in findings:
        # Anything but a "path:line" string would be taken for a document's name.
        location = str(Place(finding.path, finding.line))
        if finding.severity == "info":
            logger.info("%s: %s", location, finding.message)
        else:
            log = logger.error if finding.severity == "error" else logger.warning
            log("%s", finding.message, type="headingcase", subtype="case", location=location)
    if findings:
        logger.info("headingcase: %s", next_steps(findings, site))
    if any(finding.severity == "error" for finding in findings):
        app.statuscode = 1


def _site(app: Sphinx, files: list[Path]) -> Site:
    config, source, root = app.config, real(app.srcdir), real(app.confdir)
    # Sphinx passes over a misspelt setting in silence; only the raw namespace still has it.
    stated = [name for name in (*config._raw_config, *config.overrides) if name.startswith(PREFIX)]
    options = {name.removeprefix(PREFIX).partition(".")[0]: True for name in stated}
    values = {name: config[PREFIX + name] if name in OPTIONS else True for name in options}
    for name, value in values.items():
        if PREFIX + name in config.overrides and isinstance(value, str):
            values[name] = from_text(name, value, Where("-D", root, PREFIX))
    settings = site_settings(settings_folder(root, source), [conf_layer(values, root / "conf.py")])
    host_values = {name: config[name] for name in HOST_VALUES}
    return sphinx_site(root / "conf.py", source, settings, host_values, files)
