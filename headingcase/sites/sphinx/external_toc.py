"""sphinx-external-toc: `_toc.yml` has captions and titles, and may limit the pages."""

from collections.abc import Iterator
from dataclasses import replace

import yaml

from headingcase.base.errors import UnreadableError
from headingcase.base.paths import relative
from headingcase.readers.yaml_nodes import entries
from headingcase.sites.navigation import read_yaml, target_of
from headingcase.sites.site import PageFile, Site
from headingcase.sites.sphinx.files import TOC_FILE, Values, any_of, file_types


def with_external_toc(site: Site, values: Values) -> Site:
    path, labels = site.source / str(values.get("external_toc_path") or TOC_FILE), []
    try:
        document = read_yaml(path, site.sources)
        items = list(_mappings(document.root))
        for item in items:
            target = target_of(str(item["file"].value), site.source) if "file" in item else None
            for key in ("caption",) if "root" in item else ("caption", "title"):
                if key in item and (label := document.heading(item[key], "navigation")):
                    labels.append(label._replace(target=target))
    except UnreadableError as error:
        return replace(site, problems=(str(error),))
    if not values.get("external_toc_exclude_missing"):
        return replace(site, labels=tuple(labels))
    listed = {str(item[key].value) for item in items for key in ("root", "file") if key in item}
    globs = any_of([str(item["glob"].value) for item in items if "glob" in item])

    def is_listed(page: PageFile) -> bool:
        name = relative(page.path, site.source)
        stems = [name.removesuffix(each) for each in file_types(values) if name.endswith(each)]
        return name in listed or any(stem in listed or globs.fullmatch(stem) for stem in stems)

    return replace(site, labels=tuple(labels), pages=tuple(filter(is_listed, site.pages)))


def _mappings(node: yaml.Node | None) -> Iterator[dict[str, yaml.Node]]:
    fields = {key: value for key, (_, value) in entries(node).items() if key != "meta"}
    yield fields
    for child in node.value if isinstance(node, yaml.SequenceNode) else fields.values():
        yield from _mappings(child)
