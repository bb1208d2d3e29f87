"""What one page adds to the site's counts. It is plain data, and depends on that page alone."""

import re
import string
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from headingcase.base.patterns import lazy_pattern
from headingcase.english.letters import compose
from headingcase.model.page import Page, Section
from headingcase.model.place import Place
from headingcase.words.counts.prose import ProseCounts, Use, count_prose, phrase_key

_CLASS_NAME = lazy_pattern(
    r"""[A-Z]
        (?: (?<=\w\..) | (?<=class[ ].)       # flask.Config, class Config
          | (?= [a-z]+ (?:\.[a-z_]+)? \( )    # Config(), Config.load()
        ) [a-z]+\b
    """,
    re.VERBOSE,
)
_COMMAND = lazy_pattern(r"\n[ \t$>]*+([a-z]\S*+ \S+)")  # $ pip install
# Punctuation that separates tokens of code. The four exceptions can be part of a token: --dry-run,
# os.path, max_size.
_SEPARATORS = re.sub("[-./_]", "", string.punctuation).encode()
_AS_SPACES = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))
_IMPORT = lazy_pattern(r"(?:import|from) ([a-z]+)(?=[.\n]| import| as)")
# Extracts the name from inline code: "Spout" from `garden.Spout()`, and "Page Layout" from
# :guilabel:`Page Layout`.
_ONE_NAME = lazy_pattern(r"(?:\w++\.)*+([\w-]++|[A-Z][a-zA-Z ]{1,50}+)(?:\(\))?")


class SectionCounts(NamedTuple):
    heading: str
    """The `section_id` of its heading."""
    prose: list[ProseCounts]
    code: str
    """Its code blocks and inline code."""
    literals: list[str]
    """The names in its inline code, where the code is just one name."""
    addresses: tuple[str, ...]


class PageCounts(NamedTuple):
    sections: list[SectionCounts]
    code_tokens: str
    """The distinct tokens of all the page's code, joined by spaces."""
    uses: list[str]
    """The uses of words in code, headings and glossaries. Each is a `Use` prefix plus the word."""


def count_page(page: Page) -> PageCounts:
    sections = [count_section(section) for section in page.sections]
    code = compose("\n".join(["", *(section.code for section in sections)]))
    headings = filter(str.islower, [heading.text for heading in page.headings])
    terms = [term for term in page.terms if not term.islower()]
    used = {
        Use.LITERAL: {name for section in sections for name in section.literals},
        Use.OBJECT: {*page.objects, *_CLASS_NAME.findall(code)},
        Use.COMMAND: set(_COMMAND.findall(code)),
        Use.HEADING_OPENER: [text.split()[0] for text in headings if " " in text],
        Use.IMPORT: set(_IMPORT.findall(code)),
        Use.GLOSSARY: [phrase_key(term) for term in terms],
        Use.GLOSSARY_SPELLING: terms,
    }
    code_tokens = set(code.encode(errors="replace").translate(_AS_SPACES).decode().split())
    uses = [use + word for use, words in used.items() for word in words]
    return PageCounts(sections, " ".join(code_tokens), uses)


def section_id(heading: Place | None) -> str:
    return f"{heading.path}:{heading.line}:{heading.column}" if heading else ""


def count_section(section: Section) -> SectionCounts:
    by_file = (list(group) for _, group in groupby(section.prose, attrgetter("path")))
    prose = [
        count_prose(str(passages[0].path), passages[0].line, [each.text for each in passages])
        for passages in by_file
    ]
    literals = [match[1] for match in map(_ONE_NAME.fullmatch, set(section.literals)) if match]
    code = "\n".join([section.code, *section.literals])
    return SectionCounts(section_id(section.heading), prose, code, literals, section.addresses)
