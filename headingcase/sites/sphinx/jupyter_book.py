"""Jupyter Book 1: a Sphinx site whose settings come from `_config.yml`, and not from `conf.py`."""

from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.readers.yaml_nodes import entries, plain_value
from headingcase.sites.navigation import read_yaml
from headingcase.sites.sphinx.conf_py import ConfPy
from headingcase.sites.sphinx.files import TOC_FILE
from headingcase.sites.tree import BUILD_FOLDER
from headingcase.sites.values import mapping_of, texts_of

_OWN_EXTENSIONS = ("jupyter_book", "myst_nb", "sphinx_external_toc")
_ALWAYS_EXCLUDED = ("Thumbs.db", ".DS_Store", "**.ipynb_checkpoints")
_SPHINX_NAMES = {"project": "project", "only_build_toc_files": "external_toc_exclude_missing"}


class BookConfig(ConfPy):
    """The settings that Jupyter Book gives to Sphinx, as far as they bear on headings.

    The order of precedence is that of `jupyter_book.config.get_final_config`.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(path, is_python=False)
        document = read_yaml(path, Sources())
        book = mapping_of(plain_value(document.root))
        sphinx = mapping_of(book.get("sphinx"))
        self.values = {name: book[key] for key, name in _SPHINX_NAMES.items() if key in book}
        self.values["extensions"] = [
            *_OWN_EXTENSIONS,
            *texts_of(sphinx.get("extra_extensions")),
            *mapping_of(sphinx.get("local_extensions")),
        ]
        self.values["exclude_patterns"] = [
            *_ALWAYS_EXCLUDED,
            *texts_of(book.get("exclude_patterns")),
        ]
        self.values |= mapping_of(sphinx.get("config"))
        for name, folder in (("exclude_patterns", BUILD_FOLDER), ("html_static_path", "_static")):
            self.values[name] = [*texts_of(self.values.get(name)), folder]
        self.values["external_toc_path"] = TOC_FILE

        node = document.root
        for key in ("sphinx", "config"):
            _, node = entries(node).get(key, (None, None))
        self.lines = {name: document.place(key).line for name, (key, _) in entries(node).items()}
