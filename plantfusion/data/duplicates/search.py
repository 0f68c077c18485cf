"""Finding the pairs of photos that show the same thing."""

import functools
import hashlib
import json
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from plantfusion.data.cache import PhotoCache
from plantfusion.data.duplicates import candidates
from plantfusion.data.duplicates.backdrop import backdrop_of, subject_match
from plantfusion.data.duplicates.keypoints import (
    KEYPOINT,
    SIDE,
    Keypoints,
    detect,
    grey,
    match,
    redness,
)
from plantfusion.data.duplicates.overlay import lay_over
from plantfusion.data.duplicates.scratch import Scratch, Ticket
from plantfusion.runtime.console import track
from plantfusion.runtime.photos import Pixels
from plantfusion.runtime.threads import thread_map

View = Callable[[Pixels], Pixels]

# `docs/benchmarks.md` says how these were chosen.
COPY_MISMATCH = 0.3
NEIGHBOURS = 4
_VERSION = 2  # raise it when keypoints or links come out differently
_LEAST_VOTES: dict[View, int] = {grey: 13, redness: 14}


class Link(NamedTuple):
    first: str
    second: str
    """The two photos' digests."""
    votes: int
    copy: bool
    """Whether one was made from the other. If not, they are two shots of one leaf."""
    surroundings: bool = False
    """Whether only what lies around the leaves matches."""


def find_links(rows: pd.DataFrame, cache: PhotoCache, settled: Collection[str] = ()) -> list[Link]:
    """Compare each photo with the few most like it, so that the time grows with their number.

    Photos whose digests are `settled` are not compared with each other.
    """
    photos = rows.drop_duplicates("digest").sort_values("digest")
    if len(photos) < 2:
        return []
    digests = list(photos.digest)
    consecutive = sorted(candidates.consecutive_pairs(list(photos.path), reach=3))
    skipped = {index for index, digest in enumerate(digests) if digest in settled}

    def search() -> bytes:
        with closing(Scratch(cache.folder)) as scratch:
            links = _Search(list(photos.path), digests, cache, scratch).run(consecutive, skipped)
        return json.dumps(links).encode()

    question = (digests, consecutive, [*_LEAST_VOTES.values()], COPY_MISMATCH, NEIGHBOURS)
    key = hashlib.sha256(repr((*question, *sorted(skipped))).encode()).hexdigest()
    return [Link(*link) for link in json.loads(cache.get(f"{key}-links-{_VERSION}", search))]


class _Search:
    def __init__(
        self, paths: list[str], digests: list[str], cache: PhotoCache, scratch: Scratch
    ) -> None:
        self.paths, self.digests, self.cache, self.scratch = paths, digests, cache, scratch
        self.tickets: dict[View, list[Ticket]] = {view: [] for view in _LEAST_VOTES}
        self.may_be_copies: set[candidates.Pair] = set()

    def run(self, consecutive: list[candidates.Pair], skipped: set[int]) -> list[Link]:
        count = len(self.paths)
        with _one_thread_each():
            for found in track(thread_map(self._detect, range(count)), "Looking for copies", count):
                for view, points in found.items():
                    self.tickets[view].append(self.scratch.put(points))
            self.may_be_copies = set().union(*thread_map(self._alike, self.tickets))
            pairs = _ordered(consecutive) | self.may_be_copies
            unique = sorted(pair for pair in pairs if not skipped.issuperset(pair))
            # Comparing mostly holds the GIL, so more threads would only queue for it.
            links = track(thread_map(self._compare, unique, 2), "Comparing photos", len(unique))
            return [link for link in links if link]

    def _alike(self, view: View) -> set[candidates.Pair]:
        textures = candidates.textures(partial(self._keypoints, view), len(self.paths))
        return _ordered(candidates.nearest_pairs(textures, NEIGHBOURS))

    def _pixels(self, index: int) -> Pixels:
        return self.cache.pixels(self.paths[index], self.digests[index], (SIDE, SIDE))

    def _detect(self, index: int) -> dict[View, bytes]:
        pixels = functools.cache(partial(self._pixels, index))  # read once, and only if needed

        def find(view: View) -> bytes:
            return detect(view(pixels())).tobytes()

        key = self.digests[index]
        return {
            view: self.cache.get(f"{key}-{view.__name__}-{_VERSION}", partial(find, view))
            for view in self.tickets
        }

    def _keypoints(self, view: View, index: int) -> Keypoints:
        return np.frombuffer(self.scratch.get(self.tickets[view][index]), KEYPOINT)

    def _compare(self, pair: candidates.Pair) -> Link | None:
        first, second = pair
        points = {
            view: (self._keypoints(view, first), self._keypoints(view, second))
            for view in _LEAST_VOTES
        }
        ways = (False, True) if pair in self.may_be_copies else (False,)  # a camera never mirrors
        mirrorings = (match(*points[grey], mirrored) for mirrored in ways)
        best = max(mirrorings, key=lambda each: each.votes)
        in_grey = best.votes >= _LEAST_VOTES[grey]
        if not in_grey and (best := match(*points[redness])).votes < _LEAST_VOTES[redness]:
            return None
        link = Link(self.digests[first], self.digests[second], best.votes, copy=False)
        overlay = lay_over(self._pixels(first), self._pixels(second), best)
        if overlay and in_grey and overlay.mismatch() < COPY_MISMATCH:
            return link._replace(copy=True)
        if not overlay or (backdrop := backdrop_of(overlay)) is None:
            return link
        same_leaf = any(
            subject_match(*points[view], overlay, backdrop).votes >= least
            for view, least in _LEAST_VOTES.items()
        )
        return link._replace(surroundings=not same_leaf)


def _ordered(pairs: Iterable[candidates.Pair]) -> set[candidates.Pair]:
    return {(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}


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
