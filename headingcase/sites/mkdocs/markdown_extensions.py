"""Derives the Markdown dialect and the case of anchors from a site's `markdown_extensions`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from headingcase.base.paths import repository_of
from headingcase.readers.dialect import Dialect, Snippets
from headingcase.sites.mkdocs.config import SiteConfig, Tagged, named_entries
from headingcase.sites.values import mapping_of, text_of, texts_of

# Zensical's default extensions that affect what is a heading or a caption.
_ZENSICAL_DEFAULTS = ["admonition", "def_list", "details", "footnotes", "md_in_html", "tabbed"]
# The extensions that Backstage's techdocs-core adds, by the last part of their names.
_TECHDOCS = """
    admonition caret critic details emoji extra highlight inlinehilite magiclink mark
    markdown_inline_graphviz mdx_truly_sane_lists plantuml_markdown smartsymbols snippets tasklist
    tilde toc
""".split()
_LOWERCASE_SLUGS = (
    *(f"markdown.extensions.toc.{name}" for name in ("slugify", "slugify_unicode")),
    *(f"pymdownx.slugs.{name}" for name in ("uslugify", "uslugify_encoded", "gfm", "gfm_encoded")),
)
_PACKAGES = ("pymdownx", "blocks", "markdown", "extensions")


def extensions_of(config: SiteConfig) -> dict[str, Any]:
    """The options of each Markdown extension, by the last part of its dotted name."""
    listed = config.values.get(
        "markdown_extensions", _ZENSICAL_DEFAULTS if config.is_zensical else []
    )
    extensions = dict(_flattened(named_entries(listed)))
    for options in config.active("techdocs-core"):
        tabs = "tab" if options.get("use_pymdownx_blocks") else "tabbed"
        snippets = {**mapping_of(extensions.get("snippets")), "restrict_base_path": True}
        extensions = {name: {} for name in (*_TECHDOCS, tabs)} | extensions | {"snippets": snippets}
    return extensions


def _flattened(listed: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, options in listed.items():
        if name in _PACKAGES:  # TOML parses a key such as `pymdownx.snippets` as nested tables.
            yield from _flattened(mapping_of(options))
        else:
            yield name.partition(":")[0].rpartition(".")[2], options


def dialect_of(config: SiteConfig, source: Path) -> Dialect:
    extensions = extensions_of(config)
    options = mapping_of(extensions.get("snippets"))
    snippets = Snippets(
        tuple(dict.fromkeys(_bases(options.get("base_path", "."), config.path.parent, source))),
        dedent=options.get("dedent_subsections") is True,
        encoding=text_of(options.get("encoding")) or "utf-8",
        stay_in_base=options.get("restrict_base_path") is not False,
        appended=tuple(texts_of(options.get("auto_append"))),
    )
    glossary = mapping_of(mapping_of(extensions.get("abbr")).get("glossary"))
    return Dialect(
        extensions=frozenset(extensions),
        abbreviations=tuple((str(term), text_of(meaning)) for term, meaning in glossary.items()),
        snippets=snippets if "snippets" in extensions else None,
    )


def _bases(stated: object, root: Path, source: Path) -> Iterator[Path]:
    for base in stated if isinstance(stated, list) else [stated]:
        # A `!relative` tag. With no value, it is relative to the current page.
        if isinstance(base, Tagged):
            text = str(base.value or ".").replace("$config_dir", str(root))
            yield Path(text.replace("$docs_dir", str(source)))
        else:  # Relative to the build's working directory, which is usually one of these.
            yield from (start / str(base) for start in (root, repository_of(root) or root))


def slugs_keep_case(slugify: object) -> bool:
    if isinstance(slugify, Tagged):
        name, arguments = slugify.tag, mapping_of(slugify.value)
    elif isinstance(slugify, Mapping):  # Zensical's form: a table, in which `object` is optional.
        name, arguments = str(slugify.get("object", "pymdownx.slugs.slugify")), slugify
    else:
        return False
    if name.endswith("pymdownx.slugs.slugify"):
        case = mapping_of(arguments.get("kwds") or arguments.get("kwargs")).get("case", "none")
        return bool(case == "none")
    return not name.endswith(_LOWERCASE_SLUGS)  # Assume that an unknown function preserves case.
