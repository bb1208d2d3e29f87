"""Sphinx's directives: their labels, their prose, their code and the files that they include."""

import re
from os.path import normpath
from pathlib import Path
from typing import NamedTuple

from headingcase.base import limits
from headingcase.base.patterns import lazy_pattern
from headingcase.model.page import IncludeMarker, PageOptions
from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.builder import PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.dialect import Markup
from headingcase.readers.excerpt import Excerpt, unescaped
from headingcase.readers.front_matter import split_front_matter
from headingcase.readers.html import read_html_headings
from headingcase.readers.inline.markdown import read_markdown_pieces
from headingcase.readers.inline.pieces import as_text
from headingcase.readers.inline.rst import read_rst_inline

_OPTION = lazy_pattern(r"\s*:([\w-]+):(?:\s+|$)")  # :caption: Guides
_YAML_OPTION = lazy_pattern(r"([\w-]+):(?:\s+|$)")  # caption: Guides
_YAML_VALUE = lazy_pattern(
    r"""(?: (["']) (?P<quoted> (?: \\" | '' | (?!\1). )*+ ) \1 \s*+   # "First steps"
          | (?P<plain> (?: [^\#] | (?<!\s)\# )*+ )       # Tools for C#
        ) (?: \# (?P<comment> .* ) )?
    """,
    re.VERBOSE,
)

_TITLED = frozenset(
    """admonition card collapse csv-table dropdown flat-table grid-item-card group-tab list-table
    rubric sidebar tab tab-item table toggle topic""".split()
)
"""The directives whose argument is a caption."""
_WRAPS_ITS_ARGUMENT = (_TITLED - {"tab", "group-tab", "toggle"}) | {"include", "literalinclude"}
_HOLDS_SECTIONS = re.compile(
    r"only|ifconfig|eval-rst|auto\w+|\w+:\w+|module|class|function|method|data|describe|object|option"
)
_HOLDS_CODE = frozenset(
    """actdiag blockdiag code code-block code-cell code-tab command-output console csv-table digraph
    doctest example graph graphviz highlight http:example image index inheritance-diagram ipython
    ipython3 jinja jupyter-execute jupyter-input jupyter-output math mermaid meta nbinput nboutput
    nwdiag parsed-literal plantuml plot productionlist program-output prompt raw raw-cell seqdiag
    sourcecode substitution-code-block terminal testcleanup testcode testoutput testsetup tikz
    todolist uml wavedrom""".split()
)
_GENERATES = re.compile(r"auto\w+|doxygen\w+|argparse|click|typer|openapi|towncrier-draft-entries")
_ARGUMENT_IS_PROSE = frozenset(
    "note warning tip hint important caution attention danger error seealso todo".split()
)
_DECLARES_AN_OBJECT = re.compile(
    r"""(?: \w+: | auto | doxygen | current )?      # py:class, automodule
        (?: class | exception | struct | interface | enum | type | module | function | program )
    """,
    re.VERBOSE,
)
_KEEPS_A_PENDING_KEEP = ("index", "rst-class", "cssclass", "class", "headingcase", "eval-rst")
_CODE_OPTIONS = {"literal", "code", "lang", "language"}  # The last two are mystmd's.
_MARKER_OPTIONS = ("start-after", "start-at", "end-before", "end-at")
_TOCTREE_ENTRY = lazy_pattern(r"\s*+(.*\S)\s*<([^<>]*)>")  # First steps <intro>
_PARAGRAPH = lazy_pattern(r"\S.*(?:\n[^\S\n]*+\S.*)*")  # Up to a blank line.


class Value(NamedTuple):
    lines: Excerpt
    keep: bool = False
    style: str = ""
    """In MyST: the enclosing quotation mark, or the YAML block indicator such as `|`."""


