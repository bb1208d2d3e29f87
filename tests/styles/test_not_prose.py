import pytest

from headingcase import convert

UNREAD = {
    "placeholder": "## show NAME",
    "option": "## prune --dead branches",
    "argument": "## prune <branch>",
    "prompt": "## $ make install",
    "a line of code": "## trellis prune dead\n\n```\n$ trellis prune --all\n```\n\nUse Trellis, and Trellis.",
    "in the section's code": "## key export\n\n```\nvault key export FILE\n```",
    "subcommands": "## zorb add\n## zorb drop\n## zorb list\n\n`add`, `drop` and `list`",
    "signature": "## await pump.start(speed)",
    "arguments": "## notify(self, event, level)",
    "c signature": "## static int open_valve(struct pump *pump, int speed)",
    "return type": "## fn start(speed: u8) -> bool",
    "declaration": "## struct pump",
    "key and section": "## [oven] timer",
    "key and value": "## timer = five minutes",
    "yaml key": "## restart: always",
    "exception": "## ValueError: the Valve is already open",
    "level": "## ERROR! no Hosts matched",
    "compiler": "## error[E0382]: use of Moved value",
    "quoted message": '## "the Disk is full"',
    "repeated in code": "## Valve is already open\n\n```\nValve is already open\n```",
    "ellipsis": "# How\n\n## …sharpen a Spade?",
    "endpoint": "## GET /users/{id} endpoint",
    "list": "## flatten and zorble\n\n`flatten`, `zorble`",
}


@pytest.mark.parametrize("style", ["sentence", "headline", "chicago-headline", "hctc"])
@pytest.mark.parametrize("page", UNREAD.values(), ids=UNREAD)
def test_unread_while_a_careless_sibling_is_reported(project, style, page):
    project.write({"a.md": f"{page}\n\n## watering plants\n"})
    assert [finding.text for finding in project.check(style=style)] == ["watering plants"]


def test_a_command_that_names_its_file(project):
    project.write({"zorb_water.md": "# zorb water\n", "getting-started.md": "# getting started\n"})
    project.write({"release-notes.md": "# release notes\n", "z.md": "Use Zorb, and trust Zorb.\n"})
    assert project.expected(style="headline") == ["Getting Started", "Release Notes"]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("# Setting the timeout option\n\nUse `timeout`.", "Setting the timeout Option"),
        ("# Setting the timeout option", "Setting the Timeout Option"),
        ("# Using media, data, and text\n\n`r.media` `r.data` `r.text`", ""),
        ("# The Enable Register (mie)\n\n`mie`. Set the Mie bit.", ""),
        ("# Cascading save-update\n\nSet `save-update` for save-update.", ""),
        ("# Using Ansible-lint\n\n`ansible-lint`", ""),
        ("# prune(1) -- cut dead wood", "prune(1) -- Cut Dead Wood"),
        ("# Seeing ValueError: the valve is open", ""),
        ("# Waiting 20 ps for results", "Waiting 20 ps for Results"),
        ("# Growing *Escherichia coli* at home", "Growing Escherichia coli at Home"),
        ("# Install\n\n## with pip\n\n## with conda", ""),
    ],
)
def test_identifiers_within_a_heading(project, page, expected):
    assert project.write({"a.md": page}).expected(style="headline") == (
        [expected] if expected else []
    )


@pytest.mark.parametrize(
    ("style", "before", "after"),
    [
        ("headline", "Setting it up", "Setting It Up"),
        ("headline", "Cookies when simulating requests", "Cookies When Simulating Requests"),
        ("headline", "Tools that help import/export jobs", "Tools That Help Import/Export Jobs"),
        ("headline", "Building docs using containers", "Building Docs Using Containers"),
        ("headline", "Logging in to a server", "Logging In to a Server"),
        ("headline", "Logging in plain text", "Logging in Plain Text"),
        ("headline", "Running out of space over time", "Running Out of Space over Time"),
        ("headline", "What to do if calls fail", "What to Do if Calls Fail"),
        ("springer-headline", "Cookies when simulating", "Cookies when Simulating"),
        ("chicago-headline", "Write it once. then run", "Write It Once. Then Run"),
    ],
)
def test_a_fix_finishes_the_job(style, before, after):
    assert convert(before, style) == after


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("headline", "Setting up a Mirror when Using import/export"),
        ("chicago-headline", "Write It quickly. Run It on Github"),
        ("chicago-headline", "Out of Disk? a Guide"),
    ],
)
def test_words_that_only_a_fix_touches_are_not_reported(style, text):
    assert convert(text, style) == text


@pytest.mark.parametrize(
    ("text", "sentence", "headline"),
    [
        ("SEE ALSO", "See also", "See Also"),
        (
            "USING THE REST API ON LINUX",
            "Using the REST API on Linux",
            "Using the REST API on Linux",
        ),
        ("WHAT'S NEW IN GITHUB", "What's new in GitHub", "What's New in GitHub"),
        ("FAQ", "FAQ", "FAQ"),
        ("HTTP XYZZY", "HTTP XYZZY", "HTTP XYZZY"),
        ("Do NOT Panic", "Do NOT panic", "Do NOT Panic"),
    ],
)
def test_all_caps(text, sentence, headline):
    assert convert(text, "sentence", all_caps="report") == sentence
    assert convert(text, "headline", all_caps="report") == headline
    assert not text.isupper() or convert(text, "sentence") == text


def test_all_caps_keeps_a_keyword_of_the_code(project):
    project.write({"a.md": "# SELECT STATEMENTS\n\n```\nSELECT 1\n```\n"})
    assert project.expected(style="sentence", all_caps="report") == ["SELECT statements"]
    assert (
        project.run("convert", "SEE ALSO", "--style=sentence", "--all-caps=report").out
        == "See also\n"
    )


def test_a_sentence_among_error_messages(project):
    project.write(
        {"a.md": "# Error Messages\n## Pumps\n### Valve is already open\n# Valve is shut\n"}
    )
    assert project.expected(style="headline") == ["Valve Is Shut"]
