"""Detectors and image classifiers of the Hugging Face hub, or folders in its format."""

from __future__ import annotations

import json
from functools import cache, partial
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .detections import Detections, Picture, column, ranked, suppress
from .models import ModelError, ModelUnavailable, converted, fingerprint
from .pictures import resize
from .runtime import Network, canvas, export, has_cuda, on_cpu, on_cuda
from .tracker import WEAKEST

_SIDE = 640  # for a detector that takes any size
_SAME_OBJECT = 0.7


class HubModel:
    """Loads without torch or transformers once it has been converted."""

    def __init__(self, folder: Path) -> None:
        key = f"hub-{fingerprint(*sorted(path for path in folder.iterdir() if path.is_file()))}-v1"
        ready = converted(key, partial(_convert, folder))
        facts = json.loads((ready / "facts.json").read_text())
        self.finds_boxes: bool = facts["finds_boxes"]
        self.labels: tuple[str, ...] = tuple(label for label in facts["labels"] if label != "N/A")
        self._names = column(facts["labels"])
        self.attributes = ("second_label",)
        self._shape: list[int] | None = facts["shape"]
        self._network: Network = on_cuda(lambda: _load(folder)[0]) if has_cuda() else on_cpu(ready)

    def __call__(self, picture: Picture) -> Detections:
        logits, box = (output[0].astype(np.float64) for output in self._run(picture))
        if logits.shape[1] > len(self._names):
            # With a class for "nothing", 0.7 is already doubtful. The power brings that to YOLO's scale.
            odds = np.exp(logits - logits.max(axis=1, keepdims=True))
            scores = (odds / odds.sum(axis=1, keepdims=True))[:, :-1] ** 4
        else:
            scores = 1 / (1 + np.exp(-logits))
        box = np.clip(np.hstack([box[:, :2] - box[:, 2:] / 2, box[:, :2] + box[:, 2:] / 2]), 0, 1)
        found = ranked(box * (picture.shape[1::-1] * 2), scores, self._names)
        found = found[found.confidence >= WEAKEST]
        return found[suppress(found.box, found.confidence, _SAME_OBJECT)]

    def classify(self, crop: Picture) -> str:
        return self._names[self._run(crop)[0].argmax()]

    def _run(self, picture: Picture) -> list[NDArray[np.float32]]:
        longest = max(picture.shape[:2])
        height, width = self._shape or (canvas(n * _SIDE // longest, _SIDE) for n in picture.shape[:2])
        return self._network(resize(picture, width, height))


@cache
def load_hub(folder: Path) -> HubModel:
    return HubModel(folder)


def hub_folder(name: str) -> Path:
    """The files of `owner/model` or `owner/model@revision`. The hub is asked only the first time."""
    repository, _, revision = name.partition("@")

    def download(target: Path) -> None:
        from huggingface_hub import snapshot_download

        try:
            patterns = ["*config.json", "model*.safetensors*"]
            snapshot_download(
                repository, revision=revision or None, allow_patterns=patterns, local_dir=target
            )
            if not any(target.glob("*.safetensors")):
                raise FileNotFoundError("it has no safetensors weights")
        except Exception as error:  # the client's errors have no common base
            reason = str(error).strip().partition("\n")[0]
            raise ModelUnavailable(
                f"{name} is no file here, and the hub did not give it ({reason})"
            ) from error

    return converted(name.replace("/", "--"), download)


def _config(folder: Path) -> Any:
    from transformers import AutoConfig, PreTrainedConfig

    stated, _ = PreTrainedConfig.get_config_dict(folder)
    own = stated.get("backbone_kwargs")
    if not own or stated.get("backbone_config") or not stated.get("use_timm_backbone"):
        return AutoConfig.from_pretrained(folder, trust_remote_code=False)
    # As transformers 4 saved a DETR. Left so, version 5 asks the hub about the backbone.
    backbone = {"model_type": "timm_backbone", "backbone": stated["backbone"], **own}
    return AutoConfig.for_model(stated.pop("model_type"), **stated | {"backbone_config": backbone})


def _load(folder: Path) -> tuple[Any, dict[str, Any]]:
    """A torch module from RGB in 0..1 to logits (and boxes), and the facts needed to use it."""
    import torch
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config: Any = _config(folder)
        finds_boxes = any(name.endswith("ForObjectDetection") for name in config.architectures or ())
        kind = "AutoModelForObjectDetection" if finds_boxes else "AutoModelForImageClassification"
        model = getattr(transformers, kind).from_pretrained(folder, config=config, trust_remote_code=False)
        reader: Any = transformers.AutoImageProcessor.from_pretrained(folder, trust_remote_code=False)
        processor = reader.to_dict()
    except Exception as error:  # transformers lets through those of every library under it
        reason = str(error).strip().partition("\n")[0]
        raise ModelError(f"{folder} holds no detector or image classifier ({reason})") from error

    if timm := processor.get("data_config"):
        mean, deviation, shape = timm["mean"], timm["std"], list(timm["input_size"][1:])
    else:
        normal = processor.get("do_normalize")
        mean, deviation = (processor["image_mean"], processor["image_std"]) if normal else (0, 1)
        size = dict(processor.get("crop_size") or processor["size"])
        shape = [size["height"], size["width"]] if size.get("height") else None
        if not finds_boxes:
            shape = shape or [size["shortest_edge"]] * 2
    shift, scale = (torch.tensor(values).float().reshape(-1, 1, 1) for values in (mean, deviation))

    class Normalised(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.model = model.float()

        def forward(self, rgb: Any) -> Any:
            output = self.model(pixel_values=(rgb - shift.to(rgb.device)) / scale.to(rgb.device))
            return (output.logits, output.pred_boxes) if finds_boxes else output.logits

    labels = [config.id2label[number] for number in range(config.num_labels)]
    return Normalised().eval(), {"finds_boxes": finds_boxes, "labels": labels, "shape": shape}


def _convert(source: Path, folder: Path) -> None:
    module, facts = _load(source)
    export(module, facts["shape"] or (canvas(1, _SIDE), _SIDE), folder, any_size=not facts["shape"])
    (folder / "facts.json").write_text(json.dumps(facts))
