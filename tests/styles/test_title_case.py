import pytest

from headingcase import convert


@pytest.mark.parametrize(
    ("style", "before", "after"),
    [
        ("chicago-headline", "a walk-in door-to-door guide", "A Walk-in Door-to-Door Guide"),
        ("chicago-headline", "what it is for", "What It Is For"),
        ("chicago-headline", "Notes - the basics Of it", "Notes - the Basics of It"),
        ("chicago-headline", "GPU-accelerated builds", "GPU-Accelerated Builds"),
        ("chicago-headline", "7 ways To win", "7 Ways to Win"),
        ("chicago-headline", "calling the api from macos", "Calling the API from macOS"),
        ("chicago18-headline", "Life without walls From above", "Life Without Walls from Above"),
        ("headline", "## getting started", "## Getting Started"),
        ("apa-title", "Sharing A folder", "Sharing a Folder"),
        ("apa-title", "What It Comes with", "What It Comes With"),
        ("apa-title", "Learning how To Swim", "Learning How to Swim"),
        ("ap-title", "Mail To Your Team", "Mail to Your Team"),
        ("ap-title", "What It Is for", "What It Is For"),
        ("mla-title", "Wait until Dark because We Can", "Wait until Dark Because We Can"),
        ("headline", "Installing On Windows", "Installing on Windows"),
        ("hctc", "log in. then sign out, i said", "Log In. Then Sign Out, I Said"),
        ("hctc", "git and npm on gpt-4 or s3", "git and npm on GPT-4 or S3"),
        ("headline", "Option A And Option B", "Option A and Option B"),
        ("hctc", "notes: From a PhD", "Notes: from a PhD"),
    ],
)
def test_converts(style, before, after):
    assert convert(before, style) == after


@pytest.mark.parametrize(
    ("style", "text"),
    [
        ("chicago-headline", "Papers by van Rossum et al"),
        ("chicago-headline", "The --dry-run Flag for .env and k-means"),
        ("chicago-headline", "Both pre- and Post-processing"),
        ("chicago-headline", "The ﬁrst ßtep"),
        ("chicago-headline", 'Understanding "The Slow Path"'),
        ("chicago-headline", "What It Is For, and Why"),
        ("chicago-headline", "Installing with pip"),
        ("headline", "Browser Add-ons and Their Trade-offs"),
        ("headline", "Timeouts of 10 ms or a Few μs"),
        ("headline", "Q and A Session"),
        ("headline", "DNS A Records"),
        ("headline", "When Node A Fails"),
        ("apa-title", "Option A Explained"),
        ("apa-title", "From A to Z"),
        ("apa-title", "What It Is for"),
        ("apa-title", "The Built-In Server"),
        ("ap-title", "Things to Look For First"),
        ("ieee-title", "Running As Root"),
        ("springer-headline", "What It Is for"),
        ("headline", "How To Switch the Lights On Early"),
    ],
)
def test_leaves_alone(style, text):
    assert convert(text, style) == text


@pytest.mark.parametrize(
    "title",
    [
        "Signing In with GitHub",
        "Signing In Users",
        "Trouble Logging In to a Server",
        "Logging In, Step by Step",
        "Setting Up a Server",
        "When It Shuts Down at Night",
        "Signed Out by Mistake",
        "Turning On the Cache",
        "Logging in Python",
        "Logs on Disk",
        "Code Signing in Practice",
        "Performance Tuning in Practice",
    ],
)
def test_hctc_knows_a_particle_after_each_form_of_its_verb(title):
    assert convert(title.lower(), "hctc") == title
    assert convert(title.title(), "hctc") == title


def test_hctc_has_a_capital_in_doubt_where_it_may_be_a_particle(project):
    project.write({"a.md": "# Logging In Users\n"})
    assert [each.doubt for each in project.check(style="hctc", doubts="list")] == [True]


def test_hctc_spells_every_required_name():
    names = """Ansible API APIs AWS ChatGPT Cloudflare CSS CSS3 ECMAScript Facebook Figma GitHub GitLab
        Google GPT-4 GraphQL HcTc HTML HTML5 Java JavaScript jQuery JSON JWT Kubernetes Linux LLM
        MacBook macOS Microsoft MySQL Netflix Next.js Node.js npm OAuth OpenAI PostgreSQL Redis RFC S3
        SQLite SSH TCP Terraform TypeScript UDP URL USB Vercel Vue.js WASM WebAssembly YouTube"""
    for name in names.split():
        assert convert(f"try {name.lower()} now", "hctc") == f"Try {name} Now"


def test_minor_words(project):
    project.write({"a.md": "# Results Qua Results\n"})
    assert project.expected(style="headline", minor_words=["qua"]) == ["Results qua Results"]


def test_an_unknown_word_is_in_doubt_without_a_cue_in_the_site(project):
    page = "".join(f"# Using {each}\n" for each in ["zorbl", "blarg and zorbl", "frobl"])
    project.write({"a.md": page + "\n`zorbl`\n", "b.md": "`zorbl`", "c.md": "`zorbl`"})
    found = project.check(style="headline", doubts="list")
    assert [(each.text, each.doubt) for each in found][-1:] == [("Using frobl", True)]
    assert "Using zorbl" not in [each.text for each in found]


def test_a_compound_is_english_unless_the_code_has_it(project):
    project.write({"a.md": "# Using real-time Clocks\n", "b.md": "Set a real-time clock.\n"})
    assert project.expected(style="headline") == ["Using Real-Time Clocks"]
    assert project.write({"b.md": "Set `real-time`.\n"}).expected(style="headline") == []


def test_a_name_that_opens_sentences_in_lowercase(project):
    project.write(
        {"a.md": "# Using marshmallow\n\nmarshmallow is small. marshmallow has fields.\n"}
    )
    assert project.expected(style="headline") == []


@pytest.mark.parametrize(
    ("text", "names", "after"),
    [
        ("github's runners", ["GitHub"], "GitHub's Runners"),
        ("read The docs hosting", ["Read the Docs", "Docs"], "Read the Docs Hosting"),
        ("Nginx First", ["nginx"], "nginx First"),
        ("The Rest of the rest", ["REST"], "The Rest of the Rest"),
        ("see github.com now", ["GitHub"], "See github.com Now"),
        ("using .net and c#", [".NET", "C#"], "Using .NET and C#"),
        ("the cafe\u0301 noir menu", ["Café NOIR"], "The Cafe\u0301 NOIR Menu"),
    ],
)
def test_configured_names(text, names, after):
    assert convert(text, "chicago-headline", names) == after


def test_a_coined_adjective_is_no_lowercase_name(project):
    project.write({"a.md": "# Get filterable Fields\n\nSome are filterable.\n"})
    assert project.expected(style="headline") == ["Get Filterable Fields"]


def test_code_does_not_make_a_proper_noun_lowercase(project):
    project.write({"a.md": "# Building on linux\n", "b.md": "Set `linux`.\n"})
    assert project.expected(style="headline") == ["Building on Linux"]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("the vs.", "The Vs."),
        ("cleaning the kettle (tm) filter", "Cleaning the Kettle (tm) Filter"),
    ],
)
def test_a_fix_settles_and_keeps_what_markdown_makes_a_sign_of(before, after):
    assert convert(before, "ap-title") == after == convert(after, "ap-title")
