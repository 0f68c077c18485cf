"""Finding the classes and splits in a tree of folders, however it is wrapped."""

import filecmp
import re
from pathlib import Path
from typing import NamedTuple

from plantfusion.data.manifest import Manifest, Row, name_key, split_named
from plantfusion.runtime.errors import counted, listed

# Folders that hold versions of the same leaves, the one to use first.
_VERSIONS = [
    re.compile(rf"({words})( ?(data ?set|data|images?|photos?))?")
    for words in (
        "processed|colou?r",
        "originals?|raw",
        "resized|gr[ae]y ?scale|segmented|aug|augmented|augmentation",
    )
]


class _Photo(NamedTuple):
    folders: tuple[str, ...]
    """The folders between the level being read and the photo, less any split folder."""
    path: Path
    split: str


_Tree = list[_Photo]


def read_folders(root: Path, paths: list[Path], only_folder: str | None = None) -> Manifest:
    notes: list[str] = []
    tree = [_place(path, path.parent.parts[len(root.parts) :]) for path in paths]
    chosen = [photo for photo in tree if only_folder in [*map(str.lower, photo.folders)]]
    rows = _label(chosen or tree, root.name, notes)
    labelled = {row[0] for row in rows}
    loose = [photo.path for photo in tree if photo.path not in labelled]
    if loose:
        notes.append(
            f"Ignored {counted(len(loose), 'photo')} outside the class folders: {listed(loose, 3)}."
        )
    return Manifest.of(rows, list(dict.fromkeys(notes)))


def _place(path: Path, folders: tuple[str, ...]) -> _Photo:
    splits = [split_named(name) for name in folders]
    rest = tuple(name for name, split in zip(folders, splits, strict=True) if not split)
    return _Photo(rest, path, next(filter(None, reversed(splits)), ""))


def _children(tree: _Tree) -> dict[str, _Tree]:
    children: dict[str, _Tree] = {}
    for photo in tree:
        if photo.folders:
            below = _Photo(photo.folders[1:], photo.path, photo.split)
            children.setdefault(photo.folders[0], []).append(below)
    return children


def _unwrap(tree: _Tree, name: str) -> tuple[_Tree, str]:
    """Go down through wrapper folders. A few stray photos beside one do not stop that."""
    while len(children := _children(tree)) == 1:
        [(child, below)] = children.items()
        name, tree = child, below
    return tree, name


def _label(tree: _Tree, name: str, notes: list[str]) -> list[Row]:
    tree, name = _unwrap(_unwrap_splits(tree), name)
    children = _children(tree)
    if not children:
        return [(photo.path, name, "", photo.split) for photo in tree]
    if version := _best_version(children):
        notes.append(f"Used {version!r}, not the other versions of the same leaves beside it.")
        return _label(children[version], version, notes)
    rows: list[Row] = []
    nested = []
    for child, below in children.items():
        others = [tree, *(other for key, other in children.items() if key != child)]
        if _is_a_dataset(below, others):
            rows += _label(below, child, notes)
        elif _is_unlabelled(child, below, children):
            continue
        else:
            rows += [(photo.path, child, "", photo.split) for photo in below]
            nested += [f"{child}/{inner}" for inner in _children(below)]
    if nested:
        notes.append(f"These subfolders count as the class above them: {listed(nested)}.")
    return rows


def _unwrap_splits(tree: _Tree) -> _Tree:
    """Remove wrappers that only one split has, as in `seg_train/…` beside `test/…`."""
    parts = [[photo for photo in tree if photo.split == split] for split in {p.split for p in tree}]
    inner = [_unwrap(part, "")[0] for part in parts]
    names = [set(map(name_key, _children(part))) for part in inner]
    if len(parts) > 1 and len(set.intersection(*names)) > 1:
        return [photo for part in inner for photo in part]
    return tree


def _best_version(children: dict[str, _Tree]) -> str | None:
    ranked = sorted(
        (rank, name)
        for name, below in children.items()
        for rank, pattern in enumerate(_VERSIONS)
        if pattern.fullmatch(name_key(name)) and len(_children(_unwrap(below, name)[0])) > 1
    )
    return ranked[0][1] if len(ranked) > 1 else None


def _is_a_dataset(tree: _Tree, others: list[_Tree]) -> bool:
    """Tell a second copy of the class folders from a class that has subfolders."""
    tree = _unwrap(tree, "")[0]
    if len(_children(tree)) < 2:
        return False
    own = {(photo.folders, photo.path.name): photo.path for photo in tree}
    for other in others:
        other = _unwrap(other, "")[0]
        twins = [(own[key], p.path) for p in other if (key := (p.folders, p.path.name)) in own]
        sample = twins[:: len(twins) // 8 + 1]
        same = sum(filecmp.cmp(*pair, shallow=False) for pair in sample)
        if 2 * len(twins) > min(len(tree), len(other)) and 2 * same > len(sample):
            return True
    return False


def _is_unlabelled(name: str, tree: _Tree, siblings: dict[str, _Tree]) -> bool:
    """Spot `test/unknown/`: a folder that only exists to satisfy loaders that need a class."""
    placeholder = name_key(name) in ("unknown", "unlabeled", "unlabelled", "images")
    return placeholder and len(siblings) > 2 and all(photo.split == "test" for photo in tree)
