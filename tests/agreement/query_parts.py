"""What random queries are made of. `@` stands for a variable.

Thresholds on computed numbers are odd ones, which no rounding error can land on. Thresholds on times, counts
and pixel distances are round ones, which are often met exactly.
"""

WINDOWS = [
    *[""] * 4,
    *(f"WITHIN TUMBLING_TIME_WINDOW({size})" for size in ("0.5", "1", "1", "1500 ms", "0.3", "2", "10")),
    *(f"WITHIN SLIDING_TIME_WINDOW({sizes})" for sizes in ("2, 0.5", "1, 0.25", "1.5, 1", "0.5, 1.5")),
]
COUNT_WINDOWS = [
    *(f"WITHIN TUMBLING_COUNT_WINDOW({size})" for size in (2, 5)),
    *(f"WITHIN SLIDING_COUNT_WINDOW({sizes})" for sizes in ("4, 1", "6, 4", "2, 3")),
]
OBJECT_LABELS = [
    *["Object"] * 7,
    "Person",
    "person",
    "Car",
    "Vehicle",
    "Vehicle",
    "Person|Car",
    "Animal|Person",
]
SOUND_LABELS = ["Sound", "Sound", "Drilling", "Siren", "Sound:Dog"]
DIRECTIONS = ["LEFT_OF", "RIGHT_OF", "ABOVE", "BELOW", "FRONT", "BACK", "LEFT", "on-top-of", "LEFT_OF|ABOVE"]
TOPOLOGY = [
    "DISJOINT",
    "TOUCH",
    "INTERSECT",
    "OVERLAP",
    "OVERLAP {overlap: 50%}",
    "CONTAINS",
    "WITHIN",
    "COVERED_BY",
]
OTHERS = [
    "NEAR",
    "NEAR",
    "CLOSE_TO",
    "OVERLAP_TOP",
    "OVERLAP_TOP {overlap: 20%}",
    "SITTING",
    "SAME_FRAME",
    "",
]
ALLEN = ["BEFORE", "MEETS", "OVERLAPS", "STARTS", "DURING", "FINISHES", "EQUALS"]

TIME_VALUES = ["@.start", "@.end", "@.duration", "@.started", "@.ended"]
TIME_TESTS = [
    "@.started",
    "@.ended",
    "NOT @.started",
    "NOT @.ended",
    "@.duration >= 500 ms",
    "@.end <= 2",
    "@.start > 0",
]
VALUES = {
    "object": [
        "@.id",
        "@.id",
        "@.source",
        "@.label",
        "@.color",
        "@.speed",
        "@.direction",
        "@.confidence",
        "@.kind",
        "@.bounding_box[0]",
        "@.bounding_box[1..3]",
        "coalesce(@.color, @.direction, 'none')",
        "toUpper(@.kind) + '}`\\''",
        "(@.id - 4) / 2 + (@.id - 4) % 3 * 10",
        "abs(@.id - 2.5) ^ 2",
        "CASE WHEN @:Vehicle THEN 1 WHEN @.color = 'RED' THEN 2 END",
        "size([n IN [1, 2, @.id] WHERE n % 2 = 1 | n * n])",
        "{n: @.id, shade: @.color}.shade",
        "@.color = 'red' OR @.started",
        "EXISTS { (@)-[:INSIDE]->(:Zone {name: 'east'}) }",
        *TIME_VALUES,
    ],
    "sound": ["@.label", "@.decibel", "@.loudness", "@.confidence", "@.source", *TIME_VALUES],
    "reading": ["@.temp", "@.door", *TIME_VALUES],
    "event": ["@.name", "@.what", *TIME_VALUES],
    "place": ["@.name", "@.name", "@.source"],
    "relation": TIME_VALUES,
    "motion": ["@.speed", *TIME_VALUES],
    "nearness": ["@.distance", "@.distance", "@.speed", *TIME_VALUES],
    "crossing": ["@.direction", "@.direction", "@.speed", *TIME_VALUES],
}
TESTS = {
    "object": [
        "@.color = 'Red'",
        "@.colour <> 'gray'",
        "@.color IS NULL",
        "@.color IN ['blue', 'GREY']",
        "@.label <> 'Bus'",
        "@:Person",
        "NOT @:Vehicle",
        "@.id % 2 = 1",
        "1 < @.id <= 4",
        "@.speed > 11.37",
        "@.speed < 41.73",
        "@.direction IN ['left', 'up']",
        "@.direction IS NOT NULL",
        "@.confidence > 81.37%",
        "@.kind STARTS WITH 'sm'",
        "CASE @.kind WHEN 'large' THEN @.id > 1 ELSE @.started END",
        "@.kind =~ 'l.*' OR @.kind CONTAINS 'x'",
        "NOT @.color IN ['red', null]",
        "NOT @.label IN ['Person', 'DOG']",
        "single(v IN @.bounding_box WHERE v > 111.37)",
        "none(v IN @.bounding_box WHERE v < 11.37)",
        "all(v IN @.bounding_box WHERE v > 11.37)",
        "any(v IN @.bounding_box WHERE v > 111.37)",
        *TIME_TESTS,
    ],
    "sound": ["@.decibel > 95", "@.loudness < -20", "@.label <> 'Siren'", *TIME_TESTS],
    "reading": ["@.temp > 20", "@.door = 'open'", *TIME_TESTS],
    "event": ["@.what IS NOT NULL", *TIME_TESTS],
    "place": ["@.name STARTS WITH 'we' OR @.name ENDS WITH 'or'"],
    "relation": TIME_TESTS,
    "motion": ["@.speed > 11.37", *TIME_TESTS],
    "nearness": ["@.distance < 31.37", *TIME_TESTS],
    "crossing": ["@.direction = 'in'", "@.direction = 'out'", "@.started"],
}
NUMBERS = {
    "object": ["@.id", "@.speed", "@.confidence", "@.duration"],
    "sound": ["@.decibel", "@.duration"],
    "reading": ["@.temp"],
    "nearness": ["@.distance"],
}
# Values on which rows can be grouped, sorted or told apart without rounding mattering.
INEXACT = ("speed", "confidence", "distance", "bounding_box")
