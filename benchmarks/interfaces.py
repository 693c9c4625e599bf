"""Everything, at a size and at ten times it: python benchmarks/interfaces.py MEDIA [PART]... [--only WORD]

files      each kind of recorded source, through the command, Python and HTTP
live       a camera and a sensor, in the same three ways
services   each model
relations  each relation and rule
outputs    each kind of file, format and destination

A cell is seconds / CPU seconds / peak MB. The CPU includes the embedded store's, and the memory does not.
The command is timed from its start. Python and HTTP are a program and a service that are already running,
and have done the small job once. The video is four seconds of MEDIA/video/hardhat-advert.mp4 with the sound
of talking-on-phone.mp4, repeated, and the rest is generated. The filter and tracker were tuned on none of it.
`--only` keeps the rows whose name has the word.
"""

from __future__ import annotations

import argparse
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Any, TypeVar

import interfaces_inputs as inputs
import street
from interfaces_ways import Answer, Client, Job, command, program
from meter import Cost
from scenewatch import engine
from scenewatch.extractors.home import home
from scenewatch.grammar.vocabulary import Kind, Signature
from scenewatch.matcher.library import RULES
from service_meter import alone
from tables import row, table

sys.path.append(str(Path(__file__).resolve().parent.parent / "scripts"))
import local_servers
import publish

Item = TypeVar("Item")

SIZES = 1, 10
HEADINGS = "Once", "Ten times"
CLIP = inputs.SECONDS
LIVE = 4  # windows of a second
COUNT = "MATCH {} FROM camera WITHIN WINDOW(10) RETURN count(*) AS n"
PEOPLE = COUNT.format("(p:Person)")
MEAN = "MATCH (r:Reading) FROM camera WITHIN WINDOW({}) RETURN round(avg(r.value)) AS mean"
PARAMETERS = {"SPEEDING": "{speed: 5 km/h}", "WRONG_WAY": "{allowed: 'left'}"}


@dataclass(frozen=True)
class Bench:
    videos: Path
    folder: Path
    only: str

    def chosen(self, rows: Mapping[str, Item]) -> Iterator[tuple[str, Item]]:
        return ((name, item) for name, item in rows.items() if self.only.lower() in name.lower())

    @cache  # noqa: B019 - there is only one
    def video(self, size: int) -> Path:
        return inputs.recording(self.folder / f"{size}.mp4", self.videos, CLIP * size)

    @cache  # noqa: B019
    def street(self, minutes: int, at_once: int = 6, poses: bool = False) -> Path:
        path = self.folder / f"{minutes}-{at_once}-{poses}.jsonl"
        return inputs.observations(path, 60 * minutes, at_once, poses=poses)

    def sound(self, seconds: int) -> Path:
        return inputs.recording(self.folder / f"{seconds}.m4a", self.videos, seconds, pictures=False)

    def history(self, minutes: int) -> str:
        return f"history:{engine.index({f'past{minutes}': self.street(minutes)})[0]}"

    def new(self) -> Path:
        return Path(mkdtemp(dir=self.folder))

    @contextmanager
    def client(self) -> Iterator[Client]:
        own = self.new()
        if (history := self.folder / "data" / "scenewatch" / "history").exists():
            shutil.copytree(history, own / history.relative_to(self.folder))
        with alone(own, {"SCENEWATCH_FOLDERS": str(self.folder)}) as service:
            yield Client(service)


def warmed(way: Callable[[Job], Answer], jobs: Sequence[Job]) -> list[Answer]:
    way(replace(jobs[0], most=1) if jobs[0].most else jobs[0])
    return [way(job) for job in jobs]


def costs(answers: Sequence[Answer]) -> list[Cost]:
    if not all(answer.rows for answer in answers):
        sys.exit("a job gave no result, so its time says nothing")
    return [answer.cost for answer in answers]


def three_ways(bench: Bench, name: str, jobs: Sequence[Job]) -> None:
    printed = (command(job, bench.folder) for job in jobs)
    ways = [[Answer(cost, [json.loads(line)["rows"] for line in lines]) for cost, lines in printed]]
    with program(bench.folder) as python:
        ways.append(warmed(python.run, jobs))
    with bench.client() as client:
        ways.append(warmed(client.run, jobs))
    for size, job, answers in zip(SIZES, jobs, zip(*ways, strict=True), strict=True):
        row(name if size == 1 else "ten times", *costs(answers))
        if not job.most and any(answer.rows != answers[0].rows for answer in answers):
            sys.exit(f"the three ways gave different results for {name}")


