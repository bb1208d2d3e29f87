"""Times whole, cold processes side by side, and prints the ratios.

Usage: python -m benchmarks.speed SHARED [markdown|rst|scale|builds]...
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

MARKDOWN_SITES = ["meilisearch", "elektra", "uv", "material"]
OURS = ["headingcase", "check", ".", "--style", "sentence", "--format", "json"]
UV_EXTENSIONS = ["admonition", "attr_list", "pymdownx.superfences", "pymdownx.tabbed"]
VALE = os.environ.get("VALE", "vale")


def measure(command, folder):
    """Seconds, and peak memory in MB."""
    with tempfile.TemporaryFile() as errors:
        started = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - started
        errors.seek(0)
        process.returncode, output = os.waitstatus_to_exitcode(status), errors.read().decode()
    # Checkers exit with 1 for findings. A crash would look fast.
    allowed = (0,) if "build" in " ".join(command[:2]) else (0, 1)
    if process.returncode not in allowed or "Traceback (most recent" in output:
        sys.exit(f"{command[0]} failed in {folder}:\n{output[-2000:]}")
    return seconds, usage.ru_maxrss / 1024


def race(runs, rounds):
    """Median seconds for each run. They take turns, so that noise hits all alike."""
    times = [[measure(*run)[0] for run in runs] for _ in range(rounds)]
    return [statistics.median(column) for column in zip(*times, strict=True)]


class Bench:
    def __init__(self, shared, work):
        self.shared, self.work = shared, work
        self.vale = [VALE, "--no-global", "--config", str(shared / "peers/vale-sentence.ini")]
        self.vale += ["--output", "JSON", "."]

    def copy(self, site, target):
        pages = self.shared / "corpus" / site / "pages"
        for file in (file for file in pages.rglob("*") if file.is_file()):
            (copy := target / file.relative_to(pages)).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)

    def copies(self, name, sites, times):
        for site in sites:
            for number in range(times):
                self.copy(site, self.work / name / f"{site}{number}")
        return self.work / name

    def markdown(self):
        folder = self.copies("markdown", MARKDOWN_SITES, 2)
        config = self.shared / "peers/rumdl-sentence.toml"
        rumdl = ["rumdl", "check", "--no-cache", "-c", str(config), "--output-format", "json", "."]
        ours, vale, peer = race([(OURS, folder), (self.vale, folder), (rumdl, folder)], 9)
        print(f"{len(list(folder.rglob('*.md')))} Markdown pages: {ours:.2f} s")
        print(f"  {ours / vale:.2f} of Vale's {vale:.2f} s (target: at most 0.6)")
        print(f"  {ours / peer:.1f} times rumdl's {peer:.2f} s")

    def rst(self):
        folder = self.copies("rst", ["devguide", "readthedocs"], 1)
        ours, vale = race([(OURS, folder), (self.vale, folder)], 3)
        print(f"devguide and readthedocs: {ours:.2f} s")
        print(f"  {vale / ours:.0f} times as fast as Vale's {vale:.1f} s (target: at least 20)")

    def scale(self):
        small = self.copies("small", MARKDOWN_SITES, 2)
        large = self.copies("large", MARKDOWN_SITES, 20)
        once, tenfold = race([(OURS, small), (OURS, large)], 3)
        print(f"Ten times the Markdown pages: {tenfold:.1f} s")
        print(f"  {tenfold / once:.1f} times as long (target: at most 11)")
        print(f"  {measure(OURS, large)[1]:.0f} MB (target: under 500)")

    def builds(self):
        conf = 'extensions = [{}]\nheadingcase_style = "sentence"\n'
        sphinx = ["sphinx-build", "-q", "-E", "-a", "docs", "out"]
        self._build("flask", sphinx, "docs/conf.py", conf, '"sphinx_headingcase"')
        mkdocs = ["mkdocs", "build"]
        plugin = "headingcase: {style: sentence}"
        config = "site_name: uv\ntheme: material\nplugins: [search, {}]\n"
        print("With the Markdown extensions that uv's pages use:")
        extensions = f"markdown_extensions: [{', '.join(UV_EXTENSIONS)}]\n"
        self._build("uv", mkdocs, "mkdocs.yml", config + extensions, plugin)
        print("With none, which is a quicker build that renders them wrongly:")
        self._build("uv", mkdocs, "mkdocs.yml", config, plugin)

    def _build(self, site, command, config_name, config, plugin):
        runs = []
        for name, entry in (("without", ""), ("with", plugin)):
            self.copy(site, (folder := self.work / f"{site}-{name}") / "docs")
            (folder / config_name).write_text(config.format(entry))
            runs.append((command, folder))
        without, with_plugin = race(runs, 11)
        print(f"{site}, {command[0]}: {without:.2f} s, and {with_plugin:.2f} s with the plugin")
        print(f"  {with_plugin / without - 1:+.1%} (target: at most 10%)")


def main(shared, *parts):
    parts = parts or ("markdown", "rst", "scale", "builds")
    if {"markdown", "rst"} & set(parts) and not shutil.which(VALE):
        sys.exit("Vale was not found. Install it from conda-forge, or name it in VALE.")
    with tempfile.TemporaryDirectory() as work:
        bench = Bench(Path(shared).resolve(), Path(work))
        for part in parts:
            getattr(bench, part)()


if __name__ == "__main__":
    main(*sys.argv[1:])
