"""The names of the styles."""

from headingcase.styles.tables import TITLE_TABLES

TITLE_STYLES = (*TITLE_TABLES, "hctc")
FIXING_STYLES = ("sentence", *TITLE_STYLES)
"""These judge a heading by itself, and can fix it."""
STYLES = ("auto", *FIXING_STYLES, "sentence-first-word", "consistent", "any")
