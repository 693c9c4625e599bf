"""A service in this process, and what its tests share."""

import json
from contextlib import contextmanager

from little_scenes import thing
from scenewatch.engine.head.service import Service
from scenewatch.engine.service.settings import Settings
from serving import eventually

DOOR = {"lines": {"door": [[300, 0], [300, 600]]}}
COUNT = "REGISTER QUERY Count MATCH (p:Person) FROM cam WITHIN WINDOW(10) RETURN count(p) AS people"
ONCE = "REGISTER QUERY Once MATCH (p:Person) FROM cam FOR 1 s EMIT ONCE RETURN p.id"
CROSSING = """REGISTER QUERY Crossing MATCH (p:Person)-[x:CROSSES]->(:Line {name: 'door'})
FROM cam WITHIN WINDOW(5) RETURN p.id, x.direction"""


@contextmanager
def service_on(folder, store, **settings):
    with Service(Settings(home=folder / "home", store=store, folders=(folder,), **settings)) as service:
        yield service


def walkers(seconds, every=3):
    """Each crosses the door in the middle of its eight seconds."""
    starts = range(0, seconds - 8, every)
    return [
        thing(n + 1, "person", (t, 100, 200 + n % 4 * 90), (t + 8, 500, 200 + n % 4 * 90))
        for n, t in enumerate(starts)
    ]


def lines(things, since, until, origin=0):
    """Ten frames a second."""
    times = (frame / 10 for frame in range(round(since * 10), round(until * 10)))
    frames = ({"t": origin + t, "objects": [seen for each in things for seen in each(t)]} for t in times)
    return "".join(json.dumps(frame) + "\n" for frame in frames).encode()


def stored(service, query):
    after = service.catalogue.query(query).after
    return [each.result.as_dict() for each in service.events.after(query, after)]


def results(service, query, at_least):
    return eventually(lambda: len(found := stored(service, query)) >= at_least and found)


def state_of(service, query):
    return next(each for each in service.status().queries if each.name == query)
