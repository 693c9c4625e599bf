"""Speed and accuracy of tracking, beside the fastest peer: python benchmarks/tracking.py MEDIA [--all]

The peer is `YOLO.track` with ByteTrack, on an OpenVINO INT8 export of the same weights. Each side is a
whole process, timed from its start; models are converted and caches filled beforehand. MEDIA/video holds
the clips named below and pets09-s2l1.gt.txt.
"""

from __future__ import annotations

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import av
import psutil
import tracking_peer
from tracking_scores import Rows, crossings, event_f1, idf1, read_mot

PETS = "pets09-s2l1.avi"
CLIPS = ["highway.mp4", "room-one-by-one.mp4"]
MORE_CLIPS = [PETS, "junction-motorbikes.mp4", "parking-lot.mp4", "dashcam.mp4", "cctv-idle-street.mp4"]

COUNT = "REGISTER QUERY Count {} FROM camera WITHIN TUMBLING_TIME_WINDOW(10) RETURN {}"
QUERIES = {
    "people": COUNT.format("MATCH (p:Person)", "count(p) AS people"),
    "traffic": COUNT.format("MATCH (p:Person) OR (v:Vehicle)", "count(p) AS people, count(v) AS vehicles"),
}
CLASSES = {"people": "0", "traffic": "0,1,2,3,4,5,6,7,8"}  # the same objects, by COCO's numbers


@dataclass(frozen=True)
class Run:
    seconds: float
    cpu: float
    megabytes: float
    tracks: Rows


def measure(command: list[str], tracks: Path) -> Run:
    began, peak, cpu = time.perf_counter(), 0, {}
    with tempfile.TemporaryFile() as errors:
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        while True:  # the embedded store is a child process, and counts too
            try:
                process.wait(0.1)
                break
            except psutil.TimeoutExpired:
                try:
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(member.memory_info().rss for member in family))
                    cpu |= {member.pid: sum(member.cpu_times()[:2]) for member in family}
                except psutil.NoSuchProcess:
                    continue
        seconds = time.perf_counter() - began
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(command)} failed:\n{errors.read().decode()}")
    return Run(seconds, sum(cpu.values()), peak / 1e6, read_mot(tracks))


def ours(clip: Path, wanted: str, scratch: Path, *options: str) -> Run:
    program, tracks = str(Path(sys.executable).with_name("scenewatch")), scratch / "ours.txt"
    return measure([program, "run", QUERIES[wanted], str(clip), "--tracks", str(tracks), *options], tracks)


def peer(clip: Path, wanted: str, scratch: Path, model: Path) -> Run:
    tracks = scratch / "peer.txt"
    arguments = [str(model), str(clip), CLASSES[wanted], str(tracks)]
    return measure([sys.executable, "-c", tracking_peer.PROGRAM, *arguments], tracks)


def loop(clip: Path, seconds: float, target: Path) -> int:
    """Repeat the clip's packets, without encoding them again. Gives the number of frames."""
    frames = shift = 0
    with av.open(clip) as first, av.open(target, "w") as output:
        stream = output.add_stream_from_template(first.streams.video[0], opaque=True)
        while True:
            with av.open(clip) as source:
                video = source.streams.video[0]
                for packet in source.demux(video):
                    if packet.dts is None or packet.pts is None:
                        continue
                    packet.pts, packet.dts, packet.stream = packet.pts + shift, packet.dts + shift, stream
                    if packet.dts * packet.time_base >= seconds:
                        return frames
                    output.mux(packet)
                    frames += 1
                shift += video.duration or 0


def speed(clips: list[Path], seconds: float, scratch: Path) -> None:
    print(f"Looped to {seconds:g} s, on {os.cpu_count()} cores. Each cell is scenewatch / the peer.\n")
    print("| Clip | Frames/s | CPU seconds | Peak MB | Ratio |\n|---|---|---|---|---|")
    ratios = []
    for clip in clips:
        model = tracking_peer.exported(clip)
        short, long = scratch / f"short{clip.suffix}", scratch / f"long{clip.suffix}"
        loop(clip, 8, short)
        ours(short, "traffic", scratch)
        frames = loop(clip, seconds, long)
        a, b = ours(long, "traffic", scratch), peer(long, "traffic", scratch, model)
        ratios.append(b.seconds / a.seconds)
        print(
            f"| {clip.name} | {frames / a.seconds:.0f} / {frames / b.seconds:.0f} | {a.cpu:.1f} / {b.cpu:.1f}"
            f" | {a.megabytes:.0f} / {b.megabytes:.0f} | {ratios[-1]:.1f} |",
            flush=True,
        )
    print(f"| Geometric mean | | | | {statistics.geometric_mean(ratios):.1f} |")


def accuracy(clip: Path, scratch: Path) -> None:
    truth = read_mot(clip.with_suffix(".gt.txt"), truth=True)
    print(f"\n| {clip.name}, {len(set(truth[:, 1]))} people | IDF1 | Ids | Crossings F1 |\n|---|---|---|---|")
    runs = {
        "scenewatch": ours(clip, "people", scratch),
        "The peer": peer(clip, "people", scratch, tracking_peer.exported(clip)),
    }
    for name, run in runs.items():
        scores = idf1(truth, run.tracks), len(set(run.tracks[:, 1])), agreement(clip, truth, run.tracks)[0]
        print("| {} | {:.3f} | {} | {:.3f} |".format(name, *scores), flush=True)


def against_exact(clips: list[Path], scratch: Path) -> None:
    print("\n| Against `--exact` | IDF1 | Crossings F1 | Crossings |\n|---|---|---|---|")
    for clip in clips:
        exact, sparse = (
            ours(clip, "traffic", scratch, "--exact").tracks,
            ours(clip, "traffic", scratch).tracks,
        )
        score, events = agreement(clip, exact, sparse)
        print(f"| {clip.name} | {idf1(exact, sparse):.3f} | {score:.3f} | {events} |", flush=True)


def agreement(clip: Path, truth: Rows, found: Rows) -> tuple[float, int]:
    """The F1 of line crossings, to within 0.7 s, and how many the truth has."""
    with av.open(clip) as container:
        video = container.streams.video[0]
        size, rate = (video.width, video.height), float(video.average_rate or 1)
    events = crossings(truth, size)
    return event_f1(events, crossings(found, size), 0.7 * rate), len(events)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("media", type=Path)
    parser.add_argument("--all", action="store_true", help="seven clips, and agreement with --exact")
    parser.add_argument("--seconds", type=float, default=120, help="the length to which clips are looped")
    options = parser.parse_args()
    clips = [options.media / "video" / name for name in CLIPS + MORE_CLIPS * options.all]
    with tempfile.TemporaryDirectory() as folder:
        speed(clips, options.seconds, Path(folder))
        accuracy(options.media / "video" / PETS, Path(folder))
        if options.all:
            against_exact(clips, Path(folder))


if __name__ == "__main__":
    main()
