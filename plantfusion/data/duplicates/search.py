"""Finding the pairs of photos that show the same thing."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from plantfusion.data.cache import PhotoCache
from plantfusion.data.duplicates import candidates
from plantfusion.data.duplicates.keypoints import KEYPOINT, SIDE, Keypoints, detect, match
from plantfusion.data.duplicates.overlay import mismatch
from plantfusion.runtime.console import track
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.threads import thread_map

# Chosen on beans and field potatoes. `docs/benchmarks.md` has the method.
LEAST_VOTES = 7
COPY_VOTES = 12
COPY_MISMATCH = 0.3
_KEPT_IN_MEMORY = 10_000  # photos' keypoints, at 37 kB each


class Link(NamedTuple):
    first: str
    second: str
    """The two photos' digests."""
    votes: int
    copy: bool
    """Whether one was made from the other. If not, they are two shots of one leaf."""


def find_links(rows: pd.DataFrame, cache: PhotoCache) -> list[Link]:
    """Compare each photo with the few most like it, so that the time grows with their number."""
    photos = rows.drop_duplicates("digest").sort_values("digest")
    if len(photos) < 2:
        return []
    search = _Search(list(photos.path), list(photos.digest), cache)
    consecutive = sorted(candidates.consecutive_pairs(search.paths, reach=3))
    key = hashlib.sha256(repr((search.digests, consecutive)).encode()).hexdigest()
    stored = cache.get(f"{key}-links", lambda: json.dumps(search.run(consecutive)).encode())
    return [Link(*link) for link in json.loads(stored)]


class _Search:
    def __init__(self, paths: list[str], digests: list[str], cache: PhotoCache) -> None:
        self.paths, self.digests, self.cache = paths, digests, cache
        self.keypoints = lru_cache(_KEPT_IN_MEMORY)(self._keypoints)

    def run(self, consecutive: list[candidates.Pair]) -> list[Link]:
        count = len(self.paths)
        with _one_thread_each():
            described = thread_map(self._describe, range(count))
            colours = np.stack(list(track(described, "Looking for copies", count)))
        pairs = [
            *candidates.nearest_pairs(candidates.textures(self.keypoints, count), 6),
            *candidates.nearest_pairs(colours, 3),
            *consecutive,
        ]
        unique = sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})
        with _one_thread_each():
            links = track(thread_map(self._compare, unique), "Comparing photos", len(unique))
            return [link for link in links if link]

    def _pixels(self, index: int) -> Pixels:
        return self.cache.pixels(self.paths[index], self.digests[index], (SIDE, SIDE))

    def _keypoints(self, index: int) -> Keypoints:
        key = f"{self.digests[index]}-keypoints"
        stored = self.cache.get(key, lambda: detect(self._pixels(index)).tobytes())
        return np.frombuffer(stored, KEYPOINT)

    def _describe(self, index: int) -> np.ndarray:
        self.keypoints(index)
        return candidates.colours(self._pixels(index))

    def _compare(self, pair: candidates.Pair) -> Link | None:
        first, second = pair
        matches = [match(*map(self.keypoints, pair), mirrored) for mirrored in (False, True)]
        best = max(matches, key=lambda each: each.votes)
        copy = best.votes >= COPY_VOTES and mismatch(*map(self._pixels, pair), best) < COPY_MISMATCH
        if best.votes < LEAST_VOTES:
            return None
        return Link(self.digests[first], self.digests[second], best.votes, copy)


@contextmanager
def _one_thread_each() -> Iterator[None]:
    """Our threads already fill the cores, and these arrays are too small to share out."""
    before = cv2.getNumThreads()
    cv2.setNumThreads(0)
    try:
        with threadpool_limits(1, user_api="blas"):
            yield
    finally:
        cv2.setNumThreads(before)
