"""Reads each kind of directive: its labels, its prose, its code or its sections."""

import re
from os.path import normpath
from pathlib import Path

from headingcase.model.page import PageOptions
from headingcase.model.unread import Reason
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Markup
from headingcase.readers.directives.include import read_include
from headingcase.readers.directives.labels import read_captions, read_toctree
from headingcase.readers.directives.syntax import Directive
from headingcase.readers.excerpt import Excerpt
from headingcase.readers.html import read_html_headings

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
        read_toctree(directive, page)
    else:
        read_captions(directive, page)
    if name not in _KEEPS_A_PENDING_KEEP:
        page.keep_next = False
    if name == "headingcase":
        _page_options(directive, page)
    elif name in ("include", "literalinclude"):
        read_include(directive, markup, page, sections)
    elif name == "raw" and "html" in directive.argument_text.split():
        read_html_headings(directive.body, page)
    elif name == "autosummary":
        _autosummary(directive, page)
    elif name in _HOLDS_CODE:
        page.code.extend(directive.body.lines)
    elif name != "toctree":
        _content(directive, markup, page, sections)


def _page_options(directive: Directive, page: PageBuilder) -> None:
    stray = directive.argument_text or directive.body.text.strip()
    values = {key: " ".join(directive.option(key).split()) for key in directive.options}
    places = {key: value.place for key, value in directive.options.items()}
    page.options.append(PageOptions(stray or values, directive.place, places, as_text=True))


def _autosummary(directive: Directive, page: PageBuilder) -> None:
    page.code.extend(directive.body.lines)
    if "toctree" in directive.options:
        folder = Path(normpath(page.path.parent / directive.option("toctree")))
        page.stub_folders.append((folder, tuple(directive.body.text.replace("~", "").split())))


def _content(directive: Directive, markup: Markup, page: PageBuilder, sections: bool) -> None:
    name, body, argument = directive.name, directive.body, directive.argument_text
    if _DECLARES_AN_OBJECT.fullmatch(name):
        page.declare(argument)
    if _GENERATES.fullmatch(name):
        page.note_unread(Reason.GENERATOR, "directive", directive.place, f"{name} {argument}")
    if name == "glossary":
        _glossary(body, page)
    if argument and _ARGUMENT_IS_PROSE.fullmatch(name):
        body = Excerpt([argument, *body.lines], [directive.argument.place(0), *body.origins])
    inner: Markup = "rst" if name == "eval-rst" else markup
    holds_sections = sections and bool(_HOLDS_SECTIONS.fullmatch(name))
    with page.nested(directive.place), page.outline.in_directive(body.lines):
        if any(body.lines):
            page.read(inner, body, sections=holds_sections)


def _glossary(body: Excerpt, page: PageBuilder) -> None:
    page.terms += [line.partition(" : ")[0].strip() for line in body.lines if line[:1].isalnum()]
