"""An exported model with only onnxruntime and Pillow: python onnx_only.py MODEL.onnx PHOTO"""

import json
import os
import sys

os.environ["ORT_DISABLE_TELEMETRY"] = "1"

import numpy as np
import onnxruntime
from PIL import Image, ImageOps

session = onnxruntime.InferenceSession(sys.argv[1])
facts = json.loads(session.get_modelmeta().custom_metadata_map["plantfusion"])
size = facts["preprocessing"]["width"], facts["preprocessing"]["height"]
photo = ImageOps.exif_transpose(Image.open(sys.argv[2])).convert("RGB")
if facts["preprocessing"].get("landscape") and photo.height > photo.width:
    photo = photo.rotate(90, expand=True)
images = np.asarray(photo.resize(size), np.float32).transpose(2, 0, 1)[None] / 255
[label], [probabilities], [status] = session.run(
    ["label", "probabilities", "status"], {"images": images}
)
print(
    facts["classes"][label], f"{probabilities[label]:.2f}", facts["arguments"]["statuses"][status]
)
