"""Fuzzes our own parsers with atheris: `make fuzz`, or `fuzz.py TARGET [LIBFUZZER OPTIONS]`.

Each may refuse its input only with its own error. What it finds goes to out/fuzz; `fuzz.py TARGET FILE`
repeats one case.
"""

import logging
import random
import re
import struct
import sys
import warnings
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import atheris
import numpy as np

with atheris.instrument_imports(include=["scenewatch"], exclude=["scenewatch.grammar.generated"]):
    from scenewatch.engine import InputError, RunError
    from scenewatch.engine.explaining import explain
    from scenewatch.engine.running import prepare
    from scenewatch.engine.scene import Scene, View
    from scenewatch.engine.scene_file import parse_scene, scene_text
    from scenewatch.engine.sources import mot, observation_file, sensor  # noqa: F401 (to be instrumented)
    from scenewatch.engine.sources.audio_decoding import Piece
    from scenewatch.engine.sources.opening import Opener
    from scenewatch.engine.sources.pushed import Pushed
    from scenewatch.engine.staging import layout
    from scenewatch.engine.vidwin import messages
    from scenewatch.engine.vidwin.coding import Coder, Decoder, Undecodable
    from scenewatch.engine.vidwin.looks import Look, MicroBatch
    from scenewatch.engine.vidwin.needs import Needs
    from scenewatch.grammar import QueryError

ROOT = Path(__file__).resolve().parent.parent
OUT = ROOT / "out" / "fuzz"
WORD = re.compile(rb"""'[^'\n]*'|"[^"\n]*"|-?[\d.]+|\w+|\S""")
EXTREMES = (
    b"0 -1 1e-320 1e9 1e308 1e999 9223372036854775808 nan null true [] {} [[]] '' \"\" \xc2\xb2".split()
)
LOGS = [
    b"Date;Time;wet\n" + b"".join(b"25/10/2026;0%d:00;1,5%%\n" % hour for hour in (0, 1, 1, 2)),
    b'Title\ntimestamp (ms),volts\n0,"1,200.5 V"\n1.5,#N/A\n',
]
LEAD = struct.Struct("<2sBI")


def query(data: bytes) -> None:
    with suppress(QueryError, InputError):
        list(explain(prepare(data.decode(errors="surrogateescape") + " \n ;", checking=True)))


def scene(data: bytes) -> None:
    try:
        parsed = parse_scene(data)
    except InputError:
        return
    assert parse_scene(scene_text(parsed)) == parsed
    for view in parsed.sources.values():
        layout(view, (640, 360))


def records(suffix: str, data: bytes) -> None:
    path = OUT / f"current{suffix}"
    path.write_bytes(data)
    with suppress(InputError, RunError):
        source = Opener(Scene(timezone="Europe/Dublin"), batch_frames=3).open(str(path), View(fps=25))
        source.contents()
        end = 0
        for _, batch in zip(range(20), source.read(source.beginning(), Needs()), strict=False):
            assert batch.end > end
            end = batch.end


def observations(data: bytes) -> None:
    records(".jsonl", data)
    pushed = Pushed(lost=2_000_000, remember=60_000_000)
    for line in data.splitlines():
        with suppress(InputError):
            pushed.push(line)


def message(data: bytes) -> None:
    """The header is given unpacked, as changes to compressed bytes never get past the checksum."""
    header, _, parts = data.partition(b"\n")
    packed = zlib.compress(header)
    for whole in (data, LEAD.pack(b"SW", 1, len(packed)) + packed + parts):
        with suppress(Undecodable, RunError):
            read, decoder = messages.read(whole), Decoder()
            for look, packet in zip(read.header.looks, read.packets, strict=True):
                assert decoder.decode(packet).picture(look.size).shape[1::-1] == look.size


def some_messages() -> list[bytes]:
    look = Look(0, (32, 16), np.array([[0, 0, 32, 16]]), np.array([1.0]))
    batch = MicroBatch(80, np.array([0, 40]), [look], [(1, 2)], look.size, False, False)
    header = messages.Header(messages.Nature(look.size, True, False), Needs(), 0, batch)
    sound = Piece(np.zeros(8, np.float32), np.zeros(1, np.float32), [(1, 2)], False)
    found = []
    for lossless in (False, True):
        packet = Coder(lossless=lossless).code(look, np.zeros((16, 32, 3), np.uint8))
        data = messages.write(messages.Message(header, [packet]).with_sound(0, 0, [sound]), lossless=lossless)
        end = LEAD.size + LEAD.unpack_from(data)[2]
        found += [data, zlib.decompress(data[LEAD.size : end]) + b"\n" + data[end:]]
    return found


def in_manual(start: bytes) -> list[bytes]:
    text = b"".join(page.read_bytes() for page in sorted(ROOT.glob("docs/*.md")))
    return [block for block in re.findall(rb"```\w*\n(.*?)```", text, re.DOTALL) if re.match(start, block)]


TARGETS: dict[str, tuple[Callable[[bytes], None], Callable[[], list[bytes]]]] = {
    "query": (
        query,
        lambda: in_manual(b"REGISTER|SELECT") + (ROOT / "tests/queries/papers.txt").read_bytes().split(b";"),
    ),
    "scene": (
        scene,
        lambda: in_manual(rb"\w+:\s") + [p.read_bytes() for p in ROOT.glob("examples/*/*.yaml")],
    ),
    "observations": (observations, lambda: in_manual(b'{"t"')),
    "sensor": (lambda data: records(".csv", data), lambda: in_manual(b"time,") + LOGS),
    "mot": (lambda data: records(".txt", data), lambda: [row * 2 for row in in_manual(rb"\d+,\d+,")]),
    "message": (message, some_messages),
}


def mutator(seeds: list[bytes]) -> Callable[[bytes, int, int], bytes]:
    """Mostly swaps whole words, which keeps far more inputs well-formed than changing bytes does."""
    words = sorted({word for seed in seeds for word in WORD.findall(seed)})

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        chance, places = random.Random(seed), list(WORD.finditer(data))
        if not places or chance.random() < 0.3:
            return atheris.Mutate(data, most)
        place = chance.choice(places)
        word = chance.choice(chance.choice([words, EXTREMES, [each[0] for each in places]]))
        return (data[: place.start()] + word + data[place.end() :])[:most]

    return mutate


if __name__ == "__main__":
    name, *options = sys.argv[1:]
    target, seeds = TARGETS[name][0], TARGETS[name][1]()
    logging.disable()
    warnings.simplefilter("error", RuntimeWarning)  # NumPy's, of overflows and the like
    (OUT / name).mkdir(parents=True, exist_ok=True)
    for number, each in enumerate(seeds):
        (OUT / name / f"seed-{number}").write_bytes(each)
    corpus = [str(OUT / name)] * all(option.startswith("-") for option in options)
    limits = ["-timeout=20", "-rss_limit_mb=2048", "-max_len=2000", f"-artifact_prefix={OUT}/{name}-"]
    atheris.Setup([sys.argv[0], *limits, *options, *corpus], target, custom_mutator=mutator(seeds))
    atheris.Fuzz()
