"""What any layer may use: errors, limits, paths, globs, and reading and writing files."""
