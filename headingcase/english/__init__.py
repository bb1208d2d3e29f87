"""Facts about English that depend on no site: word classes, the dictionary, well-known names."""
