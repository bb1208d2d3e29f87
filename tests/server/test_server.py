"""The real server process, through pytest-lsp's client."""

import ast
import asyncio
import os
import sys
from collections import Counter

import pytest
import pytest_lsp
from lsprotocol import types

from tests.project import conf, mkdocs_yml, needs_links, posix_only, title

pytestmark = pytest.mark.asyncio

SITE = {"mkdocs.yml": mkdocs_yml(), "docs/a.md": "# Fine\n", "docs/b.md": "# Fine\n"}
QUAY, NAMES = "# Leaving Tarnwick Quay\n", 'names = ["Tarnwick Quay"]\n'
PROSE = "We moor at Tarnwick Quay. Later we leave Tarnwick Quay.\n" * 12


class Editor:
    def __init__(self, client, project):
        self.client, self.project, self.texts = client, project, {}
        self.root, self.versions = project.root, Counter()

    def uri(self, name):
        return (self.root / name).as_uri()

    async def type(self, name, text=None):
        """Opens the file if need be, and waits for its diagnostics."""
        uri, text = self.uri(name), self.project.read(name) if text is None else text
        self.client.diagnostics.clear()
        self.versions[name] += 1
        if name in self.texts:
            change = types.TextDocumentContentChangeWholeDocument(text)
            document = types.VersionedTextDocumentIdentifier(version=self.versions[name], uri=uri)
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(document, [change])
            )
        else:
            item = types.TextDocumentItem(uri, "markdown", 1, text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        self.texts[name] = text
        await self.published()
        await self.hover(name, 0, 0)  # By its answer, any message has arrived too.
        return self.marked(name)

    async def published(self):
        async with asyncio.timeout(60):
            while len(self.client.diagnostics) < len(self.texts):
                await asyncio.sleep(0.01)

    def marked(self, name):
        ranges = (each.range for each in self.client.diagnostics[self.uri(name)])
        return [(each.start.line, each.start.character, each.end.character) for each in ranges]

    async def close(self, name):
        self.client.diagnostics.clear()
        document = types.TextDocumentIdentifier(self.uri(name))
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(document))
        await self.published()
        del self.texts[name]

    async def hover(self, name, line, character):
        document = types.TextDocumentIdentifier(self.uri(name))
        params = types.HoverParams(document, types.Position(line, character))
        return await self.client.text_document_hover_async(params)

    async def actions(self, name, line, only=None, end=None):
        span = types.Range(types.Position(line, 0), types.Position(*end or (line, 0)))
        document, context = (
            types.TextDocumentIdentifier(self.uri(name)),
            types.CodeActionContext([], only),
        )
        found = await self.client.text_document_code_action_async(
            types.CodeActionParams(document, span, context)
        )
        return {action.title: action for action in found}

    async def apply(self, action):
        for uri, edits in action.edit.changes.items():
            name = uri.removeprefix(self.root.as_uri() + "/")
            text = self.texts.get(name, self.project.read(name))
            for edit in edits:
                lines = text.splitlines(keepends=True)
                start, end = (
                    len("".join(lines[: at.line])) + at.character
                    for at in (edit.range.start, edit.range.end)
                )
                text = text[:start] + edit.new_text + text[end:]
            await self.type(name, text)


@pytest_lsp.fixture(
    config=pytest_lsp.ClientServerConfig([sys.executable, "-m", "headingcase", "server"])
)
async def client(lsp_client: pytest_lsp.LanguageClient):
    yield
    await lsp_client.shutdown_session()


async def start(client, project, files, encoding="utf-16", workspace=None):
    general = types.GeneralClientCapabilities(position_encodings=[encoding])
    await client.initialize_session(
        types.InitializeParams(types.ClientCapabilities(general=general, workspace=workspace))
    )
    return Editor(client, project.write(files))


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 11), ("utf-16", 9), ("utf-32", 8)])
async def test_unsaved_text_in_the_client_s_encoding(client, project, encoding, column):
    editor = await start(client, project, SITE, encoding)
    assert await editor.type("docs/a.md") == []
    assert await editor.type("docs/a.md", "Text.\r\n\r\n# 🚀 Bad Heading\r\n") == [
        (2, column, column + 7)
    ]
    assert '"Heading" is ordinary' in (await editor.hover("docs/a.md", 2, column)).contents.value
    assert await editor.hover("docs/a.md", 0, 1) is None


