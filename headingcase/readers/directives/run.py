"""Reads each kind of directive: its labels, its prose, its code or its sections."""

import re

from headingcase.model.heading import Kind, Piece
from headingcase.model.page import PageOptions
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.directives.include import read_include
from headingcase.readers.directives.syntax import Directive, Value
from headingcase.readers.excerpt import Excerpt

_TOCTREE_ENTRY = re.compile(r"\s*+(.*\S)\s*<[^<>]*>")  # First steps <intro>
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
_DECLARES_AN_OBJECT = re.compile(
    r"""(?: \w+: | auto | doxygen | current )?      # py:class, automodule
        (?: class | exception | struct | interface | enum | type | module | function | program )
    """,
    re.VERBOSE,
)
_KEEPS_A_PENDING_KEEP = ("index", "rst-class", "cssclass", "class", "headingcase", "eval-rst")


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
        read_include(directive, markup, page, sections)
    elif _HOLDS_CODE.search(name):
        page.code.extend(directive.body.lines)
    elif name != "toctree":
        _content(directive, markup, page, sections)


def _content(directive: Directive, markup: Markup, page: PageBuilder, sections: bool) -> None:
    name, body = directive.name, directive.body
    if _DECLARES_AN_OBJECT.fullmatch(name):
        page.declare(directive.argument)
    if name == "glossary":
        _glossary(body, page)
    if directive.argument and _ARGUMENT_IS_PROSE.fullmatch(name):
        body = Excerpt([directive.argument, *body.lines], [directive.place, *body.origins])
    inner: Markup = "rst" if name == "eval-rst" else markup
    holds_sections = sections and bool(_HOLDS_SECTIONS.fullmatch(name))
    with page.nested(directive.place), page.outline.in_directive(body.lines):
        page.readers[inner](body, page, sections=holds_sections)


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
    page.terms += [line.partition(" : ")[0].strip() for line in body.lines if line[:1].isalnum()]
