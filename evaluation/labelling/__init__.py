"""Labels the headings of a site, without looking at what headingcase reports."""
