"""A survey as one page that loads nothing. Every text from the site is escaped."""

import base64
import hashlib
import html
from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

from headingcase.base.paths import relative, shown
from headingcase.base.wording import counted, printable
from headingcase.model.finding import Finding
from headingcase.reports.settings_syntax import settings_block
from headingcase.survey.survey import Split, Survey, folder_of

_CASES = {"sentence": "Sentence case", "title": "Title case", None: "Could be either"}


def render(surveys: Sequence[Survey]) -> str:
    style, script = (
        (Path(__file__).parent / name).read_text(encoding="utf-8")
        for name in ("survey.css", "survey.js")
    )
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{digest}'"
    return f"""<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{policy}">
<title>Heading case survey</title>
<style>{style}</style>
</head>
<body>
<h1>Heading case survey</h1>
{"".join(map(_site, surveys))}
<script>{script}</script>
</body>
</html>
"""


def _text(value: object) -> str:
    return html.escape(printable(str(value)))


def _site(survey: Survey) -> str:
    legend = "".join(
        f'<span class="key {case or "either"}">{name}</span>' for case, name in _CASES.items()
    )
    charts = "".join(_split_chart(name, rows) for name, rows in survey.splits.items())
    settings = "\n".join(map(_text, settings_block(survey.recommended, survey.site).split("\n")))
    return f"""<section class="site">
<p class="lead">{counted(survey.total, "heading")} on {counted(survey.pages, "page")}
in <code>{_text(relative(survey.site.source, survey.site.root.parent))}</code>.</p>
<h2>Recommended settings</h2>
<p>{survey.reason}</p>
<pre>{settings}</pre>
<h2>How the headings divide</h2>
<p>{legend}</p>
<div class="charts">{charts}{_cost_chart(survey)}</div>
<h2>Findings with the recommended settings</h2>
{_findings(survey)}
</section>"""


def _split_chart(name: str, rows: dict[str, Split]) -> str:
    widest = max((split.total() for split in rows.values()), default=1)
    body = ""
    for row, split in rows.items():
        bars = "".join(_bar(case or "either", split[case], widest) for case in _CASES)
        counts = " / ".join(f"{split[case]:,}" for case in _CASES)
        body += f'<tr><th>{_text(row)}</th><td class="bars">{bars}</td><td>{counts}</td></tr>'
    return f'<table class="chart"><caption>By {name.lower()}</caption>{body}</table>'


def _cost_chart(survey: Survey) -> str:
    widest = max(survey.costs.values())
    body = "".join(
        f'<tr><th>{style}</th><td class="bars">{_bar("cost", count, widest)}</td>'
        f"<td>{count:,}</td></tr>"
        for style, count in survey.costs.items()
    )
    return f'<table class="chart"><caption>Findings by style</caption>{body}</table>'


def _bar(kind: str, count: int, widest: int) -> str:
    return (
        f'<span class="{kind}" style="width:{100 * count / widest:.2f}%"></span>' if count else ""
    )


def _findings(survey: Survey) -> str:
    if not survey.findings:
        return "<p>None.</p>"
    folders = [folder_of(finding.path, survey.site) for finding in survey.findings]
    options = "".join(
        f'<option value="{_text(folder)}">{_text(folder)} ({count:,})</option>'
        for folder, count in sorted(Counter(folders).items())
    )
    rows = "\n".join(map(_row, survey.findings, folders))
    return f"""<p><label>Folder
<select><option value="">All ({len(folders):,})</option>{options}</select>
</label></p>
<table class="findings">
<thead><tr><th>Place</th><th>Now</th><th>Should be</th><th>Why</th></tr></thead>
<tbody>{rows}</tbody>
</table>"""


def _row(finding: Finding, folder: str) -> str:
    reasons = ", ".join(dict.fromkeys(word.reason for word in finding.words))
    cells = (
        f"<code>{_text(shown(finding.path))}:{finding.line}</code>",
        _marked(finding.text, finding.expected),
        _marked(finding.expected, finding.text),
        _text(reasons),
    )
    return f'<tr data-folder="{_text(folder)}">{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>'


def _marked(text: str, other: str) -> str:
    parts = []
    for differs, pairs in groupby(zip(text, other, strict=True), lambda pair: pair[0] != pair[1]):
        stretch = _text("".join(char for char, _ in pairs))
        parts.append(f"<mark>{stretch}</mark>" if differs else stretch)
    return "".join(parts)
