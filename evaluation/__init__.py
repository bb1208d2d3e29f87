"""Tries headingcase on public repositories. None of this is installed with the package."""
