"""Finds the titles in a text that a user gives to `convert`, with no parser library."""
