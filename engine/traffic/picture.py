"""A traffic map as a picture."""

from __future__ import annotations

from typing import Any, BinaryIO

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from shapely import LineString, get_coordinates

from ...extractors.observations import Floats
from .levels import COLOURS
from .roads import scale_at

_WIDTH, _HEIGHT = 11, 7.5  # inches
_INK, _PAPER, _ROAD = "#171c22", "#f3f4f1", "#cfd4da"
_DASHES = (1.5, 0.6)  # in widths of the line
_MAIN = ("motorway", "trunk", "primary", "secondary")


def draw(geojson: dict[str, Any], file: BinaryIO, form: str, title: str) -> None:
    def of_kind(kind: str) -> list[tuple[dict[str, Any], Floats]]:
        found = (each for each in geojson["features"] if each["properties"]["kind"] == kind)
        return [(each["properties"], np.array(each["geometry"]["coordinates"])) for each in found]

    roads, traffic, cameras = map(of_kind, ("road", "traffic", "camera"))
    framed = np.vstack([points for _, points in (*traffic, *cameras)])
    middle = (framed.min(0) + framed.max(0)) / 2
    scale = scale_at(middle)
    inch = max(*(np.ptp(framed, axis=0) * scale / (_WIDTH - 4, _HEIGHT - 2.5)), 60)  # in metres

    def placed(points: Floats) -> Floats:
        return (points - middle) * scale / inch

    figure = Figure((_WIDTH, _HEIGHT), 130, facecolor=_PAPER)
    axes = figure.add_axes((0, 0, 1, 1), xlim=(-_WIDTH / 2, _WIDTH / 2), ylim=(-_HEIGHT / 2, _HEIGHT / 2))
    axes.set_axis_off()
    widths = [4 if each["highway"] in _MAIN else 1.8 for each, _ in roads]
    lines = [placed(points) for _, points in roads]
    axes.add_collection(LineCollection(lines, colors=_ROAD, linewidths=widths, capstyle="round"), False)
    drawn = 0.0  # points; dashes run on from piece to piece, or short pieces would look solid
    for each, points in traffic:
        beside = LineString(placed(points)).offset_curve(0.06 if geojson["drives_on"] == "left" else -0.06)
        style: dict[str, Any] = (
            {"linewidth": 4, "linestyle": (drawn / 4, _DASHES)} if each["estimated"] else {"linewidth": 7}
        )
        drawn += beside.length * 72
        axes.plot(*get_coordinates(beside).T, color=each["stroke"], solid_capstyle="butt", **style)
    for each, point in cameras:
        axes.plot(*placed(point), "o", color="white", markeredgecolor=_INK, markeredgewidth=1.5, markersize=6)
        text = "\n".join([each["name"], *map(_told, each["directions"])])
        box = {"boxstyle": "round,pad=0.5", "facecolor": "white", "edgecolor": _ROAD}
        place = {"xytext": (0, 30), "textcoords": "offset points", "ha": "center", "va": "bottom"}
        axes.annotate(text, tuple(placed(point)), fontsize=9, color=_INK, bbox=box, parse_math=False, **place)
    _add_key(axes, geojson.get("attribution", ""))
    figure.savefig(file, format=form, metadata={"Title": title})


def _told(row: dict[str, Any]) -> str:
    facts = [row["level"], row["note"]]
    facts += [row["count"] is not None and f"{row['count']} vehicle{'s' * (row['count'] != 1)}"]
    facts += [row["speed"] is not None and f"{row['speed']:.0f} km/h"]
    return ": ".join(filter(None, [row["direction"], ", ".join(filter(None, facts))]))


def _add_key(axes: Axes, attribution: str) -> None:
    key = [Line2D([], [], color=colour, linewidth=7, label=level) for level, colour in COLOURS.items()]
    key.append(Line2D([], [], color=_INK, linewidth=3, dashes=_DASHES, label="estimated"))
    title = "Level of service, from free flow to a jam"
    frame = {"framealpha": 1, "edgecolor": _ROAD, "borderpad": 0.9, "fontsize": 9}
    axes.legend(handles=key, title=title, ncols=len(key), loc="upper left", **frame)
    axes.text(0.995, 0.008, attribution, transform=axes.transAxes, ha="right", fontsize=8, color=_INK)
