"""Changing the case of reported letters, and no other byte."""
