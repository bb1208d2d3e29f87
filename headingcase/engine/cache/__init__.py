"""Keeps results between runs. It never changes one, and only `Store` is used from outside."""
