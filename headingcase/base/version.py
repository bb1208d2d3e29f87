"""Facts about this release."""

VERSION = "0.4.0"
OLDEST = {"python": "3.11", "sphinx": "7.4", "mkdocs": "1.6", "jupyter-book": "1.0"}
"""The oldest versions that the plugins run on."""


def manual_page(name: str) -> str:
    """The address of a page of the manual. Empty if the package was built with no links."""
    from importlib.metadata import distributions

    own = distributions(name="headingcase")
    links = (link for each in own for link in each.metadata.get_all("Project-URL", []))
    index = next((each for each in links if each.startswith("Documentation, ")), "")
    return index.removeprefix("Documentation, ").replace("index.md", f"{name}.md")
