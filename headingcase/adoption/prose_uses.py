"""Finds how a site's prose spells a phrase, with a sentence to show for each spelling."""

import re
from collections.abc import Container, Iterator
from pathlib import Path
from typing import NamedTuple

from headingcase.engine.open_site import OpenSite
from headingcase.english.letters import compose
from headingcase.model.heading import HIDDEN
from headingcase.model.page import CITE_CLOSE, CITE_OPEN, STRESS_CLOSE, STRESS_OPEN, Passage
from headingcase.model.place import Place
from headingcase.readers.read_page import read_page
from headingcase.words.counts.prose import ProseCounts

_MARKERS = dict.fromkeys(map(ord, CITE_OPEN + CITE_CLOSE + STRESS_OPEN + STRESS_CLOSE))
_SENTENCE = re.compile(r"\S.*?(?:[.!?](?=\s+[^a-z\s])|\Z)", re.DOTALL)
_WORDS_BEFORE, _WORDS_FROM = 6, 10


class Uses(NamedTuple):
    """The sentences that have one spelling."""

    sentences: int
    example: tuple[Place, str] | None


def uses_of_spelling(opened: OpenSite, spelling: str, near: Container[Path]) -> Uses:
    """The example comes from one of the pages in `near`, if they have any.

    `Harbour` does not count at the start of a sentence, where any word has a capital.
    """
    needs_mid_sentence = " " not in spelling and spelling.istitle()
    wanted, counts, pages = compose(spelling), {}, set()
    for path, prose in _prose_counts(opened):
        is_used = wanted in prose.text and not opened.reason_to_skip(Path(prose.file))
        if is_used and (count := _count(wanted, prose.text, needs_mid_sentence)):
            counts[prose.identity] = count  # Text that several pages include counts once.
            pages.add(path)
    examples = (
        example
        for path in sorted(pages, key=lambda path: (path not in near, path))
        for passage in passages_of(opened, {path})
        for example in _examples(passage, wanted, needs_mid_sentence)
    )
    return Uses(sum(counts.values()), next(examples, None))


def passages_of(opened: OpenSite, only: Container[Path] | None = None) -> Iterator[Passage]:
    """The site's prose. The pages are read again, since the word counts have no line numbers."""
    site = opened.site
    if only is None:
        only = {each.page.path for each in opened.configured_pages() if not each.page.generated}
    for path, markup, _, container, _ in site.pages:
        if markup and path in only:
            prose = read_page(path, markup, site.dialect, site.sources, container).prose
            yield from (each for each in prose if not opened.reason_to_skip(each.path))


def _prose_counts(opened: OpenSite) -> Iterator[tuple[Path, ProseCounts]]:
    pages = {each.page.path: each.counts for each in opened.configured_pages() if each.counts}
    for path, counts in pages.items():
        yield from ((path, prose) for section in counts.sections for prose in section.prose)


def _count(spelling: str, text: str, needs_mid_sentence: bool) -> int:
    """`text` is in the form of `ProseCounts.text`."""
    sentences = (each.lstrip() if needs_mid_sentence else each for each in text.split("|"))
    forms = [f" {each} " for each in _forms(spelling)]
    return sum(any(form in each for form in forms) for each in sentences)


def _forms(spelling: str) -> list[str]:
    """The spelling and its plural. A very short word has none, since `us` is no plural of `u`."""
    return [spelling, spelling + "s"] if len(spelling) > 2 else [spelling]


def _examples(
    passage: Passage, spelling: str, needs_mid_sentence: bool
) -> Iterator[tuple[Place, str]]:
    text = compose(passage.text).translate(_MARKERS)
    forms = "|".join(r"\s+".join(map(re.escape, each.split())) for each in _forms(spelling))
    pattern = re.compile(rf"(?<![\w./-])(?:{forms})(?![\w/-])")
    for sentence in _SENTENCE.finditer(text):
        if match := pattern.search(text, sentence.start() + needs_mid_sentence, sentence.end()):
            line = passage.line + text.count("\n", 0, match.start())
            position = len(text[sentence.start() : match.start()].split())
            yield Place(passage.path, line), _shortened(sentence[0], position)


def _shortened(sentence: str, position: int) -> str:
    """The words around the one at `position`. An ellipsis stands for code, and for what is cut."""
    words = re.sub(f"{HIDDEN}+", "…", sentence).split()
    start, end = max(position - _WORDS_BEFORE, 0), position + _WORDS_FROM
    return " ".join(["…"] * (start > 0) + words[start:end] + ["…"] * (end < len(words)))
