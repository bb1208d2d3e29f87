"""What each Sphinx extension means for reading a site. `registry.py` lists them."""
