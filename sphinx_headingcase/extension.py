"""Registers the settings, the directive and the event handlers."""

from collections import defaultdict
from typing import Any, ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata, OptionSpec

from headingcase.base.version import VERSION
from headingcase.sites.sphinx.opening import SETTINGS
from sphinx_headingcase.reading import (
    CollectTitles,
    clean_include,
    clean_source,
    forget_page,
    merge_pages,
    note_source,
)
from sphinx_headingcase.reporting import advise, report


class PageOptionsDirective(SphinxDirective):
    """The `headingcase` directive, which accepts anything and renders nothing.

    The core reads the options from the source, so every caller gives the same error for a bad one.
    """

    has_content = True
    option_spec: ClassVar[OptionSpec] = defaultdict(
        lambda: directives.unchanged, style=directives.unchanged
    )

    def run(self) -> list[nodes.Node]:
        return []


def register(app: Sphinx) -> ExtensionMetadata:
    for name in SETTINGS:
        # Changing a setting needs no rebuild, because every build checks the whole site. Any type
        # is accepted here, because `headingcase.settings` validates the values.
        app.add_config_value(name, None, "", types=Any)
    app.add_directive("headingcase", PageOptionsDirective)
    app.connect("source-read", note_source, priority=0)
    app.connect("source-read", clean_source, priority=1001)
    app.connect("include-read", clean_include, priority=1001)
    app.add_transform(CollectTitles)
    app.connect("env-purge-doc", forget_page)
    app.connect("env-merge-info", merge_pages)
    # Unlike env-check-consistency, this also fires when nothing has changed.
    app.connect("env-updated", report)
    # Sphinx buffers warnings while it reads. Advice logged in `report` would be printed before the
    # warnings that it refers to, so it is logged at the end.
    app.connect("build-finished", advise)
    return {
        "version": VERSION,
        "env_version": 2,
        "parallel_read_safe": True,
        "parallel_write_safe": True,
    }
