"""Findings and surveys as text, JSON, GitHub annotations, SARIF and HTML."""
