"""Which files are pages to Sphinx, and which reader each of them needs."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from os.path import normpath
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import is_within
from headingcase.base.patterns import lazy_pattern
from headingcase.sites.site import PageFile, Site
from headingcase.sites.sphinx.conf_py import ConfPy
from headingcase.sites.tree import walk
from headingcase.sites.values import mapping_of, text_of, texts_of

Values = Mapping[str, object]
"""The settings of a `conf.py`, by name."""

TOC_FILE = "_toc.yml"
_ALWAYS_EXCLUDED = ["**/_sources", ".#*", "**/.#*", "*.lproj/**"]
_ASSET_FOLDERS = ("templates_path", "html_static_path", "html_extra_path")
_DEFAULT_TYPE = "restructuredtext"
_RST_TYPES = (_DEFAULT_TYPE, "rst", "rest", "restx", "rtxt", "rstx")
_MARKDOWN_TYPES = ("markdown", "md", "myst")
_NOTEBOOK_TYPES = ("myst-nb", "jupyter_notebook")
_MARKDOWN_EXTENSIONS = ("myst_parser", "recommonmark", "m2r", "m2r2", "sphinx_mdinclude")
# First steps <intro.md>
_TOCTREE_ENTRY = lazy_pattern(
    r"^[ \t]*+(?:[^<\n]*<)?([\w./-]+?)(?:\.md|\.ipynb)?>?[ \t]*\r?$", re.MULTILINE
)


def source_files(source: Path, values: Values) -> Iterator[Path]:
    assets = [item.rstrip("/") for name in _ASSET_FOLDERS for item in texts_of(values.get(name))]
    excluded = any_of([*texts_of(values.get("exclude_patterns")), *assets, *_ALWAYS_EXCLUDED])
    included = any_of(texts_of(values.get("include_patterns")) or ["**"])

    def enters(folder: Path) -> bool:
        name = folder.relative_to(source).as_posix()
        return folder.name != ".git" and not excluded.fullmatch(name)

    for folder, names in walk(source, enters):
        prefix = "" if folder == source else folder.relative_to(source).as_posix() + "/"
        for name in names:
            if included.fullmatch(prefix + name) and not excluded.fullmatch(prefix + name):
                yield folder / name


def any_of(patterns: Sequence[str]) -> re.Pattern[str]:
    """Compile Sphinx's glob patterns into one regular expression.

    Unlike in `.gitignore`, a pattern must match the whole path, and `**` matches any text,
    including slashes.
    """
    wildcards = {"**": ".*", "*": "[^/]*", "?": "[^/]"}

    def translate(part: re.Match[str]) -> str:
        if part["set"]:
            members = "".join(char if char == "-" else re.escape(char) for char in part["set"])
            return f"[{'^/' if part['not'] else ''}{members}]"
        return wildcards.get(part[0]) or re.escape(part[0])

    syntax = re.compile(r"\*\*|\[(?P<not>!)?(?P<set>[^\]]+)\]|.")
    try:
        return re.compile("|".join(syntax.sub(translate, pattern) for pattern in patterns))
    except re.error as error:
        raise HeadingcaseError(
            f"conf.py has a file pattern that is not valid: {error.msg}"
        ) from None


def file_types(values: Values) -> dict[str, str]:
    """Each suffix with its file type, from any form of `source_suffix`."""
    setting = values.get("source_suffix")
    if not isinstance(setting, Mapping):
        return dict.fromkeys(texts_of(setting) or [".rst"], _DEFAULT_TYPE)
    return {str(suffix): text_of(kind) or _DEFAULT_TYPE for suffix, kind in setting.items()}


def page_file(path: Path, types: Mapping[str, str], language: str) -> PageFile:
    kind = next((kind for suffix, kind in types.items() if path.name.endswith(suffix)), "")
    if kind in _NOTEBOOK_TYPES and path.name.lower().endswith((".ipynb", ".py", "md")):
        return PageFile(path, "myst", language, "notebook" if path.suffix == ".ipynb" else "script")
    if kind in _MARKDOWN_TYPES:
        return PageFile(path, "myst", language)
    return PageFile(path, "rst" if kind in _RST_TYPES else None, language)


def generated_in(folders: Sequence[Path], site: Site) -> tuple[PageFile, ...]:
    """All the site's pages, with those inside `folders` marked as generated.

    The source folder itself is ignored in `folders`, since it also has the authors' pages.
    """
    own = [folder for folder in folders if folder != site.source]
    return tuple(
        page._replace(generated=True) if any(is_within(page.path, each) for each in own) else page
        for page in site.pages
    )


def static_file_types(conf: ConfPy, source: Path, files: Sequence[Path]) -> dict[str, str]:
    """The file type of each suffix, including those that extensions would register."""
    types, extensions = file_types(conf.values), conf.extensions
    is_nbsphinx = "nbsphinx" in extensions or any(n.startswith("nbsphinx_") for n in conf.values)
    notebook = "jupyter_notebook" if is_nbsphinx and "myst_nb" not in extensions else "myst-nb"
    added = {}
    markdown = "myst-nb" if "myst_nb" in extensions else "markdown"
    for suffix, kind in ((".md", markdown), (".ipynb", notebook)):
        has_parser = suffix in types or _has_a_parser(suffix, conf)
        if has_parser or _is_linked(suffix, conf, source, files):
            added[suffix] = kind
    if "nbsphinx" in extensions or "myst_nb" in extensions:
        for name in ("nbsphinx_custom_formats", "nb_custom_formats"):
            added |= dict.fromkeys(mapping_of(conf.values.get(name)), notebook)
    # A type that `source_suffix` states takes precedence over an extension's, unless it is the
    # default, reStructuredText.
    stated = {suffix: kind for suffix, kind in types.items() if kind != _DEFAULT_TYPE}
    return types | added | stated


def _has_a_parser(suffix: str, conf: ConfPy) -> bool:
    own = _MARKDOWN_EXTENSIONS if suffix == ".md" else ("nbsphinx",)
    prefix = "myst_" if suffix == ".md" else "nb_"
    has_settings = any(name.startswith(prefix) for name in conf.values)
    is_configured = has_settings and conf.has_other_extensions
    return is_configured or not conf.extensions.isdisjoint((*own, "myst_nb"))


def _is_linked(suffix: str, conf: ConfPy, source: Path, files: Sequence[Path]) -> bool:
    """Whether the root page or a toctree names such a file, which implies a parser for it."""
    names = {file.with_suffix("") for file in files if file.suffix == suffix}
    names -= {file.with_suffix("") for file in files if file.suffix == ".rst"}
    if not names or not conf.has_other_extensions:
        return False
    pages = (file for file in files if file.suffix in (".rst", ".md"))
    return source / conf.root_page in names or not names.isdisjoint(toctree_entries(pages, source))


def toctree_entries(pages: Iterable[Path], source: Path) -> Iterable[Path]:
    for page in pages:
        with suppress(OSError):  # The page's reader reports the error.
            toctrees = page.read_text(encoding="utf-8", errors="replace").partition("toctree")[2]
            for name in _TOCTREE_ENTRY.findall(toctrees):
                yield Path(normpath(source / name[1:] if name[0] == "/" else page.parent / name))
