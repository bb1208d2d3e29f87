"""Loads a site, reconciles it with its host, judges it and applies the baseline.

The package is not called `check`, since `headingcase.check` is the public function.
"""
