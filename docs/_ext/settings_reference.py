"""Directives that render the options and the presets from their declaration."""

from sphinx.util.docutils import SphinxDirective

from headingcase.settings.options import OPTIONS, PRESETS

SET_IN = {"site": "site", "folder": "site, folder", "page": "site, folder, page"}


def table(header, rows):
    return "\n".join(f"| {' | '.join(row)} |" for row in [header, ["---"] * len(header), *rows])


class Options(SphinxDirective):
    def run(self):
        rows = [
            [f"`{name}`", option.help, option.value, option.default, SET_IN[option.reach]]
            for name, option in OPTIONS.items()
        ]
        return self.parse_text_to_nodes(
            table(["Option", "Meaning", "Value", "Default", "Set for"], rows)
        )


class Presets(SphinxDirective):
    def run(self):
        rows = [
            [f"`{name}`", ", ".join(f"`{key} = {value}`" for key, value in options.items())]
            for name, options in PRESETS.items()
        ]
        return self.parse_text_to_nodes(table(["Preset", "Options"], rows))


def setup(app):
    app.add_directive("option-table", Options)
    app.add_directive("preset-table", Presets)
    return {"parallel_read_safe": True}
