"""The metadata at the top of a Markdown page: its title, language and headingcase options."""

import re

from headingcase.base.errors import HeadingcaseError
from headingcase.model.heading import Kind, Piece
from headingcase.model.page import PageOptions
from headingcase.readers.builder import PageBuilder
from headingcase.readers.excerpt import Excerpt

_CLOSERS = {"---": ("---", "..."), "+++": ("+++",)}
_META_LINE = re.compile(r" {0,3}([\w-]+):\s*", re.ASCII)  # Title:


def split_front_matter(excerpt: Excerpt) -> tuple[Excerpt, Excerpt]:
    """The YAML front matter, which may be empty, and the rest. TOML front matter is dropped."""
    opener = excerpt.lines[0].rstrip() if excerpt.lines else ""
    for row in range(1, len(excerpt)) if opener in _CLOSERS else ():
        if excerpt.lines[row].rstrip() in _CLOSERS[opener]:
            return excerpt[1:row] if opener == "---" else Excerpt(), excerpt[row + 1 :]
    return Excerpt(), excerpt


def read_front_matter(excerpt: Excerpt, page: PageBuilder) -> Excerpt:
    """Read the front matter, and return the rest of the page."""
    matter, body = split_front_matter(excerpt)
    if not matter:
        return body
    from headingcase.readers.yaml_nodes import InvalidYamlError, YamlDocument, entries, plain_value

    try:
        document = YamlDocument(matter)
    except InvalidYamlError as error:
        if "headingcase" in matter.text:
            raise HeadingcaseError(f"{error}, so its headingcase options cannot be read") from None
        return body
    fields = entries(document.root)
    if "title" in fields and (title := document.heading(fields["title"][1], "title")):
        page.keep_next = title.keep
        page.add_heading("title", 0, title.pieces, title.place, title.source)
    if "lang" in fields and isinstance(language := plain_value(fields["lang"][1]), str | bool):
        page.language = str(language) or None  # YAML reads Norwegian, `no`, as false.
    if "headingcase" in fields:
        key, node = fields["headingcase"]
        places = {name: document.place(each) for name, (each, _) in entries(node).items()}
        page.options.append(PageOptions(plain_value(node), document.place(key), places))
    return body


def read_meta_lines(excerpt: Excerpt, page: PageBuilder) -> Excerpt:
    """Read the bare `Key: value` lines that MkDocs takes for metadata, and return the rest."""
    for row, line in enumerate(excerpt.lines):
        match = _META_LINE.match(line)
        if not match and not (row and line.strip() and line.startswith(("    ", "\t"))):
            return excerpt[row:]
        if match and match[1].lower() == "title":
            text, place = line[match.end() :].rstrip(), excerpt.place(row, match.end())
            page.add_heading("title", 0, [Piece(Kind.TEXT, text, place)], place, text)
    return Excerpt()
