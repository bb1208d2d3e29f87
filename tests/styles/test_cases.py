import json
from pathlib import Path

import pytest

CASES = [
    json.loads(row)
    for file in sorted((Path(__file__).parents[1] / "cases").glob("*.jsonl"))
    for row in file.read_text(encoding="utf-8").splitlines()
]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(project, case):
    project.write({case["file"]: case["source"]})
    flags = ["--style", case["style"], *(f"--name={name}" for name in case.get("names", []))]
    flags += ["--strictness", case.get("strictness", "normal")]
    if case.get("fixed", case["source"]) == case["source"]:
        assert [finding["line"] for finding in project.findings(*flags)] == case.get("lines", [])
    else:
        assert project.run("check", "--fix", *flags).status == 0
        assert project.read(case["file"]) == case["fixed"]
