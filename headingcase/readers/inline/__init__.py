"""The markup within a line."""
