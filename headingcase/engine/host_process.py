"""Implements `--build`: runs Sphinx or MkDocs in a child process, and loads its `Site`."""

import os
import pickle
import subprocess
import sys
import tempfile
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from headingcase.base.errors import HeadingcaseError
from headingcase.base.paths import shown
from headingcase.settings.options import Layer
from headingcase.sites.site import Site

RECORD_VARIABLE = "HEADINGCASE_RECORD"
"""Tells the plugin in the child to write the site into this file, and to judge nothing."""

_LAST_LINES = 6


def built_site(site: Site, flags: Layer) -> Site:
    if site.host not in ("sphinx", "mkdocs") or site.config is None or _needs_zensical(site):
        note = "--build has no effect on a site with no Sphinx or MkDocs build"
        return replace(site, notes=(*site.notes, note))
    with tempfile.TemporaryDirectory(prefix="headingcase-") as folder:
        record = Path(folder, "site")
        arguments = [str(site.config), str(site.source), folder]
        environment = {**os.environ, RECORD_VARIABLE: str(record), "PYTHONDONTWRITEBYTECODE": "1"}
        done = subprocess.run(
            [sys.executable, "-P", "-c", _child_code(site.host, site.config), *arguments],
            cwd=site.root,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if not record.exists():
            last = " ".join(map(str.strip, done.stderr.strip().splitlines()[-_LAST_LINES:]))
            raise HeadingcaseError(
                f"{shown(site.config)}: --build could not build the site: {last}"
            )
        built: Site = pickle.loads(record.read_bytes())  # Our own child wrote it, just now.
    return replace(built, settings=built.settings.under(flags))


def record_site(site: Site) -> bool:
    """In the child process of `--build`, save the site for the parent. Elsewhere, False."""
    if path := os.environ.get(RECORD_VARIABLE):
        Path(path).write_bytes(pickle.dumps(site))
    return bool(path)


def _needs_zensical(site: Site) -> bool:
    """Whether a `mkdocs.yml` is Zensical's: it says so, or nothing else here can build it."""
    if site.host != "mkdocs" or site.config is None:
        return False
    from headingcase.sites.mkdocs.config import read_config  # YAML is slow to load.

    config = read_config(site.config)
    has_mkdocs = find_spec("mkdocs") or find_spec("properdocs")
    # A site that has moved to Zensical often still names Material's theme.
    has_theme = config.theme.get("name") != "material" or find_spec("material")
    return config.is_zensical or bool(find_spec("zensical") and not (has_mkdocs and has_theme))


def _child_code(host: str, config: Path) -> str:
    """The child's Python code. Importing ProperDocs' command makes it replace MkDocs."""
    code = f"from {host}_headingcase.child import main; main()"
    prefers_properdocs = host == "mkdocs" and (config.stem == "properdocs" or not find_spec(host))
    if prefers_properdocs and find_spec("properdocs"):
        return f"import properdocs.__main__; {code}"
    if not find_spec(host):
        raise HeadingcaseError(f"--build needs {host} in the environment that headingcase runs in")
    return code
