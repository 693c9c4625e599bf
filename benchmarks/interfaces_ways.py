"""The three ways to have a query answered, for `interfaces.py`: the command, Python and HTTP."""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from meter import Cost, by_command, metered
from service_meter import Running

_POLL = 0.1  # seconds
_POST = 1000  # lines
_PROGRAM = """
import ctypes, gc, itertools, json, sys
from scenewatch.engine import run
from scenewatch.extractors.home import home
from scenewatch.matcher.store import open_store

with open_store(None, home() / "store") as store:
    for line in sys.stdin:
        arguments, most = json.loads(line)
        results = run(**arguments, store=store)
        rows = [result.rows for result in itertools.islice(results, most)]
        results.close()
        print(json.dumps(rows), flush=True)
        del rows, results
        gc.collect()
        ctypes.CDLL(None).malloc_trim(0)  # or one job's peak would count for the next
        print(flush=True)
"""
_numbers = count()


@dataclass(frozen=True)
class Job:
    query: str  # what follows its name. Its source is called `camera`
    source: str | Path
    view: dict[str, Any] = field(default_factory=dict)
    options: dict[str, Any] = field(default_factory=dict)  # of `run`
    most: int | None = None  # results, of a source that never ends

    def text(self, name: str = "Timed", source: str = "camera") -> str:
        return f"REGISTER QUERY {name} {self.query.replace('camera', source)}"

    def scene(self, folder: Path) -> Path:
        """`twin` is the same source again."""
        views = {"camera": self.view, "twin": self.view | {"url": str(self.source)}}
        (path := folder / "scene.yaml").write_text(yaml.safe_dump({"timezone": "UTC", "sources": views}))
        return path


class Answer(NamedTuple):
    cost: Cost
    rows: list[list[dict[str, Any]]]  # of each result


def command(job: Job, folder: Path, *options: str) -> tuple[Cost, list[bytes]]:
    arguments = ["run", job.text(), f"camera={job.source}", "--scene", job.scene(folder), *options]
    return by_command(arguments, most=job.most)


class Program:
    """A Python program that keeps its store and its models between jobs."""

    def __init__(self, process: subprocess.Popen[str], folder: Path) -> None:
        self._process, self._folder = process, folder

    def run(self, job: Job) -> Answer:
        orders, answers = self._process.stdin, self._process.stdout
        assert orders and answers
        arguments = {"query": job.text(), "sources": {"camera": job.source}, "scene": job.scene(self._folder)}
        with metered(self._process.pid) as cost:
            print(json.dumps([arguments | job.options, job.most], default=str), file=orders, flush=True)
            line = answers.readline()
        if not answers.readline():
            sys.exit(f"{job.text()} failed on {job.source}")
        return Answer(cost, json.loads(line))


@contextmanager
def program(folder: Path) -> Iterator[Program]:
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", _PROGRAM], stdin=pipe, stdout=pipe, text=True) as process:
        yield Program(process, folder)


class Client:
    """Of a running service. Each job's source and query stay until the next job."""

    def __init__(self, service: Running) -> None:
        self.service, self.name = service, ""

    def metered(self) -> Any:
        return metered(self.service.parts["Service"]()[0].pid)

    def run(self, job: Job, *, posted: bool = False) -> Answer:
        ask = self.service.ask
        for kind in ("queries", "sources") if self.name else ():
            self.service.client.delete(f"/{kind}/{self.name}").raise_for_status()
        if str(job.source).startswith("history:"):
            return self._over_history(job)
        self.name = name = f"job{next(_numbers)}"
        with self.metered() as cost:
            ask(
                "POST", "/sources", json=job.view | {"name": name, "url": None if posted else str(job.source)}
            )
            ask("POST", "/queries", json={"query": job.text(name, name)})
            if posted:
                self._post(Path(job.source))
            results = list(islice(self._results(), job.most))
        return Answer(cost, [result["rows"] for result in results])

    def _post(self, path: Path) -> None:
        with path.open("rb") as file:
            while lines := b"".join(islice(file, _POST)):
                self.service.ask("POST", f"/sources/{self.name}/observations", content=lines)

    def _results(self) -> Iterator[dict[str, Any]]:
        path, cursor = f"/queries/{self.name}", "0"
        while True:
            (query,) = self.service.status()["queries"]
            if query["state"] == "failed":
                sys.exit(query["reason"])
            page = self.service.ask("GET", f"{path}/results", params={"after": cursor, "limit": 1000})
            yield from page["results"]
            cursor = page["next"]
            if not page["results"]:
                if query["state"] == "done":
                    return
                time.sleep(_POLL)

    def _over_history(self, job: Job) -> Answer:
        ask, results = self.service.ask, list[dict[str, Any]]()
        with self.metered() as cost:
            text = job.text(source=str(job.source).removeprefix("history:"))
            path = f"/jobs/{ask('POST', '/jobs', json={'query': text})['id']}"
            while ask("GET", path)["state"] in ("waiting", "running"):
                time.sleep(_POLL)
            while page := ask("GET", f"{path}/results", params={"after": len(results)})["results"]:
                results += page
        return Answer(cost, [result["rows"] for result in results])
