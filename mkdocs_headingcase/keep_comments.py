"""A Markdown extension that removes keep comments from the text that snippets include.

pymdownx.snippets inserts that text after `on_page_markdown`, so the plugin cannot do it there.
"""

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from headingcase.readers.keep_comments import without_keep_comments

_AFTER_SNIPPETS = 31


class KeepComments(Extension, Preprocessor):
    def __init__(self, extensions: frozenset[str] = frozenset()) -> None:
        self._extensions = extensions

    def extendMarkdown(self, md: Markdown) -> None:
        md.preprocessors.register(self, "headingcase", _AFTER_SNIPPETS)

    def run(self, lines: list[str]) -> list[str]:
        text = without_keep_comments("\n".join(lines), "python-markdown", self._extensions)
        return text.split("\n")
