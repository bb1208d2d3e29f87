"""The Sphinx extension: add "sphinx_headingcase" to `extensions`."""

from typing import Any

from sphinx.application import Sphinx
from sphinx.util.typing import ExtensionMetadata

from headingcase.host_api import VERSION
from headingcase.sites.sphinx.site import SETTINGS
from sphinx_headingcase.directive import PageOptionsDirective
from sphinx_headingcase.keep_comments import clean_include, clean_source
from sphinx_headingcase.published import (
    CollectTitles,
    forget_page,
    merge_pages,
    note_changed_source,
    note_source,
)
from sphinx_headingcase.reporting import advise, report


def setup(app: Sphinx) -> ExtensionMetadata:
    for name in SETTINGS:
        # No rebuild is needed: every build judges the whole site. The core checks the types.
        app.add_config_value(name, None, "", types=Any)
    app.add_directive("headingcase", PageOptionsDirective)
    app.connect("source-read", note_source, priority=0)
    app.connect("source-read", note_changed_source, priority=1000)
    app.connect("source-read", clean_source, priority=1001)
    app.connect("include-read", clean_include, priority=1001)
    app.add_transform(CollectTitles)
    app.connect("env-purge-doc", forget_page)
    app.connect("env-merge-info", merge_pages)
    # Unlike env-check-consistency, this also fires when nothing has changed.
    app.connect("env-updated", report)
    # Sphinx holds warnings back while it reads, so advice logged with them would come first.
    app.connect("build-finished", advise)
    return {
        "version": VERSION,
        "env_version": 2,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
