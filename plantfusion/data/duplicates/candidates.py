"""Choosing the few pairs of photos that are worth comparing closely."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from sklearn.cluster import MiniBatchKMeans
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from plantfusion.data.duplicates.keypoints import Floats, Keypoints, looks

Pair = tuple[int, int]

_WORDS = 32
_WIDTH = 256
_SAMPLE = 2000
_BLOCK = 512


def textures(keypoints: Callable[[int], Keypoints], count: int) -> Floats:
    """Summarise each photo's keypoints and their mirror images as one vector (VLAD)."""
    sample = range(0, count, count // _SAMPLE + 1)
    seen = np.concatenate(
        [_both_ways(keypoints(index)[:: len(sample) // 40 + 1]) for index in sample]
    )
    if len(seen) < _WORDS:
        return np.zeros((count, 0), np.float32)
    words = MiniBatchKMeans(_WORDS, n_init=1, random_state=0).fit(seen).cluster_centers_

    def describe(indices: range) -> Floats:
        return np.stack([_residuals(_both_ways(keypoints(index)), words) for index in indices])

    described = describe(sample)
    centre = described.mean(0)
    _, spread, axes = randomized_svd(described - centre, _WIDTH, n_iter=2, random_state=0)
    axes = axes.T / np.sqrt(spread + 1e-3)  # so that what all leaves share counts for less
    if len(sample) == count:
        return normalize((described - centre) @ axes)
    blocks = (range(count)[start : start + _BLOCK] for start in range(0, count, _BLOCK))
    return normalize(np.concatenate([(describe(block) - centre) @ axes for block in blocks]))


def _both_ways(points: Keypoints) -> Floats:
    return np.concatenate([looks(points), looks(points, mirrored=True)])


def _residuals(values: Floats, words: Floats) -> Floats:
    nearest = (values @ words.T - (words**2).sum(1) / 2).argmax(1)
    members = (nearest == np.arange(len(words))[:, None]).astype(np.float32)
    sums = members @ values - members.sum(1, keepdims=True) * words
    return (sums / np.sqrt(np.linalg.norm(sums, axis=1, keepdims=True) + 1e-6)).ravel()


def nearest_pairs(vectors: Floats, neighbours: int) -> Iterator[Pair]:
    """Pair each unit vector with those most like it, a block at a time to bound the memory."""
    table = torch.from_numpy(vectors)
    for start in range(0, len(table), _BLOCK):
        likeness = table[start : start + _BLOCK] @ table.T
        nearest = likeness.topk(min(neighbours + 1, len(table))).indices.tolist()
        yield from ((index, other) for index, row in enumerate(nearest, start) for other in row)


def consecutive_pairs(paths: Sequence[str], reach: int) -> Iterator[Pair]:
    """Pair the photos that a camera numbered one after another."""
    order = sorted(range(len(paths)), key=lambda index: _shot(Path(paths[index])))
    for step in range(1, reach + 1):
        yield from zip(order, order[step:], strict=False)


def _shot(path: Path) -> tuple[str, list[int], str]:
    name = re.sub(r"[0-9a-f-]{32,}", "", path.stem)  # some datasets add a random id
    return re.sub(r"\d+", "", name), [int(digits) for digits in re.findall(r"\d+", name)], str(path)
