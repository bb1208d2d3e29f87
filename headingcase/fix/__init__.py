"""Writes to the user's files: heading fixes, keep comments and settings."""
