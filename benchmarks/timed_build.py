"""Runs a host's build, and prints the seconds that our code took, and those of the whole.

Usage: python timed_build.py sphinx|mkdocs ARGUMENT...
"""

import functools
import importlib
import inspect
import sys
import time

STARTED = time.perf_counter()
ours = []


def timed(function):
    @functools.wraps(function)
    def wrapper(*arguments, **options):
        started = time.perf_counter()
        try:
            return function(*arguments, **options)
        finally:
            ours.append(time.perf_counter() - started)

    return wrapper


def time_all(owner, is_hook):
    for name, value in list(vars(owner).items()):
        if inspect.isfunction(value) and is_hook(name):
            setattr(owner, name, timed(value))


def sphinx(arguments):
    from sphinx.cmd.build import main

    importlib.import_module("sphinx.application")  # Any build loads these before ours.
    extension = timed(importlib.import_module)("sphinx_headingcase.extension")
    time_all(extension, lambda name: True)
    time_all(extension.CollectTitles, lambda name: True)
    return main(arguments)


def mkdocs(arguments):
    from mkdocs.__main__ import cli

    importlib.import_module("mkdocs.commands.build")
    importlib.import_module("mkdocs.config.defaults")
    plugin = timed(importlib.import_module)("mkdocs_headingcase")
    time_all(plugin.HeadingcasePlugin, lambda name: name.startswith("on_"))
    return cli(arguments, standalone_mode=False)


if __name__ == "__main__":
    status = {"sphinx": sphinx, "mkdocs": mkdocs}[sys.argv[1]](sys.argv[2:])
    print(sum(ours), time.perf_counter() - STARTED)
    sys.exit(status)
