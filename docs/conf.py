import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent / "_ext"))

project = "headingcase"
extensions = ["myst_parser", "sphinx_headingcase", "settings_reference"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
html_theme_options = {"page_width": "1100px"}

headingcase_style = "sentence"