class Directive(NamedTuple):
    name: str
    argument: Excerpt
    options: dict[str, Value]
    body: Excerpt
    place: Place
    markup: Markup

    @classmethod
    def parse(
        cls, name: str, argument: Excerpt, content: Excerpt, place: Place, markup: Markup
    ) -> "Directive":
        """Split `content` into the rest of the argument, the options and the body."""
        lines, row, myst = content.lines, 0, markup == "myst"
        if not myst and name in _WRAPS_ITS_ARGUMENT:
            while row < len(lines) and lines[row].strip() and not _OPTION.match(lines[row]):
                argument.add(lines[row], content.origins[row])
                row += 1
        in_block = myst and bool(lines) and lines[0].rstrip() == "---"
        pattern, row = (_YAML_OPTION, 1) if in_block else (_OPTION, row)
        options: dict[str, Value] = {}
        key = None
        while row < len(lines):
            line = lines[row].rstrip()
            if match := pattern.match(line):
                key = match[1]
                text = content.part(row, match.end(), len(line))
                options[key] = _as_yaml(text) if myst else Value(text)
            elif key and (line[:1].isspace() or (not line and options[key].style.startswith("|"))):
                indent = len(line) - len(line.lstrip())
                options[key].lines.add(line[indent:], content.origins[row], indent)
            elif not in_block or line == "---":
                row += in_block
                break
            row += 1
        return cls(name, argument, options, content[row:], place, markup)

    @property
    def argument_text(self) -> str:
        return self.argument.text.strip()

    def option(self, name: str) -> str:
        """The option's value, or "" if it is absent.

        MyST reads it as YAML, so it joins the lines and decodes escapes. docutils takes the text as
        it is.
        """
        lines, _, style = self.options.get(name) or Value(Excerpt())
        text = lines.text.strip()
        if self.markup == "rst" or style.startswith("|"):
            return text
        text = text.replace("\n", " ")
        if len(lines) > 1 and text[:1] in ("'", '"') and text.endswith(text[0]):
            style, text = text[0], text[1:-1]
        if style == '"':
            return unescaped(text)
        return text.replace("''", "'") if style == "'" else text

    def number(self, name: str) -> int | None:
        return int(text) if re.fullmatch(r"-?\d{1,9}", text := self.option(name)) else None


def _as_yaml(text: Excerpt) -> Value:
    """MyST reads an option as YAML would: without its quotes, and without a comment."""
    match = _YAML_VALUE.fullmatch(text.text)
    if not match:
        return Value(text)
    keep = bool(KEEP.match(match["comment"] or ""))
    if match[1]:
        return Value(text.between(*match.span("quoted")), keep, match[1])
    plain = match["plain"].rstrip()
    if plain in ("|", ">", "|-", ">-"):
        return Value(text.between(0, 0), keep, plain)
    return Value(text.between(0, len(plain)), keep)


def run_directive(directive: Directive, page: PageBuilder, *, sections: bool) -> None:
    name = directive.name
    if name == "toctree":
        _toctree(directive, page)
    else:
        _captions(directive, page)
    if name not in _KEEPS_A_PENDING_KEEP:
        page.keep_next = False
    if name == "headingcase":
        _page_options(directive, page)
    elif name in ("include", "literalinclude"):
        _include(directive, page, sections)
    elif name == "raw" and "html" in directive.argument_text.split():
        read_html_headings(directive.body, page)
    elif name == "autosummary":
        _autosummary(directive, page)
    elif name in _HOLDS_CODE:
        page.code.extend(directive.body.lines)
    elif name != "toctree":
        _content(directive, page, sections)


def _toctree(directive: Directive, page: PageBuilder) -> None:
    keep_all = page.keep_next  # A keep comment above the directive covers all its labels.
    if caption := directive.options.get("caption"):
        lines = filter(None, map(str.strip, directive.body.lines))
        names = (line.removesuffix(">").rpartition("<")[2] for line in lines if "://" not in line)
        entries = tuple(_toctree_target(name, page) for name in names)
        keep = keep_all or caption.keep
        page.add_wrapped_heading("navigation", caption.lines, as_text, keep=keep, entries=entries)
    for row, line in enumerate(map(str.rstrip, directive.body.lines)):
        if line.endswith(">") and (match := _TOCTREE_ENTRY.fullmatch(line)):
            target = _toctree_target(match[2], page)
            label = directive.body.part(row, *match.span(1))
            page.add_wrapped_heading("navigation", label, as_text, keep=keep_all, target=target)


def _toctree_target(name: str, page: PageBuilder) -> Path:
    root = page.dialect.root if name.startswith("/") else None
    return Path(normpath((root or page.path.parent) / name.lstrip("/")))


def _captions(directive: Directive, page: PageBuilder) -> None:
    values = [Value(directive.argument)] if directive.name in _TITLED else []
    if "caption" in directive.options:
        values.append(directive.options["caption"])
    legend = directive.name == "figure" and _PARAGRAPH.search(directive.body.text)
    # A figure's first paragraph is its caption. A comment (`..`) there means that it has none.
    if legend and not legend[0].startswith(".."):
        values.append(Value(directive.body.between(*legend.span())))
    read = read_markdown_pieces if directive.markup == "myst" else read_rst_inline
    for value in values:
        if len(value.lines.text) <= limits.HEADING_CHARACTERS:
            page.add_wrapped_heading("caption", value.lines, read, keep=value.keep)


