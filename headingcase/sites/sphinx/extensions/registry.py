"""The Sphinx extensions that headingcase knows, each with the settings that it looks at."""

from collections.abc import Callable
from typing import NamedTuple

from headingcase.sites.sphinx.draft import Draft
from headingcase.sites.sphinx.extensions import api_stubs, external_toc, gallery, myst


class Extension(NamedTuple):
    names: tuple[str, ...]
    """It is in use if one of these is loaded, or if one of its settings is there."""
    settings: tuple[str, ...]
    apply: Callable[[Draft], None]


EXTENSIONS = (
    Extension((), myst.SETTINGS, myst.apply),
    Extension(("autoapi.extension",), api_stubs.SETTINGS, api_stubs.apply),
    Extension(("sphinx_gallery.gen_gallery",), gallery.SETTINGS, gallery.apply),
    Extension(("sphinx_external_toc",), external_toc.SETTINGS, external_toc.apply),
)