async def test_a_doubt_is_a_hint_with_both_remedies_and_both_sides(client, project):
    editor = await start(client, project, SITE)
    assert await editor.type("docs/a.md", "# Zorblax Cloud\n") == [(0, 10, 15)]
    (hint,) = client.diagnostics[editor.uri("docs/a.md")]
    assert hint.severity == types.DiagnosticSeverity.Hint
    actions = await editor.actions("docs/a.md", 0)
    assert {'Change to "Zorblax cloud"', 'Declare "Zorblax Cloud" a name'} <= actions.keys()
    assert await editor.actions("docs/a.md", 0, ["source.fixAll"]) == {}
    hover = (await editor.hover("docs/a.md", 0, 10)).contents.value
    here = hover.partition('In this heading:\n"Cloud" is in doubt')[2]
    assert ("lowercases it in 0" in here, "spelt like a name" in here) == (True, True)


async def test_a_word_such_as_the_is_not_offered_as_a_name(client, project):
    editor = await start(client, project, SITE)
    await editor.type("docs/a.md", "# Sanding The Edges\n")
    actions = await editor.actions("docs/a.md", 0)
    assert ('Declare "Edges" a name' in actions, 'Declare "The" a name' in actions) == (True, False)


async def test_a_navigation_file_and_the_baseline(client, project):
    config = mkdocs_yml("nav:", "- Old Slip: a.md", options="style: sentence, baseline: b.json")
    project.write({**SITE, "mkdocs.yml": config}).run("baseline")
    editor = await start(client, project, {})
    assert await editor.type("mkdocs.yml") == []
    assert await editor.type("mkdocs.yml", config + "- New Slip: b.md\n") == [(5, 6, 10)]


async def test_new_prose_and_settings_update_other_pages(client, project):
    editor = await start(client, project, {**SITE, "docs/a.md": "# Leaving Tarnwick Quay\n"})
    assert len(await editor.type("docs/a.md")) == 2
    await editor.type("docs/b.md", PROSE)
    assert editor.marked("docs/a.md") == []
    await editor.type("docs/b.md", "")
    assert len(editor.marked("docs/a.md")) == 2
    project.write({"headingcase.toml": 'names = ["Tarnwick Quay"]'})
    assert await editor.type("docs/a.md") == []


@pytest.mark.parametrize(
    "title",
    [
        'Change to "Leaving copper quay"',
        'Declare "Copper Quay" a name',
        "Keep this heading",
        "Fix all headings in this file",
    ],
)
async def test_each_quick_fix_clears_the_finding(client, project, title):
    editor = await start(client, project, SITE)
    await editor.type("docs/a.md", "# Top\n\n## Leaving Copper Quay\n")
    await editor.apply((await editor.actions("docs/a.md", 2))[title])
    assert editor.marked("docs/a.md") == []


async def test_a_name_is_declared_in_the_unsaved_settings(client, project):
    editor = await start(client, project, {**SITE, "docs/a.md": "# Bad Heading\n"})
    await editor.type("mkdocs.yml", "plugins:\r\n- headingcase:\r\n    style: sentence")
    await editor.type("docs/a.md")
    await editor.apply((await editor.actions("docs/a.md", 0))['Declare "Heading" a name'])
    assert editor.texts["mkdocs.yml"].endswith('sentence\r\n    names: ["Heading"]')


async def test_a_name_that_cannot_be_declared_says_what_to_add(client, project):
    files = {"conf.py": conf("headingcase_names = load()"), "index.rst": title("Bad Heading")}
    editor = await start(client, project, files)
    await editor.type("index.rst")
    action = (await editor.actions("index.rst", 0))['Declare "Heading" a name']
    command = ast.literal_eval(action.command)  # lsprotocol's client turns the object into text.
    await client.workspace_execute_command_async(
        types.ExecuteCommandParams(command["command"], command["arguments"])
    )
    assert client.messages[-1].message.endswith('headingcase_names = ["Heading"]')


