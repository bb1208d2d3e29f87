"""Gathers the evidence on a heading and its words. `table.py` has every weight."""
