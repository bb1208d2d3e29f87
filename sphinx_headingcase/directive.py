"""The `headingcase` directive."""

from collections import defaultdict
from typing import ClassVar

from docutils import nodes
from docutils.parsers.rst import directives
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import OptionSpec


class PageOptionsDirective(SphinxDirective):
    """Accepts anything and renders nothing.

    The core reads the options from the source, so every caller gives the same error for a bad one.
    """

    has_content = True
    option_spec: ClassVar[OptionSpec] = defaultdict(
        lambda: directives.unchanged, style=directives.unchanged
    )

    def run(self) -> list[nodes.Node]:
        return []
