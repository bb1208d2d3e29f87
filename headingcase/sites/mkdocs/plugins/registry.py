"""The MkDocs plugins that headingcase knows. Each has a function that adds to a `Draft`."""

from pkgutil import resolve_name

from headingcase.sites.mkdocs.draft import Draft

# In the order in which they apply. They go by name, so that a site imports only those it uses.
_PLUGINS = {
    "monorepo": "monorepo:apply",
    "mkdocs-jupyter": "jupyter:apply",
    "exclude": "exclude:apply",
    "i18n": "i18n:apply",
    "awesome-nav": "awesome:apply_awesome_nav",
    "awesome-pages": "awesome:apply_awesome_pages",
    "literate-nav": "literate_nav:apply",
    "include-markdown": "include_markdown:apply",
    "macros": "macros:apply",
    "blog": "blog:apply",
}


def apply_plugins(draft: Draft) -> None:
    active = draft.config.active_plugins
    for name, function in _PLUGINS.items():
        for options in (options for each, options in active if each == name):
            resolve_name(f"{__package__}.{function}")(options, draft)
