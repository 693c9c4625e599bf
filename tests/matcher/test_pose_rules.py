"""Stick figures seen from the side. Lengths are metres, with y upwards, until `sighting` makes pixels."""

import numpy as np
import pytest
from scenewatch.extractors.detections import column
from scenewatch.extractors.observations import SECOND, Observations, Sightings, micros
from scenewatch.grammar.checked import Relation
from scenewatch.matcher.builder import Builder, Demand, Tolerances
from scenewatch.matcher.elements import OPEN
from scenewatch.matcher.layout import Layout
from scenewatch.matcher.rules import RuleError

HANGING = (0.05, -0.55)
STANDING = {
    "ankle": (0, 0.05),
    "knee": (0.02, 0.5),
    "hip": (0, 0.92),
    "neck": (0, 1.42),
    "head": (0.05, 1.62),
}
LYING = {
    "ankle": (0, 0.05),
    "knee": (0.45, 0.1),
    "hip": (0.87, 0.1),
    "neck": (1.37, 0.12),
    "head": (1.57, 0.12),
}
SEATED = {**STANDING, "knee": (0, 0.5), "hip": (-0.42, 0.5), "neck": (-0.42, 1), "head": (-0.37, 1.2)}
SQUATTING = {**STANDING, "knee": (0.35, 0.3), "hip": (-0.1, 0.1), "neck": (0.1, 0.56), "head": (0.2, 0.7)}
STOOPING = {**STANDING, "hip": (-0.1, 0.85), "neck": (0.38, 0.7), "head": (0.55, 0.6)}
ALL_FOURS = {**STANDING, "knee": (0.45, 0.05), "hip": (0.45, 0.5), "neck": (0.95, 0.55), "head": (1.15, 0.6)}
ON_A_BED = {joint: (x, y + 0.55) for joint, (x, y) in LYING.items()}


def figure(posture=STANDING, x=0.0, facing=1, left=HANGING, right=HANGING, size=1.0, y=0.0):
    """COCO's 17 joints. `left` and `right` go from the shoulder to the wrist."""
    ankle, knee, hip, neck, head = (np.array(posture[joint], float) for joint in STANDING)
    wrists = [np.maximum(neck + arm, (-9, ankle[1])) for arm in (left, right)]
    elbows = [(neck + wrist) / 2 for wrist in wrists]
    joints = np.array([*[head] * 5, neck, neck, *elbows, *wrists, hip, hip, knee, knee, ankle, ankle])
    return joints * (facing * size, size) + (x, y)


def film(*keyframes):
    """A figure that moves evenly between (time, joints) pairs."""
    times, poses = zip(*keyframes, strict=True)
    return lambda t: np.apply_along_axis(lambda values: np.interp(t, times, values), 0, np.array(poses))


def still(joints):
    return lambda _: joints


def sighting(joints, scale, random):
    pixels = ((joints + random.normal(0, 0.01, joints.shape)) * (1, -1) + (5, 3)) * scale
    box = [*(pixels.min(axis=0) - 0.12 * scale), *(pixels.max(axis=0) + 0.08 * scale)]
    return box, np.column_stack([pixels, np.full(17, 0.9)])


def runs(
    rule, *people, fps=10, scale=100, batch=1000, debounce=0.3, written=lambda joints: joints, **parameters
):
    """The (first person, second person, start, end) of each run of the rule in seven seconds."""
    demand = Demand({Relation(rule, tuple(parameters.items())): 10}, attributes=None)
    builder = Builder("camera", 0, Layout(), demand, Tolerances(micros(debounce), 2 * SECOND, 0))
    random, growths = np.random.default_rng(0), []
    for first in range(0, 7 * fps, batch):
        times = np.arange(first, min(first + batch, 7 * fps) + 1) * SECOND // fps
        figures = [person(t / SECOND) for t in times[:-1] for person in people]
        frame, track = np.divmod([n for n, each in enumerate(figures) if each is not None], len(people))
        seen = [sighting(each, scale, random) for each in figures if each is not None]
        boxes, joints = zip(*seen, strict=True)
        attributes = {"keypoints": column([written(each) for each in joints])}
        labels, ids = column(["person"] * len(seen)), column(track.tolist())
        objects = Sightings(frame, ids, labels, np.array(boxes), np.ones(len(seen)), attributes)
        growths.append(
            builder.add(Observations(times[-1], times[:-1], np.ones(len(times) - 1, bool), objects))
        )
    growths.append(builder.finish())
    ids = {node.key: node.id for growth in growths for node in growth.nodes}
    return [
        (ids[tail], ids[head], start / SECOND, end / SECOND)
        for growth in growths
        if len(growth.runs)
        for tail, head, start, end in zip(
            *(growth.runs[c] for c in ("tail", "head", "start", "end")), strict=True
        )
        if end != OPEN
    ]


def changing(before, after, seconds=0.7, **placing):
    return film((2, figure(before)), (2 + seconds, figure(after, **placing)))


FALL = changing(STANDING, LYING)


