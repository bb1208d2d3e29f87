"""Sphinx's directives, which mean the same in reStructuredText and in MyST."""

import os
import re
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from headingcase.model.heading import Kind, Piece
from headingcase.model.page import PageOptions, Passage
from headingcase.model.place import Place
from headingcase.readers.builder import Markup, PageBuilder
from headingcase.readers.comments import KEEP
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.front_matter import split_front_matter

_OPTION = re.compile(r"\s*:([\w-]+):(?:\s+|$)")
_YAML_OPTION = re.compile(r"([\w-]+):(?:\s+|$)")
_YAML_VALUE = re.compile(
    r"""(?:(["'])(?P<quoted>(?:(?!\1).)*+)\1\s*+|(?P<plain>(?:[^#]|(?<!\s)#)*+))(?:#(?P<comment>.*))?"""
)
_TOCTREE_ENTRY = re.compile(r"\s*+(.*\S)\s*<[^<>]*>")
_HOLDS_SECTIONS = re.compile(
    r"only|ifconfig|eval-rst|auto\w+|\w+:\w+|module|class|function|method|data|describe|object|option"
)
_HOLDS_CODE = re.compile(
    r"code|literal|example|doctest|^test(?:setup|output|cleanup)|raw|math|graph|diagram|mermaid"
    r"|uml|plot|prompt|console|terminal|ipython|jupyter|jinja|productionlist|csv-table"
    r"|autosummary|^(?:index|meta|todolist|highlight|image)$"
)
_ARGUMENT_IS_PROSE = re.compile(
    r"note|warning|tip|hint|important|caution|attention|danger|error|seealso|todo"
)
_KEEPS_A_PENDING_KEEP = ("index", "rst-class", "cssclass", "class", "headingcase", "eval-rst")


class Value(NamedTuple):
    text: str
    place: Place
    keep: bool = False


@dataclass(frozen=True)
class Directive:
    name: str
    argument: str
    options: dict[str, Value]
    body: Excerpt
    place: Place

    @classmethod
    def parse(
        cls, name: str, argument: str, content: Excerpt, place: Place, *, myst: bool = False
    ) -> "Directive":
        """Split the lines below the directive's own into options and body."""
        lines = content.lines
        in_block = myst and bool(lines) and lines[0].rstrip() == "---"
        pattern, row = (_YAML_OPTION, 1) if in_block else (_OPTION, 0)
        if not myst and not argument and name == "include" and lines:
            argument, row = lines[0], 1
        options: dict[str, Value] = {}
        key = None
        while row < len(lines):
            line = lines[row].rstrip()
            if match := pattern.match(line):
                key = match[1]
                value = Value(line[match.end() :], content.place(row, match.end()))
                options[key] = _as_yaml(value) if myst else value
            elif key and line[:1].isspace():
                joined = f"{options[key].text}\n{line.strip()}"
                options[key] = options[key]._replace(text=joined)
            elif not in_block or line == "---":
                row += in_block
                break
            row += 1
        return cls(name, argument.strip(), options, content[row:], place)

    def option(self, name: str) -> str:
        return self.options[name].text.strip() if name in self.options else ""

    def number(self, name: str) -> int | None:
        return int(text) if re.fullmatch(r"-?\d{1,9}", text := self.option(name)) else None


def run_directive(
    directive: Directive, markup: Markup, page: PageBuilder, *, sections: bool
) -> None:
    name = directive.name
    if name == "toctree":
        _toctree(directive, page)
    if name not in _KEEPS_A_PENDING_KEEP:
        page.keep_next = False
    if name == "headingcase":
        _page_options(directive, page)
    elif name == "include":
        _include(directive, markup, page, sections)
    elif _HOLDS_CODE.search(name):
        page.code.extend(directive.body.lines)
    elif name != "toctree":
        _content(directive, markup, page, sections)


def _content(directive: Directive, markup: Markup, page: PageBuilder, sections: bool) -> None:
    name, body = directive.name, directive.body
    if name == "glossary":
        _glossary(body, page)
    if directive.argument and _ARGUMENT_IS_PROSE.fullmatch(name):
        body = Excerpt([directive.argument, *body.lines], [directive.place, *body.origins])
    inner: Markup = "rst" if name == "eval-rst" else markup
    holds_sections = sections and bool(_HOLDS_SECTIONS.fullmatch(name))
    # Sphinx forgets the adornments that such a directive introduces, and nests them in place.
    outer = page.adornments, page.depth
    page.adornments = _adornments_inside(body, *outer) if holds_sections else []
    with page.nested(directive.place):
        page.readers[inner](body, page, sections=holds_sections)
    page.adornments, page.depth = outer


