"""The words of a heading: their roles, how the site uses them, and the evidence on each."""