async def test_a_fix_takes_the_marker_along(client, project):
    index = title("Top") + ".. include:: a.rst\n   :start-after: Bad Heading\n"
    editor = await start(
        client, project, {"conf.py": conf(), "index.rst": index, "a.rst": title("Bad Heading")}
    )
    await editor.type("a.rst")
    (action,) = (await editor.actions("a.rst", 0, ["source.fixAll"])).values()
    await editor.apply(action)
    assert editor.texts["index.rst"] == index.replace("Heading", "heading")


async def test_a_fix_takes_links_and_translations_along(client, project):
    old, catalog = "Sanding The Edges", "locales/de/LC_MESSAGES/a.po"
    quotes = {"index.rst": f":doc:`{old} <a>`\n", catalog: f'msgid "{old}"\nmsgstr "a"\n'}
    editor = await start(client, project, {"conf.py": conf(), "a.rst": title(old), **quotes})
    await editor.type("a.rst")
    (action,) = (await editor.actions("a.rst", 0, ["source.fixAll"])).values()
    await editor.apply(action)
    assert ["Sanding the edges" in editor.texts[name] for name in quotes] == [True, True]


async def test_a_fix_that_moves_an_anchor_warns_and_does_not_run_on_saving(client, project):
    slugify = (
        "markdown_extensions: [toc: {slugify: !!python/object/apply:pymdownx.slugs.slugify {}}]"
    )
    editor = await start(client, project, {**SITE, "mkdocs.yml": mkdocs_yml(slugify)})
    await editor.type("docs/a.md", "# Bad Heading\n\n## Bad Heading Too {#own}\n")
    assert "Warning: its anchor would change" in next(iter(await editor.actions("docs/a.md", 0)))
    (action,) = (await editor.actions("docs/a.md", 0, ["source.fixAll"])).values()
    await editor.apply(action)
    assert editor.texts["docs/a.md"] == "# Bad Heading\n\n## Bad heading too {#own}\n"


async def test_bad_settings_are_shown_once_and_other_sites_go_on(client, project):
    files = {f"{site}/{name}": text for site in "xy" for name, text in SITE.items()}
    editor = await start(
        client, project, files | {"x/mkdocs.yml": mkdocs_yml(options="style: curly")}
    )
    for text in ("# Bad\n", "# Bad Heading\n"):
        assert await editor.type("x/docs/a.md", text) == []
    assert await editor.type("y/docs/a.md", "# Bad Heading\n") == [(0, 6, 13)]
    assert ['"curly" is not a style' in each.message for each in client.messages] == [True]
    await editor.type("x/mkdocs.yml", mkdocs_yml())
    assert editor.marked("x/docs/a.md") == [(0, 6, 13)]


async def test_a_half_typed_page_option_and_a_new_page(client, project):
    editor = await start(client, project, SITE)
    await editor.type("docs/a.md")
    assert (
        await editor.type("docs/a.md", "---\nheadingcase: {style: head}\n---\n# Bad heading") == []
    )
    assert await editor.type(
        "docs/a.md", "---\nheadingcase: {style: headline}\n---\n# Bad heading"
    ) == [(3, 6, 13)]
    project.write({"docs/new.md": "# Bad Heading\n"})
    assert await editor.type("docs/new.md") == [(0, 6, 13)]


async def test_a_keystroke_finds_a_new_page_with_no_file_event(client, project):
    editor = await start(client, project, SITE)
    assert await editor.type("docs/a.md", QUAY)
    project.write({"docs/new.md": PROSE})
    assert await editor.type("docs/a.md", QUAY + "x") == []


async def test_an_idle_editor_is_told_of_a_change_on_the_disk(client, project):
    editor = await start(client, project, SITE | {"docs/a.md": QUAY})
    assert await editor.type("docs/a.md")
    project.write({"docs/b.md": PROSE})
    async with asyncio.timeout(60):
        while editor.marked("docs/a.md"):
            await asyncio.sleep(0.05)


