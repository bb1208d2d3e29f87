project = "Allotment"
extensions = ["myst_parser", "sphinx_headingcase"]
exclude_patterns = ["_build"]

headingcase_style = "chicago-headline"