@pytest.mark.parametrize("fps", [5, 10, 30])
@pytest.mark.parametrize("scale", [30, 400])
def test_a_fall_is_one_run_soon_after_the_impact_at_any_rate_and_size(fps, scale):
    [(who, _, start, end)] = runs("FALLS", still(figure(x=-2)), FALL, fps=fps, scale=scale)
    assert who == 1
    assert 2.7 < start < 3.5 and 4.5 < end < 5.8


@pytest.mark.parametrize(
    ("person", "count"),
    [
        pytest.param(changing(STANDING, LYING, facing=-1), 1, id="backwards"),
        pytest.param(changing(SEATED, LYING), 1, id="off a chair"),
        pytest.param(film((0.3, figure()), (1, figure(LYING))), 1, id="on arrival"),
        pytest.param(changing(STANDING, SEATED), 0, id="sitting down"),
        pytest.param(changing(STANDING, SQUATTING), 0, id="squatting"),
        pytest.param(changing(STANDING, STOOPING), 0, id="stooping"),
        pytest.param(changing(STANDING, ALL_FOURS), 0, id="onto hands and knees"),
        pytest.param(changing(STANDING, ON_A_BED), 0, id="onto a bed"),
        pytest.param(changing(STANDING, LYING, 5), 0, id="lying down slowly"),
        pytest.param(changing(LYING, STANDING), 0, id="getting up"),
        pytest.param(changing(STANDING, STANDING, y=-1.5), 0, id="down the picture"),
        pytest.param(changing(STANDING, STANDING, size=0.4), 0, id="into the distance"),
        pytest.param(still(figure(LYING)), 0, id="lying all along"),
        pytest.param(film((2, figure()), (2.5, figure(LYING)), (3, figure())), 0, id="straight up again"),
    ],
)
def test_what_counts_as_a_fall(person, count):
    assert len(runs("FALLS", person)) == count


def test_a_falls_parameters():
    assert not runs("FALLS", FALL, drop=0.95)
    assert not runs("FALLS", changing(STANDING, LYING, 2), within=0.3)
    assert runs("FALLS", FALL, still=1.6)[0][2] == pytest.approx(runs("FALLS", FALL)[0][2] + 1, abs=0.21)
    with pytest.raises(RuleError, match="`still` must be"):
        runs("FALLS", FALL, still=10)


def during(start, end, person):
    return lambda t: person(t) if start <= t < end else None


BYSTANDER = still(figure(x=-3))
BROKEN = [during(0, 2.2, FALL), during(2.8, 7, FALL), BYSTANDER]


def test_a_fall_is_found_when_the_tracker_loses_the_person_on_the_way_down():
    assert [run[0] for run in runs("FALLS", *BROKEN)] == [1]


@pytest.mark.parametrize("split", [2.6, 3.0, 3.2, 3.3, 3.4, 3.5, 3.6, 3.8, 4.0, 4.4])
@pytest.mark.parametrize(("fps", "debounce", "batch"), [(10, 0.3, 1000), (10, 0.6, 3), (25, 0, 1000)])
def test_a_fall_is_given_once_whether_its_track_breaks_early_or_late(split, fps, debounce, batch):
    people = during(0, split, FALL), during(split + 0.1, 7, FALL), BYSTANDER
    assert len(runs("FALLS", *people, fps=fps, debounce=debounce, batch=batch)) == 1


def test_a_fall_is_given_once_when_its_track_breaks_twice():
    people = during(0, 2.8, FALL), during(2.9, 3.7, FALL), during(3.8, 7, FALL), BYSTANDER
    assert [run[0] for run in runs("FALLS", *people)] == [1]


@pytest.mark.parametrize(
    "upright",
    [still(figure()), during(0, 2.2, still(figure(x=3))), during(0, 1.2, still(figure()))],
    ids=["stays", "vanished elsewhere", "vanished long before"],
)
def test_someone_first_seen_lying_takes_no_strangers_past(upright):
    assert not runs("FALLS", upright, during(2.8, 7, FALL), BYSTANDER)


def test_a_fall_is_found_when_the_joints_are_lost():
    assert len(runs("FALLS", FALL, written=lambda joints: joints * (1, 1, 0))) == 1


def test_sinking_behind_something_is_no_fall():
    def above_the_wall(t):
        joints = changing(STANDING, STANDING, y=-1.1)(t)
        return np.maximum(joints, (-9, 0))

    def hidden_at_the_wall(joints):
        return joints * np.where(joints[:, 1:2] > 295, (1, 1, 0), 1)

    assert not runs("FALLS", above_the_wall, written=hidden_at_the_wall)


def gesture(*moves, hand="right", **placing):
    """From (time, shoulder to wrist) pairs."""
    return film(*((t, figure(**{hand: arm}, **placing)) for t, arm in moves))


WAVE = gesture((2, HANGING), (2.3, (0.2, 0.5)), (4, (0.2, 0.5)), (4.3, HANGING))


