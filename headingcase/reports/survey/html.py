"""A survey as one page that loads nothing. Its template escapes every text."""

import base64
import hashlib
from collections.abc import Sequence
from pathlib import Path

import jinja2
from markupsafe import Markup

from headingcase.adoption.survey import Survey
from headingcase.base.wording import counted, printable
from headingcase.reports.survey.view import SiteView

_HERE = Path(__file__).parent


def render(surveys: Sequence[tuple[Survey, str]]) -> str:
    """Each survey comes with the command-line arguments that select its site."""
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_HERE),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: printable(value) if type(value) is str else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"counted": counted, "thousands": "{:,}".format}
    style, script = ((_HERE / name).read_text(encoding="utf-8") for name in ("page.css", "page.js"))
    return environment.get_template("page.html").render(
        sites=[SiteView(*each) for each in surveys],
        style=Markup(style),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
