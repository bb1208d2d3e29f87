"""Sphinx sites. Nothing here imports Sphinx."""
