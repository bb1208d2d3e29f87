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
    "abbrev-eg-capital": "Two capitals among lowercase words, with no prose, may be a name.",
}


@pytest.mark.parametrize(
    "case", [case for case in CASES if case["id"] not in DECLINED], ids=lambda case: case["id"]
)
def test_case(project, case):
    project.write({case["file"]: case["source"]})
    options = {key: case[key] for key in ("style", "names", "strictness") if key in case}
    if case.get("fixed", case["source"]) == case["source"]:
        assert [finding.line for finding in project.check(**options)] == case.get("lines", [])
    else:
        fix_in_process(project, **options)
        assert project.read(case["file"]) == case["fixed"]
        assert project.check(**options) == []
