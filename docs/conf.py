project = "headingcase"
extensions = ["myst_parser", "sphinx_headingcase"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
html_theme_options = {"page_width": "1100px"}

headingcase_style = "sentence"
