import queue
import re
import socket
import subprocess
import sys
import threading
from contextlib import suppress

import pytest

from tests.project import MKDOCS, mkdocs_yml

pytestmark = pytest.mark.mkdocs

BAD = ("Bad Heading", "Bad heading")
I18N = """  - i18n:
      docs_structure: {}
      languages:
        - {{locale: en, name: English, default: {}}}
        - {{locale: de, name: Deutsch, default: {}}}"""
PLACES = {
    "navigation": (
        {
            "mkdocs.yml": mkdocs_yml(
                "nav:",
                "  - 'Bad Heading':  # A Comment",
                '      - "Bad Heading": index.md',
                "      - Kept As Is: index.md  # headingcase: keep",
                "  - {Bad Heading: index.md}",
            ),
            "docs/index.md": "# Top\n",
        },
        ["mkdocs.yml:5", "mkdocs.yml:6", "mkdocs.yml:8"],
    ),
    "navigation setting": (
        {
            "mkdocs.yml": mkdocs_yml(
                "nav: [Any Label Here: index.md]", options="style: sentence, navigation: any"
            ),
            "docs/index.md": "---\ntitle: Bad Heading\n---\n\n#Bad Heading\n\n  # Only Some Text\n",
        },
        ["docs/index.md:2", "docs/index.md:5"],
    ),
    "label of a page in another language": (
        {
            "mkdocs.yml": mkdocs_yml("nav: [Erste Schritte Im Test: de.md, Bad Heading: index.md]"),
            "docs/de.md": "---\nlang: de\n---\n",
            "docs/index.md": "# Top\n",
        },
        ["mkdocs.yml:4"],
    ),
    "containers": (
        {
            "mkdocs.yml": mkdocs_yml("markdown_extensions: [admonition, pymdownx.tabbed]"),
            "docs/index.md": '!!! note\n\n    ## Bad Heading\n\n=== "Tab"\n\n    ## Bad Heading\n\n'
            "> ## Bad Heading\n\n??? tip\n\n    ## Only Some Code\n\n<!--\n# In A Comment\n-->\n",
        },
        ["docs/index.md:3", "docs/index.md:7", "docs/index.md:9"],
    ),
    "snippets": (
        {
            "mkdocs.yml": mkdocs_yml(
                "markdown_extensions:",
                "  - admonition",
                "  - pymdownx.snippets: {base_path: [!relative $config_dir/parts, .]}",
            ),
            "docs/index.md": '--8<-- "README.md:intro"\n\n!!! note\n\n    --8<-- "a.txt:2:3"\n\n'
            '--8<--\nb.md\n; c.md\n--8<--\n\n```\n--8<-- "c.md"\n```\n',
            "README.md": "# Cut Off Here\n<!-- --8<-- [start:intro] -->\n## Bad Heading\n<!-- --8<-- [end:intro] -->\n",
            "parts/a.txt": "## Cut Off Here\n## Bad Heading\n\n## Cut Off Here\n",
            "parts/b.md": '--8<-- "d.md"\n',
            "parts/c.md": "# Only Some Code\n",
            "parts/d.md": "\n## Bad Heading\n",
        },
        ["README.md:3", "parts/a.txt:2", "parts/d.md:2"],
    ),
    "exclusions": (
        {
            "mkdocs.yml": mkdocs_yml("exclude_docs: |", "  old/", "draft_docs: |", "  draft.md"),
            "docs/index.md": "# Bad Heading\n",
            **dict.fromkeys(
                ["docs/old/a.md", "docs/draft.md", "docs/README.md", "docs/.a.md"],
                "# Not Published\n",
            ),
            "docs/ignored.md": "# Not Written Here\n",
            ".gitignore": "ignored.md\n",
        },
        ["docs/index.md:1"],
    ),
    "inherit": (
        {
            "mkdocs.yml": "INHERIT: base/base.yml\ndocs_dir: pages\n",
            "base/base.yml": mkdocs_yml(
                "nav: [Bad Heading: index.md]", options="style: sentence, names_file: names.txt"
            ),
            "base/names.txt": "Signal Desk\n",
            "pages/index.md": "# Using Signal Desk\n",
        },
        ["base/base.yml:4"],
    ),
    "mkdocstrings": (
        {
            "mkdocs.yml": mkdocs_yml("  - mkdocstrings: {handlers: {python: {paths: [.]}}}"),
            "mod.py": '"""Text.\n\n## Docstring Heading Here\n"""\n',
            "docs/index.md": "# Bad Heading\n\n::: mod\n    options:\n      # An Option Comment\n      show_source: false\n",
        },
        ["docs/index.md:1"],
    ),
    "i18n by suffix": (
        {
            "mkdocs.yml": mkdocs_yml(
                I18N.format("suffix", "true", "false"), "nav: [Bad Heading: index.md]"
            ),
            "docs/index.md": "# Bad Heading\n",
            "docs/index.de.md": "# Die Start Seite\n",
            "docs/untranslated.md": "# Bad Heading\n",
        },
        ["docs/index.md:1", "docs/untranslated.md:1", "mkdocs.yml:9"],
    ),
    "i18n by folder, English second": (
        {
            "mkdocs.yml": mkdocs_yml(
                I18N.format("folder", "false", "true"), "nav: [Der Start Text: index.md]"
            ),
            "docs/en/index.md": "# Bad Heading\n",
            "docs/de/index.md": "# Die Start Seite\n",
        },
        ["docs/en/index.md:1"],
    ),
}


