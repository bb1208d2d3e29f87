"""A Markdown extension that takes the keep comments out of snippets, which no page hook sees."""

from typing import Any

from markdown import Extension, Markdown
from markdown.preprocessors import Preprocessor

from headingcase.readers.keep_comments import without_keep_comments

_AFTER_SNIPPETS = 31


class _Cleaner(Preprocessor):
    def __init__(self, md: Markdown, extensions: frozenset[str]) -> None:
        super().__init__(md)
        self._extensions = extensions

    def run(self, lines: list[str]) -> list[str]:
        text = without_keep_comments("\n".join(lines), "python-markdown", self._extensions)
        return text.split("\n")


class KeepComments(Extension):
    def __init__(self, **options: Any) -> None:
        self.config = {"extensions": [frozenset(), "The site's other extensions"]}
        super().__init__(**options)

    def extendMarkdown(self, md: Markdown) -> None:
        cleaner = _Cleaner(md, self.getConfig("extensions"))
        md.preprocessors.register(cleaner, "headingcase", _AFTER_SNIPPETS)