async def test_saving_and_a_file_event_each_start_a_check(client, project):
    editor = await start(client, project, SITE)
    await editor.type("docs/a.md")
    saved = types.DidSaveTextDocumentParams(types.TextDocumentIdentifier(editor.uri("docs/a.md")))
    client.text_document_did_save(saved)
    async with asyncio.timeout(30):
        await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)
        client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([]))
        await client.wait_for_notification(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)


async def test_an_open_conf_py_counts_once_it_is_saved(client, project):
    editor = await start(client, project, {"conf.py": conf(), "index.md": QUAY})
    await editor.type("index.md")
    await editor.type("conf.py", conf(f"headingcase_{NAMES}"))
    assert editor.marked("index.md")
    project.write({"conf.py": editor.texts["conf.py"]})
    assert await editor.type("index.md") == []


async def test_closing_a_file_drops_its_unsaved_text(client, project):
    editor = await start(client, project, SITE | {"docs/a.md": QUAY})
    await editor.type("docs/b.md", PROSE)
    assert await editor.type("docs/a.md") == []
    await editor.close("docs/b.md")
    assert len(editor.marked("docs/a.md")) == 2


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 9), ("utf-16", 7)])
async def test_a_bom_counts_in_positions(client, project, encoding, column):
    editor = await start(client, project, SITE, encoding)
    page = "\ufeff# Bad Heading\n\n## Bad Slip\n"
    assert await editor.type("docs/a.md", page) == [(0, column, column + 7), (2, 7, 11)]
    assert await editor.hover("docs/a.md", 0, column - 1) is None
    assert (await editor.hover("docs/a.md", 0, column + 6)).range.start.character == column


@pytest.mark.parametrize(
    ("title", "name", "old", "new"),
    [
        ('Change to "Bad heading"', "docs/a.md", "Heading", "heading"),
        ("Keep this heading", "docs/a.md", "## Bad", "<!-- headingcase: keep -->\r\n\r\n## Bad"),
        ('Declare "Heading" a name', "headingcase.toml", '"A"', '"A", "Heading"'),
    ],
)
async def test_edits_keep_a_bom_and_crlf(client, project, title, name, old, new):
    texts = {
        "docs/a.md": "\ufeff## Bad Heading\r\n",
        "headingcase.toml": '\ufeffnames = ["A"]\r\n',
    }
    editor = await start(client, project, SITE | texts)
    await editor.type("headingcase.toml")
    await editor.type("docs/a.md")
    await editor.apply((await editor.actions("docs/a.md", 0))[title])
    assert editor.texts == texts | {name: texts[name].replace(old, new)}


async def test_an_editor_opens_a_closed_file_without_its_bom(client, project):
    files = {"headingcase.toml": '\ufeffstyle = "sentence"\r\n', "a.md": "# Bad Heading\n"}
    editor = await start(client, project, files | {"b.md": "\ufeff[Bad Heading](a.md)\n"})
    await editor.type("a.md")
    actions = await editor.actions("a.md", 0)
    (link,) = actions['Change to "Bad heading"'].edit.changes[editor.uri("b.md")]
    ((line,),) = actions['Declare "Heading" a name'].edit.changes.values()
    assert (link.range.start.character, line.new_text) == (5, 'names = ["Heading"]\r\n')


@pytest.mark.parametrize("is_open", [False, True])
async def test_a_conf_py_in_latin_1(client, project, is_open):
    text = "# -*- coding: latin-1 -*-\n" + conf("project = 'Café'")
    files = {"conf.py": text.encode("latin-1"), "index.rst": title("Bad Heading")}
    editor = await start(client, project, files)
    if is_open:
        await editor.type("conf.py", text)
    await editor.type("index.rst")
    actions = await editor.actions("index.rst", 0)
    assert {"Keep this heading", 'Declare "Heading" a name'} < actions.keys()
    await editor.apply(actions['Change to "Bad heading"'])
    assert editor.marked("index.rst") == []


