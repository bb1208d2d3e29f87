"""Edits `conf.py`, `mkdocs.yml` and TOML files, and preserves their comments and layout."""
