"""Edits `conf.py`, `mkdocs.yml` and TOML. Their comments and layout stay."""
