"""Reading folders, archives and label tables into a manifest."""

from pathlib import Path

from plantfusion.data.manifest import Manifest
from plantfusion.data.sources.archives import unpacked
from plantfusion.data.sources.folders import read_folders
from plantfusion.data.sources.grid import TABLE_SUFFIXES
from plantfusion.data.sources.locating import holds_photos
from plantfusion.data.sources.tables import read_table
from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.finding import find_files, is_photo


def read_source(path: Path, only_folder: str | None = None) -> Manifest:
    """List a source's photos. If some lie in a folder named `only_folder`, take those alone."""
    if not path.exists():
        raise PlantFusionError(f"{path} does not exist.")
    if path.is_dir():
        return _read_folder(path, only_folder)
    if path.suffix.lower() == ".zip":
        return _read_folder(unpacked(path), only_folder)
    if path.suffix.lower() in TABLE_SUFFIXES:
        return read_table(path)
    raise PlantFusionError(
        f"{path} is not a folder, a .zip or a label table ({', '.join(TABLE_SUFFIXES)})."
    )


def _read_folder(folder: Path, only_folder: str | None) -> Manifest:
    files = list(find_files(folder))
    photos = [path for path in files if is_photo(path.name)]
    if not photos:
        archives = [path for path in files if path.suffix.lower() == ".zip"]
        archives = [path for path in archives if path.stem.lower() == only_folder] or archives
        if len(archives) == 1:
            return read_source(archives[0], only_folder)
        hint = " Name one of its archives." if archives else ""
        raise PlantFusionError(f"There are no photos in {folder}.{hint}")
    manifest = read_folders(folder, photos, only_folder)
    tables = [path for path in files if _may_hold_labels(path)]
    unsorted = len(manifest.classes) < 2 or all(map(holds_photos, manifest.classes))
    if unsorted and len(tables) == 1:
        manifest = read_table(tables[0])
        manifest.notes.insert(0, f"Took the labels from {tables[0]}.")
    elif unsorted and tables:
        names = ", ".join(str(table.relative_to(folder)) for table in tables[:5])
        raise PlantFusionError(f"{folder} has no class folders. Name its label table: {names}.")
    return manifest


def _may_hold_labels(path: Path) -> bool:
    # Competitions ship a sample submission and a list of unlabelled test photos too.
    decoy = "submission" in path.stem.lower() or path.name.lower() == "test.csv"
    return path.suffix.lower() in (".csv", ".tsv", ".xlsx") and not decoy
