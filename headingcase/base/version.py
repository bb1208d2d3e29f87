VERSION = "0.3.0"
OLDEST = {"python": "3.11", "sphinx": "7.4", "mkdocs": "1.6"}
"""The oldest versions that the plugins run on."""
