"""Boxes, zones, lines and result rows on a picture. Each function returns the picture that it drew on."""

from __future__ import annotations

import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any
from zlib import crc32

import cv2
import numpy as np
import supervision as sv

from ...extractors.detections import Picture
from ...extractors.observations import Floats
from ..result_text import shortened, value_text

_ZONE, _LINE, _PANEL = sv.Color(255, 196, 0), sv.Color(0, 229, 255), sv.Color(24, 24, 24)
_UNMATCHED = sv.Color(150, 150, 150)
_PALETTE = sv.ColorPalette.from_hex(
    ["#d81b60", "#1e66e5", "#00873c", "#e65100", "#8e24aa", "#00838f", "#c62828", "#5e35b1"]
)
_MOST_NAMED = 4  # relations; more names would hide the objects
_MOST_LINES = 10
_LONGEST_VALUE = 120


@dataclass(frozen=True)
class Box:
    label: str
    id: int | str
    corners: Floats  # x1, y1, x2, y2


def draw_boxes(picture: Picture, boxes: Sequence[Box]) -> Picture:
    """A label has the same colour in every picture."""
    colours = [crc32(box.label.encode()) % len(_PALETTE.colors) for box in boxes]
    found = _detections([box.corners for box in boxes], colours)
    picture = sv.BoxAnnotator(_PALETTE, _stroke(picture)).annotate(picture, found)
    return _write(picture, found, [f"{box.label} {box.id}" for box in boxes], _PALETTE, sv.Color.WHITE)


def draw_unmatched(picture: Picture, boxes: Sequence[Box]) -> Picture:
    found = _detections([box.corners for box in boxes])
    return sv.BoxAnnotator(_UNMATCHED, _stroke(picture)).annotate(picture, found)


