"""Fuzzes the readers, and the judging behind them, starting from the pages in the tests.

Usage: python -m benchmarks.fuzz FOLDER SECONDS    (needs `pip install atheris`)

The run goes on after a crash, and keeps the shortest input for each distinct one in
FOLDER/crashes. A later run with the same folder continues from FOLDER/corpus.
"""

import ast
import json
import os
import pkgutil
import random
import sys
import tomllib
import traceback
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import permutations
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["headingcase"]):
    import headingcase.readers
    from headingcase import convert
    from headingcase.base.errors import TRACEBACK_VARIABLE, HeadingcaseError
    from headingcase.base.sources import Sources
    from headingcase.engine.loading.learned_names import learned_names
    from headingcase.engine.open_site import OpenSite
    from headingcase.fix.safety import Fix
    from headingcase.model.published import Published, PublishedHeading, PublishedPage
    from headingcase.readers.built_html import built_headings
    from headingcase.readers.dialect import Dialect, IncludeMarkdown, Macros, Snippets
    from headingcase.readers.keep_comments import without_keep_comments
    from headingcase.readers.read_page import read_wording
    from headingcase.settings.options import Settings
    from headingcase.sites.site import PageFile, Site
    from headingcase.styles.catalog import CONVERTING_STYLES, STYLES

    # The readers are loaded on first use, which would be too late to measure their coverage.
    for module in pkgutil.walk_packages(headingcase.readers.__path__, "headingcase.readers."):
        import_module(module.name)

TESTS = Path(__file__).parent.parent / "tests"
ROOT = Path("/no-such-site")
LONGEST_INPUT = 1_500
SPHINX = Dialect(root=ROOT, notebook_host="nbsphinx")
MYST_NB = Dialect(root=ROOT, notebook_host="myst-nb", title_to_header=True)
MKDOCS = Dialect(
    extensions=frozenset("abbr admonition attr_list details extra html include tabbed".split()),
    snippets=Snippets((ROOT,), dedent=True),
    notebook_host="mkdocs-jupyter",
)
PLUGINS = MKDOCS._replace(
    include_markdown=IncludeMarkdown(ROOT), macros=Macros(ROOT), templates=(("[[", "]]"),)
)
FORMATS = [
    ("page.rst", "rst", "text", SPHINX),
    ("page.md", "myst", "text", SPHINX),
    ("page.md", "commonmark", "text", Dialect()),
    ("page.md", "python-markdown", "text", MKDOCS),
    ("page.md", "python-markdown", "text", PLUGINS),
    ("page.md", "myst", "script", MYST_NB),
    ("page.ipynb", "myst", "notebook", MYST_NB),
    ("page.ipynb", "commonmark", "notebook", SPHINX),
    ("page.py", "commonmark", "script", MKDOCS),
    ("page.py", "rst", "gallery", SPHINX),
    ("page.ipynb", "commonmark", "notebook", MKDOCS),
]
CHECKING_STYLES = [name for name in STYLES if name != "any"]
ODD_TEXT = [*"\t\r\n\f\x1a\x1c\x85\xa0\u2028\u0301\ufeffİßǅﬁé²٣日🎉’“—", "'s", " S", "&#0;", "\\"]


class InMemory(Sources):
    """Keeps includes off the disk. Every file exists, and all but the page have the same text."""

    def __init__(self, page: Path, text: str, part: str) -> None:
        super().__init__()
        self._put(page, text)
        self._part = part

    def is_file(self, path):
        return True

    def glob(self, folder, pattern):
        return ["part.md"]

    def _load(self, path):
        if path not in self:
            self._put(path, self._part)
        return super()._load(path)


def check(data: bytes) -> None:
    """Two bytes choose the format and the settings. A NUL ends the page and starts its include."""
    kind, choice = data[:2].ljust(2)
    text, _, part = data[2:].decode(errors="ignore").partition("\0")
    name, markup, container, dialect = FORMATS[kind % len(FORMATS)]
    # Few mutations of a notebook leave it valid, so plain text is put into a cell.
    if container == "notebook" and not text.startswith("{"):
        cell = {"cell_type": "markdown", "metadata": {}, "source": text.splitlines(True)}
        text = json.dumps({"cells": [cell], "nbformat": 4}, indent=choice % 2 or None)
    elif name == "page.py" and choice % 2:
        text = "# %% [markdown]\n" + "".join(f"# {line}" for line in text.splitlines(True))
    path, style = ROOT / name, CHECKING_STYLES[choice % len(CHECKING_STYLES)]
    sources = InMemory(path, text, part or "Included Title\n==============\n")
    settings = Settings(style=style, captions=style, doubts="guess" if choice & 64 else "list")
    built = Published({path: published(text + part, choice)}) if choice > 220 else None
    pages = (PageFile(path, markup, None, container),)
    site = Site(
        "none", ROOT, ROOT, settings, pages, None, dialect, published=built, sources=sources
    )
    without_keep_comments(text, markup, dialect.extensions, container)
    with suppress(HeadingcaseError):
        opened = OpenSite(site)
        result = opened.judge()
        learned_names(opened.context)
        for judged in (*result.wrong, *(each.only(each.doubts) for each in result.in_doubt)):
            check_edits(Fix.of(judged), sources)
        if result.wrong:
            read_wording(path, markup, dialect, sources, container)
            check_fix(opened, Fix.of(result.wrong[0]), path)
    if markup == "commonmark" and container == "text":
        with suppress(HeadingcaseError):
            converted = convert(text, CONVERTING_STYLES[choice % len(CONVERTING_STYLES)])
            assert [*map(str.casefold, converted)] == [*map(str.casefold, text)]


