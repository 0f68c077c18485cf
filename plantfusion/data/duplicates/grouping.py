"""From links between photos to groups."""

from itertools import count

import pandas as pd
from scipy.cluster.hierarchy import DisjointSet

from plantfusion.data.duplicates.search import Link

MOST_SHOTS = 12
"""Repeat shots stop joining a group at this many different photos, so that none can snowball."""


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
    _join_repeat_shots(groups, links, of, {groups[member] for member in given})
    root = original.map(groups.__getitem__)
    return rows.assign(original=original, group=root.map(_names(root, rows.group)))


def _join_repeat_shots(
    groups: DisjointSet, links: list[Link], original: dict[str, str], named: set[str]
) -> None:
    for link in sorted(links, key=lambda link: -link.votes):
        pair = {groups[original[link.first]], groups[original[link.second]]}
        if (
            len(pair) == 2
            and not pair <= named
            and sum(map(groups.subset_size, pair)) <= MOST_SHOTS
        ):
            groups.merge(*pair)
            if pair & named:
                named |= pair


def _names(roots: pd.Series, given: pd.Series) -> dict[str, str]:
    """Keep the user's names, and number the other groups."""
    names = given[given != ""].groupby(roots).min().to_dict()
    taken = set(given)
    free = (name for number in count(1) if (name := f"auto-{number}") not in taken)
    return {root: names.get(root) or next(free) for root in roots.unique()}
