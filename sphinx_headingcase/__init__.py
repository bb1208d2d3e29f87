"""The Sphinx extension: add "sphinx_headingcase" to `extensions`."""

from typing import TYPE_CHECKING

from headingcase.base.version import OLDEST

if TYPE_CHECKING:
    from sphinx.application import Sphinx
    from sphinx.util.typing import ExtensionMetadata


def setup(app: "Sphinx") -> "ExtensionMetadata":
    app.require_sphinx(OLDEST["sphinx"])
    # Import after the version check. On an older Sphinx the import would fail with an error that
    # does not say which version is needed.
    from sphinx_headingcase.extension import register

    return register(app)
