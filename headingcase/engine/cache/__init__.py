"""Caches results between runs, without affecting them. Other packages use only `Store`."""