def files(bench: Bench) -> None:
    folder = bench.folder
    kinds: dict[str, Callable[[int], Job]] = {
        f"Video, {CLIP} s": lambda n: Job(PEOPLE, bench.video(n)),
        "Images, 4": lambda n: Job(PEOPLE, inputs.stills(folder / f"stills{n}", bench.videos, 4 * n)),
        "Sound, 20 s": lambda n: Job(COUNT.format("(s:Sound)"), bench.sound(20 * n)),
        "Observations, 10 min": lambda n: Job(PEOPLE, bench.street(10 * n)),
        "MOTChallenge, 10 min": lambda n: Job(
            PEOPLE, inputs.mot_rows(folder / f"{n}.txt", 600 * n), {"fps": 10}
        ),
        "Readings, 1,000": lambda n: Job(MEAN.format(60), inputs.readings(folder / f"{n}.csv", 1000 * n)),
        "History, 10 min": lambda n: Job(PEOPLE, bench.history(10 * n)),
    }
    table("File", "Command", "Python", "HTTP")
    for name, job in bench.chosen(kinds):
        three_ways(bench, name, [job(size) for size in SIZES])
    for name, _ in bench.chosen({"Posted observations, 10 min": None}):
        jobs = [Job(PEOPLE, bench.street(10 * size), most=60 * size - 1) for size in SIZES]  # one stays open
        with bench.client() as client:
            once, tenfold = costs(warmed(lambda job: client.run(job, posted=True), jobs))
        row(name, "", "", once)
        row("ten times", "", "", tenfold)


def live(bench: Bench) -> None:
    @contextmanager
    def camera(size: int) -> Iterator[Job]:
        folder = bench.new()
        coded = publish.as_camera(bench.video(1), folder / "camera.mp4", fps=3 * size)
        with local_servers.mediamtx(folder) as server:
            url = f"{server.urls['rtsp']}/0"
            with publish.publisher(coded, [url], folder / "publisher.log"):
                yield Job(PEOPLE.replace("(10)", "(1)"), url, most=LIVE)

    @contextmanager
    def sensor(size: int) -> Iterator[Job]:
        with local_servers.mosquitto(bench.new()) as broker, inputs.sensor(broker.port, "level", 50 * size):
            yield Job(MEAN.format(1), f"{broker.url}/level", most=LIVE)

    table(f"Live, until {LIVE} windows of 1 s", "Command", "Python", "HTTP")
    for name, source in bench.chosen({"RTSP, 3 frames/s": camera, "MQTT, 50 messages/s": sensor}):
        with ExitStack() as stack:
            three_ways(bench, name, [stack.enter_context(source(size)) for size in SIZES])


def in_python(bench: Bench, name: str, jobs: Sequence[Job]) -> None:
    with program(bench.folder) as python:
        row(name, *costs([python.run(job) for job in jobs]))


def services(bench: Bench) -> None:
    gallery = bench.new()
    inputs.stills(gallery / "someone", bench.videos, 1)
    returning = "MATCH ({}) FROM camera WITHIN WINDOW(10) RETURN {}".format
    alike = "MATCH (a:Shot)-[r:SIMILAR_TO]-(b:Shot) FROM camera, twin WITHIN WINDOW(10) RETURN r.score"
    queries = {
        "Objects and tracks": returning("o:Object", "o.id"),
        "Colour": returning("p:Person", "p.color"),
        "Hard hats and their colour": returning("h:Hat|Not_Hat", "h.color"),
        "Pose": returning("p:Person", "p.keypoints"),
        "Faces": returning("f:Face", "f.id"),
        "Names": returning("f:Face", "f.name"),
        "Shots": returning("s:Shot", "s.start"),
        "`SIMILAR_TO`, on two sources": alike,
        "Sounds": returning("s:Sound", "s.label"),
        "Speech": returning("s:Speech", "s.text"),
    }
    table(f"Service, on {CLIP} s of video", "First, with loading", *HEADINGS)
    for name, query in bench.chosen(queries):
        view = {"gallery": str(gallery)} if name == "Names" else {}
        in_python(bench, name, [Job(query, bench.video(size), view) for size in (1, *SIZES)])


def pattern(signature: Signature) -> str:
    """Between objects where it can be, as they make the most pairs."""
    tail, head = min(signature.ends, key=lambda ends: sum(kind != Kind.OBJECT for kind in ends))
    other = "a" if signature.loop else f"b:{head}"
    return f"(a:{tail})-[r:{signature.name} {PARAMETERS.get(signature.name, '')}]->({other})"


def relations(bench: Bench) -> None:
    signatures = {rule.signature.name: rule.signature for rule in RULES.values() if not rule.signature.across}
    table("Relation, a minute of 6 objects", "Once", "Ten minutes", "60 objects", "Their matches")
    with program(bench.folder) as python:
        python.run(Job(PEOPLE, bench.street(1)))
        for name, signature in bench.chosen(dict(sorted(signatures.items()))):
            query, poses = COUNT.format(pattern(signature)), "keypoints" in signature.attributes
            sources = (bench.street(*size, poses) for size in ((1, 6), (10, 6), (1, 60)))
            answers = [python.run(Job(query, source, street.view())) for source in sources]
            row(f"`{name}`", *costs(answers), f"{sum(rows[0]['n'] for rows in answers[-1].rows):,}")


