"""The child process of `--build`: MkDocs builds the site with the plugin on."""

import os
import sys

from mkdocs.commands.build import build
from mkdocs.config import load_config

from headingcase.sites.mkdocs.running import options_in
from mkdocs_headingcase.plugin import HeadingcasePlugin


def main() -> None:
    file, _, folder = sys.argv[1:]
    try:
        config = load_config(file, site_dir=os.path.join(folder, "html"), strict=False)
        # The site may not list the plugin, or may have it switched off.
        plugin = HeadingcasePlugin()
        plugin.may_be_a_copy = False  # The command has chosen this file.
        plugin.load_config(options_in(file), file)
        config.plugins["headingcase-build"] = plugin
        config.plugins.on_startup(command="build", dirty=False)
        build(config)
        config.plugins.on_shutdown()
    except Exception as error:
        sys.exit(str(error) or repr(error))
