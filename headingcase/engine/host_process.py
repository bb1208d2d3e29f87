"""`--build`: runs a site's own host in a child process, and takes over the site that it saw."""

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
    if site.host not in ("sphinx", "mkdocs") or site.config is None:
        return replace(
            site,
            notes=(*site.notes, "--build has no effect on a site with no Sphinx or MkDocs build"),
        )
    with tempfile.TemporaryDirectory(prefix="headingcase-") as folder:
        record = Path(folder, "site")
        arguments = [str(site.config), str(site.source), folder]
        environment = {**os.environ, RECORD_VARIABLE: str(record), "PYTHONDONTWRITEBYTECODE": "1"}
        done = subprocess.run(
            [sys.executable, "-P", "-c", _child_code(site), *arguments],
            cwd=site.root,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=False,
        )
        if not record.exists():
            last = " ".join(
                line.strip() for line in done.stderr.strip().splitlines()[-_LAST_LINES:]
            )
            raise HeadingcaseError(f"{shown(site.config)}: the build for --build failed: {last}")
        built: Site = pickle.loads(record.read_bytes())  # Our own child wrote it, just now.
    return replace(built, settings=built.settings.under(flags))


def record_site(site: Site) -> bool:
    """In the child process of `--build`, save the site for the parent. Elsewhere, False."""
    if path := os.environ.get(RECORD_VARIABLE):
        Path(path).write_bytes(pickle.dumps(site))
    return bool(path)


def _child_code(site: Site) -> str:
    """The child's Python code. Importing ProperDocs' command makes it replace MkDocs."""
    assert site.config is not None
    is_properdocs = (
        site.host == "mkdocs"
        and (site.config.stem == "properdocs" or not find_spec("mkdocs"))
        and find_spec("properdocs")
    )
    if not is_properdocs and not find_spec(site.host):
        raise HeadingcaseError(
            f"--build needs {site.host} in the environment that headingcase runs in"
        )
    first = "import properdocs.__main__; " if is_properdocs else ""
    return f"{first}from {site.host}_headingcase.child import main; main()"
