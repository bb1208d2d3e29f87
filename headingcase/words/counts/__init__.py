"""Counts how the prose and the code of a section, a page or a site use each word."""
