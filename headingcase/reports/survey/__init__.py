"""A survey for the terminal, and as a page. Both say the same things."""
