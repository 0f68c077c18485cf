"""Labels in JSON: COCO, Label Studio, Hugging Face's `metadata.jsonl`, and plain records."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from plantfusion.data.sources.formats.header import NamesPhoto
from plantfusion.data.sources.formats.records import records_table
from plantfusion.data.sources.formats.text import read_text
from plantfusion.data.sources.table import NoPhotoColumn, Table
from plantfusion.runtime.errors import PlantFusionError

Record = dict[str, Any]


def parse_json(text: str, where: object) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError) as error:
        raise PlantFusionError(f"{where} is not whole JSON: {error}.") from None


def read_json_lines(path: Path, _: NamesPhoto) -> Iterator[Table]:
    lines = enumerate(read_text(path).split("\n"), 1)
    yield _table(path, [parse_json(line, f"{path}, line {n}") for n, line in lines if line.strip()])


def read_json(path: Path, _: NamesPhoto) -> Iterator[Table]:
    yield _table(path, parse_json(read_text(path), path))


def _table(path: Path, document: Any) -> Table:
    try:
        return records_table(path, list(_records(document)))
    except (KeyError, TypeError, AttributeError) as error:
        raise NoPhotoColumn(
            f"{path} is not COCO, a Label Studio export or a list of records ({error!r})."
        ) from None


def _records(document: Any) -> Iterator[Record]:
    if isinstance(document, list):
        for record in document:
            yield from _label_studio(record) if {"data", "annotations"} <= {*record} else [record]
    elif {"images", "categories"} <= {*document}:
        yield from _coco(document)
    elif "results" in document:  # as Kobo's API gives them
        yield from document["results"]
    else:
        yield from ({"path": name, "label": label} for name, label in document.items())


def _coco(document: Record) -> Iterator[Record]:
    """Yield a record for each box, and one with no label for a photo that has none."""
    names = {category["id"]: category["name"] for category in document["categories"]}
    boxes: dict[Any, list[Record]] = {}
    for each in document.get("annotations", []):
        box = {"label": names[each["category_id"]]}
        boxes.setdefault(each["image_id"], []).append(box | {"bbox": each.get("bbox")})
    for image in document["images"]:
        others = {key: image[key] for key in image if key not in ("id", "file_name")}
        for box in boxes.get(image["id"], [{"label": ""}]):
            yield {"file_name": image["file_name"]} | others | box


def _label_studio(task: Record) -> Iterator[Record]:
    """Yield a record for each annotation, with a column for each question that it answers."""
    done = [each for each in task["annotations"] if not each.get("was_cancelled")]
    for annotation in done or [{"result": []}]:
        answers: dict[str, list[Any]] = {}
        for result in annotation["result"]:
            if "value" in result:
                answers.setdefault(result["from_name"], []).append(result["value"])
        yield task["data"] | answers | {"annotator": annotation.get("completed_by")}
