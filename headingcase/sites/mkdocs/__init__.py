"""Reads MkDocs, ProperDocs and Zensical sites, without importing any of those tools."""
