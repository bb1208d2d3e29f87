"""reStructuredText, and the directives that MyST shares with it."""
