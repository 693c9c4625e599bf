"""Train the hard-hat detector on one CPU thread: python -m training.train_hats train.zip hats.pt"""

from __future__ import annotations

import argparse
import math
import time
from itertools import islice
from pathlib import Path

import cv2
import numpy as np
import torch
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from .network import HeadDetector, detection_loss
from .photographs import CROP, random_crops, read_photographs, split

BATCH = 16
LEARNING_RATE = 2e-3
WARM_UP_STEPS = 150
REPORT_EVERY = 250


def train(
    archive: Path, checkpoint: Path, start: Path | None, cpu_minutes: float, wall_minutes: float
) -> None:
    """The schedule follows whichever clock runs out first, so it always ends at a learning rate of 0."""
    began = time.monotonic()
    torch.set_num_threads(1)
    cv2.setNumThreads(1)
    torch.manual_seed(0)
    photographs, _ = split(read_photographs(archive))
    supply = random_crops(photographs, np.random.default_rng(0))
    network = HeadDetector(pretrained=True).to(memory_format=torch.channels_last)  # pyright: ignore
    if start:
        network.load_state_dict(torch.load(start))
    average = AveragedModel(network, multi_avg_fn=get_ema_multi_avg_fn(0.98), use_buffers=True)
    learned = [parameter for parameter in network.parameters() if parameter.requires_grad]
    groups = [
        {"params": [parameter for parameter in learned if parameter.ndim > 1], "weight_decay": 0.05},
        {"params": [parameter for parameter in learned if parameter.ndim == 1], "weight_decay": 0},
    ]
    optimiser = torch.optim.AdamW(groups, fused=True)
    peak = LEARNING_RATE / 2 if start else LEARNING_RATE
    step, progress, losses = 0, 0.0, []
    while progress < 1:
        step += 1
        for group in optimiser.param_groups:
            group["lr"] = peak * min(1, step / WARM_UP_STEPS) * math.cos(progress * math.pi / 2) ** 2
        crops = list(islice(supply, BATCH))
        pixels = np.stack([cv2.cvtColor(crop.picture, cv2.COLOR_BGR2RGB) for crop in crops])
        with torch.autocast("cpu", torch.bfloat16):
            proposals = network.propose(torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255)
        truths = [(torch.from_numpy(crop.boxes), torch.from_numpy(crop.classes)) for crop in crops]
        loss = detection_loss(*proposals, truths, CROP)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(learned, 5, foreach=True)
        optimiser.step()
        if step % 10 == 0:
            average.update_parameters(network)
        losses.append(loss.item())
        progress = max(time.process_time() / cpu_minutes, (time.monotonic() - began) / wall_minutes) / 60
        if step % REPORT_EVERY == 0 or progress >= 1:
            torch.save(average.module.state_dict(), checkpoint)
            spent = f"{time.process_time() / 60:.1f} CPU minutes"
            print(f"{progress:4.0%}  step {step}  {spent}  loss {np.mean(losses):.3f}", flush=True)
            losses.clear()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path, help="photographs and labels in YOLO layout")
    parser.add_argument("checkpoint", type=Path, help="where to write the weights")
    parser.add_argument("--start", type=Path, help="a checkpoint to train further, at half the rate")
    parser.add_argument("--cpu-minutes", type=float, default=50)
    parser.add_argument("--wall-minutes", type=float, default=math.inf)
    train(**vars(parser.parse_args()))