LINKED = {"docs/a.md": "# Bad Heading\n", "docs/b.md": "[Bad Heading](a.md)\n"}


async def test_edits_carry_the_version_of_each_open_file(client, project):
    edits = types.WorkspaceEditClientCapabilities(document_changes=True)
    workspace = types.WorkspaceClientCapabilities(workspace_edit=edits)
    editor = await start(client, project, SITE | LINKED, workspace=workspace)
    await editor.type("docs/a.md")
    await editor.type("docs/a.md")
    edit = (await editor.actions("docs/a.md", 0))['Change to "Bad heading"'].edit
    versions = {
        each.text_document.uri: each.text_document.version for each in edit.document_changes
    }
    assert versions == {editor.uri("docs/a.md"): 2, editor.uri("docs/b.md"): None}
    assert edit.changes is None


@needs_links
async def test_edits_go_through_the_link_that_the_client_used(client, project):
    editor = await start(client, project, SITE | LINKED)
    editor.root = project.root.parent / "link"
    editor.root.symlink_to(project.root)
    await editor.type("docs/a.md")
    actions = await editor.actions("docs/a.md", 0)
    assert set(actions['Change to "Bad heading"'].edit.changes) == set(map(editor.uri, LINKED))
    assert set(actions['Declare "Heading" a name'].edit.changes) == {editor.uri("mkdocs.yml")}


async def test_edits_spell_a_folder_as_the_client_does(client, project):
    editor = await start(client, project, SITE | LINKED)
    # VS Code writes the drive "C:" as "c%3A". A needless escape shows the same on any system.
    top = project.root.as_uri().removesuffix("project") + "%70roject"
    editor.uri = lambda name: f"{top}/{name}"
    await editor.type("docs/a.md")
    actions = await editor.actions("docs/a.md", 0)
    assert set(actions['Change to "Bad heading"'].edit.changes) == set(map(editor.uri, LINKED))


@needs_links
async def test_one_file_that_is_open_under_two_names(client, project):
    editor = await start(client, project, SITE)
    (project.root / "link.md").symlink_to("docs/a.md")
    await editor.type("link.md", "# Bad Heading\n")
    await editor.type("docs/a.md", "\n# Bad Heading\n")
    assert (editor.marked("link.md"), editor.marked("docs/a.md")) == ([(0, 6, 13)], [(1, 6, 13)])
    action = (await editor.actions("link.md", 0))['Change to "Bad heading"']
    assert set(action.edit.changes) == {editor.uri("link.md")}
    await editor.close("docs/a.md")
    assert await editor.type("link.md", "# Bad Slip\n") == [(0, 6, 10)]


async def test_the_end_of_a_range_is_exclusive(client, project):
    editor = await start(client, project, SITE)
    await editor.type("docs/a.md", "# Bad Heading\n## Bad Slip\n")
    first, second = 'Change to "Bad heading"', 'Change to "Bad slip"'
    for end, wanted in [((0, 0), {first}), ((1, 0), {first}), ((1, 1), {first, second})]:
        assert (await editor.actions("docs/a.md", 0, end=end)).keys() & {first, second} == wanted


async def test_fix_all_has_a_kind_of_its_own(client, project):
    editor = await start(client, project, SITE | LINKED)
    await editor.type("docs/a.md")
    own = "source.fixAll.headingcase"
    for only, is_offered in [(own, 1), ("source", 1), ("source.fix", 0), ("source.fixAll.x", 0)]:
        actions = await editor.actions("docs/a.md", 0, [only])
        assert [each.kind for each in actions.values()] == [own] * is_offered


@posix_only("shell script to stand in for git")
async def test_git_does_not_get_the_standard_input(project):
    git = '#!/bin/sh\ncat > "$0.input"\n'
    project.write(SITE | {".gitignore": "b.md", "../bin/git": git})
    (folder := project.root.parent / "bin").joinpath("git").chmod(0o755)
    path = f"{folder}{os.pathsep}{os.environ['PATH']}"
    project.run("check", process=True, env={"PATH": path}, input="a message")
    assert (folder / "git.input").read_text() == ""
