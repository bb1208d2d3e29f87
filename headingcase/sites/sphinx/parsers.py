"""Which reader a Sphinx page needs, from `source_suffix` and the extensions that add to it."""

import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from os.path import normpath
from pathlib import Path

from headingcase.base.patterns import lazy_pattern
from headingcase.readers.dialect import Container, Markup
from headingcase.sites.sphinx.conf_py import ConfPy
from headingcase.sites.values import mapping_of, text_of, texts_of

_DEFAULT_TYPE = "restructuredtext"
_RST_TYPES = (_DEFAULT_TYPE, "rst", "rest", "restx", "rtxt", "rstx")
_MARKDOWN_TYPES = ("markdown", "md", "myst")
_NOTEBOOK_TYPES = ("myst-nb", "jupyter_notebook")
_MARKDOWN_EXTENSIONS = ("myst_parser", "recommonmark", "m2r", "m2r2", "sphinx_mdinclude")
# First steps <intro.md>
_TOCTREE_ENTRY = lazy_pattern(
    r"^[ \t]*+(?:[^<\n]*<)?([\w./-]+?)(?:\.md|\.ipynb)?>?[ \t]*\r?$", re.MULTILINE
)


def file_types(setting: object) -> dict[str, str]:
    """Each suffix with its file type, from any form of `source_suffix`."""
    if not isinstance(setting, Mapping):
        return dict.fromkeys(texts_of(setting) or [".rst"], _DEFAULT_TYPE)
    return {str(suffix): text_of(kind) or _DEFAULT_TYPE for suffix, kind in setting.items()}


def reader_for(name: str, types: Mapping[str, str]) -> tuple[Markup | None, Container]:
    kind = next((kind for suffix, kind in types.items() if name.endswith(suffix)), "")
    if kind in _RST_TYPES:
        return "rst", "text"
    if kind in _NOTEBOOK_TYPES and name.endswith((".ipynb", ".py")):
        return "myst", "script" if name.endswith(".py") else "notebook"
    if kind in _MARKDOWN_TYPES or (kind in _NOTEBOOK_TYPES and name.lower().endswith("md")):
        return "myst", "text"
    return None, "text"


def static_file_types(conf: ConfPy, source: Path, files: Sequence[Path]) -> dict[str, str]:
    """The file type of each suffix, including those that extensions would register."""
    types, extensions = file_types(conf.values.get("source_suffix")), conf.extensions
    added = {}
    for suffix, kind in ((".md", "markdown"), (".ipynb", "myst-nb")):
        has_parser = suffix in types or _has_a_parser(suffix, conf)
        if has_parser or _is_linked(suffix, conf, source, files):
            added[suffix] = kind
    if "nbsphinx" in extensions or "myst_nb" in extensions:
        for name in ("nbsphinx_custom_formats", "nb_custom_formats"):
            added |= dict.fromkeys(mapping_of(conf.partly_known.get(name)), "myst-nb")
    # An extension's type replaces the default one, but no other.
    stated = {suffix: kind for suffix, kind in types.items() if kind != _DEFAULT_TYPE}
    return types | added | stated


def _has_a_parser(suffix: str, conf: ConfPy) -> bool:
    own = _MARKDOWN_EXTENSIONS if suffix == ".md" else ("nbsphinx",)
    prefix = "myst_" if suffix == ".md" else "nb_"
    has_settings = any(name.startswith(prefix) for name in conf.names)
    is_configured = has_settings and conf.has_other_extensions
    return is_configured or not conf.extensions.isdisjoint((*own, "myst_nb"))


def _is_linked(suffix: str, conf: ConfPy, source: Path, files: Sequence[Path]) -> bool:
    """Whether the root page or a toctree names such a file, which implies a parser for it."""
    names = {file.with_suffix("") for file in files if file.suffix == suffix}
    names -= {file.with_suffix("") for file in files if file.suffix == ".rst"}
    if not names or not conf.has_other_extensions:
        return False
    pages = (file for file in files if file.suffix in (".rst", ".md"))
    return source / conf.root_page in names or not names.isdisjoint(_linked(pages, source))


def _linked(pages: Iterable[Path], source: Path) -> Iterable[Path]:
    for page in pages:
        with suppress(OSError):  # The page's reader reports the error.
            toctrees = page.read_text(encoding="utf-8", errors="replace").partition("toctree")[2]
            for name in _TOCTREE_ENTRY.findall(toctrees):
                yield Path(normpath(source / name[1:] if name[0] == "/" else page.parent / name))
