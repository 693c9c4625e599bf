"""Convert a checkpoint for OpenVINO: python -m training.export_hats hats.pt extractors/hat_model"""

from __future__ import annotations

import argparse
import tempfile
from pathlib import Path

import torch

from extractors.runtime import export

from .network import HeadDetector
from .photographs import CROP


def export_hats(checkpoint: Path, folder: Path) -> None:
    import openvino as ov

    network = HeadDetector(pretrained=False).eval()
    network.load_state_dict(torch.load(checkpoint))
    with tempfile.TemporaryDirectory() as scratch:
        export(network, (CROP, CROP), Path(scratch), any_size=True)
        model = ov.Core().read_model(Path(scratch) / "model.xml")
        ov.save_model(model, folder / "model.xml", compress_to_fp16=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkpoint", type=Path)
    parser.add_argument("folder", type=Path, help="where to write model.xml and model.bin")
    export_hats(**vars(parser.parse_args()))
