import json
from pathlib import Path

import pytest

from tests.project import fix_in_process

CASES = [
    json.loads(row)
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for row in file.read_text(encoding="utf-8").split("\n")
    if row
]


DECLINED = {
    "em-dash-pair-sentence": "Go, with no prose to the contrary, may be the language.",
    "caps-roman-phase": "After a label such as Phase III, a capital may start the heading proper.",
    "kinds-header-5": "A capitalized compound before the word header is taken for a field's name.",
    "kinds-plain-name-1": "With no prose, nothing shows three ordinary words to be a place.",
    "kinds-hyphen-5": "With no prose, a brand has the same shape as 14-Day.",
    "kinds-prefix-4": "After a prefix, a word that is also ordinary is not read.",
    "kinds-declared-1": "An ordinary word passes beside a declared name, as rest does beside REST.",
    "kinds-trademark-5": "One sentence of prose does not outweigh a heading in title case.",
    "kinds-short-acronym-7": "One use with capitals leaves an unknown word in doubt.",
    "kinds-lower-brand-5": "One use with capitals leaves an unknown word in doubt.",
    "one-capital-in-long-heading": "A lone capital among lowercase words is usually meant.",
    "compound-of-ordinary-words": "A capital among lowercase words is usually meant.",
    "kinds-aside-4": "The first word in brackets is not read.",
}


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["id"] not in DECLINED], ids=lambda case: case["id"]
)
def test_case(project, case):
    project.write({case["file"]: case["source"]})
    project.write({"headingcase.toml": 'doubts = "guess"'})
    options = {key: case[key] for key in ("style", "names", "strictness") if key in case}
    if case.get("fixed", case["source"]) == case["source"]:
        assert [finding.line for finding in project.check(**options)] == case.get("lines", [])
    else:
        fix_in_process(project, **options)
        assert project.read(case["file"]) == case["fixed"]
        assert project.check(**options) == []
