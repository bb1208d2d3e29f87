"""What each MkDocs plugin means for reading a site. `registry.py` lists them."""
