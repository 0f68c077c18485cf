"""Models on the Hugging Face Hub."""

import re
from pathlib import Path

from plantfusion.runtime.errors import PlantFusionError
from plantfusion.runtime.files import StrPath, absolute
from plantfusion.runtime.metadata import METADATA_FILE, WEIGHTS_FILE

_ADDRESS = re.compile(r"hf://(?P<repository>[\w.-]+/[\w.-]+)(@(?P<revision>[\w./-]+))?/?")


def local_folder(path: StrPath) -> Path:
    """Return a model's folder. For `hf://USER/MODEL`, fetch its two files, unless they are here."""
    if not str(path).startswith("hf://"):
        return absolute(path)
    address = _ADDRESS.fullmatch(str(path))
    if not address:
        raise PlantFusionError(f"{path} is not hf://USER/MODEL, or hf://USER/MODEL@REVISION.")
    from huggingface_hub import hf_hub_download

    repository = address["repository"]
    try:
        folder = Path(
            hf_hub_download(repository, METADATA_FILE, revision=address["revision"])
        ).parent
        # The folder is named after the commit, so both files come from the same one.
        hf_hub_download(repository, WEIGHTS_FILE, revision=folder.name)
    except Exception as error:  # the hub's client and its transports raise many kinds
        raise PlantFusionError(
            f"Could not get {METADATA_FILE} and {WEIGHTS_FILE} from {path} "
            f"({type(error).__name__}). Check the name and the connection, and log in with "
            "`hf auth login` if the model is private."
        ) from error
    return folder
