"""Limits on input, far above real use. A file that exceeds one is refused with a message."""

PAGE_BYTES = 10_000_000
"""Applies to each file, and to a page together with all that it includes."""

NOTEBOOK_BYTES = 200_000_000
"""A notebook with its outputs. The source of its cells is limited to `PAGE_BYTES`."""

HEADING_CHARACTERS = 2_000
NESTING_DEPTH = 100
"""Quotes, lists, admonitions and directives in a page; lists and mappings in YAML."""

INCLUDE_DEPTH = 30
INCLUDES_PER_PAGE = 5_000
YAML_VALUES = 500_000
"""Counted with every alias expanded."""
