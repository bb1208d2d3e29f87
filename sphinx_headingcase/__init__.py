"""The Sphinx extension: add "sphinx_headingcase" to `extensions`."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from headingcase.host_api import VERSION
from headingcase.sites.sphinx.site import SETTINGS
from sphinx_headingcase.directive import PageOptionsDirective
from sphinx_headingcase.reporting import report
from sphinx_headingcase.titles import CollectTitles, forget_titles, merge_titles


def setup(app: Sphinx) -> ExtensionMetadata:
    for name in SETTINGS:
        # No rebuild is needed: every build judges the whole site. The core checks the types.
        app.add_config_value(name, None, "", types=Any)
    app.add_directive("headingcase", PageOptionsDirective)
    app.add_transform(CollectTitles)
    app.connect("env-purge-doc", forget_titles)
    app.connect("env-merge-info", merge_titles)
    # Unlike env-check-consistency, this also fires when nothing has changed.
    app.connect("env-updated", report)
    return {
        "version": VERSION,
        "env_version": 1,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
