"""What Jinja does to a page under mkdocs-macros, as far as that needs no variables."""

import re
from collections.abc import Iterator

from headingcase.readers.builder import PageBuilder
from headingcase.readers.dialect import Macros
from headingcase.readers.excerpt import Excerpt

_INCLUDE = re.compile(r"""[-+]?\s*include\s+(["'])(.+?)\1""")


def with_macros(excerpt: Excerpt, page: PageBuilder, options: Macros) -> Excerpt:
    stated = page.metadata.get("render_macros")
    by_default = options.by_default or page.path in options.forced
    is_rendered = stated if isinstance(stated, bool) else by_default
    return excerpt.spliced(_replacements(excerpt, page, options)) if is_rendered else excerpt


def _replacements(
    excerpt: Excerpt, page: PageBuilder, options: Macros
) -> Iterator[tuple[int, int, Excerpt]]:
    """Expand includes, and drop other tags. A tag in mid-line stays: it hides no heading."""
    for match in _syntax(options).finditer(excerpt.text):
        row, offset = excerpt.position(match.start())
        if match["raw"] or (excerpt.lines[row][:offset].strip() and "\n" not in match[0]):
            continue
        content = Excerpt()
        if include := _INCLUDE.match(match["statement"] or ""):
            path, at = options.folder / include[2].lstrip("/"), excerpt.place(row)
            if page.sources.is_file(path):
                part = page.load_include(path, at)
                with page.including(part, at):
                    content = part.spliced(_replacements(part, page, options))
            elif "ignore missing" not in match[0]:
                page.note_missing(include[2], at)
        else:
            content.add("", excerpt.origins[row])
        yield match.start(), match.end(), content


def _syntax(options: Macros) -> re.Pattern[str]:
    start, end, comment_start, comment_end = map(re.escape, (*options.block, *options.comment))
    return re.compile(
        rf"""(?P<raw> {start} [-+]?\s* raw \s*-? {end} .*? (?: endraw | \Z ) )
           | {comment_start} (?: (?!{comment_start}) . )*? {comment_end}
           | {start} (?P<statement> (?: (?!{start}) . )*? ) {end}
        """,
        re.VERBOSE | re.DOTALL,
    )
