"""Keeps the titles and headings of a documentation site in one capitalization style."""

from headingcase.api import check, convert
from headingcase.base.errors import HeadingcaseError
from headingcase.model.finding import Finding

__all__ = ["Finding", "HeadingcaseError", "check", "convert"]
