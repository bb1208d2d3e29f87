"""The Sphinx extensions that headingcase knows. Each has a module with an `apply` function."""

from collections.abc import Container
from importlib import import_module

from headingcase.sites.sphinx.draft import Draft

# Module: (the extension that it is for, the settings that it reads).
_MODULES = {
    "myst": (None, ("myst_title_to_header", "myst_sub_delimiters")),
    "api_stubs": (
        "autoapi.extension",
        ("apidoc_modules", "apidoc_output_dir", "autoapi_root", "autoapi_dirs"),
    ),
    "gallery": ("sphinx_gallery.gen_gallery", ("sphinx_gallery_conf",)),
    "external_toc": ("sphinx_external_toc", ("external_toc_path",)),
}
EXTENSION_SETTINGS = tuple(name for _, settings in _MODULES.values() for name in settings)


def apply_extensions(loaded: Container[str], draft: Draft) -> None:
    """Imports a module only if the site loads its extension or has one of its settings."""
    for module, (extension, settings) in _MODULES.items():
        if extension in loaded or any(name in draft.values for name in settings):
            import_module(f"{__package__}.{module}").apply(draft)
