"""The MkDocs plugin: add `headingcase` to `plugins`."""

from mkdocs_headingcase.plugin import HeadingcasePlugin

__all__ = ["HeadingcasePlugin"]
