"""mkdocs-static-i18n: a suffix or a folder gives each page its language."""

from pathlib import Path

from headingcase.sites.languages import language_code
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.values import list_of, mapping_of


def apply(options: Options, draft: Draft) -> None:
    languages = [mapping_of(each) for each in list_of(options.get("languages"))]
    locales = {language_code(each.get("locale")): each for each in languages}
    defaults = (code for code, each in locales.items() if each.get("default"))
    draft.language = next(defaults, draft.language)
    by_folder = options.get("docs_structure") == "folder"
    for name, page in draft.pages.items():
        mark = name.partition("/")[0] if by_folder else Path(page.path.stem).suffix[1:]
        draft.pages[name] = page._replace(language=mark if mark in locales else draft.language)
    if by_folder and draft.named_by_folder:
        draft.named_by_folder = [draft.source / draft.language]
