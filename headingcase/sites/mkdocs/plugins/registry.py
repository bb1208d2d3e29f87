"""The MkDocs plugins that headingcase knows. Each adds to a `Draft`, in this order."""

from collections.abc import Callable, Mapping
from typing import Any

from headingcase.sites.mkdocs.draft import Draft
from headingcase.sites.mkdocs.plugins import (
    awesome,
    blog,
    exclude,
    i18n,
    include_markdown,
    jupyter,
    literate_nav,
    macros,
    monorepo,
)

PLUGINS: dict[str, Callable[[Mapping[str, Any], Draft], None]] = {
    "monorepo": monorepo.apply,
    "mkdocs-jupyter": jupyter.apply,
    "exclude": exclude.apply,
    "i18n": i18n.apply,
    "awesome-nav": awesome.apply_awesome_nav,
    "awesome-pages": awesome.apply_awesome_pages,
    "literate-nav": literate_nav.apply,
    "include-markdown": include_markdown.apply,
    "macros": macros.apply,
    "blog": blog.apply,
}
