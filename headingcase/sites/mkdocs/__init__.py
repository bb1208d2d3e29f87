"""Sites of MkDocs, ProperDocs and Zensical. Nothing here imports them."""