def published(text: str, choice: int) -> PublishedPage:
    """As if a host had made a heading of every line."""
    lines = [line.strip("# ") for line in text.split("\n")]
    headings = [
        PublishedHeading(line, 0, line * (choice % 2), str(ROOT / "page.md"), number)
        for number, line in enumerate(lines[:12], 1)
    ]
    return PublishedPage([*headings, *built_headings(text)], text)


def check_edits(fix, sources: Sources) -> None:
    """Each edit must point at the letter that the finding changes."""
    if not fix.edits:
        return
    pairs = zip(fix.finding.text, fix.finding.expected, strict=True)
    wanted = [(old, new) for old, new in pairs if old != new]
    edited = [
        (sources.text(path).split("\n")[line - 1][column - 1 : column], new)
        for (path, line, column), new in fix.edits.items()
    ]
    assert sorted(edited) == sorted(wanted), (fix.finding.text, edited, wanted)


def check_fix(opened: OpenSite, fix, page: Path) -> None:
    """The same letter may stand elsewhere too, so make the edits and read the page again."""
    if opened.site.published or {place.path for place in fix.edits} != {page}:
        return
    lines = [list(line) for line in opened.site.sources.text(page).split("\n")]
    for (_, line, column), new in fix.edits.items():
        lines[line - 1][column - 1] = new
    fixed = opened.with_changes({page: "\n".join(map("".join, lines))})
    texts = [heading.text for each in fixed.configured_pages() for heading in each.headings]
    assert fix.finding.expected in texts, (fix.finding.expected, texts)


def check_and_keep_crash(crashes: Path, data: bytes) -> None:
    try:
        check(data)
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        last = [each for each in frames if each.filename.startswith(str(TESTS.parent))][-1]
        name = f"{type(error).__name__}-{Path(last.filename).stem}-{last.lineno}"
        if isinstance(error, AssertionError):  # All readers' wrong edits fail on the same line.
            name += f"-format-{data[0] % len(FORMATS)}"
        file = crashes / name
        if not file.exists() or len(data) < file.stat().st_size:
            file.write_bytes(data)
            file.with_suffix(".txt").write_text(f"{data!r}\n{traceback.format_exc()}")


def texts_in_tests() -> list[str]:
    texts = []
    for file in TESTS.rglob("*.py"):
        nodes = ast.walk(ast.parse(file.read_bytes()))
        texts += [node.value for node in nodes if isinstance(node, ast.Constant)]
    for file in TESTS.glob("hosts/sites/*.toml"):
        files = tomllib.loads(file.read_text("utf-8"))["files"]
        pages = [text for name, text in files.items() if name.endswith((".md", ".rst"))]
        texts += [*files.values(), *map("\0".join, permutations(pages[:3], 2))]
    for file in TESTS.glob("cases/*.jsonl"):
        texts += [json.loads(line).get("source") for line in file.read_bytes().splitlines()]
    return sorted({text for text in texts if isinstance(text, str) and "\n" in text})


def mutate(lines: list[str], data: bytes, longest: int, seed: int) -> bytes:
    """Coverage does not see into a regular expression, so markup is also inserted whole."""
    chance = random.Random(seed)
    if chance.random() < 0.5:
        return atheris.Mutate(data, longest)
    line = chance.choice(lines)
    starts = [2, *(index + 1 for index, byte in enumerate(data) if byte in b"\n\0")]
    anywhere = chance.randint(2, max(len(data), 2))
    # A phrase is only looked up if both a heading and the prose have it.
    phrase = " ".join(data[anywhere:].decode(errors="ignore").split()[1:4]).title()
    at, text = chance.choice(
        [
            (chance.choice(starts), line + "\n"),
            (chance.choice(starts), f"\nWe see {phrase} here.\n\n{phrase}\n========\n\n"),
            (anywhere, chance.choice(line.split() or ["\0"])),
            (anywhere, chance.choice(ODD_TEXT)),
        ]
    )
    return (data[:at] + text.encode(errors="ignore") + data[at:])[:longest]


def main(folder: Path, seconds: str) -> None:
    os.environ[TRACEBACK_VARIABLE] = "1"
    corpus, crashes, texts = folder / "corpus", folder / "crashes", texts_in_tests()
    crashes.mkdir(parents=True, exist_ok=True)
    corpus.mkdir(exist_ok=True)
    for number, text in enumerate(texts):
        for kind in range(len(FORMATS)):
            seed = bytes([kind, number % 256]) + text.encode(errors="ignore")
            (corpus / f"{number}-{kind}").write_bytes(seed)
    lines = sorted({line for text in texts for line in text.split("\n")})
    flags = [f"-max_total_time={seconds}", f"-max_len={LONGEST_INPUT}", "-timeout=20", "-reload=0"]
    atheris.Setup(
        [sys.argv[0], str(corpus), f"-artifact_prefix={crashes}/", *flags],
        partial(check_and_keep_crash, crashes),
        custom_mutator=partial(mutate, lines),
    )
    atheris.Fuzz()


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
