"""Declares the options, and merges their values from each place that can set them."""
