"""mkdocs-monorepo-plugin: `!include` in `nav` makes another site a part of this one."""

import glob
import re
from collections.abc import Iterator

from headingcase.base.paths import real
from headingcase.sites.mkdocs.config import read_config
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.values import mapping_of, text_of

_PLAIN_NAME = re.compile(r"[\w./-]+", re.ASCII)


def apply(options: Options, draft: Draft) -> None:
    for pattern in _includes(draft.config.values.get("nav")):
        for found in sorted(glob.glob(pattern, root_dir=draft.root, recursive=True)):
            config = read_config(real(draft.root / found), draft.config.sources)
            folder = real(config.path.parent / (text_of(config.values.get("docs_dir")) or "docs"))
            draft.add_folder(folder, _alias(str(config.values.get("site_name"))) + "/")
            draft.add_navigation(config, folder)
            draft.included_sites.add(config.path)


def _includes(nav: object) -> Iterator[str]:
    if isinstance(nav, str) and nav.startswith(("!include ", "*include ")):
        path = nav.partition(" ")[2]
        yield glob.escape(path) if nav[0] == "!" else path
    for child in nav if isinstance(nav, list) else mapping_of(nav).values():
        yield from _includes(child)


def _alias(site_name: str) -> str:
    """The folder under which the included site is published."""
    if _PLAIN_NAME.fullmatch(site_name):
        return site_name
    return "-".join(re.findall("[a-z0-9]+", site_name.lower()))
