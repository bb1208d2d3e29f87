"""Measures the table of speeds in docs/figures.md.

Usage: python -m benchmarks.speed CLONES [markdown|rst|one_file|scale|builds|rebuild]...
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from benchmarks import editor
from benchmarks.sites import (
    copy_pages,
    drop_broken_front_matter,
    edit,
    multiplied,
    one_site,
    write_corpus,
)
from benchmarks.timing import measure, race, rounds

PARTS = ("markdown", "rst", "one_file", "scale", "builds", "rebuild")
PEERS = Path(__file__).resolve().with_name("peers")
VALE = os.environ.get("VALE", "vale")
EDITED = ("uv/index.md", "flask/quickstart.rst", "argo-workflows/security.md")
UV_EXTENSIONS = "admonition, attr_list, pymdownx.superfences, pymdownx.tabbed"


class Bench:
    def __init__(self, clones, work):
        self.corpus, self.work = write_corpus(clones, work / "corpus"), work
        self._peak = 0
        """The memory of the last check."""
        os.environ.pop("HEADINGCASE_CACHE_DIR", None)
        os.environ["XDG_CACHE_HOME"] = str(work / "cache")

    def markdown(self):
        site = one_site(self.corpus, self.work / "markdown", "*.md")
        drop_broken_front_matter(site)
        config = PEERS / "rumdl-sentence.toml"
        rumdl = ["rumdl", "check", "--no-cache", "-c", str(config), "--output-format", "json", "."]
        runs = [self._cold, self._vale, self._check, lambda site: measure(rumdl, site)[0]]
        cold, vale, warm, peer = race([partial(run, site) for run in runs], 7)
        print(f"{len(list(site.rglob('*.md')))} Markdown pages")
        print(f"  cold: {cold:.2f} s, {cold / vale:.2f} of Vale's {vale:.2f} s")
        print(f"  unchanged: {warm:.2f} s, {warm / peer:.1f} times rumdl's {peer:.2f} s")

    def rst(self):
        site = self.work / "rst"
        for name in ("devguide", "readthedocs"):
            copy_pages(self.corpus / name, site / name)
        (site / "headingcase.toml").write_text('style = "sentence"')
        cold, vale = race([partial(self._cold, site), partial(self._vale, site)], 3)
        print(f"devguide and readthedocs, cold: {cold:.2f} s, {vale / cold:.0f} times Vale's speed")

    def one_file(self):
        for style in ("sentence", "auto"):
            site = one_site(self.corpus, self.work / style, style=style)
            hooks = [partial(self._edited, site, name) for name in EDITED]
            cold, *warm = race([partial(self._cold, site), *hooks], 5)
            hook = statistics.median(warm)
            waits = editor.waits(site, [site / name for name in EDITED])
            wait = statistics.quantiles(waits, n=20)[-1]
            print(f"The whole corpus, {style}, cold: {cold:.1f} s")
            print(f"  one edited file: {hook:.2f} s, {hook / cold:.3f} of it")
            print(f"  editor, 95th percentile: {wait:.3f} s")

    def scale(self):
        small = one_site(self.corpus, self.work / "small", "*.md")
        large = multiplied(small, self.work / "large", 10)
        once, tenfold = race([partial(self._cold, small), partial(self._cold, large)], 3)
        print(f"Ten times the Markdown pages, cold: {tenfold:.1f} s")
        print(f"  {tenfold / once:.1f} times as long")
        print(f"  {self._peak:.0f} MB")

    def builds(self):
        uv = self._docs("uv")
        (uv / "mkdocs.yml").write_text(
            "site_name: uv\ntheme: material\nplugins: [search, headingcase: {style: sentence}]\n"
            f"markdown_extensions: [{UV_EXTENSIONS}]\n"
        )
        flask = self._sphinx_docs("flask", "chicago-headline")
        for name, site, arguments in (
            ("Flask", flask, ["sphinx", "-q", "-E", "-a", "docs", "out"]),
            ("uv", uv, ["mkdocs", "build"]),
        ):
            times = [self._cold_build(site, arguments) for _ in range(rounds(7))]
            share = statistics.median(ours / whole for ours, whole in times)
            ours = statistics.median(ours for ours, _ in times)
            print(f"{name}, cold build: our part is {ours:.2f} s, {share:.1%}")

    def rebuild(self):
        site = self._sphinx_docs("acrn", "apa-title")
        arguments = ["sphinx", "-q", "-b", "dummy", "docs", "out"]

        def after_an_edit():
            edit(site / "docs/introduction/index.rst")
            return _timed_build(site, arguments)[0]

        cold, warm = race([lambda: self._cold_build(site, [*arguments, "-E"])[0], after_an_edit], 3)
        print(f"ACRN: our part of a cold build is {cold:.2f} s")
        print(f"  after one edit: {warm:.2f} s, {warm / cold:.2f} of it")

    def _docs(self, name):
        copy_pages(self.corpus / name, self.work / name / "docs")
        return self.work / name

    def _sphinx_docs(self, name, style):
        conf = f'extensions = ["sphinx_headingcase"]\nheadingcase_style = "{style}"\n'
        (self._docs(name) / "docs/conf.py").write_text(conf)
        return self.work / name

    def _check(self, site, path="."):
        seconds, self._peak = measure(["headingcase", "check", path, "--format", "json"], site)
        return seconds

    def _cold(self, site):
        """It writes the cache."""
        shutil.rmtree(self.work / "cache", ignore_errors=True)
        return self._check(site)

    def _edited(self, site, name):
        edit(site / name)
        return self._check(site, name)

    def _cold_build(self, site, arguments):
        shutil.rmtree(self.work / "cache", ignore_errors=True)
        return _timed_build(site, arguments)

    def _vale(self, site):
        config = str(PEERS / "vale-sentence.ini")
        return measure([VALE, "--no-global", "--config", config, "--output", "JSON", "."], site)[0]


def _timed_build(site, arguments):
    command = [sys.executable, "-P", Path(__file__).with_name("timed_build.py"), *arguments]
    done = subprocess.run(command, cwd=site, capture_output=True, text=True, check=True)
    return tuple(map(float, done.stdout.split()[-2:]))


def main(clones, *parts):
    parts = parts or PARTS
    if {"markdown", "rst"} & set(parts) and not shutil.which(VALE):
        sys.exit("Vale was not found. Install it from conda-forge, or name it in VALE.")
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(Path(clones), Path(work))
        for part in parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main(*sys.argv[1:])
