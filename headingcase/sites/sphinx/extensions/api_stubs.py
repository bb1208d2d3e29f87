"""The folders into which apidoc and AutoAPI write pages."""

from headingcase.base.paths import real
from headingcase.sites.sphinx.draft import Draft
from headingcase.sites.values import list_of, mapping_of


def apply(draft: Draft) -> None:
    values = draft.values
    modules = list_of(values.get("apidoc_modules"))
    folders = [mapping_of(each).get("destination") for each in modules]
    folders.append(values.get("apidoc_output_dir"))
    if "autoapi_dirs" in values:
        folders.append(values.get("autoapi_root") or "autoapi")
    for folder in filter(None, folders):
        draft.mark_generated(real(draft.source / str(folder)))
