"""One function for each supported Sphinx extension, which returns an updated `Site`."""

from collections.abc import Container
from dataclasses import replace

from headingcase.base.paths import real
from headingcase.sites.site import Site
from headingcase.sites.sphinx.files import Values, file_types, generated_in
from headingcase.sites.sphinx.gallery import with_gallery
from headingcase.sites.values import list_of, mapping_of, text_of, texts_of

EXTENSION_SETTINGS = tuple(
    """myst_title_to_header myst_sub_delimiters myst_heading_slug_func apidoc_modules
    apidoc_output_dir autoapi_root autoapi_dirs sphinx_gallery_conf external_toc_path
    external_toc_exclude_missing""".split()
)


def with_extensions(site: Site, values: Values, loaded: Container[str]) -> Site:
    site = _with_api_stubs(_with_notebooks(_with_myst(site, values), values), values)
    if "sphinx_external_toc" in loaded or any(name.startswith("external_toc_") for name in values):
        from headingcase.sites.sphinx.external_toc import with_external_toc  # YAML loads slowly.

        site = with_external_toc(site, values)
    if "sphinx_gallery.gen_gallery" in loaded or "sphinx_gallery_conf" in values:
        site = with_gallery(site, values)
    return site


def _with_myst(site: Site, values: Values) -> Site:
    dialect = site.dialect._replace(title_to_header=bool(values.get("myst_title_to_header")))
    delimiters = texts_of(values.get("myst_sub_delimiters"))
    if len(delimiters) == 2 and delimiters != ["{", "}"]:
        dialect = dialect._replace(templates=((delimiters[0] * 2, delimiters[1] * 2),))
    slugs = values.get("myst_heading_slug_func", "myst_parser.")
    is_lowercase = text_of(slugs).startswith(("myst_parser.", "docutils.nodes.make_id"))
    return replace(site, dialect=dialect, anchors_keep_case=not is_lowercase)


def _with_notebooks(site: Site, values: Values) -> Site:
    if "jupyter_notebook" not in file_types(values).values():
        return replace(site, dialect=site.dialect._replace(notebook_host="myst-nb"))
    dialect = site.dialect._replace(notebook_host="nbsphinx", removing_tags=())
    return replace(site, dialect=dialect)


def _with_api_stubs(site: Site, values: Values) -> Site:
    """Mark the pages in the output folders of apidoc and AutoAPI as generated."""
    names = [mapping_of(each).get("destination") for each in list_of(values.get("apidoc_modules"))]
    names.append(values.get("apidoc_output_dir"))
    if "autoapi_dirs" in values:
        names.append(values.get("autoapi_root") or "autoapi")
    folders = [real(site.source / str(name)) for name in names if name]
    return replace(site, pages=generated_in(folders, site))
