"""mkdocs-static-i18n: a suffix or a folder gives each page its language."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from headingcase.sites.languages import language_code
from headingcase.sites.mkdocs.draft import Draft
from headingcase.sites.values import mapping_of


def apply(options: Mapping[str, Any], draft: Draft) -> None:
    listed = options.get("languages")
    languages = [mapping_of(each) for each in listed] if isinstance(listed, list) else []
    locales = {language_code(each.get("locale")): each for each in languages}
    draft.language = next(
        (code for code, each in locales.items() if each.get("default")), draft.language
    )
    for each in languages:
        draft.translated_labels.update(mapping_of(each.get("nav_translations")))
    by_folder = options.get("docs_structure") == "folder"
    for name, page in draft.pages.items():
        mark = name.partition("/")[0] if by_folder else Path(page.path.stem).suffix[1:]
        draft.pages[name] = page._replace(language=mark if mark in locales else draft.language)
    if by_folder and draft.named_by_folder:
        draft.named_by_folder = [draft.source / draft.language]
