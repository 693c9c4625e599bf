"""The adapter against a model of a machine, and what a ration does to a real filter and detector."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from footage import BIKES, TOLERANCES
from scenewatch.engine.errors import InputError
from scenewatch.engine.head.governor import check_light_model
from scenewatch.engine.lanes import FILES, Lane
from scenewatch.engine.planning import parse_queries
from scenewatch.engine.scaling.adapting import Adapter, Symptoms, ladder
from scenewatch.engine.service.settings import Settings
from scenewatch.engine.sources.video import VideoSource
from scenewatch.engine.vidwin.attention import Attention, Ration
from scenewatch.engine.vidwin.gating import Gate
from scenewatch.engine.vidwin.needs import Needs
from scenewatch.extractors.services import SERVICES

LOW, MEDIUM, HIGH = range(3)
COSTS = 1, 0.6, 0.3, 0.15, 0.08, 0.01  # of each step, which is not what the adapter guesses


class Machine:
    """It serves the highest priority first, and what it cannot serve falls behind."""

    def __init__(self, costs=COSTS, **cameras):
        self.cameras, self.costs, self.has_files = cameras, costs, False  # each: priority, accuracy, load
        self.adapter, self.now, self.lags, self.log = Adapter(ladder(True)), 0, {}, []

    def run(self, seconds):
        start = len(self.log)
        for _ in range(seconds):
            self.now += 1
            loads = {n: c[2] * self.costs[self.adapter.steps.get(n, 0)] for n, c in self.cameras.items()}
            symptoms = []
            above = [sum(load for n, load in loads.items() if self.cameras[n][0] >= p) for p in range(3)]
            for name, (priority, accuracy, _) in self.cameras.items():
                self.lags[name] = lag = min(max(self.lags.get(name, 0) + 1 - 1 / above[priority], 0), 5)
                symptoms.append(Symptoms(name, priority, accuracy, lag, 0.4, loads[name]))
            self.log += self.adapter.decide(self.now, symptoms, sum(loads.values()), self.has_files)
        return self.log[start:]


def test_the_lowest_priority_gives_up_everything_in_order_before_another_gives_anything():
    machine = Machine(door=(HIGH, 1, 0.3), hall=(MEDIUM, 1, 0.9), yard=(LOW, 1, 1.2))
    made = [(each.subjects, each.outcome) for each in machine.run(12)]
    steps = "light model", "half resolution", "4 looks a second", "2 looks a second", "shed"
    assert made == [*((["yard"], step) for step in steps), (["hall"], "light model")]
    assert "hall is" in machine.log[-1].reason and "121% of the capacity" in machine.log[-1].reason


def test_among_equals_those_that_asked_for_less_accuracy_go_first_and_an_idle_one_is_spared():
    machine = Machine(exact=(MEDIUM, 2, 0.5), rough=(MEDIUM, 0, 0.7), idle=(LOW, 1, 1e-5))
    machine.adapter.decide(0, [Symptoms("exact", 1, 2, 1, 0.4, 0.5)], 1.2, False)
    symptoms = [
        Symptoms(n, p, a, 1 * (n == "exact"), 0.4, load) for n, (p, a, load) in machine.cameras.items()
    ]
    assert [each.subjects for each in machine.adapter.decide(1, symptoms, 1.2, False)] == [["rough"]]


@pytest.mark.parametrize("costs", [COSTS, (1, 0.9, 0.8, 0.1, 0.05, 0.01), (1, 1, 1, 1, 0.3, 0.04)])
@pytest.mark.parametrize("count", [1, 4, 40])
def test_it_settles_under_three_times_the_load_and_all_is_back_soon_after(costs, count):
    yards = {f"yard{n}": (LOW, 1, 2.7 / count) for n in range(count)}
    machine = Machine(costs, door=(HIGH, 1, 0.3), **yards)
    machine.run(1800)
    assert not any("door" in each.subjects for each in machine.log)
    # A try each quarter of an hour, and its undoing.
    assert len({each.time for each in machine.run(3600)}) <= 8
    assert machine.adapter.steps
    machine.cameras |= dict.fromkeys(yards, (LOW, 1, 0.3 / count))
    assert {each.action for each in machine.run(25)} == {"restore"} and not machine.adapter.steps
    assert not machine.run(100)


def test_every_frame_is_not_tried_while_that_is_known_not_to_fit():
    adapter = Adapter(ladder(False), steps={"yard": 2})
    assert not any(
        adapter.decide(now, [Symptoms("yard", 0, 2, 0, 0.4, 0.2, 1.5)], 0.3, False) for now in range(99)
    )
    assert adapter.decide(99, [Symptoms("yard", 0, 2, 0, 0.4, 0.1, 0.7)], 0.2, False)[0].action == "restore"


def test_room_that_a_higher_priority_cannot_use_goes_to_a_lower_one():
    machine = Machine((1, 1, 1, 0.1, 0.05, 0.01), yard=(MEDIUM, 2, 1.5), hall=(LOW, 1, 0.2))
    machine.run(300)
    assert machine.adapter.steps == {"yard": 3}


def test_files_give_way_first_and_resume_last():
    machine = Machine(yard=(LOW, 1, 1.5))
    machine.has_files = True
    assert [each.action for each in machine.run(5)] == ["slow files", "lower"]
    machine.cameras["yard"] = LOW, 1, 0.2
    assert [each.action for each in machine.run(30)] == ["restore", "resume files"]


def test_nothing_is_given_up_for_a_blip_or_for_lateness_that_is_not_from_load():
    adapter = Adapter(ladder(False))
    for now in range(100):
        assert not adapter.decide(now, [Symptoms("far", 1, 1, 3, 0.4, 0.2)], 0.2, False)
    for now in range(100, 200):
        assert not adapter.decide(now, [Symptoms("near", 1, 1, now % 2, 0.4, 0.9)], 0.9, False)


def test_a_burst_among_equals_with_room_to_spare_is_given_time_to_pass():
    adapter, late = Adapter(ladder(False)), [Symptoms(name, MEDIUM, 1, 1, 0.4, 0.1) for name in "ab"]
    assert [second for second in range(10) if adapter.decide(second, late, 0.66, False)] == [8]


def test_on_a_machine_that_other_programs_fill_only_a_lower_priority_gives_way():
    adapter = Adapter(ladder(False))
    sources = [Symptoms("door", HIGH, 1, 1, 0.4, 0.2), Symptoms("yard", LOW, 1, 0, 0.4, 0.2)]
    for now in range(60):
        adapter.decide(now, sources, 0.4, False, is_crowded=True)
    assert [adapter.step_of(name).quality for name in ("door", "yard")] == ["full", "shed"]


def test_looks_take_their_turns_by_priority():
    order, free = [], threading.Event()
    with ThreadPoolExecutor(1) as threads:
        threads.submit(free.wait)
        jobs = [Lane(threads, p).submit(order.append, (p, n)) for n, p in enumerate([FILES, 0, 2, 1, 2, 0])]
        assert jobs[-1].cancel()
        free.set()
    assert order == [(2, 2), (2, 4), (1, 3), (0, 1), (FILES, 0)]


def test_a_ration_lowers_the_cost_of_a_real_detector_and_always_says_so():
    def read(ration):
        source = VideoSource(BIKES, services=SERVICES, **TOLERANCES)
        position, needs = source.beginning(), Needs(labels=frozenset({"person"}), exact=True, ration=ration)
        batch = next(source.read(position, needs))
        return position.filter.gate.spent * source.extraction(needs).side ** 2, batch

    pixels, rare = read(Ration(wait=490_000))
    fewer, coarse = read(Ration(wait=490_000, coarse=True))
    assert 2 * fewer < pixels < 25 * 640**2  # of 100 frames in 4 s
    gate = Gate(ration=Ration(wait=490_000))
    looks = [t for t in range(0, 2_000_000, 100_000) if gate.admits(Attention(), t, 1, (64, 64), 1)]
    assert looks == [0, 500_000, 1_000_000, 1_500_000]
    assert rare.shed and coarse.shed
    assert len(rare.objects.track) and len(coarse.objects.track)
    assert replace(Needs(), ration=Ration(coarse=True)).covers(Needs())


def test_the_light_model_stands_in_only_under_its_ration_and_must_have_the_same_labels():
    source = VideoSource(BIKES, services=SERVICES, **TOLERANCES | {"model": "yolo11n-pose.pt"})
    source.light_model, people = "yolo26n.pt", frozenset({"person"})
    main, light = (source.extraction(Needs(people, ration=Ration(light=on))) for on in (False, True))
    assert (main.packs, light.packs) == (False, True)  # only the pose model needs the whole picture
    assert light.workload == "ObjectDetection, light model"
    check_light_model(Settings(light_model="yolo26n.pt"))
    with pytest.raises(InputError, match="its labels are not the main model's"):
        check_light_model(Settings(light_model="yolo11n-pose.pt"))


def test_priority_is_a_quality_of_service_in_both_dialects_unless_it_is_a_column():
    mepl = "REGISTER QUERY Q MATCH (c:Car) FROM cam WITH_QOS priority = 'high' RETURN c.id"
    veql = "SELECT a FROM cam WHERE a = 'Car' WITH PRIORITY = high"
    for text in mepl, veql:
        assert [(term.key, term.value) for term in parse_queries(text)[0].qos] == [("priority", "high")]
    assert not parse_queries("SELECT COUNT(a) AS priority FROM cam WHERE a = 'Car' WITH priority > 2")[0].qos
