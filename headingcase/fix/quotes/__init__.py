"""Finds what quotes the headings of a fix. `engine/markers.py` finds the include markers."""
