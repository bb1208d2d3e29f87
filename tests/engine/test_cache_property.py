"""Whatever happens to a site between runs, the cache changes no result."""

import os
import random
import re

import pytest

from headingcase.base.serialization import pack, unpack
from headingcase.engine.cache import store
from headingcase.engine.loading.learned_names import learned_names
from headingcase.engine.open_site import OpenSite
from headingcase.engine.workspace import open_workspace
from headingcase.reports.notes import notes_on
from headingcase.words.counts.prose import Use
from tests.project import CAN_LINK, conf, mkdocs_yml, title

SEEDS = range(int(os.environ.get("CACHE_SEEDS", 4)))
WORDS = (
    "Copper Quay,copper quay,Spout,spout,Trellis,trellis,Dry Dock,dry docks,Zibble,zibble,ZibBle"
)
PAGES = ["index", "a", "b", "c", "guide/d", "guide/e"]
PARTS = ["one.inc", "two.inc"]
SETTINGS = [
    *(f'style = "{style}"' for style in ("auto", "auto", "sentence", "headline", "consistent")),
    'names = ["Spout"]',
    'words = ["copper quay"]',
    'exclude = ["docs/a.*", "one.inc"]',
    'overrides = {"docs/guide/**" = {style = "apa-title", names = ["Dry Dock"]}}',
    'severity = "error"',
    'generated = "report"',
    'doubts = "list"',
    'doubts = "guess"',
]


class Writer:
    """Changes a site at random."""

    def __init__(self, project, host, seed):
        self.project, self.host, self.random = project, host, random.Random(seed)
        self.suffix = ".rst" if host == "sphinx" else ".md"
        self.docs = project.root / "docs"
        self.configure()
        for name in PAGES:
            project.write({f"docs/{name}{self.suffix}": self.text(PARTS)})

    def change(self):
        edits = [
            self.rewrite,
            self.append,
            self.append,
            self.sneak,
            self.retouch,
            self.rename,
            self.delete,
        ]
        self.random.choice([*edits, self.include, self.link, self.settle, self.configure])()

    def text(self, parts=()):
        blocks = [
            self.heading,
            self.heading,
            self.sentence,
            self.sentence,
            self.code,
            self.citation,
        ]
        text = "".join(self.random.choice(blocks)() for _ in range(self.random.randint(1, 9)))
        if parts and self.random.random() < 0.4:
            part = self.random.choice(parts)
            text += f".. include:: /{part}\n\n" if self.host == "sphinx" else f'--8<-- "{part}"\n\n'
        return text

    def word(self):
        return self.random.choice(WORDS.split(","))

    def heading(self):
        opener = self.random.choice(["Using", "Cleaning old", "Cleaning Old", "Rinse and Dry", ""])
        text = f"{opener} {self.word()} {self.random.choice(['', 'at night', 'Daily'])}".strip()
        return title(text) if self.host == "sphinx" else f"## {text}\n\n"

    def sentence(self):
        return f"We ask {self.word()} about {self.word()} today.\n\n"

    def citation(self):
        link = (
            "`{} <https://example.org>`__" if self.host == "sphinx" else "[{}](https://example.org)"
        )
        return f"Read {link.format(self.word())} first.\n\n"

    def code(self):
        return f"Call ``{self.word()}`` now.\n\n"

    def page(self):
        return self.random.choice(sorted(self.docs.rglob("*" + self.suffix)))

    def rewrite(self):
        self.project.write({f"docs/{self.random.choice(PAGES)}{self.suffix}": self.text(PARTS)})

    def append(self):
        page = self.page()
        page.write_text(page.read_text() + self.sentence())

    def sneak(self):
        """The same size, and the same time."""
        page = self.page()
        before = page.stat()
        page.write_text(
            page.read_text().replace(word := self.word(), word[0].swapcase() + word[1:])
        )
        os.utime(page, ns=(before.st_atime_ns, before.st_mtime_ns))

    def retouch(self):
        """Only link text, or only spaces."""
        page = self.page()
        pattern, new = self.random.choice(
            [(r"(?<=Read .)[\w ]+\w", self.word()), (r"(?<=ask) +", "  "), (r"(?<=ask) +", " ")]
        )
        page.write_text(re.sub(pattern, new, page.read_text()))

    def rename(self):
        self.page().replace(self.docs / (self.random.choice(PAGES) + self.suffix))

    def delete(self):
        if len(list(self.docs.rglob("*" + self.suffix))) > 2:
            self.page().unlink()

    def include(self):
        part = self.docs / self.random.choice(PARTS)
        part.unlink(missing_ok=True)
        if self.random.random() < 0.7:
            part.write_text(self.text())

    def link(self):
        target = self.project.root / f"elsewhere{self.random.randint(1, 2)}.txt"
        if not target.exists():
            target.write_text(self.text())
        (self.docs / PARTS[0]).unlink(missing_ok=True)
        if CAN_LINK:
            (self.docs / PARTS[0]).symlink_to(target)

    def settle(self):
        lines = {line.split()[0]: line for line in self.random.sample(SETTINGS, 3)}
        self.project.write({"headingcase.toml": "\n".join(lines.values())})

    def configure(self):
        name = self.random.choice(["Demo", "Trellis"])
        if self.host == "sphinx":
            self.project.write({"docs/conf.py": conf(f"project = {name!r}", style=None)})
            return
        base = self.random.choice(["docs", "docs", "."])
        extensions = f"markdown_extensions: [pymdownx.snippets: {{base_path: {base}}}]"
        nav = f"nav: [Using {self.word()}: a.md, Dry Dock Notes: b.md]"
        self.project.write(
            {"mkdocs.yml": mkdocs_yml(extensions, nav, options="").replace("Demo", name)}
        )


def run(path, open_site):
    workspace = open_workspace([path], {}, open_site)
    results = workspace.judge()
    workspace.save_cache()
    # This has the evidence for every word. Packing makes tuples and lists compare as equal.
    judged = [unpack(pack(each.headings), list) for each in results]
    said = [(notes_on(each), each.unread) for each in results], workspace.problems
    sums = [
        (each.context.counts.all_with(use), each.context.counts.spellings("zibble"))
        for each in workspace.sites
        for use in Use
    ]
    return judged, said, sums, [learned_names(each.context) for each in workspace.sites]


def with_store(site):
    return OpenSite(site, store.Store(site))


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("host", ["sphinx", "mkdocs"])
def test_a_run_with_the_cache_equals_one_without(project, monkeypatch, host, seed):
    writer = Writer(project, host, seed)
    for _ in range(60):
        writer.change()
        # As on a large site, where a small change is not worth saving.
        monkeypatch.setattr(store, "_CHANGED_SHARE_WORTH_SAVING", writer.random.choice([0, 0, 1]))
        path = writer.page() if writer.random.random() < 0.3 else project.root
        assert run(path, with_store) == run(path, OpenSite)
