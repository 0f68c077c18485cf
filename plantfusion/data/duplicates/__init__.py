"""Finding copies and repeat shots, from the pixels alone and with no downloaded weights."""

from plantfusion.data.duplicates.grouping import group_photos
from plantfusion.data.duplicates.search import find_links

__all__ = ["find_links", "group_photos"]
