"""A survey as one page that loads nothing. Its template escapes every text."""

import base64
import hashlib
import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path, PurePosixPath

import jinja2

from headingcase.adoption.survey import FOLDER, TOP_LEVEL, Survey
from headingcase.base.paths import relative, repository_of
from headingcase.base.wording import counted, printable
from headingcase.engine.judged_heading import JudgedHeading
from headingcase.reports.notes import not_read_line
from headingcase.reports.survey import wording
from headingcase.styles.catalog import STYLES

_HERE = Path(__file__).parent
# Where a long path or identifier may wrap: `guide/`, `max_`, `package.`, but not `.md` or `1.2`.
_AFTER_A_SEPARATOR = re.compile(r"(?<=[/_])(?=[^/_])|(?<=[^\W\d]{2}[.(])(?=[^\W\d]{4})")


def as_html(surveys: Sequence[Survey]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "thousands": "{:,}".format, "segments": _segments}
    environment.filters["unbreakable_parts"] = _AFTER_A_SEPARATOR.split
    environment.globals.update(
        wording=wording, not_read_line=not_read_line, STYLES=STYLES, FOLDER=FOLDER
    )
    style, script = ((_HERE / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    return environment.get_template("page.html").render(
        sites=list(map(SiteView, surveys)),
        style=style,
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


class SiteView:
    """A survey prepared for the template. Paths are relative, since people share the page."""

    def __init__(self, survey: Survey) -> None:
        site = survey.site
        top = repository_of(site.root) or site.root
        self.survey = survey
        self.name = site.source.name if site.source == top else relative(site.source, top)
        self.path = cache(lambda path: relative(path, site.source))
        self.unread = sorted(survey.unread, key=lambda each: each.place[:2])
        self.messages = [each.replace(f"{top.as_posix()}/", "") for each in survey.messages]
        self.changes = [*survey.doubts, *survey.findings]
        self.folders = sorted({folder for each in self.changes for folder in self.folders_of(each)})

    def folders_of(self, change: JudgedHeading) -> list[str]:
        """Every folder above the heading's file, for the page's filter: `a/b/` and `a/`."""
        path = PurePosixPath(self.path(change.heading.place.path))
        return [f"{folder}/" for folder in path.parents[:-1]] or [TOP_LEVEL]


def _segments(change: JudgedHeading) -> Iterator[tuple[str, str]]:
    """The heading as (old, new) pairs of text, split around each word that changes."""
    text, position = change.heading.text, 0
    for start, word, expected, *_ in change.corrections:
        yield text[position:start], text[position:start]
        yield word, expected
        position = start + len(word)
    yield text[position:], text[position:]
