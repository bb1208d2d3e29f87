"""Readers for the cells of notebooks and the comments of scripts."""
