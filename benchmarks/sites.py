"""Makes sites from the corpus, and edits them as a writer would."""

import random
import re
import shutil

import yaml

from evaluation.corpus.pages import pages_of, write_pages
from evaluation.corpus.sites import read_sites

# The list is fixed, so that labelling more sites does not change the times.
TIMED_SITES = """
    2i2c acrn argo-cd argo-workflows beets borg cloud-init dask datasette devguide
    docker-mailserver doctrine eidf elektra external-secrets falcon flask flatten-tool
    goreleaser gunicorn h5py ibex jj kubevirt mailu material meilisearch microbit micropython
    napari netbox nilearn openmc ovs patroni pdm pint proj pyglet pytest readthedocs statsmodels
    trio uv vdirsyncer xarray z2jh
""".split()

_LONG_WORD = re.compile(r"\b[A-Za-z][a-z]{5,}\b")


def write_corpus(clones, target):
    for site in read_sites(only=TIMED_SITES):
        write_pages(pages_of(site, clones), target / site.name)
    return target


def copy_pages(pages, target, pattern="*"):
    for file in (file for file in pages.rglob(pattern) if file.is_file()):
        (copy := target / file.relative_to(pages)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def one_site(corpus, target, pattern="*", style="sentence"):
    """The pages of all the corpus' sites, as one repository."""
    for pages in corpus.iterdir():
        copy_pages(pages, target / pages.name, pattern)
    (target / ".git").mkdir()
    (target / "headingcase.toml").write_text(f'style = "{style}"\n')
    return target


def drop_broken_front_matter(site):
    """Vale stops at the first page whose front matter is no YAML mapping."""
    for file in list(site.rglob("*.md")):
        if match := re.match(r"\s*---\s*?\n(.*?\n)---", file.read_text("utf-8"), re.DOTALL):
            try:
                dict(yaml.safe_load(match[1]) or {})
            except (yaml.YAMLError, ValueError):
                file.unlink()


def multiplied(site, target, times):
    """In each version of the pages, the long words change places, so that no text repeats."""
    texts = {file.relative_to(site): file.read_text("utf-8") for file in site.rglob("*.md")}
    words = sorted({word.lower() for text in texts.values() for word in _LONG_WORD.findall(text)})
    for number in range(times):
        swap = dict(zip(words, random.Random(number).sample(words, len(words)), strict=True))

        def swapped(match, swap=swap):
            word = swap[match[0].lower()]
            return word if match[0].islower() else word.capitalize()

        for name, text in texts.items():
            (file := target / str(number) / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(_LONG_WORD.sub(swapped, text) if number else text, "utf-8")
    shutil.copy(site / "headingcase.toml", target)
    return target


def new_section(suffix, number):
    """A wrong heading, and prose that teaches something."""
    heading = f"Moving the Storage Service {number}"
    marked = f"## {heading}" if suffix == ".md" else f"{heading}\n{'^' * len(heading)}"
    return (
        f"\n\n{marked}\n\nStop the server first, and then copy its data to Copper Quay {number}.\n"
    )


def edit(file):
    text = file.read_text("utf-8")
    file.write_text(text + new_section(file.suffix, len(text)), "utf-8")
