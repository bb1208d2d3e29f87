"""mkdocs-exclude: globs and regular expressions take pages out."""

import re
from contextlib import suppress
from fnmatch import translate

from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.values import texts_of


def apply(options: Options, draft: Draft) -> None:
    globs = map(translate, texts_of(options.get("glob")))
    for pattern in (*globs, *texts_of(options.get("regex"))):
        with suppress(re.error):  # The plugin reports a bad pattern itself.
            for name in list(filter(re.compile(pattern).match, draft.pages)):
                del draft.pages[name]
