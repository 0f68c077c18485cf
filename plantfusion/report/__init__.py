"""Offline pages, figures and tables."""

from plantfusion.report.pages import write_page

__all__ = ["write_page"]
