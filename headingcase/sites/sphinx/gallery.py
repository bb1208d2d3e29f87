"""Supports sphinx-gallery: checks its scripts and README headers, not the generated copies."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from headingcase.base.paths import real
from headingcase.sites.site import PageFile, Site
from headingcase.sites.sphinx.files import Values, file_types, generated_in, page_file
from headingcase.sites.values import mapping_of, text_of

_HEADERS = ("GALLERY_HEADER", "README", "readme")


def with_gallery(site: Site, values: Values) -> Site:
    def folders(value: object) -> list[Path]:
        items = value if isinstance(value, list | tuple) else [value]
        return [real(site.source / item) for item in items if isinstance(item, str | Path)]

    conf = mapping_of(values.get("sphinx_gallery_conf"))
    examples = conf.get("examples_dirs", "../examples")
    galleries = conf.get("gallery_dirs", "auto_examples")
    if examples is None or galleries is None:
        note = "the gallery's folders are computed, so the command may miss its scripts."
        site = replace(site, notes=(*site.notes, f"{note} --build finds them."))
    outputs, times = folders(galleries), site.source / "sg_execution_times.rst"
    written = [*outputs, *folders(conf.get("backreferences_dir")), times]
    pages = {page.path: page for page in generated_in(written, site)}
    for folder, output in zip(folders(examples), outputs, strict=False):
        for page in _sources(
            folder, text_of(conf.get("ignore_pattern")) or r"__init__\.py", values
        ):
            pages[page.path] = page
            copy = output / page.path.relative_to(folder)
            name = copy.stem + ".rst" if page.container == "gallery" else "index.rst"
            for path in (copy.with_name(name), copy.with_suffix(".ipynb")):
                pages.pop(path, None)
    return replace(site, pages=tuple(pages[path] for path in sorted(pages)))


def _sources(top: Path, ignored: str, values: Values) -> Iterator[PageFile]:
    """The headers and scripts in a gallery's folder, and in its subfolders with a header."""
    types, language = file_types(values), text_of(values.get("language"))
    for folder in (top, *sorted(each for each in top.glob("*") if each.is_dir())):
        names = (name + suffix for suffix in (".txt", *sorted(types)) for name in _HEADERS)
        header = next((folder / name for name in names if os.path.isfile(folder / name)), None)
        if header:
            yield PageFile(header, page_file(header, types, language).markup or "rst", language)
        for script in sorted(folder.glob("*.py")) if header or folder == top else ():
            with suppress(re.error):  # sphinx-gallery reports a bad pattern itself.
                if not re.search(ignored, str(script)):
                    yield PageFile(script, "rst", language, "gallery")
