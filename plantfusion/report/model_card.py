"""A run's `README.md`: what the model is for, in the form that the Hugging Face Hub shows."""

from pathlib import Path

import pandas as pd

from plantfusion.data.manifest import SPLITS
from plantfusion.models import Classifier
from plantfusion.report.tables import markdown_text, table_text
from plantfusion.report.verdict import Metrics, class_rows, details, headline, main_split
from plantfusion.runtime.files import write_text
from plantfusion.runtime.version import __version__

_CARD = """\
---
library_name: plantfusion
pipeline_tag: image-classification
tags: [plant-disease]
---

# {name}

It sorts photos of {crop} leaves into {count} classes.{task} It is a {model} of {experts}, takes
whole photos at {width}×{height} pixels, and was made with plantfusion {version}.

```python
import plantfusion

plantfusion.load("FOLDER, or hf://USER/MODEL").predict("leaf.jpg")
```

## Classes and data

The photos are from {source}. Copies and repeat shots {grouping}.

{classes}
## Scores

{scores}

## Limits

- The scores hold for photos like these. Expect less from another farm, season or camera.
- It knows only the classes above. A photo of another disease gets one of them as its label.
- {statuses}
- Ask a local adviser before you act on an answer.
"""
_CALIBRATED = "Rely only on `ok` answers. `unfamiliar` catches many other subjects, but not all."
_UNCALIBRATED = "It is not calibrated, so its confidence carries no guarantee."


def write_model_card(folder: Path, metrics: Metrics, model: Classifier, searched: bool) -> None:
    """`searched` says whether the photos were searched for copies."""
    data, scores = metrics["data"], class_rows(metrics[main_split(metrics)])
    rows = [
        {"Class": name}
        | {f"Photos, {split}": data["classes"].get(name, {}).get(split, 0) for split in SPLITS}
        | {"Recall": f"{scores[name]['recall']:.1%}" if scores.get(name, {}).get("photos") else ""}
        for name in model.classes
    ]
    typed = {
        "name": folder.name,
        "crop": model.crop or "plant",
        "model": metrics["model"],
        "experts": ", ".join(model.expert_names),
        "source": Path(data["source"]).name,
        "scores": " ".join([headline(metrics), *details(metrics)]),
    }
    text = _CARD.format(
        **{key: markdown_text(value) for key, value in typed.items()},
        task=" A leaf may have several of the diseases." * model.targets.multilabel
        + " It also says how severe the disease is." * bool(model.targets.severity),
        count=len(model.classes),
        height=model.input_size[0],
        width=model.input_size[1],
        version=__version__,
        grouping=_grouping(searched, data.get("repeated", False)),
        classes=table_text(pd.DataFrame(rows), "markdown"),
        statuses=_CALIBRATED if model.thresholds else _UNCALIBRATED,
    )
    write_text(folder / "README.md", text)


def _grouping(searched: bool, repeated: bool) -> str:
    if not searched:
        return "were not searched for, so the scores may be too high"
    if repeated:
        return "were grouped only as far as the earlier run that gave the split had found them"
    return "were kept on one side of the split"
