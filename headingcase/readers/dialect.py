"""The settings of a Sphinx or MkDocs site that affect how its files are parsed."""

from pathlib import Path
from typing import Literal, NamedTuple

Markup = Literal["rst", "myst", "commonmark", "python-markdown"]
Container = Literal["text", "notebook", "script", "gallery"]
"""What holds the markup: a plain file, `.ipynb`, a jupytext file or a sphinx-gallery example."""

Delimiters = tuple[str, str]


class Snippets(NamedTuple):
    """The options of pymdownx.snippets."""

    bases: tuple[Path, ...] = ()
    """The folders to search. A relative path starts from the page's folder."""
    dedent: bool = False
    encoding: str = "utf-8"
    stay_in_base: bool = True
    appended: tuple[str, ...] = ()


class IncludeMarkdown(NamedTuple):
    """The options of mkdocs-include-markdown-plugin."""

    docs: Path
    tag: Delimiters = ("{%", "%}")
    directives: tuple[str, str] = ("include-markdown", "include")
    defaults: tuple[tuple[str, str], ...] = ()
    """Arguments that every directive gets, such as `start`."""
    excluded: tuple[str, ...] = ()


class Macros(NamedTuple):
    """The options of mkdocs-macros."""

    folder: Path
    """The folder in which `{% include %}` looks for files."""
    block: Delimiters = ("{%", "%}")
    comment: Delimiters = ("{#", "#}")
    by_default: bool = True
    forced: frozenset[Path] = frozenset()
    """The pages that match `force_render_paths`. They are rendered even if `by_default` is off."""


class Dialect(NamedTuple):
    """What a site's configuration says about reading its files."""

    root: Path | None = None
    """Sphinx's source folder, from which an include path with a leading slash starts."""
    encoding: str = "utf-8"
    extensions: frozenset[str] = frozenset()
    """The enabled Python-Markdown extensions, by the last part of their dotted names."""
    abbreviations: tuple[tuple[str, str], ...] = ()
    """The abbreviations in the `glossary` option of the `abbr` extension, with their expansions."""
    templates: tuple[Delimiters, ...] = ()
    """The delimiters of template expressions, in addition to the usual braces."""
    title_to_header: bool = False
    """MyST's option that turns the front matter's `title` into a level-1 heading."""
    is_mystmd: bool = False
    """mystmd has more titles in front matter than myst-parser, and more options for `include`."""
    snippets: Snippets | None = None
    include_markdown: IncludeMarkdown | None = None
    macros: Macros | None = None
    notebook_host: Literal["myst-nb", "nbsphinx", "mkdocs-jupyter"] | None = None
    removing_tags: tuple[str, ...] = ("remove-cell", "remove_cell")
    """A notebook's cell with one of these tags is not published. The default is myst-nb's."""
