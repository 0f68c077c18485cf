"""Keeping the user's folders, and so their name, out of pages that are made to be shared."""

import os
import re
from collections.abc import Callable, Iterable
from pathlib import Path

from plantfusion.data.manifest import common_folder

# A table may name photos as they were on someone else's computer.
_ANY_HOME = r"(?<![\w.])(?:[A-Za-z]:)?[/\\]+(?:Users|home)[/\\]+[^/\\]+[/\\]+"


def path_shortener(root: Path | None, paths: Iterable[str]) -> Callable[[str], str]:
    """Return a function that shows the paths in any text from the dataset's root.

    Args:
        root: The dataset's folder.
        paths: The photos that the text may name. Any outside `root` keep only their own folder.
    """
    paths = list(paths)
    root = root or common_folder(paths)
    folders = {Path(path).parent for path in paths}
    # A root above the home folder, as for photos on two disks, would leave the user's name in.
    if root and (root == Path(root.anchor) or root in Path.home().parents):
        root = None
    hidden = {each.parent for each in folders if not (root and each.is_relative_to(root))}
    hidden |= {Path.home(), *([root] if root else [])}
    names = sorted((str(each) for each in hidden if each.name), key=len, reverse=True)
    prefixes = re.compile("|".join([*(re.escape(name + os.sep) for name in names), _ANY_HOME]))
    alone = re.compile(rf"{re.escape(str(root or Path.home()))}(?![\w-])")
    return lambda text: alone.sub("the dataset's folder", prefixes.sub("", text))
