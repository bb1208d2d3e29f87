"""Source text to pages: headings with positions, prose, code and page options."""
