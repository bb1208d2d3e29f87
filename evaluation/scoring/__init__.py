"""Scores the command against the labels."""
