"""The data that passes between the layers: headings, pages and findings."""
