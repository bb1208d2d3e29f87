"""Builds a `Site` from the configuration of MkDocs, ProperDocs or Zensical."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from headingcase.base.paths import real, shown
from headingcase.model.heading import Heading, Kind, Piece, Scope
from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.inline.pieces import without_templates
from headingcase.settings import values
from headingcase.settings.layers import site_settings
from headingcase.settings.options import Layer, Settings, check_layer
from headingcase.settings.values import Where
from headingcase.sites.languages import is_english, language_code
from headingcase.sites.mkdocs.config import SiteConfig, read_config
from headingcase.sites.mkdocs.draft import Draft
from headingcase.sites.mkdocs.markdown_extensions import dialect_of, extensions_of, slugs_keep_case
from headingcase.sites.mkdocs.plugins import apply_plugins
from headingcase.sites.site import UNREAD_SUFFIXES, PageFile, Site, settings_folder, settings_notes
from headingcase.sites.values import mapping_of


def read_mkdocs_site(path: Path, flags: Layer) -> Site:
    config = read_config(path)
    settings = mkdocs_settings(config, config.plugin("headingcase") or {}, flags)
    source = real(settings.source) if settings.source else docs_folder(config)
    return site_of(build_draft(config, source), settings)


def docs_folder(config: SiteConfig) -> Path:
    where = Where(shown(config.path), config.path.parent, "docs_dir")
    return real(values.path(str(config.values.get("docs_dir") or "docs"), where))


def mkdocs_settings(config: SiteConfig, options: object, flags: Layer) -> Settings:
    """Settings from the plugin's `options`. A path is relative to the file that sets it."""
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


def build_draft(config: SiteConfig, source: Path) -> Draft:
    language = language_code(config.theme.get("language", config.theme.get("locale")))
    draft = Draft(config, source, dialect_of(config, source), language)
    draft.add_docs(config, source)
    apply_plugins(draft)
    return draft


def site_of(draft: Draft, settings: Settings) -> Site:
    config = draft.config
    labels = (*draft.labels, *_derived_labels(draft)) if is_english(draft.language) else ()
    toc, tabs = (mapping_of(extensions_of(config).get(name)) for name in ("toc", "tabbed"))
    unread = (
        PageFile(each, None) for each in draft.files.values() if each.suffix in UNREAD_SUFFIXES
    )
    return Site(
        "zensical" if config.path.suffix == ".toml" else "mkdocs",
        draft.root,
        draft.source,
        settings,
        tuple(sorted([*draft.pages.values(), *unread], key=lambda page: page.path)),
        config.path,
        draft.dialect,
        project=str(config.values.get("site_name") or ""),
        labels=tuple(
            label._replace(pieces=without_templates(label.pieces, draft.dialect.templates))
            for label in labels
        ),
        notes=(*config.notes, *settings_notes(settings_folder(draft.root, draft.source))),
        problems=tuple(draft.problems),
        included_sites=frozenset(draft.included_sites),
        sources=config.sources,
        translated_in=tuple(config.translated_in),
        anchors_keep_case=slugs_keep_case(toc.get("slugify")),
        tab_anchors_keep_case=slugs_keep_case(tabs.get("slugify")),
        titles_in_urls=tuple(draft.titles_in_urls),
    )


def _derived_labels(draft: Draft) -> Iterator[Heading]:
    """The titles and labels that MkDocs makes from the names of files and folders.

    A page's derived title is provisional: the engine drops it if the page has a title.
    """
    labelled = {label.target for label in draft.labels}
    for name, page in draft.pages.items():
        stem = "index" if page.path.stem == "README" else page.path.stem
        if page.path not in labelled and (stem != "index" or "/" in name):
            yield _derived_label(stem, page.path, "title")
    for folder in sorted(draft.folders() - draft.hidden_folders - labelled):
        if any(top in folder.parents for top in draft.auto_nav_roots):
            yield _derived_label(folder.name, folder, "navigation")


def _derived_label(name: str, path: Path, scope: Scope) -> Heading:
    text = name.replace("-", " ").replace("_", " ")
    text = text.capitalize() if text.lower() == text else text
    place = Place(path, 1, 0)  # Column 0 sorts before everything in the file.
    pieces = (Piece(Kind.TEXT, text, Place(path, 1), verbatim=False),)
    return Heading(scope, 0, pieces, place, text, Reason.DERIVED, target=path)
