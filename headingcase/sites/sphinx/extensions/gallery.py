"""sphinx-gallery: its scripts and headers are the sources, and its pages are copies of them."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from headingcase.base.paths import real
from headingcase.sites.site import PageFile
from headingcase.sites.sphinx.draft import Draft
from headingcase.sites.sphinx.parsers import reader_for
from headingcase.sites.values import mapping_of, text_of

_HEADERS = ("GALLERY_HEADER", "README", "readme")


def apply(draft: Draft) -> None:
    conf = mapping_of(draft.values.get("sphinx_gallery_conf"))
    examples = conf.get("examples_dirs", "../examples")
    galleries = conf.get("gallery_dirs", "auto_examples")
    if examples is None or galleries is None:
        draft.notes.append(
            "the gallery's folders are computed, so the command may miss its scripts. "
            "--build finds them."
        )
    outputs = _folders(galleries, draft)
    for folder in (*outputs, *_folders(conf.get("backreferences_dir"), draft)):
        draft.mark_generated(folder)
    for folder, output in zip(_folders(examples, draft), outputs, strict=False):
        for page in _sources(folder, text_of(conf.get("ignore_pattern")) or r"__init__\.py", draft):
            draft.pages[page.path] = page
            copy = output / page.path.relative_to(folder)
            name = "index.rst" if page.container == "text" else copy.stem + ".rst"
            for path in (copy.with_name(name), copy.with_suffix(".ipynb")):
                draft.pages.pop(path, None)
    times = draft.source / "sg_execution_times.rst"
    if times in draft.pages:
        draft.pages[times] = draft.pages[times]._replace(generated=True)


def _folders(value: object, draft: Draft) -> list[Path]:
    items = value if isinstance(value, list | tuple) else [value]
    return [real(draft.source / item) for item in items if isinstance(item, str | Path)]


def _sources(top: Path, ignored: str, draft: Draft) -> Iterator[PageFile]:
    """The headers and scripts in a gallery's folder, and in its subfolders with a header."""
    suffixes = (".txt", *sorted(draft.file_types))
    for folder in (top, *sorted(each for each in top.glob("*") if each.is_dir())):
        names = (name + suffix for suffix in suffixes for name in _HEADERS)
        header = next((folder / name for name in names if os.path.isfile(folder / name)), None)
        if header:
            markup = reader_for(header.name, draft.file_types)[0] or "rst"
            yield PageFile(header, markup, draft.language)
        for script in sorted(folder.glob("*.py")) if header or folder == top else ():
            with suppress(re.error):  # sphinx-gallery reports a bad pattern itself.
                if not re.search(ignored, str(script)):
                    yield PageFile(script, "rst", draft.language, "gallery")
