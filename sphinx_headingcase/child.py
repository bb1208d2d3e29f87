"""The child process of `--build`: runs Sphinx with our extension, and exits before writing."""

import os
import sys
from pathlib import Path
from typing import Any

from sphinx import application
from sphinx.util.docutils import docutils_namespace, patch_docutils

from headingcase.settings.editor.syntax import BOOK_CONFIG
from headingcase.sites.sphinx.files import TOC_FILE


def main() -> None:
    conf, source, folder = sys.argv[1:]
    is_book = os.path.basename(conf) == BOOK_CONFIG
    root = None if is_book else os.path.dirname(conf)
    output, doctrees = os.path.join(folder, "html"), os.path.join(folder, "doctrees")
    # This loads the extension whether or not conf.py lists it.
    application.builtin_extensions += ("sphinx_headingcase",)
    try:
        with patch_docutils(root), docutils_namespace():
            overrides = _book_settings(Path(conf)) if is_book else {}
            app = application.Sphinx(source, root, output, doctrees, "html", overrides)
            app.connect("env-updated", lambda *_: sys.exit(0), priority=1000)
            app.build()
    except Exception as error:
        # For a fault in conf.py, Sphinx's message is a whole traceback. Its last line says why.
        sys.exit(str(error).strip().rpartition("\n")[2] or repr(error))


def _book_settings(config: Path) -> dict[str, Any]:
    """What `jupyter-book build` gives to Sphinx, except that no notebook is run."""
    try:
        from jupyter_book.config import get_final_config
    except ModuleNotFoundError:
        sys.exit("it needs Jupyter Book 1 in the environment that headingcase runs in")
    ours = {
        "external_toc_path": TOC_FILE,
        "latex_individualpages": False,
        "nb_execution_mode": "off",
    }
    settings: dict[str, Any]
    settings, _ = get_final_config(user_yaml=config, cli_config=ours, sourcedir=config.parent)
    return settings