def _page_options(directive: Directive, page: PageBuilder) -> None:
    stray = directive.argument_text or directive.body.text.strip()
    values = {key: " ".join(directive.option(key).split()) for key in directive.options}
    places = {key: value.lines.place(0) for key, value in directive.options.items()}
    page.options.append(PageOptions(stray or values, directive.place, places, as_text=True))


def _autosummary(directive: Directive, page: PageBuilder) -> None:
    page.code.extend(directive.body.lines)
    if "toctree" in directive.options:
        folder = Path(normpath(page.path.parent / directive.option("toctree")))
        page.stub_folders.append((folder, tuple(directive.body.text.replace("~", "").split())))


def _content(directive: Directive, page: PageBuilder, sections: bool) -> None:
    name, body, argument = directive.name, directive.body, directive.argument_text
    if _DECLARES_AN_OBJECT.fullmatch(name):
        page.add_object(argument)
    if _GENERATES.fullmatch(name):
        page.note_unread(Reason.GENERATOR, "directive", directive.place, f"{name} {argument}")
    if name == "glossary":
        page.terms += [line.split(" : ")[0].strip() for line in body.lines if line[:1].isalnum()]
    if argument and name in _ARGUMENT_IS_PROSE:
        body = directive.argument + body
    if not any(body.lines):
        return
    markup = "rst" if name == "eval-rst" else directive.markup
    if sections and _HOLDS_SECTIONS.fullmatch(name):
        with page.outline.in_directive(body.lines):
            page.read(markup, body)
    else:
        page.read(markup, body, sections=False)


def _include(directive: Directive, page: PageBuilder, sections: bool) -> None:
    target, at = "".join(line.strip() for line in directive.argument.lines), directive.place
    if target.startswith("<"):  # One of docutils' own files of substitutions.
        return
    is_code = directive.name == "literalinclude" or directive.options.keys() & _CODE_OPTIONS
    if path := _included_path(target, at, page):
        _add_include_markers(directive, path, page)
    if is_code:
        return
    if not path:
        page.note_missing(target, at)
        return
    if page.dialect.is_mystmd and directive.options.keys() & {"start-at", "end-at", "lines"}:
        page.note_unread(Reason.MYSTMD_CUT, "include", at, target)
        return
    part = _sliced(page.load_include(path, at, directive.option("encoding")), directive)
    if part is None:
        page.notes.append(f'{at}: the start-after or end-before text was not found in "{target}"')
        return
    markup = directive.markup
    if parser := directive.option("parser"):
        markup = "rst" if "rst" in parser or "restructured" in parser.lower() else "myst"
    offset, own_parser = directive.number("heading-offset") or 0, bool(parser) and markup == "myst"
    with page.including(part, at), page.outline.in_include(offset, own_parser=own_parser):
        body = split_front_matter(part)[1] if markup == "myst" else part
        page.read(markup, body, sections=sections)


def _add_include_markers(directive: Directive, path: Path, page: PageBuilder) -> None:
    first_row, previous = directive.number("start-line") or 0, ""
    for name in _MARKER_OPTIONS:
        if marker := directive.option(name):
            found = IncludeMarker(path, marker, directive.place, first_row, previous)
            page.add_include_marker(found, directive.options[name].lines)
            previous = marker


def _included_path(target: str, at: Place, page: PageBuilder) -> Path | None:
    root = page.dialect.root
    if root and target.startswith("/"):
        candidates = [root / target.lstrip("/")]
    elif root and not page.dialect.is_mystmd:
        # Sphinx resolves the path from the page's folder, even in a nested include.
        candidates = [page.path.parent / target]
    else:
        candidates = [at.path.parent / target, page.path.parent / target]
    return next(filter(page.sources.is_file, candidates), None)


def _sliced(whole: Excerpt, directive: Directive) -> Excerpt | None:
    """The part of the file that the include's options select. None if a marker is not found."""
    if not whole.lines[-1]:
        whole = whole[:-1]
    part: Excerpt | None = whole[directive.number("start-line") : directive.number("end-line")]
    for name, trim in (("start-after", Excerpt.after), ("end-before", Excerpt.before)):
        # To docutils an empty marker is the first blank line. MyST ignores it.
        marker = directive.option(name) or ("\n\n" if directive.markup == "rst" else "")
        if part and marker and name in directive.options:
            part = trim(part, marker)
    return part
