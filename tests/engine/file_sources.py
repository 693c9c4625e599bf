"""What the tests of the file sources share."""

import pickle
from copy import deepcopy

from scenewatch.engine.errors import RunError
from scenewatch.engine.vidwin.needs import Needs

S = 1_000_000


def flat(batches):
    """Batches as plain lists, in which no trace of where they were cut is left."""
    whole = {"times": [], "objects": [], "sounds": [], "readings": [], "end": None, "error": None}
    try:
        for batch in batches:
            times, seen, heard = batch.times.tolist(), batch.objects, batch.sounds
            first = times[0] if times else batch.readings[0].start
            assert whole["end"] in (None, first)
            assert batch.analysed.tolist() == [True] * len(times)
            whole["times"] += times
            for i in range(len(seen)):
                extra = {name: values[i] for name, values in seen.attributes.items() if values[i] is not None}
                row = times[seen.frame[i]], seen.track[i], seen.label[i], seen.box[i].tolist()
                whole["objects"].append((*row, seen.confidence[i], extra))
            for i in range(len(heard)):
                levels = [None if x != x else x for x in (heard.loudness[i], heard.decibel[i])]
                row = heard.start[i], heard.end[i], heard.label[i], heard.confidence[i]
                whole["sounds"].append((*row, *levels, heard.text[i]))
            whole["readings"] += [(row.start, row.end, row.columns) for row in batch.readings]
            whole["end"] = batch.end
    except RunError as error:
        whole["error"] = str(error)
    return whole


def resumed(source):
    """Each batch from a new reader, at a position that has been saved and loaded."""
    position = source.beginning()
    while batch := next(source.read(position, Needs()), None):
        position = pickle.loads(pickle.dumps(deepcopy(position)))
        yield batch


def read_every_way(open_source):
    """What a source gives, having checked that batch size and resuming change nothing."""
    source = open_source(1000)
    whole = flat(source.read(source.beginning(), Needs()))
    for size in (1, 2, 3):
        source = open_source(size)
        assert flat(source.read(source.beginning(), Needs())) == whole
        assert flat(resumed(source)) == whole
    return whole
