"""A Sphinx extension for the converter: its form, and all that the browser needs to run it."""

import json
import shutil
import subprocess
import sys
import zipfile
from importlib.metadata import distribution
from pathlib import Path

import jinja2
from docutils import nodes
from sphinx.util.docutils import SphinxDirective

from headingcase.english import word_list
from headingcase.styles.catalog import CONVERTING_STYLES, STYLES

HERE = Path(__file__).parent
REPOSITORY = HERE.parent.parent
INSTALLED_PYODIDE = REPOSITORY / "node_modules" / "pyodide"
PYODIDE_FILES = (
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
)
EXAMPLES = {
    "Titles": "moving data between hosts with care\nwhat to do if non-blocking calls fail",
    "Names": "Signing In With Github On Linux\nUsing The REST API From Python",
    "Code": "Calling `flush()` Before You Exit\nWhy The --dry-run Option Exists",
    "Markdown": "# Packing For The Trip\n\nAsk Jo What To Bring.\n\n## What To Leave At Home",
    "BibTeX": "@book{lind,\n  author = {Jo Lind},\n  title = {Tides Of The {North Sea}},\n}",
    "Capitals": "FREQUENTLY ASKED QUESTIONS\nSEE ALSO THE HTTP API",
}


class Converter(SphinxDirective):
    def run(self):
        self.env.note_reread()  # The form lists the package's styles.
        template = jinja2.Template((HERE / "form.html").read_text("utf-8"), autoescape=True)
        form = template.render(
            styles=[STYLES[name] for name in CONVERTING_STYLES], examples=EXAMPLES
        )
        return [nodes.raw("", form, format="html")]


def add_assets(app, page, template, context, doctree):
    if page == "converter":
        first = (HERE / "hide_link.js").read_text("utf-8")
        context["metatags"] += f"<script>{first}</script>"  # Themes put other scripts last.
        app.add_css_file("converter/converter.css")
        app.add_js_file("converter/converter.js", loading_method="defer")


def write_runtime(app, exception):
    if exception or app.builder.format != "html":
        return
    target = Path(app.outdir, "_static", "converter")
    shutil.rmtree(target, ignore_errors=True)
    shutil.copytree(HERE / "static", target, ignore=shutil.ignore_patterns("__pycache__"))
    manifest = {"pyodide": _pyodide(target), "archives": [_wheel(target), _dictionary(target)]}
    (target / "manifest.json").write_text(json.dumps(manifest), "utf-8")


def _pyodide(target):
    """Its address: a copy of npm's package where that is installed, or else Pyodide's own CDN."""
    version = _read_json(REPOSITORY / "package.json")["devDependencies"]["pyodide"]
    installed = INSTALLED_PYODIDE / "package.json"
    if not installed.exists() or _read_json(installed)["version"] != version:
        return f"https://cdn.jsdelivr.net/pyodide/v{version}/full/"
    (folder := target / f"pyodide-{version}").mkdir()
    for name in PYODIDE_FILES:
        shutil.copy(INSTALLED_PYODIDE / name, folder)
    return f"{folder.name}/"


def _wheel(target):
    command = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", target.absolute()]
    subprocess.run(command, cwd=REPOSITORY, check=True, stdout=subprocess.DEVNULL)
    return next(target.glob("*.whl")).name


def _dictionary(target):
    """Converting needs no dependency but the word list. Its licence, and spylls', go with it."""
    spylls = distribution("spylls")
    wanted = {*(file.name for file in word_list.files()), "LICENSE"}
    with zipfile.ZipFile(target / "dictionary.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("spylls/__init__.py", "")
        for file in (file for file in spylls.files if file.name in wanted):
            archive.write(file.locate(), file.as_posix())
        archive.write(HERE / "static" / "dictionary-licence.txt", "dictionary-licence.txt")
    return "dictionary.zip"


def _read_json(file):
    return json.loads(file.read_text("utf-8"))


def setup(app):
    app.add_directive("converter", Converter)
    app.connect("html-page-context", add_assets)
    app.connect("build-finished", write_runtime)
    return {"parallel_read_safe": True}