def outputs(bench: Bench) -> None:
    each = "MATCH (p:Person) FROM camera WITHIN WINDOW(1) RETURN p.id, p.bounding_box"
    graph = "MATCH (p:Person)-[r:INSIDE]->(z:Zone) FROM camera WITHIN WINDOW(20) RETURN count(r)"
    traffic = "MATCH (v:Vehicle) FROM camera WITHIN WINDOW(10) RETURN Traffic_Congestion(v)"

    def filmed(output: str, **options: Any) -> Callable[[int], Job]:
        return lambda n: Job(f"OUTPUT {output} {each}", bench.video(n), {}, {"out": bench.new(), **options})

    def observed(query: str, **options: Any) -> Callable[[int], Job]:
        return lambda n: Job(query, bench.street(n), street.view() | {"position": [53, 3]}, options)

    table(f"Output: of {CLIP} s of video", *HEADINGS)
    pictures = ("ANN_IMAGE_BBOX", "ANN_IMAGE_QUERY_OUTPUT", "CLIP", "VIDEO_STREAM")
    warmed_rows(
        bench,
        {"None": lambda n: Job(each, bench.video(n))}
        | {f"`{name}`": filmed(name) for name in pictures}
        | {"`ANN_IMAGE_BBOX`, blurred": filmed("ANN_IMAGE_BBOX", blur=True)},
    )
    with inputs.webhook() as hook, local_servers.mosquitto(bench.new()) as broker:
        table("Output: of a minute of observations", *HEADINGS)
        graphs = ("K_GRAPH_JSON", "K_GRAPH_DICT", "K_GRAPH_IMAGE")
        warmed_rows(  # those that load most come last, as the memory stays
            bench,
            {
                "None": observed(each),
                "Tracks": observed(each, tracks=bench.folder / "tracks.txt"),
                "A webhook": observed(each, to=hook),
                "An MQTT topic": observed(each, to=f"{broker.url}/results"),
                "A map, as GeoJSON": observed(traffic, maps=bench.folder / "map.geojson"),
                "A map, as a picture": observed(traffic, maps=bench.folder / "map.png"),
            }
            | {f"`{name}`": observed(f"OUTPUT {name} {graph}", out=bench.new()) for name in graphs},
        )
    for name, form in bench.chosen({f"The command's `{form}`": form for form in ("jsonl", "csv", "table")}):
        row(name, *(command(observed(each)(size), bench.folder, "--format", form)[0] for size in SIZES))
    served(bench, Job(each, ""))


def warmed_rows(bench: Bench, rows: Mapping[str, Callable[[int], Job]]) -> None:
    with program(bench.folder) as python:
        for name, job in bench.chosen(rows):
            row(name, *costs(warmed(python.run, [job(size) for size in SIZES])))


def served(bench: Bench, job: Job) -> None:
    """A service makes pictures and clips when they are asked for."""
    routes = dict(bench.chosen({f"`/events/{{id}}/{part}`": part for part in ("graph", "picture", "clip")}))
    table(f"Over HTTP, for each event of {CLIP} s of video", *HEADINGS)
    cells: dict[str, list[Cost]] = {name: [] for name in routes}
    with bench.client() as client:
        for size in (1, *SIZES) if routes else ():
            client.run(replace(job, source=bench.video(size)))
            events = client.service.ask("GET", "/events", params={"query": client.name, "limit": 100})
            for name, part in routes.items():
                with client.metered() as cost:
                    for event in events["events"]:
                        client.service.client.get(f"/events/{event['id']}/{part}").raise_for_status()
                cells[name].append(cost)
    for name, (_, *warm) in cells.items():
        row(name, *warm)


def main() -> None:
    parts = {part.__name__: part for part in (files, live, services, relations, outputs)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("media", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART", help="left out: all")
    parser.add_argument("--only", default="", metavar="WORD")
    given = parser.parse_args()
    if unknown := set(given.parts).difference(parts):
        parser.error(f"there is no part {unknown.pop()!r}")
    if models := os.environ.get("SCENEWATCH_MODELS"):
        os.environ["SCENEWATCH_MODELS"] = str(Path(models).absolute())
    with TemporaryDirectory() as name:
        folder = Path(name)
        # The converted models are the user's, and the history is our own.
        home().mkdir(parents=True, exist_ok=True)
        (folder / "scenewatch").symlink_to(home().absolute())
        os.environ.update(SCENEWATCH_HOME="", XDG_CACHE_HOME=name, XDG_DATA_HOME=str(folder / "data"))
        bench = Bench(given.media / "video", folder, given.only)
        print("Each cell is seconds / CPU seconds / peak MB.")
        for part in given.parts or parts:
            parts[part](bench)


if __name__ == "__main__":
    main()
