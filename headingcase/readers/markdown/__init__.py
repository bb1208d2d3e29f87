"""CommonMark, MyST and Python-Markdown."""
