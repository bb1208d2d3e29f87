"""Builds a copy of a real site before and after a full fix, and compares the pages.

Usage: python -m benchmarks.full_fix REPOSITORY CONFIGURATION STYLE [LANGUAGE...]

CONFIGURATION is a conf.py or a mkdocs.yml within REPOSITORY. A LANGUAGE adds a Sphinx build.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urljoin

from bs4 import BeautifulSoup, Tag


class Built(NamedTuple):
    text: str
    headings: list[str]
    anchors: dict[str, str]
    """For each id, the text of the heading that it marks, if any."""
    links: list[tuple[str, str, str]]
    """Each link's page, anchor and text."""


def run(folder: Path, *arguments: object) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", *map(str, arguments)]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)


def build(config: Path, output: Path, language: str) -> dict[str, Built]:
    if config.suffix == ".py":
        flags = ["-D", f"language={language}"] if language else []
        done = run(config.parent, "sphinx", "-q", *flags, ".", output)
    else:
        done = run(config.parent, "mkdocs", "build", "-q", "-f", config, "-d", output)
    if done.returncode:
        sys.exit(f"{config}: the build failed: {done.stderr[-500:]}")
    names = (file.relative_to(output).as_posix() for file in output.rglob("*.html"))
    return {f"/{name}": read(output / name, f"/{name}") for name in names}


def words(element: Tag) -> str:
    return " ".join(element.get_text().split())


def read(file: Path, address: str) -> Built:
    soup = BeautifulSoup(file.read_bytes(), "html.parser")
    body = soup.find("article") or soup.find(role="main") or soup
    for permalink in body.select("a.headerlink"):  # Each theme has its own symbol for it.
        permalink.decompose()
    is_heading = re.compile("^h[1-6]$")
    anchors = {}
    for element in body.find_all(id=True):
        marked = element.parent if element.name == "span" else element
        heading = marked.find(is_heading) if marked.name == "section" else marked
        anchors[element["id"]] = words(heading) if is_heading.match(heading.name) else ""
    links = []
    for link in body.find_all("a", href=True):
        page, _, anchor = unquote(urljoin(address, link["href"])).partition("#")
        links.append((page + "index.html" * page.endswith("/"), anchor, words(link)))
    return Built(words(body), [*map(words, body.find_all(is_heading))], anchors, links)


def quoted(link: tuple[str, str, str], site: dict[str, Built]) -> list[str] | None:
    """The headings that a link leads to. None if it leads to no place of the site."""
    page, anchor, _ = link
    if page not in site or (anchor and anchor not in site[page].anchors):
        return None
    return [site[page].anchors[anchor]] if anchor else site[page].headings


def compare(before: dict[str, Built], after: dict[str, Built]) -> list[str]:
    faults, followed = [], 0
    for name, old in before.items():
        new = after.get(name)
        if not new or new.text.lower() != old.text.lower():
            faults.append(f"{name}: the text differs by more than case")
            continue
        for was, now in zip(old.links, new.links, strict=True):
            headings, fixed = quoted(was, before), quoted(now, after)
            if headings is not None and fixed is None:
                faults.append(f"{name}: the link to {was[0]}#{was[1]} is lost")
            elif headings and fixed and was[2] in headings and now[2] not in fixed:
                faults.append(f'{name}: the link "{now[2]}" no longer quotes its heading')
            elif was[2] != now[2]:
                followed += 1
    print(f"  {len(before)} pages, {followed} built links re-cased, {len(faults)} faults")
    return faults


def main(repository: str, configuration: str, style: str, *languages: str) -> int:
    with tempfile.TemporaryDirectory() as scratch:
        top = Path(shutil.copytree(repository, Path(scratch, "site"), symlinks=True))
        config, builds = top / configuration, ["", *languages]
        before = [build(config, Path(scratch, f"before{each}"), each) for each in builds]
        fix = (
            "headingcase",
            "check",
            "--no-cache",
            "--doubts=guess",
            f"--style={style}",
            config.parent,
        )
        said = run(top, *fix, "--fix").stderr.splitlines()
        print(*(line for line in said if re.match("Fixed|Changed|.*warning", line)), sep="\n")
        faults = ["a second fix changes more"] if run(top, *fix, "--diff").stdout else []
        for language, old in zip(builds, before, strict=True):
            faults += compare(old, build(config, Path(scratch, f"after{language}"), language))
    print(*faults, sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 3 else __doc__)