def draw_links(picture: Picture, links: Sequence[tuple[Box, str, Box]]) -> Picture:
    """Relations, as named strokes from centre to centre."""
    middles = []
    for tail, _, head in links:
        start, end = (box.corners.reshape(2, 2).mean(axis=0) for box in (tail, head))
        sv.draw_line(picture, sv.Point(*start), sv.Point(*end), sv.Color.WHITE, _stroke(picture) // 2)
        middles.append(np.tile((start + end) / 2, 2))
    names = [name for _, name, _ in links] if len(links) <= _MOST_NAMED else []
    return _write(picture, _detections(middles), names, _PANEL, sv.Color.WHITE, sv.Position.CENTER)


def draw_shapes(picture: Picture, zones: Mapping[str, Floats], lines: Mapping[str, Floats]) -> Picture:
    for shapes, colour in ((zones, _ZONE), (lines, _LINE)):
        anchors = []
        for points in shapes.values():
            polygon = np.rint(points).astype(int)
            if shapes is zones:
                picture = sv.draw_filled_polygon(picture, polygon, colour, 0.15)
            picture = sv.draw_polygon(picture, polygon, colour, _stroke(picture))
            anchors.append(np.tile(max(points, key=lambda point: (point[1], -point[0])), 2))
        picture = _write(picture, _detections(anchors), list(shapes), colour, sv.Color.BLACK)
    for start, end in lines.values():
        middle, (x, y) = (start + end) / 2, (end - start) / np.hypot(*(end - start))
        _arrow(picture, middle, middle + np.array([y, -x]) * 2 * _font_size(picture), _LINE)  # towards `in`
    return picture


def draw_grid(picture: Picture, size: tuple[float, float]) -> Picture:
    """Numbered as if the picture were of `size`."""
    from matplotlib.ticker import MaxNLocator

    height, width = picture.shape[:2]
    ruled, places, numbers = picture.copy(), [], []
    for axis, (extent, pixels) in enumerate(zip(size, (width, height), strict=True)):
        for tick in MaxNLocator(12, steps=[1, 2, 5, 10]).tick_values(0, extent):
            if 0 < (at := round(tick / extent * pixels)) < pixels:
                ruled[(slice(None), at) if axis == 0 else at] = 255
                places.append([at, 0] * 2 if axis == 0 else [0, at] * 2)
                numbers.append(f"{tick:g}")
    picture = np.asarray(cv2.addWeighted(ruled, 0.5, picture, 0.5, 0), np.uint8)
    return _write(picture, _detections(places), numbers, _PANEL, sv.Color.WHITE, sv.Position.CENTER)


def draw_paths(picture: Picture, paths: Sequence[Floats]) -> Picture:
    """Each ends in a dot."""
    for number, path in enumerate(paths):
        points, colour = np.rint(path).astype(np.int32), _PALETTE.by_idx(number).as_bgr()
        cv2.polylines(picture, [points], False, colour, _stroke(picture), cv2.LINE_AA)
        cv2.circle(picture, points[-1].tolist(), 2 * _stroke(picture), colour, cv2.FILLED, cv2.LINE_AA)
    return picture


def draw_places(picture: Picture, places: Floats, names: list[str]) -> Picture:
    for place in np.rint(places).astype(int).tolist():
        cv2.drawMarker(picture, place, (255, 255, 255), cv2.MARKER_TILTED_CROSS, _font_size(picture), 2)
    return _write(picture, _detections([*np.tile(places, 2)]), names, sv.Color.WHITE, sv.Color.BLACK)


def draw_rows(picture: Picture, title: str, rows: Sequence[Mapping[str, Any]]) -> Picture:
    """One row is written a column to a line, and several a row to a line."""
    cells = [
        [f"{name}: {shortened(value_text(value), _LONGEST_VALUE)}" for name, value in row.items()]
        for row in rows[:_MOST_LINES]
    ]
    entries = cells[0] if len(rows) == 1 else [",  ".join(row) for row in cells]
    width = max(10, int(picture.shape[1] / _font_size(picture) * 1.6))
    lines, shown = textwrap.wrap(title, width), 0
    while shown < len(entries) and len(lines) < _MOST_LINES:
        lines += textwrap.wrap(entries[shown], width, subsequent_indent="  ", max_lines=3)
        shown += 1
    if left := (len(entries) if len(rows) == 1 else len(rows)) - shown:
        lines.append(f"and {left} more")
    text = "\n".join(lines if rows else [*lines, "no rows"])
    corner = _detections([np.zeros(4)])
    return _write(picture, corner, [text], _PANEL, sv.Color.WHITE, sv.Position.BOTTOM_RIGHT)


def blur(picture: Picture, boxes: Floats) -> Picture:
    """Five blocks across a person, so that a face is about one."""
    for box in boxes:
        block = max(4, int(np.max(box[2:] - box[:2]) / 12), int(np.min(box[2:] - box[:2]) / 5))
        picture = sv.PixelateAnnotator(block).annotate(picture, _detections([box]))
    return picture


def resized(picture: Picture, size: tuple[int, int]) -> Picture:
    """A copy."""
    return np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)


def jpeg(picture: Picture) -> bytes:
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 90])[1].tobytes()


def _detections(corners: Sequence[Any], colours: Sequence[int] | None = None) -> sv.Detections:
    classes = np.array(colours or [0] * len(corners), int)
    return sv.Detections(np.array(corners, np.float64).reshape(-1, 4), class_id=classes)


def _arrow(picture: Picture, tail: Floats, head: Floats, colour: sv.Color) -> None:
    start, end = np.rint([tail, head]).astype(int).tolist()
    cv2.arrowedLine(picture, start, end, colour.as_bgr(), _stroke(picture), cv2.LINE_AA, tipLength=0.35)


def _stroke(picture: Picture) -> int:
    return max(2, round(max(picture.shape) / 500))


def _font_size(picture: Picture) -> int:
    return max(11, round(max(picture.shape) / 55))


def _write(
    picture: Picture,
    places: sv.Detections,
    texts: list[str],
    colour: sv.Color | sv.ColorPalette,
    ink: sv.Color,
    position: sv.Position = sv.Position.TOP_LEFT,
) -> Picture:
    if not texts:
        return picture
    size = _font_size(picture)
    writer = sv.RichLabelAnnotator(
        colour,
        text_color=ink,
        font_path=_font(),
        font_size=size,
        text_padding=size // 4,
        text_position=position,
        smart_position=True,  # which also keeps labels inside the picture
    )
    return writer.annotate(picture, places, texts)


@cache
def _font() -> str:
    """Matplotlib's, as OpenCV's own has no letters beyond ASCII."""
    return str(files("matplotlib") / "mpl-data" / "fonts" / "ttf" / "DejaVuSans.ttf")
