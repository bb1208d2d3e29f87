"""A page whose prose is plainly in another language is not judged. An English page always is."""

import pytest

from tests.project import mkdocs_yml

GERMAN = (
    "Das Boot liegt im Hafen und wird dort jeden Morgen gereinigt. Danach setzen wir die Segel."
)
FOREIGN = {
    "German": f"# Der Mast Und Die Segel\n\n{GERMAN}",
    "Portuguese": "# Como Usar A Chaleira\n\nEncha a chaleira com água fria e ligue o aparelho. "
    "Quando a água ferver, ela desliga sozinha.",
    "Spanish": "# Cómo Regar El Jardín\n\nRiegue las plantas por la mañana y deje que la tierra "
    "se seque antes de volver a regar.",
    "French": "# Préparer Le Jardin\n\nArrosez les plantes le matin et laissez sécher la terre "
    "avant de recommencer. Vous pouvez aussi utiliser une pompe.",
    "French, with English words": "# Tests De Performance\n\nLes mesures montrent que cette "
    "bibliothèque reste rapide même lorsque beaucoup de clients se connectent.",
    "Russian": "# Установка Python Package\n\nСначала установите пакет и затем запустите его снова.",
    "Chinese": "# 安装 Python Package\n\n首先安装这个软件包，然后在终端中运行下面的命令即可开始使用。",
    "Hindi": "# पैकेज Setup Guide\n\nपहले पैकेज स्थापित करें और फिर टर्मिनल में यह आदेश चलाएँ।",
    "stated": "---\nlang: de\n---\n# Erste Schritte",
    "stated, with a code that C# shares": "---\nlang: cs\n---\n# První Kroky",
}
ENGLISH = {
    "a shell page": "---\nlang: sh\n---\n",
    "a C# page": "---\nlang: cs\n---\nCall it twice.",
    "a Perl page": "---\nlang: pl\n---\n",
    "a TypeScript page": "---\nlang: ts\n---\n",
    "packages": "numpy, scipy, sklearn, pytest, mypy, numba, dask, xarray, zarr",
    "bare packages": "numpy scipy sklearn pytest mypy numba dask xarray zarr",
    "people": "Thanks to João Conceição Jürgen Müller Zoë Lefèvre Søren Kjær Łukasz Wójcik",
    "a terse table": "| Flag | Does |\n|-|-|\n" + "| nofork | runs inline, skips chroot |\n" * 9,
    "code": f"```\n{GERMAN}\n```",
    "a quotation": f"In German:\n\n> {GERMAN}",
    "placeholder text": "Lorem ipsum dolor sit amet consectetur adipiscing elit sed eiusmod tempor.",
}


@pytest.mark.parametrize("page", FOREIGN.values(), ids=FOREIGN)
def test_another_language_is_counted_and_left_alone(project, page):
    result = project.write({"a.md": page}).run("check", "--fix", "--style=sentence")
    assert "1 page not in English" in result.text
    assert (result.status, project.read("a.md")) == (0, page)


@pytest.mark.parametrize("text", ENGLISH.values(), ids=ENGLISH)
def test_an_english_page_is_judged(project, text):
    project.write({"a.md": f"{text}\n\n# Sanding The Edges\n"})
    assert project.expected(style="sentence") == ["Sanding the edges"]


@pytest.mark.parametrize("name", ["packages", "bare packages", "people", "a terse table", "code"])
def test_names_are_no_language_even_under_a_heading_of_names(project, name):
    project.write({"a.md": f"# Kubectl And Krew\n\n{ENGLISH[name]}\n"})
    assert project.places("--style=sentence") == ["a.md:1"]


@pytest.mark.parametrize("code", ["sh", "python"])
def test_a_programming_language_leaves_the_language_to_the_site(project, code):
    config = mkdocs_yml("theme: {name: mkdocs, locale: de}")
    project.write({"mkdocs.yml": config, "docs/a.md": f"---\nlang: {code}\n---\n# Bad Heading"})
    assert project.places() == []


@pytest.mark.parametrize(
    ("files", "places"),
    [
        (
            {
                "mkdocs.yml": mkdocs_yml(
                    "nav:",
                    "  - Bad Heading: [Bad Heading: de/a.md]",
                    "  - Bad Heading: [index.md, de/a.md]",
                )
            },
            ["mkdocs.yml:6"],
        ),
        (
            {
                "zensical.toml": '[project]\nsite_name = "x"\nnav = [\n{"Bad Heading" = ["de/a.md"]},\n'
                '{"Bad Heading" = ["index.md", "de/a.md"]}]'
            },
            ["zensical.toml:5"],
        ),
        (
            {
                "mkdocs.yml": mkdocs_yml("  - awesome-nav"),
                "docs/de/.nav.yml": "title: Bad Heading",
                "docs/en/.nav.yml": "title: Bad Heading",
                "docs/en/a.md": "# Top",
                "docs/en/b.md": FOREIGN["German"],
            },
            ["docs/en/.nav.yml:1"],
        ),
    ],
    ids=["nav", "zensical.toml", "folders"],
)
def test_a_label_is_judged_only_if_it_leads_to_some_english_page(project, files, places):
    project.write(files | {"docs/index.md": "# Top", "docs/de/a.md": FOREIGN["German"]})
    assert project.places("--style=sentence") == places