def _adornments_inside(body: Excerpt, outer: list[str], depth: int) -> list[str]:
    underlines = (line[0] for line in body.lines if re.fullmatch(r"(\W)\1\1+\s*", line))
    first = next(underlines, "")
    known = [index for index, adornment in enumerate(outer) if adornment[:1] == first != ""]
    return [""] * (known[0] if known else depth)


def _toctree(directive: Directive, page: PageBuilder) -> None:
    labels = []
    if (caption := directive.options.get("caption")) and "\n" not in caption.text:
        labels.append(caption)
    for row, line in enumerate(directive.body.lines):
        if line.rstrip().endswith(">") and (match := _TOCTREE_ENTRY.fullmatch(line.rstrip())):
            labels.append(Value(match[1], directive.body.place(row, match.start(1))))
    keep_all = page.keep_next
    for text, place, keep in labels:
        page.keep_next = keep_all or keep
        page.add_heading("navigation", 0, [Piece(Kind.TEXT, text, place)], place, text)


def _page_options(directive: Directive, page: PageBuilder) -> None:
    stray = directive.argument or directive.body.text.strip()
    values = {key: " ".join(value.text.split()) for key, value in directive.options.items()}
    places = {key: value.place for key, value in directive.options.items()}
    page.options.append(PageOptions(stray or values, directive.place, places, as_text=True))


def _glossary(body: Excerpt, page: PageBuilder) -> None:
    for line, (path, number, _) in zip(body.lines, body.origins, strict=True):
        if line[:1].isalnum():
            page.terms.append(Passage(path, number, line.partition(" : ")[0].strip()))


def _include(directive: Directive, markup: Markup, page: PageBuilder, sections: bool) -> None:
    target, at = directive.argument, directive.place
    if target.startswith("<") or directive.options.keys() & {"literal", "code"}:
        return
    path = _included_path(target, at, page)
    if path is None:
        page.note_missing(target, at)
        return
    part = _sliced(page.load_include(path, at, directive.option("encoding")), directive)
    if part is None:
        page.notes.append(f'{at}: the text to cut "{target}" at was not found')
        return
    if parser := directive.option("parser"):
        markup = "rst" if "rst" in parser or "restructured" in parser.lower() else "myst"
    outer = page.level_offset
    page.level_offset += directive.number("heading-offset") or 0
    with page.including(part, at):
        if parser and markup == "myst":
            # Another parser starts an outline of its own, below the current section.
            page.levels = [0] * page.depth
        body = split_front_matter(part)[1] if markup == "myst" else part
        page.readers[markup](body, page, sections=sections)
    page.level_offset = outer


def _included_path(target: str, at: Place, page: PageBuilder) -> Path | None:
    root = page.dialect.root
    if root and target.startswith("/"):
        candidates = [root / target.lstrip("/")]
    elif root:  # Sphinx starts from the page, even in a nested include.
        candidates = [page.path.parent / target]
    else:
        candidates = [at.path.parent / target, page.path.parent / target]
    return next((path for path in candidates if os.path.isfile(path)), None)


def _sliced(whole: Excerpt, directive: Directive) -> Excerpt | None:
    if not whole.lines[-1]:
        whole = whole[:-1]
    part: Excerpt | None = whole[directive.number("start-line") : directive.number("end-line")]
    if part and (marker := directive.option("start-after")):
        part = part.after(marker)
    if part and (marker := directive.option("end-before")):
        part = part.before(marker)
    return part


def _as_yaml(value: Value) -> Value:
    """MyST reads an option as YAML would: without its quotes, and without a comment."""
    match = _YAML_VALUE.fullmatch(value.text)
    if not match:
        return value
    group = "plain" if match["quoted"] is None else "quoted"
    keep = bool(KEEP.match(match["comment"] or ""))
    return Value(match[group].rstrip(), value.place.right(match.start(group)), keep)
