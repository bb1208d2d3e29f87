"""Sphinx's directives, which mean the same in reStructuredText and in MyST."""