@pytest.mark.parametrize(("files", "places"), PLACES.values(), ids=PLACES)
def test_one_verdict(project, files, places):
    project.write(files).assert_one_verdict(project.mkdocs, dict.fromkeys(places, BAD))


@pytest.mark.parametrize(
    ("severity", "flags", "status"),
    [("info", ["--strict"], 0), ("warning", [], 0), ("warning", ["--strict"], 1), ("error", [], 1)],
)
def test_severity(project, severity, flags, status):
    project.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, severity: {severity}")})
    result = project.write({"docs/index.md": "# Bad Heading\n## Bad Again\n"}).mkdocs(*flags)
    assert (result.status, result.text.count('" should be "')) == (status, 2)


@pytest.mark.parametrize(
    ("severity", "page", "flags", "shown"),
    [
        ("warning", "# Bad Heading\n", ["--strict"], ["should be", "headingcase check --fix"]),
        ("warning", "---\na: " + "[" * 200 + "]" * 200 + "\n---\n", ["--strict"], ["index.md"]),
        ("warning", "# Good heading\n", ["--strict"], []),
        ("warning", "# Bad Heading\n", [], []),
        ("info", "# Bad Heading\n", ["--strict"], []),
    ],
    ids=["a finding", "an unreadable page", "no finding", "not strict", "only info"],
)
def test_a_quiet_build_speaks_only_to_fail(project, severity, page, flags, shown):
    project.write({"mkdocs.yml": mkdocs_yml(options=f"style: sentence, severity: {severity}")})
    result = project.write({"docs/index.md": page}).mkdocs("--quiet", *flags)
    assert (result.status, "headingcase:" in result.text) == (bool(shown), bool(shown))
    assert [each for each in shown if each not in result.text] == []


@pytest.mark.parametrize(
    ("options", "page", "message"),
    [
        ("levels: {4: sentense}", "", "plugins.headingcase.levels.4"),
        ("style: off", "", 'use "any"'),
        ("stile: any", "", 'Did you mean "style"?'),
        ("", "---\nheadingcase: {style: nope}\n---\n", "docs/index.md:2: headingcase.style"),
    ],
)
def test_bad_settings_stop_cleanly(project, options, page, message):
    result = project.write(
        {"mkdocs.yml": mkdocs_yml(options=options), "docs/index.md": page}
    ).mkdocs()
    assert (result.status, message in result.text) == (1, True)


