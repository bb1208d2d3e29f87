"""All that is only there for speed: the stored results, and the worker processes."""
