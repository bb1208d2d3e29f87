"""Gives the package its links, from the `repository` setting in pyproject.toml.

A package index shows the README without the repository's files, so no link there can be relative.
"""

import re
from pathlib import Path

from hatchling.metadata.plugin.interface import MetadataHookInterface

_LINK = re.compile(r"\[([^\[\]]*)\]\((?!\w+:|#)([^()]*)\)")
_PICTURE = re.compile(r'<img src="(?!\w+:)([^"]*)"([^>]*)>')
# From the sentence that introduces the picture, since that makes no sense alone.
_PICTURE_WITH_ITS_LEAD = re.compile(rf":\n\n{_PICTURE.pattern}")


class Links(MetadataHookInterface):
    def update(self, metadata):
        text = Path(self.root, "README.md").read_text("utf-8")
        if repository := self.config["repository"].rstrip("/").removesuffix(".git"):
            text = _LINK.sub(rf"[\1]({repository}/blob/HEAD/\2)", text)
            text = _PICTURE.sub(rf'<img src="{repository}/raw/HEAD/\1"\2>', text)
            metadata["urls"] = {
                "Source": repository,
                "Documentation": f"{repository}/blob/HEAD/docs/index.md",
                "Release notes": f"{repository}/blob/HEAD/CHANGELOG.md",
                "Issues": f"{repository}/issues",
            }
        else:
            text = _PICTURE_WITH_ITS_LEAD.sub(".", _LINK.sub(r"\1", text))
        metadata["readme"] = {"content-type": "text/markdown", "text": text}