def test_a_hand_is_raised_while_it_is_up():
    assert runs("HAND_RAISED", WAVE) == [(0, 0, 2.3, 4.1)]
    assert runs("HAND_RAISED", WAVE, hand="right")
    assert not runs("HAND_RAISED", WAVE, hand="left")
    assert not runs("HAND_RAISED", WAVE, hand="both")
    assert runs("HAND_RAISED", still(figure(left=(0, 0.5), right=(0, 0.5))), hand="both")


@pytest.mark.parametrize(
    "joints",
    [figure(right=(0.1, 0.1)), figure(right=(0.55, 0)), figure(LYING, right=(0, 0.5))],
    ids=["on the phone", "pointing", "lying"],
)
def test_what_is_no_raised_hand(joints):
    assert not runs("HAND_RAISED", still(joints))


def offering(**placing):
    held_out = (0.38, -0.33)
    return gesture((2, HANGING), (2.5, held_out), (4, held_out), (4.5, HANGING), **placing)


def walking(start, end, **pose):
    return film((0, figure(x=start, **pose)), (7, figure(x=end, **pose)))


@pytest.mark.parametrize("hand", ["left", "right"])
def test_a_handshake_lasts_while_the_hands_are_together(hand):
    [(a, b, start, end)] = runs("HANDSHAKE", offering(hand=hand), offering(hand=hand, x=0.9, facing=-1))
    assert (a, b) == (0, 1)
    assert 2.6 <= start <= 2.9 and 4 <= end <= 4.3


@pytest.mark.parametrize(
    "pair",
    [
        pytest.param((offering(), still(figure(x=0.6, facing=-1))), id="refused"),
        pytest.param((offering(), offering(x=1.5, facing=-1)), id="too far"),
        pytest.param((offering(), offering(hand="left", x=0.9, facing=-1)), id="holding hands"),
        pytest.param((offering(), offering(x=0.1)), id="side by side"),
        pytest.param((offering(), offering(x=0.65, facing=-1, size=0.5, y=0.55)), id="one far behind"),
        pytest.param(
            (walking(-4, 4, right=(0.3, -0.45)), walking(4, -4, right=(0.3, -0.45), facing=-1)), id="passing"
        ),
    ],
)
def test_what_is_no_handshake(pair):
    assert not runs("HANDSHAKE", *pair)


GUARD, OUT = (0.15, 0), (0.58, 0.1)
JAB = ((2, GUARD), (2.2, OUT), (2.3, OUT), (2.6, GUARD))
TARGET = still(figure(x=0.75, facing=-1))


@pytest.mark.parametrize("fps", [10, 30])
def test_a_punch_goes_from_the_attacker_to_the_target(fps):
    [(attacker, target, start, _)] = runs("PUNCH", TARGET, gesture(*JAB), fps=fps)
    assert (attacker, target) == (1, 0)
    assert 2.3 < start < 2.7
    assert runs("PUNCH", gesture(*JAB, hand="left", x=0.75, facing=-1), still(figure()), fps=fps)[0][:2] == (
        0,
        1,
    )


@pytest.mark.parametrize(
    "pair",
    [
        pytest.param((gesture(*JAB, x=-0.6), TARGET), id="at the air"),
        pytest.param((gesture((2, GUARD), (2.2, OUT)), TARGET), id="a hand left on the shoulder"),
        pytest.param((gesture((1, GUARD), (2.5, OUT), (4, GUARD)), TARGET), id="a slow touch"),
        pytest.param((walking(-4, 4, right=OUT), TARGET), id="walking past, pointing"),
        pytest.param((offering(), offering(x=0.9, facing=-1)), id="a handshake"),
    ],
)
def test_what_is_no_punch(pair):
    assert not runs("PUNCH", *pair)


@pytest.mark.parametrize(
    ("rule", "people"),
    [
        ("FALLS", [FALL]),
        ("FALLS", BROKEN),
        ("HAND_RAISED", [WAVE]),
        ("HANDSHAKE", [offering(), offering(x=0.9, facing=-1)]),
        ("PUNCH", [gesture(*JAB), TARGET]),
    ],
)
def test_batches_change_no_answer(rule, people):
    assert runs(rule, *people) == runs(rule, *people, batch=1) == runs(rule, *people, batch=13) != []


@pytest.mark.parametrize(
    "written",
    [np.ndarray.tolist, lambda joints: joints.ravel().tolist(), lambda joints: joints[:, :2].tolist()],
    ids=["triples", "flat", "pairs"],
)
def test_keypoints_may_be_lists(written):
    assert runs("HAND_RAISED", WAVE, written=written) == runs("HAND_RAISED", WAVE)


@pytest.mark.parametrize("value", [None, []])
def test_people_without_keypoints_make_no_gesture(value):
    assert not runs("HAND_RAISED", WAVE, written=lambda _: value)


@pytest.mark.parametrize("value", ["up", [[1, 2, 3]], [[1], [2, 3]], {"nose": [1, 2]}])
def test_other_keypoints_are_refused(value):
    with pytest.raises(RuleError, match="COCO's 17 joints"):
        runs("HAND_RAISED", WAVE, written=lambda _: value)
