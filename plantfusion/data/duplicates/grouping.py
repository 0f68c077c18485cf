"""From links between photos to groups."""

import math
from collections import Counter
from itertools import count

import pandas as pd
from scipy.cluster.hierarchy import DisjointSet

from plantfusion.data.duplicates.search import Link

MOST_SHOTS = 12
"""Repeat shots stop joining a group at this many different photos, so that none can snowball."""
BURST_VOTES = 40
"""Two groups join at any size if their links have this many keypoints in all, as a burst's do."""
BACKDROP_LEAVES = 10
"""Surroundings that this many different leaves share are a backdrop, not one plant's place."""
BACKDROP_MIXED_LEAVES = 4
"""So are those of this many, if their labels differ."""
PARTIAL_GROUP = "camera:"
"""Starts the name of a given group that may be only part of a leaf's, so that others can join."""


def group_photos(rows: pd.DataFrame, links: list[Link]) -> pd.DataFrame:
    """Fill in `group`, and add `original`, which all copies of one photo share.

    Copies always join. A group that the user gave is never divided and keeps its name, and only
    a copy joins two of them: the user has said which leaves are different.
    """
    copies = DisjointSet(rows.digest)
    for link in links:
        if link.copy:
            copies.merge(link.first, link.second)
    original = rows.digest.map({digest: min(each) for each in copies.subsets() for digest in each})
    of = dict(zip(rows.digest, original, strict=True))
    groups = DisjointSet(original)
    given = original[rows.group != ""]
    for member, first in zip(given, given.groupby(rows.group).transform("first"), strict=True):
        groups.merge(member, first)
    whole = given[[not name.startswith(PARTIAL_GROUP) for name in rows.group[given.index]]]
    _join_repeat_shots(
        groups, without_backdrops(links, rows), of, {groups[member] for member in whole}
    )
    root = original.map(groups.__getitem__)
    return rows.assign(original=original, group=root.map(_names(root, rows.group)))


def without_backdrops(links: list[Link], rows: pd.DataFrame) -> list[Link]:
    """Drop the links between leaves that were laid on one backdrop.

    In a field, the soil often matches better than a leaf that moved. So a link by the
    surroundings stands, unless those surroundings come back with leaf after leaf.
    """
    leaves = DisjointSet(digest for link in links for digest in link[:2])
    for link in links:
        if not link.surroundings:
            leaves.merge(link.first, link.second)
    scenes = DisjointSet(leaves[digest] for digest in leaves)
    for link in links:
        scenes.merge(leaves[link.first], leaves[link.second])
    labels: dict[str, set[str]] = {}
    for digest, label in zip(rows.digest, rows.label, strict=True):
        if digest in leaves:
            labels.setdefault(scenes[leaves[digest]], set()).add(label)

    def is_backdrop(scene: str) -> bool:
        mixed = len(labels[scene] - {""}) > 1
        return scenes.subset_size(scene) >= (BACKDROP_MIXED_LEAVES if mixed else BACKDROP_LEAVES)

    return [
        link
        for link in links
        if leaves.connected(link.first, link.second) or not is_backdrop(scenes[leaves[link.first]])
    ]


def _join_repeat_shots(
    groups: DisjointSet, links: list[Link], original: dict[str, str], named: set[str]
) -> None:
    def join(first: str, second: str, most: float) -> None:
        pair = {groups[first], groups[second]}
        if len(pair) == 2 and not pair <= named and sum(map(groups.subset_size, pair)) <= most:
            groups.merge(*pair)
            named.update(pair if pair & named else ())

    for link in sorted(links, key=lambda link: -link.votes):
        join(original[link.first], original[link.second], MOST_SHOTS)
    between: Counter[tuple[str, ...]] = Counter()
    for link in links:
        between[tuple(sorted(groups[original[digest]] for digest in link[:2]))] += link.votes
    for (first, second), votes in between.most_common():
        if votes >= BURST_VOTES:
            join(first, second, math.inf)


def _names(roots: pd.Series, given: pd.Series) -> dict[str, str]:
    """Keep the user's names, and number the other groups."""
    names = given[given != ""].groupby(roots).min().to_dict()
    taken = set(given)
    free = (name for number in count(1) if (name := f"auto-{number}") not in taken)
    return {root: names.get(root) or next(free) for root in roots.unique()}
