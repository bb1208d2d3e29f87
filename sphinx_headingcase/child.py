"""The child process of `--build`: runs Sphinx with our extension, and exits before writing."""

import os
import sys

from sphinx import application
from sphinx.util.docutils import docutils_namespace, patch_docutils


def main() -> None:
    conf, source, folder = sys.argv[1:]
    root, output = os.path.dirname(conf), os.path.join(folder, "html")
    # This loads the extension whether or not conf.py lists it.
    application.builtin_extensions += ("sphinx_headingcase",)
    try:
        with patch_docutils(root), docutils_namespace():
            app = application.Sphinx(source, root, output, os.path.join(folder, "doctrees"), "html")
            app.connect("env-updated", lambda *_: sys.exit(0), priority=1000)
            app.build()
    except Exception as error:
        # For a fault in conf.py, Sphinx's message is a whole traceback. Its last line says why.
        sys.exit(str(error).strip().rpartition("\n")[2] or repr(error))
