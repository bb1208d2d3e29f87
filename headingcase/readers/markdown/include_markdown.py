"""Expands the include tags of mkdocs-include-markdown-plugin."""

import re
from collections.abc import Iterator
from os.path import dirname, join, normpath
from pathlib import Path

from headingcase.base.sources import Sources
from headingcase.model.page import IncludeMarker
from headingcase.model.unread import Reason
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import IncludeMarkdown
from headingcase.readers.excerpt import Excerpt, unescaped
from headingcase.readers.front_matter import split_front_matter

_STRING = r"""(?:"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+')"""
_ARGUMENT = re.compile(rf"([\w-]+)=({_STRING}|\S+)")  # start="<!-- intro -->"
_NOT_INDENT = re.compile(r"[^ \t\w\\.]")  # To the plugin `1. ` is an indent, but `-` or `>` is not.
_RELATIVE = ("./", "../")


def with_included_markdown(
    excerpt: Excerpt, page: PageBuilder, options: IncludeMarkdown, file: Path | None = None
) -> Excerpt:
    """Expand the include tags. `file` is the excerpt's file, which is the page by default."""
    file = file or page.path
    if str(file) in _matches(page.sources, options.docs, *options.excluded):
        return excerpt
    opener, closer = map(re.escape, options.tag)
    names = "|".join(map(re.escape, options.directives))
    # {% include-markdown "../README.md" start="## Use" %}
    before, rest = rf"(?P<before>^(?:(?!{opener})[^\n])*+)?", rf"(?P<rest>(?:(?!{opener}).)*?)"
    tag = rf"{before}{opener}\s*(?P<name>{names})\s+(?P<target>{_STRING}){rest}{closer}"
    return excerpt.spliced(
        (match.start(), match.end(), _Tag(match, excerpt, file, page, options).content())
        for match in re.finditer(tag, excerpt.text, re.DOTALL | re.MULTILINE)
        # A tag in a heading is left as a template expression.
        if not excerpt.lines[excerpt.position(match.start())[0]].startswith("#")
    )


class _Tag:
    def __init__(
        self,
        match: re.Match[str],
        excerpt: Excerpt,
        file: Path,
        page: PageBuilder,
        options: IncludeMarkdown,
    ) -> None:
        self.page, self.options, self.file = page, options, file
        self.before = excerpt.between(match.start(), max(match.start(), match.end("before")))
        self.at = excerpt.place_of(match.start())
        self.target = _unquoted(match["target"])
        self.is_markdown = match["name"] == options.directives[0]
        stated = list(_ARGUMENT.finditer(excerpt.text, *match.span("rest")))
        self.arguments = dict(options.defaults) | {each[1]: _unquoted(each[2]) for each in stated}
        self.spellings = {each[1]: excerpt.between(*each.span(2)) for each in stated}

    def content(self) -> Excerpt:
        """The included text. It replaces both the tag and the text before the tag on its line."""
        result, margin = Excerpt(), self.before.text
        indent = " " * len(_NOT_INDENT.split(margin)[-1].expandtabs(4))
        # Words before the tag get a line of their own. An `Excerpt` stores one origin for each
        # line, so a line cannot mix text from two files.
        if any(map(str.isalpha, margin)):
            result, margin = self.before[:], indent
        preserves = self.arguments.get("preserve-includer-indent") != "false"
        for file in self._included_files():
            part = self._read(file)
            if self.is_markdown and self.arguments.get("comments") == "true":
                # The plugin writes an HTML comment first. A blank line stands in for it.
                part = Excerpt([""], [self.at]) + part
            result.extend(part[:1], margin)
            result.extend(part[1:], indent if preserves else "")
            margin = indent
        offset = self.arguments.get("heading-offset", "")
        is_shifted = self.is_markdown and re.fullmatch(r"-?\d", offset)
        return _shifted(result, int(offset)) if is_shifted else result

    def _included_files(self) -> list[Path]:
        if "://" in self.target:
            self.page.note_unread(Reason.REMOTE, "include", self.at, self.target)
            return []
        # The plugin compares paths as text. So its `exclude` argument has no effect on a target
        # that starts with `./` or `../`, and none if it is itself relative to the docs folder.
        sources, docs, exclude = self.page.sources, self.options.docs, self.arguments.get("exclude")
        excluded = set(_matches(sources, docs, *self.options.excluded))
        if exclude and exclude.startswith((*_RELATIVE, "/")):
            excluded.update(map(normpath, _matches(sources, self.file.parent, exclude)))
        folder = self.file.parent if self.target.startswith(_RELATIVE) else docs
        found = _matches(sources, folder, self.target)
        kept = (Path(normpath(each)) for each in found if not excluded & {each, dirname(each)})
        files = list(filter(sources.is_file, kept))
        if not files:
            self.page.note_missing(self.target, self.at)
        return files

    def _read(self, file: Path) -> Excerpt:
        part = self.page.load_include(file, self.at, self.arguments.get("encoding"))
        start, end = (self._marker(name, file) for name in ("start", "end"))
        if self.is_markdown and not start:
            part = split_front_matter(part)[1]
        part = _between_markers(part, start, end)
        with self.page.including(part, self.at):
            if self.arguments.get("recursive") != "false":
                part = with_included_markdown(part, self.page, self.options, file)
        return part.dedented() if self.arguments.get("dedent") == "true" else part

    def _marker(self, name: str, file: Path) -> str:
        marker = unescaped(self.arguments.get(name, ""))
        if marker:
            has_both = all(map(self.arguments.get, ("start", "end")))
            found = IncludeMarker(file, marker, self.at, is_repeated=has_both)
            self.page.add_include_marker(found, self.spellings.get(name, Excerpt()))
        return marker


def _unquoted(text: str) -> str:
    quote = text[0]
    return text[1:-1].replace("\\" + quote, quote) if quote in "'\"" else text


def _matches(sources: Sources, folder: Path, *patterns: str) -> Iterator[str]:
    for pattern in patterns:
        names = [pattern] if sources.is_file(folder / pattern) else sources.glob(folder, pattern)
        yield from (join(folder, name) for name in names)


def _between_markers(whole: Excerpt, start: str, end: str) -> Excerpt:
    if not (start and end):
        part = whole.after(start) or Excerpt() if start else whole
        return (part.before(end) if end else None) or part
    # With both markers, the plugin includes every part between a start and an end, not just the
    # first.
    result = Excerpt()
    for stretch in list(_split(whole, start))[1:] or [whole]:
        for piece in list(_split(stretch, end))[::2]:
            result.extend(piece)
    return result


def _split(excerpt: Excerpt, marker: str) -> Iterator[Excerpt]:
    position = 0
    for text in excerpt.text.split(marker):
        yield excerpt.between(position, position + len(text))
        position += len(text) + len(marker)


def _shifted(part: Excerpt, offset: int) -> Excerpt:
    result = Excerpt()
    for line, origin in zip(part.lines, part.origins, strict=True):
        level = len(line) - len(line.lstrip("#"))
        new = max(level + offset, 1) if level else 0
        result.add("#" * new + line[level:], origin, level - new)
    return result
