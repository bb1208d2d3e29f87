"""What one page teaches about words: plain data that depends on that page alone."""

import re
from collections import defaultdict
from collections.abc import Iterable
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


class ProseLesson(NamedTuple):
    """The prose that a page has from one file. Pages that include the same text have equal ones."""

    file: str
    text: str
    """The running text. Its words are counted with those of all other pages, which is quicker."""
    runs: dict[CapitalRun, int]
    cited_runs: dict[CapitalRun, int]
    """Those in the text of links to other sites."""


class Lesson(NamedTuple):
    prose: tuple[ProseLesson, ...]
    code: str
    """The distinct chunks of its code, between spaces."""
    classes: tuple[str, ...]
    """Capitalized identifiers in code, folded."""
    commands: tuple[str, ...]
    """The first two words of each line of code that starts in lowercase."""
    terms: tuple[str, ...]
    """Those of a glossary."""


def lesson_of(page: Page) -> Lesson:
    by_file: dict[Path, list[str]] = defaultdict(list)
    for passage in dict.fromkeys(page.prose) if page.includes else page.prose:
        by_file[passage.path].append(passage.text)
    code = compose(page.code)
    return Lesson(
        prose=tuple(_prose_lesson(file, passages) for file, passages in by_file.items()),
        code=" ".join(_distinct(code.split())),
        classes=_distinct(name.lower() for name in _CLASS_NAME.findall(code)),
        commands=_distinct(_COMMAND.findall("\n" + code)),
        terms=_distinct(term.text for term in page.terms),
    )


def _prose_lesson(file: Path, passages: list[str]) -> ProseLesson:
    text, citations = running_text(passages)
    # Behind a word and before a stop, link text counts as the middle of a sentence.
    cited = count_runs(f"see {citation}." for citation in citations)
    return ProseLesson(str(file), " ".join(text.split()), dict(count_runs([text])), dict(cited))


def _distinct(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(items)))
