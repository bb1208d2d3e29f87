"""mkdocs-exclude: globs and regular expressions take pages out."""

import re
from collections.abc import Mapping
from contextlib import suppress
from fnmatch import translate
from typing import Any

from headingcase.sites.mkdocs.draft import Draft
from headingcase.sites.values import texts_of


def apply(options: Mapping[str, Any], draft: Draft) -> None:
    for pattern in (
        *map(translate, texts_of(options.get("glob"))),
        *texts_of(options.get("regex")),
    ):
        with suppress(re.error):  # The plugin reports that.
            draft.pages = {
                name: page for name, page in draft.pages.items() if not re.match(pattern, name)
            }
