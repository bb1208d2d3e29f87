"""Reads the pages of a site, and puts them together for judging."""
