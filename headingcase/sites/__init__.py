"""Finding a site: its configuration, pages and navigation."""
