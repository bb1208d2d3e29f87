"""Finds the text that depends on a heading: links, labels, translations and include markers."""
