"""Records each document's section titles, as the doctree has them."""

from collections.abc import Iterable
from os.path import realpath
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform

from headingcase.host_api import HostTitle


def titles_of(env: BuildEnvironment) -> dict[str, list[HostTitle]]:
    """Kept on the environment, so that they outlive the build that read them."""
    titles: dict[str, list[HostTitle]] = vars(env).setdefault("headingcase_titles", {})
    return titles


class CollectTitles(SphinxTransform):
    default_priority = 15  # Before translation, substitutions and smart quotes.

    def apply(self, **kwargs: Any) -> None:
        # Sphinx also parses fragments, such as a translated message, into documents of their own.
        source = self.document.get("source", "")
        if not self.env.docname or realpath(source) != realpath(
            self.env.doc2path(self.env.docname)
        ):
            return
        titles = []
        for section in self.document.findall(nodes.section):
            title = section.next_node(nodes.title)
            if title is not None and title.parent is section:
                origin = str(title.source or section.source or source)
                line = title.line or section.line or 0
                titles.append(HostTitle(realpath(origin), line, title.rawsource, _depth(section)))
        titles_of(self.env)[self.env.docname] = titles


def _depth(node: nodes.Element | None) -> int:
    depth = 0
    while node is not None:
        depth += isinstance(node, nodes.section)
        node = node.parent
    return depth


def forget_titles(app: Sphinx, env: BuildEnvironment, docname: str) -> None:
    titles_of(env).pop(docname, None)


def merge_titles(
    app: Sphinx, env: BuildEnvironment, docnames: Iterable[str], other: BuildEnvironment
) -> None:
    theirs = titles_of(other)
    titles_of(env).update({name: theirs[name] for name in docnames if name in theirs})
