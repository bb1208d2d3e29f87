"""sphinx-external-toc: `_toc.yml` has the captions and the titles of entries."""

from headingcase.base.errors import UnreadableError
from headingcase.sites.navigation import read_yaml, toc_labels
from headingcase.sites.sphinx.draft import Draft


def apply(draft: Draft) -> None:
    path = draft.source / str(draft.values.get("external_toc_path") or "_toc.yml")
    try:
        document = read_yaml(path, draft.sources)
        draft.labels += list(toc_labels(document, document.root, draft.source))
    except UnreadableError as error:
        draft.problems.append(str(error))
