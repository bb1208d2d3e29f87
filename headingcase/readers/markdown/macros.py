"""Imitates how mkdocs-macros renders a page with Jinja: includes, blocks and `extends`.

Variables and expressions are not evaluated.
"""

import re
from collections.abc import Iterator

from headingcase.model.place import Place
from headingcase.model.unread import Reason
from headingcase.readers.bounds import check_nesting
from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Macros
from headingcase.readers.excerpt import Excerpt

# include "part.md", extends layout, block intro
_STATEMENT = re.compile(r"""[-+]?\s*(?P<keyword>\w*)\s*(?:["'](?P<file>.+?)["']|(?P<name>\w*))""")
_SUPER = re.compile(r"[^\w\s]{1,4} ?super\(\) ?[^\w\s]{1,4}")  # {{ super() }}

_Blocks = dict[str, Excerpt]
"""The content that a page gives to each block of the template that it extends."""


def with_macros(excerpt: Excerpt, page: PageBuilder, options: Macros) -> Excerpt:
    stated = page.metadata.get("render_macros")
    by_default = options.by_default or page.path in options.forced
    is_rendered = stated if isinstance(stated, bool) else by_default
    return _Renderer(page, options).rendered(excerpt, {}) if is_rendered else excerpt


class _Renderer:
    def __init__(self, page: PageBuilder, options: Macros) -> None:
        self._page, self._folder, self._syntax = page, options.folder, _syntax(options)

    def rendered(self, template: Excerpt, blocks: _Blocks) -> Excerpt:
        return template.spliced(self._replacements(template, blocks))

    def _replacements(self, text: Excerpt, given: _Blocks) -> Iterator[tuple[int, int, Excerpt]]:
        """Yield the start, end and new text of each tag that is replaced.

        Includes and blocks are expanded, and other tags are removed. A one-line tag that follows
        other text on its line is left in place, since it cannot hide the start of a heading.
        `given` holds the blocks that a child template overrides.
        """
        own, done = dict(self._blocks(text, given)), 0
        for tag in self._syntax.finditer(text.text):
            row, offset = text.position(tag.start())
            keyword, file, name = _statement(tag)
            if tag["raw"] or tag.start() < done:
                continue
            done, before = tag.end(), text.lines[row][:offset]
            if keyword == "extends":  # Jinja ignores everything after this tag, except the blocks.
                blocks = given | {key: content for key, (content, _) in own.items()}
                done = len(text.text)
                yield tag.start(), done, self._template(file, tag[0], text.place(row), blocks)
            elif keyword == "block" and name in given and name in own:
                content, done = own[name]
                others = {key: each for key, each in given.items() if key != name}
                with self._page.including(content, text.place(row)):
                    content = self.rendered(content, others)
                # In `# {% block title %}`, the `#` must end up on the same line as the block's
                # content, or the heading would be lost.
                hashes = "" if before.strip("# ") else before
                first = Excerpt()
                first.extend(content[:1], hashes)
                yield tag.start() - len(hashes), done, first + content[1:]
            elif before.strip() and "\n" not in tag[0]:
                continue
            elif keyword == "include":
                yield tag.start(), done, self._template(file, tag[0], text.place(row), {})
            else:
                yield tag.start(), done, Excerpt([""], [text.origins[row]])

    def _blocks(self, text: Excerpt, given: _Blocks) -> Iterator[tuple[str, tuple[Excerpt, int]]]:
        """Yield each block's name, with its content and the offset of its end.

        If `given` overrides the block, the content is the override, with `super()` expanded.
        """
        opened: list[tuple[str, int]] = []
        for tag in self._syntax.finditer(text.text):
            keyword, _, name = _statement(tag)
            if keyword == "block":
                opened.append((name, tag.end()))
                check_nesting(len(opened), text.place_of(tag.start()))
            elif keyword == "endblock" and opened:
                name, start = opened.pop()
                content = text.between(start, tag.start())
                if name in given:
                    call = _SUPER.search(given[name].text)
                    content = given[name].spliced([(*call.span(), content)] if call else [])
                yield name, (content, tag.end())

    def _template(self, file: str, tag: str, at: Place, blocks: _Blocks) -> Excerpt:
        page, path = self._page, self._folder / file.lstrip("/")
        if not file:  # The file's name is an expression, which only a build can evaluate.
            page.note_unread(Reason.GENERATOR, "include", at, tag)
        elif page.sources.is_file(path):
            part = page.load_include(path, at)
            with page.including(part, at):
                return self.rendered(part, blocks)
        elif "ignore missing" not in tag:
            page.note_missing(file, at)
        return Excerpt()


def _statement(tag: re.Match[str]) -> tuple[str, ...]:
    """The tag's keyword, and the file or the name that follows it. Each may be empty."""
    match = _STATEMENT.match(tag["statement"] or "")
    return match.groups("") if match else ("", "", "")


def _syntax(options: Macros) -> re.Pattern[str]:
    start, end, comment_start, comment_end = map(re.escape, (*options.block, *options.comment))
    return re.compile(
        rf"""(?P<raw> {start} [-+]?\s* raw \s*-? {end} .*? (?: endraw | \Z ) )
           | {comment_start} (?: (?!{comment_start}) . )*? {comment_end}
           | {start} (?P<statement> (?: (?!{start}) . )*? ) {end}
        """,
        re.VERBOSE | re.DOTALL,
    )
