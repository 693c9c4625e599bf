"""The head detector: MobileNetV3's features merged down to one grid, whose cells each propose a box."""

from __future__ import annotations

from typing import Any

import timm
import torch
from torch import Tensor, nn
from torch.nn import functional
from torchvision.ops import box_convert, box_iou, generalized_box_iou_loss

BACKBONE = "mobilenetv3_small_100.lamb_in1k"
CLASSES = 2
STRIDE = 8
WIDTH = 64


def _convolution(inputs: int, outputs: int, kernel: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, (kernel - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


def _in_full_precision(layer: nn.Module, features: Tensor) -> Tensor:
    if features.dtype == torch.float32:  # OpenVINO cannot convert an autocast region
        return layer(features)
    with torch.autocast("cpu", enabled=False):
        return layer(features.float())


class _FullPrecision(nn.Module):
    def __init__(self, layer: nn.Module) -> None:
        super().__init__()
        self.layer = layer

    def forward(self, features: Tensor) -> Tensor:
        return _in_full_precision(self.layer, features).to(features.dtype)


class HeadDetector(nn.Module):
    """Takes RGB in [0, 1] with sides that are multiples of 32."""

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        backbone: Any = timm.create_model(BACKBONE, pretrained=pretrained)
        blocks = backbone.blocks
        self.stages = nn.ModuleList(
            [nn.Sequential(backbone.conv_stem, backbone.bn1, blocks[0]), blocks[1], blocks[2:4], blocks[4]]
        )
        # On a CPU, depthwise convolutions would take three quarters of a training step: the
        # gradients of their kernels are slow, and in bfloat16 so is any gradient through a stride.
        for block in list(self.stages.modules()):
            if isinstance(depthwise := getattr(block, "conv_dw", None), nn.Conv2d):
                depthwise.requires_grad_(False)
                if depthwise.stride != (1, 1):
                    block.conv_dw = _FullPrecision(depthwise)
        self.lateral = nn.ModuleList(
            [_convolution(16, WIDTH, 2, 2), *(_convolution(inputs, WIDTH, 1) for inputs in (24, 48, 96))]
        )
        self.merge = nn.ModuleList([_convolution(WIDTH, WIDTH, 3) for _ in range(3)])
        self.output = nn.Conv2d(WIDTH, 4 + CLASSES, 1)
        assert self.output.bias is not None
        nn.init.normal_(self.output.weight, std=0.01)
        nn.init.constant_(self.output.bias[4:], -4.5)

    def propose(self, pictures: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each cell's centre (cells, 2), box (batch, cells, 4) and class logits (batch, cells, classes)."""
        features, levels = (pictures - 0.45) / 0.226, []
        for stage, lateral in zip(self.stages, self.lateral, strict=True):
            features = stage(features)
            levels.append(lateral(features))
        merged = self.merge[0](levels[2] + functional.interpolate(levels[3], scale_factor=2))
        merged = self.merge[1](levels[0] + levels[1] + functional.interpolate(merged, scale_factor=2))
        merged = self.merge[2](merged)
        raw = _in_full_precision(self.output, merged)
        rows, columns = torch.meshgrid(torch.arange(raw.shape[2]), torch.arange(raw.shape[3]), indexing="ij")
        cells = (torch.stack([columns, rows], -1).reshape(-1, 2) + 0.5) * STRIDE
        raw = raw.flatten(2).transpose(1, 2)
        half = 2 * STRIDE * raw[..., 2:4].clamp(max=4).exp()
        centre = cells + raw[..., :2] * half
        return cells, torch.cat([centre - half, centre + half], -1), raw[..., 4:]

    def forward(self, pictures: Tensor) -> Tensor:
        """A YOLO model's layout: (batch, centre x and y, width, height and class scores, cells)."""
        _, boxes, logits = self.propose(pictures)
        return torch.cat([box_convert(boxes, "xyxy", "cxcywh"), logits.sigmoid()], -1).transpose(1, 2)


def detection_loss(
    cells: Tensor, boxes: Tensor, logits: Tensor, truths: list[tuple[Tensor, Tensor]], side: int
) -> Tensor:
    """Cells near a head's centre learn its box, and learn to score themselves by how well that fits."""
    targets, weights = torch.zeros_like(logits), torch.ones_like(logits)
    proposed, wanted, shares = [], [], []
    for index, (whole, classes) in enumerate(truths):
        heads = whole.clamp(0, side)
        sizes = heads[:, 2:] - heads[:, :2]
        visible = sizes.prod(1) / (whole[:, 2:] - whole[:, :2]).prod(1)
        visible[whole[:, 3] - whole[:, 1] > side] = 0  # found at a smaller scale
        offsets = (cells[:, None] - (heads[:, :2] + heads[:, 2:]) / 2).abs()
        distance, head = (offsets / (0.25 * sizes).clamp(min=0.8 * STRIDE)).norm(dim=2).min(1)
        # Neither right nor wrong: heads that are mostly cut off.
        weights[index, (distance < 2) & (visible[head] > 0.1) & (visible[head] < 0.5)] = 0
        (near,) = torch.where((distance < 1) & (visible[head] >= 0.5))
        head = head[near]
        fit = box_iou(boxes[index, near].detach(), heads).gather(1, head[:, None])[:, 0]
        targets[index, near, classes[head]] = fit
        share = torch.bincount(head)[head].float().rsqrt()  # a large head has many cells
        weights[index, near] = 2 * share[:, None]
        proposed.append(boxes[index, near])
        wanted.append(heads[head])
        shares.append(2 * share)
    share = torch.cat(shares)
    entropy = functional.binary_cross_entropy_with_logits(logits, targets, reduction="none")
    scoring = (entropy * (logits.sigmoid() - targets).square() * weights).sum()
    placing = (generalized_box_iou_loss(torch.cat(proposed), torch.cat(wanted)) * share).sum()
    return (2 * scoring + placing) / share.sum().clamp(min=1)
