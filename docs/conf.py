import sys
from pathlib import Path

from headingcase.base.version import VERSION

sys.path.insert(0, str(Path(__file__).parent / "_converter"))

project = "headingcase"
release = VERSION
extensions = ["myst_parser", "sphinx_headingcase", "converter_page"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
html_theme = "furo"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_show_copyright = False

headingcase_style = "sentence"
headingcase_names = ["Human-centric Title case"]