def test_one_line_is_enough_and_toml_is_read(project):
    project.write(
        {
            "mkdocs.yml": "site_name: Demo\nplugins: [headingcase]\n",
            "docs/index.md": "# Bad Heading\n## Fine\n",
        }
    )
    result = project.mkdocs("--strict")
    assert (result.status, "auto chose" in result.text) == (0, True)
    assert project.write({"headingcase.toml": 'style = "sentence"'}).mkdocs().places == [
        "docs/index.md:1"
    ]


def test_another_language_is_skipped_and_said_once(project):
    project.write({"mkdocs.yml": mkdocs_yml("theme: {name: mkdocs, language: de}")})
    result = project.write(
        {"docs/index.md": "# Bad Heading\n", "docs/a.md": "# Bad Heading\n"}
    ).mkdocs()
    assert (result.places, result.text.count("2 pages not in English")) == ([], 1)


def test_dirty_builds_see_the_whole_site(project):
    project.write(
        {
            "mkdocs.yml": mkdocs_yml(),
            "docs/a.md": "# Using Copper Quay\n",
            "docs/b.md": "# Bad Heading\n",
        }
    )
    assert project.mkdocs().places == ["docs/a.md:1", "docs/b.md:1"]
    project.write({"docs/c.md": "Buy from Copper Quay, or ask Copper Quay.\n" * 3})
    assert project.mkdocs("--dirty").places == ["docs/b.md:1"]


def test_serve_reports_afresh_on_each_rebuild(project):
    config = mkdocs_yml(options="style: sentence, severity: error, baseline: meta/b.json")
    project.write(
        {"mkdocs.yml": config, "docs/index.md": "# Bad Heading\n", "headingcase.toml": ""}
    )
    accepted = '{"version": 2, "auto": {}, "accepted": [{"path": "../docs/index.md", "text": "Bad Again"}]}'
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    command = [sys.executable, "-m", MKDOCS, "serve", "--livereload", "-t", "mkdocs", "-a", address]
    lines = queue.Queue()

    def next_build(files):
        """Saves again while nothing happens: the watcher may not have started yet."""
        seen = ""
        for _ in range(60):
            project.write(files)
            with suppress(queue.Empty):
                # Not "Documentation built in 0.05 seconds": the host drops a message that repeats.
                while not re.search("Serving on|Reloading browsers", seen):
                    seen += lines.get(timeout=2)
                return seen
        pytest.fail(seen)

    def settles_on(files, places):
        """Builds for earlier saves may still be coming in."""
        builds = (re.findall(r"docs/index.md:\d", next_build(files)) for _ in range(30))
        return places in builds

    with subprocess.Popen(command, cwd=project.root, stderr=subprocess.PIPE, text=True) as server:
        reader = threading.Thread(target=lambda: [lines.put(line) for line in server.stderr])
        reader.start()
        try:
            assert settles_on({}, ["docs/index.md:1"])
            assert settles_on({"docs/index.md": "# Fine\n\n## Bad Again\n"}, ["docs/index.md:3"])
            assert settles_on({"headingcase.toml": 'names = ["Bad Again"]'}, [])
            assert settles_on({"headingcase.toml": ""}, ["docs/index.md:3"])
            assert settles_on({"meta/b.json": accepted}, [])
        finally:
            server.kill()
            reader.join()


@pytest.mark.parametrize(
    "added",
    [
        'append("pymdownx.snippets")\n    config.mdx_configs["pymdownx.snippets"] = OPTIONS',
        "append(SnippetExtension(**OPTIONS))",
    ],
    ids=["by name", "as an object"],
)
def test_an_extension_that_a_hook_adds(project, added):
    hook = f"""from pymdownx.snippets import SnippetExtension
OPTIONS = {{"base_path": ["parts"]}}
def on_config(config):
    config.markdown_extensions.{added}
"""
    files = {"docs/index.md": '# Top\n\n--8<-- "a.txt"\n', "parts/a.txt": "## Bad Heading\n"}
    project.write({"mkdocs.yml": mkdocs_yml("hooks: [hook.py]"), "hook.py": hook, **files})
    result = project.mkdocs()
    assert result.places == project.places("--build") == ["parts/a.txt:1"]
    assert "headingcase check --fix --build" in result.text
