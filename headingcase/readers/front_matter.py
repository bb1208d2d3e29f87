"""The metadata at the top of a Markdown page: its title, language and headingcase options."""

import re

from headingcase.base.errors import HeadingcaseError
from headingcase.base.patterns import lazy_pattern
from headingcase.model.heading import Heading, Kind, Piece, Scope
from headingcase.model.page import PageOptions
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt

_USED_FIELDS = ("slug", "lang", "myst", "render_macros")
_MYSTMD_TITLES: dict[str, Scope] = {"short_title": "navigation", "subtitle": "caption"}
_CLOSERS = {"---": ("---", "..."), "+++": ("+++",)}
_META_LINE = lazy_pattern(r" {0,3}([\w-]+):\s*", re.ASCII)  # Title:


def split_front_matter(excerpt: Excerpt) -> tuple[Excerpt, Excerpt]:
    """The YAML front matter, which may be empty, and the rest. TOML front matter is dropped."""
    opener = excerpt.lines[0].rstrip() if excerpt.lines else ""
    for row in range(1, len(excerpt)) if opener in _CLOSERS else ():
        if excerpt.lines[row].rstrip() in _CLOSERS[opener]:
            return excerpt[1:row] if opener == "---" else Excerpt(), excerpt[row + 1 :]
    return Excerpt(), excerpt


def read_front_matter(excerpt: Excerpt, page: PageBuilder, markup: Markup) -> Excerpt:
    """Read the front matter, and return the rest of the page."""
    matter, body = split_front_matter(excerpt)
    if not matter or _read_fields(matter, page):
        return body
    # The block is not a YAML mapping. MkDocs then reads the first `---` as a horizontal rule, while
    # MyST drops the whole block. In plain Markdown, it is taken for a rule only if a blank line
    # follows it.
    is_rule = markup == "python-markdown" or (markup != "myst" and not matter.lines[0].strip())
    return excerpt if is_rule else body


def _read_fields(matter: Excerpt, page: PageBuilder) -> bool:
    """Returns whether the front matter is a valid mapping."""
    from headingcase.readers.yaml_nodes import InvalidYamlError, YamlDocument, entries, plain_value

    try:
        document = YamlDocument(matter)
    except InvalidYamlError as error:
        if "headingcase" in matter.text:
            raise HeadingcaseError(f"{error}, so its headingcase options cannot be read") from None
        return False
    if not document.is_mapping:
        return False
    fields = entries(document.root)
    page.metadata = {key: plain_value(fields[key][1]) for key in _USED_FIELDS if key in fields}
    if "title" in fields and (title := document.heading(fields["title"][1], "title")):
        own = page.metadata.get("myst")
        stated = own.get("title_to_header") if isinstance(own, dict) else None
        if page.dialect.title_to_header if stated is None else stated:
            title = title._replace(scope="section", depth=page.outline.myst_depth(1))
        page.add_heading(title)
    for name, scope in _MYSTMD_TITLES.items() if page.dialect.is_mystmd else ():
        if name in fields and (label := document.heading(fields[name][1], scope)):
            page.add_heading(label)
    language = page.metadata.get("lang")
    page.language = "no" if language is False else str(language or "")  # YAML reads `no` as false.
    if "headingcase" in fields:
        key, node = fields["headingcase"]
        places = {name: document.place(each) for name, (each, _) in entries(node).items()}
        page.options.append(PageOptions(plain_value(node), document.place(key), places))
    return True


def read_meta_lines(excerpt: Excerpt, page: PageBuilder) -> Excerpt:
    """Read the bare `Key: value` lines that MkDocs takes for metadata, and return the rest."""
    for row, line in enumerate(excerpt.lines):
        match = _META_LINE.match(line)
        if not match and not (row and line.strip() and line.startswith(("    ", "\t"))):
            return excerpt[row:]
        if match and match[1].lower() == "title":
            text, place = line[match.end() :].rstrip(), excerpt.place(row, match.end())
            page.add_heading(Heading("title", 0, (Piece(Kind.TEXT, text, place),), place, text))
    return Excerpt()
