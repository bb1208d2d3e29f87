"""mkdocs-include-markdown-plugin."""

from headingcase.readers.dialect import IncludeMarkdown
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.values import mapping_of, text_of, texts_of

_DEFAULTS = ("start", "end", "encoding", "dedent", "recursive", "heading_offset")


def apply(options: Options, draft: Draft) -> None:
    names = mapping_of(options.get("directives"))
    markdown, plain = (text_of(names.get(name)) or name for name in ("include-markdown", "include"))
    tag = (text_of(options.get("opening_tag")) or "{%", text_of(options.get("closing_tag")) or "%}")
    stated = (key for key in _DEFAULTS if options.get(key) is not None)
    defaults = tuple((key.replace("_", "-"), _as_argument(options[key])) for key in stated)
    excluded = tuple(texts_of(options.get("exclude")))
    draft.dialect = draft.dialect._replace(
        include_markdown=IncludeMarkdown(draft.source, tag, (markdown, plain), defaults, excluded),
        templates=(*draft.dialect.templates, tag),
    )


def _as_argument(value: object) -> str:
    return value if isinstance(value, str) else str(value).lower()
