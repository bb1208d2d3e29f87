"""mkdocs-include-markdown-plugin."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from headingcase.readers.dialect import IncludeMarkdown
from headingcase.sites.mkdocs.draft import Draft
from headingcase.sites.values import mapping_of, text_of, texts_of

_DEFAULTS = ("start", "end", "encoding", "dedent", "recursive", "heading_offset")


def apply(options: Mapping[str, Any], draft: Draft) -> None:
    names = mapping_of(options.get("directives"))
    syntax = IncludeMarkdown(
        draft.source,
        (text_of(options.get("opening_tag")) or "{%", text_of(options.get("closing_tag")) or "%}"),
        (
            text_of(names.get("include-markdown")) or "include-markdown",
            text_of(names.get("include")) or "include",
        ),
        tuple(
            (key.replace("_", "-"), _as_argument(options[key]))
            for key in _DEFAULTS
            if options.get(key) is not None
        ),
        tuple(texts_of(options.get("exclude"))),
    )
    draft.dialect = replace(
        draft.dialect, include_markdown=syntax, templates=(*draft.dialect.templates, syntax.tag)
    )


def _as_argument(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower()
