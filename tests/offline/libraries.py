"""Uses each model library as a first run does, on networks that take no time."""

import json
import sys
from pathlib import Path

from scenewatch.extractors import hub, quantising, runtime, yolo
from scenewatch.extractors.services import YOLO

folder = Path(sys.argv[1])
(folder / "yolov5s.pt").symlink_to(YOLO.fetch())  # a name that Ultralytics would change, and look for
module, facts = yolo._load(folder / "yolov5s.pt")
runtime.export(module.model[:2], (64, 64), folder, any_size=True)
quantising._quantise(folder, folder / "quantised")
stated = {"model_type": "detr", "backbone": "resnet18", "use_timm_backbone": True}
(folder / "config.json").write_text(json.dumps(stated | {"backbone_kwargs": {"out_indices": [4]}}))
print(len(facts["labels"]), hub._config(folder).backbone_config.out_indices)
