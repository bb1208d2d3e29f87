import re

import pytest

from evaluation.corpus import fetch
from evaluation.corpus.labels import read_labels
from evaluation.corpus.sites import CORPUS, OPEN_SETS, SEALED, read_sites
from evaluation.git import EvaluationError
from evaluation.repositories import read_repositories

ALL_SITES = read_sites(sets=[*OPEN_SETS, SEALED])


def test_each_listed_site_has_labels_and_each_slip_has_columns():
    assert {file.stem for file in (CORPUS / "labels").iterdir()} == {s.name for s in ALL_SITES}
    for site in ALL_SITES:
        labels = read_labels(site)
        assert labels.right or labels.wrong
        assert site.kind == "marked" or all(labels.wrong.values())


def test_both_lists_pin_a_repository_at_one_commit_since_they_share_its_clone():
    pinned = {each.name: each.commit for each in read_repositories()}
    for site in ALL_SITES:
        assert re.fullmatch("[0-9a-f]{40}", site.commit)
        assert pinned.get(site.repository, site.commit) == site.commit


def test_the_pages_are_those_of_the_pinned_commit_byte_for_byte(corpus):
    page = "\ufeff# Café\r\n\r\nNo final newline"
    others = {".gitattributes": "docs export-ignore\n", "README.md": "# Hull\n", "docs/a.txt": ""}
    corpus.add("hull", {"docs/é b/index.md": page, "docs/empty.rst": "", **others})
    corpus.commit("hull", {"docs/later.md": "# Later\n"})
    corpus.run(fetch)
    (corpus.clones / "boats+hull/docs/é b/index.md").write_text("# Edited\n")

    assert corpus.run(fetch, f"--pages={corpus.folder / 'out'}") == "hull: 2 pages\n"
    assert (corpus.folder / "out/hull/é b/index.md").read_bytes() == page.encode()


def test_a_sealed_site_is_taken_only_when_its_set_is_named(corpus):
    corpus.add("hull", {"docs/index.md": "# Hull\n"})
    corpus.add("keel", {"docs/index.md": "# Keel\n"}, sealed=True)

    for arguments in ([], ["*"], ["--set=blind"]):
        assert corpus.run(fetch, *arguments) == "hull: 1 pages\n"
    with pytest.raises(EvaluationError, match="no site matches keel"):
        corpus.run(fetch, "keel")
    assert corpus.run(fetch, "--set=sealed") == "keel: 1 pages\n"


def test_a_site_with_the_wrong_root_is_an_error(corpus):
    corpus.add("hull", {"manual/index.md": "# Hull\n"})
    with pytest.raises(EvaluationError, match="hull has no pages in docs"):
        corpus.run(fetch)
