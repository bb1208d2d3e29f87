"""MyST's settings that decide what is a title, and what is a substitution."""

from headingcase.sites.sphinx.draft import Draft
from headingcase.sites.values import texts_of


def apply(draft: Draft) -> None:
    title_to_header = bool(draft.values.get("myst_title_to_header"))
    draft.dialect = draft.dialect._replace(title_to_header=title_to_header)
    delimiters = texts_of(draft.values.get("myst_sub_delimiters"))
    if len(delimiters) == 2 and delimiters != ["{", "}"]:
        draft.dialect = draft.dialect._replace(templates=((delimiters[0] * 2, delimiters[1] * 2),))
