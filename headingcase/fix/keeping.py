"""Adds a `headingcase: keep` comment, which tells the check to leave one heading alone.

The comment is placed so that it does not change the page, even in a build without the plugin.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

import yaml

from headingcase.model.heading import Heading
from headingcase.model.place import Place, Splice
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.front_matter import split_front_matter
from headingcase.readers.yaml_nodes import InvalidYamlError, YamlDocument
from headingcase.sites.site import Site

_KEEP = "headingcase: keep"
_UNDERLINE = re.compile(r"([^\w\s])\1*\s*")
_LABEL = re.compile(r"\s*(?:\.\. _[^:]+:|\([^()]+\)=|\{[#.][^{}]*\})\s*")  # .. _a:  (a)=  {#a}
_AFTER_THE_TEXT = re.compile(r"(?:\s+\{[^{}]*\})?(?:\s+#+)?\s*$")  # { #id } ##


def keep_comment(heading: Heading, site: Site) -> Splice | None:
    """The edit that adds the comment, or None if there is no safe place for it.

    For example, on a YAML line with several labels, the comment would apply to all of them. In a
    notebook or a Python file, it would have to be escaped.
    """
    file, row = heading.place.path, heading.place.line - 1
    page = Excerpt.of(file, site.sources.text(file))
    matter, lines = split_front_matter(page)[0], page.lines
    if heading.cell or file.suffix in (".py", ".ipynb"):
        return None
    if file.suffix == ".toml":
        return _hash_comment(page, row) if lines[row].count("=") == 1 else None
    if file.suffix in (".yml", ".yaml") or file.name == ".pages":
        return _in_yaml(YamlDocument(page), heading)
    # Under MyST's `title_to_header`, a title in the front matter has a depth too.
    with suppress(InvalidYamlError):
        if 0 < row <= len(matter) and (document := YamlDocument(matter)).is_mapping:
            return _in_yaml(document, heading)
    return _in_page(page, heading, site) if heading.depth else None


def _in_yaml(document: YamlDocument, heading: Heading) -> Splice | None:
    """The comment goes where a string ends or, for a block scalar, after its `|` or `>`."""
    last_line = heading.pieces[-1].place.line
    strings = [each for each in _scalars(document.root) if document.place(each).line <= last_line]
    last = max(strings, key=document.place)
    row = last.start_mark.line if last.style in ("|", ">") else last.end_mark.line
    is_alone = len({each for each in strings if each.start_mark.line == row}) <= 2  # key: value
    is_fit = is_alone and document.excerpt.place(row).line <= last_line
    return _hash_comment(document.excerpt, row) if is_fit else None


def _scalars(node: yaml.Node | None) -> Iterator[yaml.ScalarNode]:
    if isinstance(node, yaml.ScalarNode):
        yield node
    for child in node.value if isinstance(node, yaml.CollectionNode) else ():
        for each in child if isinstance(child, tuple) else [child]:
            yield from _scalars(each)


def _hash_comment(page: Excerpt, row: int) -> Splice:
    return _inserted(page.place(row, len(page.lines[row])), f"  # {_KEEP}")


def _in_page(page: Excerpt, heading: Heading, site: Site) -> Splice:
    lines, row, suffix = page.lines, heading.place.line - 1, heading.place.path.suffix
    line = lines[row]
    is_underlined = bool(_UNDERLINE.fullmatch("".join(lines[row + 1 : row + 2])))
    if is_underlined and (suffix == ".rst" or (site.host == "sphinx" and suffix != ".md")):
        top = row - (row > 0 and lines[row - 1] == lines[row + 1])
        return _inserted(page.place(_above_labels(lines, top)), f".. {_KEEP}\n\n")
    margin = line[: len(line) - len(line.lstrip())]
    stands_alone = is_underlined or line.lstrip().startswith(("#", "<"))
    if stands_alone and site.host == "mystmd":  # An HTML comment would change the page's title.
        return _inserted(page.place(_above_labels(lines, row)), f"{margin}% {_KEEP}\n\n")
    if stands_alone and (site.host == "sphinx" or heading.depth > 1 or heading.is_raw):
        return _inserted(page.place(_above_labels(lines, row)), f"{margin}<!-- {_KEEP} -->\n\n")
    return _inserted(page.place(row, len(_AFTER_THE_TEXT.sub("", line))), f" <!-- {_KEEP} -->")


def _inserted(at: Place, text: str) -> Splice:
    return Splice(at, at, text)


def _above_labels(lines: Sequence[str], row: int) -> int:
    for above in reversed(range(row)):
        if _LABEL.fullmatch(lines[above]):
            row = above
        elif lines[above].strip():
            break
    return row
