"""What one page teaches about words: plain data that depends on that page alone."""

import re
from collections import defaultdict
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from headingcase.english.letters import compose
from headingcase.model.page import Page
from headingcase.names.running_text import CapitalRun, count_runs, running_text

_CLASS_NAME = re.compile(
    r"""[A-Z]
        (?: (?<=\w\..) | (?<=class[ ].)       # flask.Config, class Config
          | (?= [a-z]+ (?:\.[a-z_]+)? \( )    # Config(), Config.load()
        ) [a-z]+\b
    """,
    re.VERBOSE,
)
_COMMAND = re.compile(r"\n[ \t$>]*+([a-z]\S*+ \S+)")  # $ pip install
_LOWERCASE_SUBJECT = re.compile(
    r"""[|.] [ ] ([a-z]{3,})                                       # . trellis is
        (?: 's | [ ] (?: is | has | does | can | will | uses | supports | provides ) ) [ ]
    """,
    re.VERBOSE,
)
_ONE_NAME = re.compile(r"(?:\w++\.)*+([\w-]++)(?:\(\))?")


class ProseLesson(NamedTuple):
    """The prose that a page has from one file. Pages that include the same text have equal ones."""

    file: str
    identity: str
    """It covers all that the other fields come from: prose with one identity counts once."""
    text: str
    """The running text. Its words are counted with those of all other pages, which is quicker."""
    runs: dict[CapitalRun, int]
    cited_runs: dict[CapitalRun, int]
    """Those in the text of links to other sites."""
    lowercase_subjects: tuple[str, ...]
    """Each word that opens a sentence in lowercase, as only a name does."""


class Lesson(NamedTuple):
    prose: tuple[ProseLesson, ...]
    code: str
    """The distinct chunks of all its code, between spaces."""
    literals: tuple[str, ...]
    """Its inline code that is one name."""
    objects: tuple[str, ...]
    """What it declares, and the classes in its code."""
    commands: tuple[str, ...]
    """The first two words of each line of code that starts in lowercase."""
    openers: tuple[str, ...]
    """The first word of each heading of several words that is all in lowercase."""
    terms: tuple[str, ...]


def lesson_of(page: Page) -> Lesson:
    by_file: dict[Path, list[str]] = defaultdict(list)
    for passage in dict.fromkeys(page.prose) if page.includes else page.prose:
        by_file[passage.path].append(passage.text)
    literals = [literal for section in page.sections for literal in section.literals]
    code = compose("\n".join(["", *(section.code for section in page.sections), *literals]))
    headings = (heading.text for heading in page.headings)
    return Lesson(
        prose=tuple(_prose_lesson(file, passages) for file, passages in by_file.items()),
        code=" ".join(_distinct(code.split())),
        literals=_distinct(literal_names(literals)),
        objects=_distinct([*page.objects, *_CLASS_NAME.findall(code)]),
        commands=_distinct(_COMMAND.findall(code)),
        openers=tuple(text.split()[0] for text in headings if text.islower() and " " in text),
        terms=_distinct(page.terms),
    )


def literal_names(literals: Iterable[str]) -> set[str]:
    """`flush()` gives flush, and `garden.Spout` gives Spout."""
    return {match[1] for match in map(_ONE_NAME.fullmatch, set(literals)) if match}


def _prose_lesson(file: Path, passages: list[str]) -> ProseLesson:
    text, citations = running_text(passages)
    # Behind a word and before a stop, link text counts as the middle of a sentence.
    cited = count_runs(f"see {citation}." for citation in citations)
    return ProseLesson(
        str(file),
        sha256("\0".join([str(file), *passages]).encode(errors="surrogatepass")).hexdigest(),
        " ".join(text.split()),
        dict(count_runs([text])),
        dict(cited),
        tuple(_LOWERCASE_SUBJECT.findall(text)),
    )


def _distinct(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(items)))
