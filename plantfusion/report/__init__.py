"""Offline HTML pages."""

from plantfusion.report.pages import write_page

__all__ = ["write_page"]
