"""One function for each supported MkDocs plugin, which applies its effects to the `Draft`."""

import glob
import re
import unicodedata
from contextlib import suppress
from fnmatch import translate
from pathlib import Path

from headingcase.base.errors import UnreadableError
from headingcase.base.globs import spec_of
from headingcase.base.paths import real
from headingcase.base.sources import read_text
from headingcase.readers.dialect import Container, Delimiters, IncludeMarkdown, Macros
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.yaml_nodes import YamlDocument, plain_value
from headingcase.sites.languages import language_code
from headingcase.sites.mkdocs import navigation_plugins
from headingcase.sites.mkdocs.blog import blog
from headingcase.sites.mkdocs.config import read_config
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.navigation import nav_entries
from headingcase.sites.site import PageFile
from headingcase.sites.values import list_of, mapping_of, text_of, texts_of

_NOTEBOOKS: dict[str, Container] = {".ipynb": "notebook", ".py": "script", ".md": "script"}


def apply_plugins(draft: Draft) -> None:
    in_order = {
        "monorepo": _monorepo,
        "techdocs-core": _monorepo,  # It switches that plugin on.
        "mkdocs-jupyter": _jupyter,
        "exclude": _exclude,
        "i18n": _static_i18n,
        "awesome-nav": navigation_plugins.awesome_nav,
        "awesome-pages": navigation_plugins.awesome_pages,
        "literate-nav": navigation_plugins.literate_nav,
        "include-markdown": _include_markdown,
        "macros": _macros,
        "blog": blog,
    }
    for name, apply in in_order.items():
        for options in draft.config.active(name):
            apply(options, draft)


def _monorepo(options: Options, draft: Draft) -> None:
    """`!include` in `nav` makes another site a part of this one."""
    for entry in texts_of(nav_entries(draft.config.values.get("nav"))):
        keyword, _, path = entry.partition(" ")
        pattern = {"!include": glob.escape(path), "*include": path}.get(keyword, "")
        for found in sorted(glob.glob(pattern, root_dir=draft.root, recursive=True)):
            if (file := real(draft.root / found)) in draft.included_sites:
                continue
            config = read_config(file, draft.config.sources)
            folder = real(config.path.parent / (text_of(config.values.get("docs_dir")) or "docs"))
            draft.add_docs(config, folder, _alias(str(config.values.get("site_name"))) + "/")
            draft.included_sites.add(config.path)


def _alias(site_name: str) -> str:
    """The folder name that the monorepo plugin gives to an included site.

    This is an approximation: it strips accents, whereas the plugin also transliterates other
    letters.
    """
    if re.fullmatch(r"[\w./-]+", site_name, re.ASCII):
        return site_name
    letters = unicodedata.normalize("NFKD", site_name.lower())
    unaccented = "".join(each for each in letters if not unicodedata.combining(each))
    return "-".join(re.findall(r"[^\W_]+", unaccented))


def _jupyter(options: Options, draft: Draft) -> None:
    def is_in(option: str, default: str, path: Path) -> bool:
        patterns = texts_of(options.get(option, default))
        return any(path.match(pattern) for pattern in patterns if pattern.strip("./"))

    for name, path in draft.files.items():
        is_wanted = path.suffix in _NOTEBOOKS and is_in("include", "*", path)
        is_page = is_wanted and not is_in("ignore", "", path)
        if is_page and (path.suffix != ".md" or _has_python_kernel(path)):
            container = _NOTEBOOKS[path.suffix]
            draft.pages[name] = PageFile(path, "commonmark", draft.language, container)
    removed = mapping_of(options.get("remove_tag_config"))
    lists = (texts_of(removed.get(key)) for key in ("remove_cell_tags", "remove_input_tags"))
    tags = tuple(each[0] for each in lists if each)  # The plugin uses only the first of a list.
    draft.dialect = draft.dialect._replace(notebook_host="mkdocs-jupyter", removing_tags=tags)


def _has_python_kernel(page: Path) -> bool:
    """Whether a Markdown page's front matter declares a Python kernel.

    jupytext looks for `kernelspec` under the `jupyter` key or, in a MyST notebook, at the top
    level.
    """
    # Imported late, because it loads the readers.
    from headingcase.readers.front_matter import split_front_matter

    try:
        whole = Excerpt.of(page, read_text(page))
        header = split_front_matter(whole)[0]
        values = plain_value(YamlDocument(header).root) if "kernelspec" in header.text else {}
    except UnreadableError:  # The page's reader reports the error.
        return False
    is_myst = re.search(r"format_name: *myst|\{(?:code|raw)-cell\}", whole.text)
    metadata = mapping_of(values).get("jupyter", values if is_myst else None)
    return mapping_of(mapping_of(metadata).get("kernelspec")).get("language") == "python"


def _exclude(options: Options, draft: Draft) -> None:
    globs = map(translate, texts_of(options.get("glob")))
    for pattern in (*globs, *texts_of(options.get("regex"))):
        with suppress(re.error):  # The plugin reports a bad pattern itself.
            for name in list(filter(re.compile(pattern).match, draft.pages)):
                del draft.pages[name]


def _static_i18n(options: Options, draft: Draft) -> None:
    """Set each page's language from its suffix (`index.fr.md`) or its folder (`fr/index.md`)."""
    languages = [mapping_of(each) for each in list_of(options.get("languages"))]
    locales = {language_code(each.get("locale")): each for each in languages}
    defaults = (code for code, each in locales.items() if each.get("default"))
    draft.language = next(defaults, draft.language)
    by_folder = options.get("docs_structure") == "folder"
    for name, page in draft.pages.items():
        mark = name.partition("/")[0] if by_folder else Path(page.path.stem).suffix[1:]
        draft.pages[name] = page._replace(language=mark if mark in locales else draft.language)
    if by_folder and draft.auto_nav_roots:
        draft.auto_nav_roots = [draft.source / draft.language]


def _include_markdown(options: Options, draft: Draft) -> None:
    names = mapping_of(options.get("directives"))
    markdown, plain = (text_of(names.get(name)) or name for name in ("include-markdown", "include"))
    tag = (text_of(options.get("opening_tag")) or "{%", text_of(options.get("closing_tag")) or "%}")
    defaults = tuple(
        (key.replace("_", "-"), value if isinstance(value, str) else str(value).lower())
        for key, value in options.items()
        if isinstance(value, str | int)
    )
    excluded = tuple(texts_of(options.get("exclude")))
    draft.dialect = draft.dialect._replace(
        include_markdown=IncludeMarkdown(draft.source, tag, (markdown, plain), defaults, excluded),
        templates=(*draft.dialect.templates, tag),
    )


def _macros(options: Options, draft: Draft) -> None:
    def delimiters(kind: str, start: str, end: str) -> Delimiters:
        stated = [text_of(options.get(f"j2_{kind}_{side}_string")) for side in ("start", "end")]
        return stated[0] or start, stated[1] or end

    forced = text_of(options.get("force_render_paths")).splitlines()
    names = spec_of(forced).match_files(draft.pages) if forced else ()
    folder = text_of(options.get("include_dir"))
    macros = Macros(
        draft.root / folder if folder else draft.source,
        delimiters("block", "{%", "%}"),
        delimiters("comment", "{#", "#}"),
        options.get("render_by_default") is not False,
        frozenset(draft.pages[str(name)].path for name in names),
    )
    variable = delimiters("variable", "{{", "}}")
    templates = (*draft.dialect.templates, variable, macros.block, macros.comment)
    draft.dialect = draft.dialect._replace(macros=macros, templates=templates)
