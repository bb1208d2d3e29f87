"""MyST's settings that decide what is a title, and what is a substitution."""

from dataclasses import replace

from headingcase.sites.sphinx.draft import Draft
from headingcase.sites.values import texts_of

SETTINGS = ("myst_title_to_header", "myst_sub_delimiters")


def apply(draft: Draft) -> None:
    draft.dialect = replace(
        draft.dialect, title_to_header=bool(draft.values.get("myst_title_to_header"))
    )
    delimiters = texts_of(draft.values.get("myst_sub_delimiters"))
    if len(delimiters) == 2 and delimiters != ["{", "}"]:
        draft.dialect = replace(draft.dialect, templates=((delimiters[0] * 2, delimiters[1] * 2),))
