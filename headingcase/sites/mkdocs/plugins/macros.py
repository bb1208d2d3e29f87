"""mkdocs-macros: pages are Jinja templates."""

from headingcase.base.globs import spec_of
from headingcase.readers.dialect import Delimiters, Macros
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.values import text_of


def apply(options: Options, draft: Draft) -> None:
    def delimiters(kind: str, start: str, end: str) -> Delimiters:
        stated = [text_of(options.get(f"j2_{kind}_{side}_string")) for side in ("start", "end")]
        return stated[0] or start, stated[1] or end

    forced = text_of(options.get("force_render_paths")).splitlines()
    names = spec_of(forced).match_files(draft.pages) if forced else ()
    folder = text_of(options.get("include_dir"))
    macros = Macros(
        draft.root / folder if folder else draft.source,
        delimiters("block", "{%", "%}"),
        delimiters("comment", "{#", "#}"),
        options.get("render_by_default") is not False,
        frozenset(draft.pages[str(name)].path for name in names),
    )
    variable = delimiters("variable", "{{", "}}")
    templates = (*draft.dialect.templates, variable, macros.block, macros.comment)
    draft.dialect = draft.dialect._replace(macros=macros, templates=templates)
