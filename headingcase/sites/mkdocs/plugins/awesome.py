"""awesome-nav and awesome-pages: a YAML file in each folder has its `title` and its `nav`."""

from collections.abc import Iterator
from pathlib import Path

from headingcase.model.heading import Heading
from headingcase.readers.yaml_nodes import entries
from headingcase.sites.mkdocs.draft import Draft, Options
from headingcase.sites.navigation import nav_labels, read_yaml
from headingcase.sites.values import text_of


def apply_awesome_nav(options: Options, draft: Draft) -> None:
    draft.labels, draft.named_by_folder = [], [draft.source]  # The plugin ignores `nav`.
    draft.read_navigation_files(text_of(options.get("filename")) or ".nav.yml", _labels)


def apply_awesome_pages(options: Options, draft: Draft) -> None:
    draft.read_navigation_files(text_of(options.get("filename")) or ".pages", _labels)


def _labels(draft: Draft, file: Path) -> Iterator[Heading]:
    document = read_yaml(file, draft.config.sources)
    fields = entries(document.root)
    has_title = "title" in fields and file.parent != draft.source  # The root is not a section.
    if has_title and (title := document.heading(fields["title"][1], "navigation")):
        yield title._replace(target=file.parent)
    if "nav" in fields:
        yield from nav_labels(document, fields["nav"][1], file.parent)
