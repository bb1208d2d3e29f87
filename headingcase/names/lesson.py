"""What one page teaches about words: plain data that depends on that page alone."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from headingcase.english.letters import compose
from headingcase.model.page import Page
from headingcase.names.running_text import CapitalRun, count_runs, running_text

_TOKEN = re.compile(r"[-./@$#]?\w+(?:[./@'-]\w+)*")  # don't, --force, setup.py
_CODE_TOKEN = re.compile(r"(?<![-.])[-.]*+\w+(?:[./-]\w+)*")  # --dry-run, os.path
_CLASS_NAME = re.compile(
    r"""[A-Z]
        (?: (?<=\w\..) | (?<=class[ ].)       # flask.Config, class Config
          | (?= [a-z]+ (?:\.[a-z_]+)? \( )    # Config(), Config.load()
        ) [a-z]+\b
    """,
    re.VERBOSE,
)


class ProseLesson(NamedTuple):
    """The prose that a page has from one file. Pages that include the same text have equal ones."""

    file: str
    text: str
    """The running text. Phrases are too many to count ahead, so they are looked up in this."""
    spellings: dict[str, int]
    runs: dict[CapitalRun, int]
    cited_runs: dict[CapitalRun, int]
    """Those in the text of links to other sites."""


class Lesson(NamedTuple):
    prose: tuple[ProseLesson, ...]
    code_tokens: tuple[str, ...]
    classes: tuple[str, ...]
    """Capitalized identifiers in code, folded."""
    commands: tuple[str, ...]
    """The first two words of each line of code."""
    terms: tuple[str, ...]
    """Those of a glossary."""


def lesson_of(page: Page) -> Lesson:
    by_file: dict[Path, list[str]] = defaultdict(list)
    for passage in dict.fromkeys(page.prose) if page.includes else page.prose:
        by_file[passage.path].append(passage.text)
    code = compose(page.code)
    lines = (line.lstrip(" $>").split(maxsplit=2)[:2] for line in set(code.split("\n")))
    return Lesson(
        prose=tuple(_prose_lesson(file, passages) for file, passages in by_file.items()),
        code_tokens=_distinct(_CODE_TOKEN.findall(" ".join(set(code.split())))),
        classes=_distinct(name.lower() for name in _CLASS_NAME.findall(code)),
        commands=_distinct(" ".join(words) for words in lines if len(words) == 2),
        terms=_distinct(term.text for term in page.terms),
    )


def _prose_lesson(file: Path, passages: list[str]) -> ProseLesson:
    text, citations = running_text(passages)
    chunks = text.split()
    spellings = Counter(chunks)
    # Most chunks are plain words already, so only the others are tokenized.
    for chunk, uses in [
        (chunk, spellings.pop(chunk)) for chunk in [*spellings] if not chunk.isalpha()
    ]:
        for token in _tokens(chunk):
            spellings[token] = spellings.get(token, 0) + uses
    # Behind a word and before a stop, link text counts as the middle of a sentence.
    cited = count_runs(f"see {citation}." for citation in citations)
    return ProseLesson(
        str(file), " ".join(chunks), dict(spellings), dict(count_runs([text])), dict(cited)
    )


@lru_cache(maxsize=50_000)
def _tokens(chunk: str) -> list[str]:
    return _TOKEN.findall(chunk)


def _distinct(items: Iterable[str]) -> tuple[str, ...]:
    return tuple(sorted(set(items)))
