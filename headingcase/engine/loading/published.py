"""Matches what a host has published to the source.

A heading in both is judged at its source line, except for words that the build replaced. A heading
only in the source is dropped, and a heading only in the output is added as generated.
"""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher

from headingcase.base import limits
from headingcase.base.errors import internal_error
from headingcase.base.paths import real
from headingcase.english.letters import fold
from headingcase.model.heading import HIDDEN, Heading, Piece, Scope, shape_of, with_title
from headingcase.model.page import Page
from headingcase.model.place import Place
from headingcase.model.published import Published, PublishedHeading, PublishedPage
from headingcase.model.unread import Reason
from headingcase.readers.inline.markdown import read_markdown_pieces
from headingcase.readers.inline.pieces import hidden, read_plain, tidy
from headingcase.readers.inline.rst import read_rst_inline
from headingcase.sites.site import Site

_WORD = re.compile(r":[\w+-]+:|([^\W_]+)")  # An :emoji: is no word.
_NOT_A_LETTER = re.compile(r"[\W_]+")


def published_site(
    site: Site, published: Published, pages: list[Page], labels: list[Heading]
) -> tuple[list[Page], list[Heading], dict[Place, str]]:
    """The pages and the navigation labels as the host published them, and our internal errors."""
    matched, failures = [], {}
    for page in pages:
        built = published.pages.get(page.path)
        try:
            matched.append(_published_page(page, built, site) if built else page)
            failure = built and built.failure
        except Exception as error:
            matched.append(page)
            failure = internal_error(error)
        if failure:
            failures[Place(page.path, 1)] = failure
    if published.labels is not None and site.labels:
        labels = _published_labels(labels, published.labels, site)
    return matched, labels, failures


def _published_page(page: Page, published: PublishedPage, site: Site) -> Page:
    matched = _sources_of(published.headings, [each for each in page.headings if each.depth])
    result: list[Heading] = []
    line = 1
    for theirs, source in zip(published.headings, matched, strict=True):
        heading = (
            _with_variables_hidden(source, theirs)
            if source
            else _find_in_source(theirs, page, site)
        )
        if heading:
            result.append(heading._replace(scope="section", depth=theirs.depth or heading.depth))
            line = heading.place.line if heading.place.path == page.file else line
        elif theirs.text.strip():
            place = Place(page.file, line, -len(result) - 1)
            result.append(_generated_heading("section", theirs.text, place))
    others = _not_removed_by_build(
        [each for each in page.headings if not each.depth], page, published.text
    )
    unread = tuple(each for each in page.unread if each.reason is not Reason.GENERATOR)
    return page._replace(headings=(*others, *with_title(result)), unread=unread)


def _published_labels(labels: list[Heading], published: Sequence[str], site: Site) -> list[Heading]:
    """The navigation labels that the host published.

    A label that is in no source file is marked as generated, and located at line 1 of the
    configuration file.
    """
    shown = {_letters(text): text for text in published}
    result = [
        each
        for each in labels
        if each.scope == "title" or _letters(each.source) in shown or _has_variable(each)
    ]
    for written in site.labels:
        shown.pop(_letters(written.source), None)
    for index, text in enumerate(shown.values()):
        place = Place(site.config or site.root, 1, -index - 1)
        result.append(_generated_heading("navigation", text, place))
    return result


def _generated_heading(scope: Scope, text: str, place: Place) -> Heading:
    """A heading with no source. The column of `place` is only there to make it unique."""
    text, start = text[: limits.HEADING_CHARACTERS], Place(place.path, place.line)
    pieces = tuple(Piece(each.kind, each.text, start, False) for each in read_plain(text, place))
    return Heading(scope, 0, pieces, place, text, Reason.GENERATED)


def _sources_of(
    published: Sequence[PublishedHeading], outline: Sequence[Heading]
) -> list[Heading | None]:
    """For each published heading, the source heading that it came from, or None."""
    if [each.source or each.text for each in published] == [each.source for each in outline]:
        return list(outline)
    by_source = any(each.source for each in published)
    theirs = [_letters(each.source or each.text) for each in published]
    ours = [
        _letters(each.source if by_source and not each.is_raw else each.text) for each in outline
    ]
    if ours == theirs:
        return list(outline)
    sources: list[Heading | None] = [None] * len(published)
    blocks = SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes()
    for kind, start, end, position, their_end in blocks:
        for heading in outline[start:end]:
            later = range(position, their_end)
            alike = (i for i in later if kind == "equal" or _resembles(heading, published[i]))
            if (found := next(alike, None)) is not None:
                sources[found], position = heading, found + 1
    # A plugin may have moved a heading, or repeated it in a loop.
    same = dict(zip(ours, outline, strict=True))
    templates = [each for each in outline if _has_variable(each) and _words(each)]
    for index in (index for index, source in enumerate(sources) if source is None):
        fitting = (each for each in templates if _resembles(each, published[index], share=1))
        sources[index] = same.get(theirs[index]) or next(fitting, None)
    return sources


def _resembles(heading: Heading, published: PublishedHeading, share: float = 0.5) -> bool:
    ours, theirs = _words(heading), set(_WORD.findall(fold(published.text)))
    shared = sum(word in theirs for word in ours)
    if _has_variable(heading):
        return shared >= share * len(ours)
    return shared > 0 and shared >= share * max(len(ours), len(theirs) - 1)


def _with_variables_hidden(heading: Heading, published: PublishedHeading) -> Heading:
    """Hide the words of a source heading that are missing from the published heading.

    The build replaced such a word, so it is treated as a template variable, whatever its syntax.
    """
    if heading.text == published.text:
        return heading
    shown = _letters(published.text + published.source)
    words = _WORD.finditer(shape_of(heading.pieces))
    replaced = [word.span() for word in words if word[1] and _letters(word[1]) not in shown]
    return heading._replace(pieces=hidden(heading.pieces, replaced)) if replaced else heading


def _not_removed_by_build(
    headings: Sequence[Heading], page: Page, published: str | None
) -> Iterator[Heading]:
    """The captions and toctree labels that no hook has removed."""
    shown = None
    for heading in headings:
        if published is not None and heading.scope != "title" and heading.place.path == page.file:
            shown = shown or fold(published)
            if not all(word in shown for word in _words(heading)):
                continue
        yield heading


def _find_in_source(title: PublishedHeading, page: Page, site: Site) -> Heading | None:
    """A title that the readers did not see, such as one inside an extension's directive.

    The title is used only if the page's own file has it at the line that the host gives.
    """
    if not 0 < len(title.source) <= limits.HEADING_CHARACTERS or real(title.file) != page.file:
        return None
    lines = site.sources.text(page.file).split("\n")
    for number in (title.line - 1, title.line):
        line = lines[number - 1] if 0 < number <= len(lines) else ""
        if line.strip().removeprefix("#" * line.count("#", 0, 6)).strip() == title.source:
            place = Place(page.file, number, line.index(title.source) + 1)
            read = read_markdown_pieces if line.lstrip().startswith("#") else read_rst_inline
            is_kept = "headingcase: keep" in " ".join(lines[max(number - 5, 0) : number])
            pieces, skip = tidy(read(title.source, place)), Reason.KEPT if is_kept else None
            return Heading("section", 1, pieces, place, title.source, skip)
    return None


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", fold(text))


def _words(heading: Heading) -> list[str]:
    return [word for word in _WORD.findall(fold(shape_of(heading.pieces))) if word]


def _has_variable(heading: Heading) -> bool:
    return HIDDEN in shape_of(heading.pieces)
