"""A site of MkDocs or one of its relatives, ProperDocs and Zensical."""

import os
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from headingcase.base.globs import spec_of
from headingcase.base.paths import real, repository_of, shown
from headingcase.readers.dialect import Dialect
from headingcase.settings import values
from headingcase.settings.layers import site_settings
from headingcase.settings.options import Layer, Settings, check_layer
from headingcase.settings.values import Where
from headingcase.sites.mkdocs.config import SiteConfig, Tagged, named_entries, read_config
from headingcase.sites.site import PageFile, Site, is_english, settings_folder
from headingcase.sites.tree import walk

_SUFFIXES = (".md", ".markdown", ".mdown", ".mkdn", ".mkd")
_ZENSICAL_DEFAULTS = ["admonition", "def_list", "details", "footnotes", "md_in_html", "tabbed"]


def read_mkdocs_site(path: Path, flags: Layer) -> Site:
    config = read_config(path)
    settings = mkdocs_settings(config, config.plugin("headingcase") or {}, flags)
    source = real(settings.source) if settings.source else docs_folder(config)
    return mkdocs_site(config, source, settings, _files(config, source))


def docs_folder(config: SiteConfig) -> Path:
    where = Where(shown(config.path), config.path.parent, "docs_dir")
    return real(values.path(str(config.values.get("docs_dir") or "docs"), where))


def mkdocs_settings(config: SiteConfig, options: object, flags: Layer) -> Settings:
    """`options` are the plugin entry's. Their paths start from the file that sets them."""
    by_file: dict[Path, Any] = {config.path: options}
    if isinstance(options, Mapping):
        by_file = {}
        for name in (name for name in options if name != "enabled"):
            by_file.setdefault(config.declared_in.get(name, config.path), {})[name] = options[name]
    layer: dict[str, Any] = {}
    for file, declared in by_file.items():
        part = check_layer(declared, Where(shown(file), file.parent, "plugins.headingcase"))
        layer |= {**part, "names": layer.get("names", ()) + part.get("names", ())}
    return site_settings(settings_folder(config.path.parent, docs_folder(config)), [layer, flags])


def mkdocs_site(
    config: SiteConfig, source: Path, settings: Settings, files: Iterable[Path]
) -> Site:
    languages = _Languages(config, source)
    extensions = _extensions(config)
    labels = (
        label._replace(target=source / label.target) if label.target else label
        for label in config.labels
    )
    return Site(
        "zensical" if config.path.suffix == ".toml" else "mkdocs",
        config.path.parent,
        source,
        settings,
        tuple(PageFile(file, "python-markdown", languages.of(file)) for file in sorted(files)),
        config.path,
        _dialect(extensions, config.path.parent, source),
        project=str(config.values.get("site_name") or ""),
        labels=tuple(labels) if is_english(languages.default) else (),
        notes=tuple(config.notes),
        plugins=tuple(named_entries(config.values.get("plugins"))),
        sources=config.sources,
        translated_labels=languages.translated_labels,
        anchors_keep_case=_keeps_case(_options(extensions.get("toc")).get("slugify")),
    )


class _Languages:
    """The theme's language, or each page's under mkdocs-static-i18n."""

    def __init__(self, config: SiteConfig, source: Path) -> None:
        theme, i18n = _options(config.values.get("theme")), _options(config.plugin("i18n"))
        listed = i18n.get("languages")
        languages = [_options(each) for each in listed] if isinstance(listed, list) else []
        defaults = [each.get("locale") for each in languages if each.get("default")]
        # YAML reads Norwegian, `no`, as false.
        stated = [*defaults, theme.get("language"), theme.get("locale"), "en"]
        self.default = str(next(each for each in stated if each is not None))
        self.translated_labels = frozenset(
            label for each in languages for label in _options(each.get("nav_translations"))
        )
        self._locales = {str(each.get("locale")) for each in languages}
        self._by_folder = i18n.get("docs_structure") == "folder"
        self._source = source

    def of(self, file: Path) -> str:
        if not self._locales or not file.is_relative_to(self._source):
            return self.default
        mark = (
            file.relative_to(self._source).parts[0]
            if self._by_folder
            else Path(file.stem).suffix[1:]
        )
        return mark if mark in self._locales else self.default


def _options(value: object) -> Mapping[str, Any]:
    return value if isinstance(value, Mapping) else {}


def _extensions(config: SiteConfig) -> dict[str, Any]:
    default = _ZENSICAL_DEFAULTS if config.path.suffix == ".toml" else []
    listed = named_entries(config.values.get("markdown_extensions", default))
    listed |= _options(listed.pop("pymdownx", None))  # TOML nests dotted names.
    return {name.partition(":")[0].rpartition(".")[2]: options for name, options in listed.items()}


def _dialect(extensions: Mapping[str, Any], root: Path, source: Path) -> Dialect:
    snippets = _options(extensions.get("snippets"))
    stated = snippets.get("base_path", ".")
    bases = []
    for base in stated if isinstance(stated, list) else [stated]:
        if isinstance(base, Tagged):  # !relative; with no value, it starts from the page.
            text = str(base.value or ".").replace("$config_dir", str(root))
            bases.append(Path(text.replace("$docs_dir", str(source))))
        else:  # It starts from the working directory of the build, usually one of these.
            bases += [start / str(base) for start in (root, repository_of(root) or root)]
    return Dialect(
        extensions=frozenset(extensions),
        snippet_bases=tuple(dict.fromkeys(bases)),
        dedent_snippets=snippets.get("dedent_subsections") is True,
    )


def _keeps_case(slugify: object) -> bool:
    if isinstance(slugify, Tagged):
        name, arguments = slugify.tag, _options(slugify.value)
    else:
        name, arguments = str(_options(slugify).get("object", "")), _options(slugify)
    if name.endswith("pymdownx.slugs.slugify"):
        case = _options(arguments.get("kwds") or arguments.get("kwargs")).get("case", "none")
        return bool(case == "none")
    return "cased" in name


def _files(config: SiteConfig, source: Path) -> Iterator[Path]:
    texts = [config.values.get(name) for name in ("exclude_docs", "draft_docs")]
    excluded, drafts = (text.splitlines() if isinstance(text, str) else [] for text in texts)
    specs = (
        [spec_of([".*", "/templates/", *excluded]), spec_of(drafts)] if excluded or drafts else []
    )

    def is_published(file: Path) -> bool:
        name = file.relative_to(source).as_posix()
        if specs:
            return not any(spec.match_file(name) for spec in specs)
        return not name.startswith((".", "templates/")) and "/." not in name

    for folder, names in walk(source, lambda folder: folder.name != ".git"):
        pages = [name for name in names if name.endswith(_SUFFIXES) and is_published(folder / name)]
        stems = [os.path.splitext(name)[0] for name in pages]
        for name, stem in zip(pages, stems, strict=True):
            if stem != "README" or "index" not in stems:  # Both would be index.html.
                yield folder / name
