"""Which style a site follows, and what adopting each one would cost."""
