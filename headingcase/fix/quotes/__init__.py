"""Finds what quotes the headings of a fix. `engine/vetting.py` finds the include markers."""
