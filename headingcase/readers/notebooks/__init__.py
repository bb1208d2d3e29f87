"""Markup that stands in the cells of a notebook, or in the comments of a script."""
