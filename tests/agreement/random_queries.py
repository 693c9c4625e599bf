"""Random valid queries over the scenes of random_scenes.py.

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
OTHERS = ["NEAR", "NEAR", "CLOSE_TO", "OVERLAP_TOP", "OVERLAP_TOP {overlap: 20%}", "SAME_FRAME", ""]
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


def random_queries(random, number):
    """The texts of queries to run together. One may come with a query whose events it reads."""
    return [_Query(random, f"Q{index}").text() for index in range(number)]


class _Query:
    def __init__(self, random, name):
        self.random = random
        self.name = name
        self.sources = self.pick(
            [
                *["gate"] * 6,
                "yard",
                "yard",
                "gate, yard",
                "yard, gate",
                "gate, probe",
                "probe, yard",
                "*",
                "events",
            ]
        )
        self.kinds = {}  # of the variables in scope
        self.named = 0

    def pick(self, choices):
        return self.random.choice(choices)

    def chance(self, probability):
        return self.random.random() < probability

    def text(self):
        producer = ""
        if self.sources == "events":
            producer = self._producer()
            self.sources = self.pick([f"{self.name}Events", f"gate, {self.name}Events"])
        clauses = [f"REGISTER QUERY {self.name}", self._match(), *self._optionals(), *self._withs()]
        has_frames = self.sources.startswith(("gate", "yard"))
        clauses += [f"FROM {self.sources}", self.pick(WINDOWS + COUNT_WINDOWS * has_frames), self._qos()]
        emit = self.pick([*[""] * 4, "EMIT ONCE", "EMIT ONCE", "EMIT ON CHANGE"])
        clauses += [self.pick([*[""] * 8, "FOR 0.5", "FOR 1 s", "FOR 2"]), emit]
        clauses += [self.pick([*[""] * 10, "COOLDOWN 1", "COOLDOWN 750 ms"]), self._return(emit)]
        return producer + "\n".join(filter(None, clauses)) + ";"

    def _producer(self):
        pattern = self.pick(
            ["(p:Object)", "(p:Object)-[r:INSIDE]->(:Zone {name: 'west'})", "(p:Object)-[:CROSSES]->(:Line)"]
        )
        emit = self.pick(["", "", "EMIT ONCE" * ("CROSSES" not in pattern)])
        rest = f"FROM gate {self.pick(WINDOWS)} {emit} RETURN p.id AS what;\n"
        return f"REGISTER QUERY {self.name}Events MATCH {pattern} {rest}"

    def _qos(self):
        terms = [self.pick(["confidence > 0.613", "confidence < 87.3%"])] * self.chance(0.12)
        terms += ["latency = 'low'"] * self.chance(0.1)
        return f"WITH_QOS {', '.join(terms)}" if terms else ""

    # Patterns

    def _variable(self, kind, named=1.0):
        if not self.chance(named):
            return ""
        self.named += 1
        self.kinds[name := f"{kind[0]}{self.named}"] = kind
        return name

    def _of(self, *kinds):
        return [name for name, kind in self.kinds.items() if kind in kinds]

    def _timed(self):
        return self._of(*VALUES.keys() - {"place"})

    def _object(self, named=0.85):
        extra = self.pick([*[""] * 15, " {color: 'red'}", " {kind: 'small'}"])
        return f"({self._variable('object', named)}:{self.pick(OBJECT_LABELS)}{extra})"

    def _known_or_new(self):
        known = self._of("object")
        return f"({self.pick(known)})" if known and self.chance(0.75) else self._object(named=1)

    def _place(self, label):
        names = {"Zone": ["west", "east"], "Line": ["door", "ramp"]}[label]
        extra = self.pick(["", *(f" {{name: '{name}'}}" for name in names)])
        return f"({self._variable('place', 0.4)}:{label}{extra})"

    def _step(self, named=0.5, to_place=False):
        """A relation and the node after it, to follow an object."""
        form = self.pick(["inside", "inside", "crosses", "zone"] + ["object"] * (0 if to_place else 5))
        if form == "inside":
            return f"-[{self._variable('motion', named)}:INSIDE]->{self._place('Zone')}"
        if form == "crosses":
            return f"-[{self._variable('crossing', named)}:CROSSES]->{self._place('Line')}"
        if form == "zone":
            relation = self.pick([each for each in TOPOLOGY if each != "CONTAINS"])
            arrow = self.pick([f"-[@:{relation}]->"] * 5 + ["<-[@:CONTAINS]-"])
            return arrow.replace("@", self._variable("relation", named)) + self._place("Zone")
        distances = {"gate": ["50", "30 px"], "yard": ["6.37 m", "4.13"]}.get(self.sources, [])
        relation = self.pick(
            DIRECTIONS + TOPOLOGY + OTHERS + [f"CLOSE_TO {{distance: {d}}}" for d in distances]
        )
        kind = "nearness" if relation.startswith(("NEAR", "CLOSE")) else "motion" if relation else "relation"
        detail = self._variable(kind, named) + (relation and f":{relation}")
        left, right = self.pick([("-", "->"), ("-", "->"), ("<-", "-"), ("-", "-"), ("<-", "->")])
        return f"{left}{detail and f'[{detail}]'}{right}{self._object()}"

    def _part(self):
        forms = ["object"] * 3 + ["path"] * 6 + ["sound", "heard"]
        forms += ["reading"] * 6 * ("probe" in self.sources) + ["event"] * 12 * ("Events" in self.sources)
        form = self.pick(
            forms if "gate" in self.sources or "yard" in self.sources or self.sources == "*" else ["event"]
        )
        if form in ("reading", "event"):
            return f"({self._variable(form)}:{form.title()})"
        if form in ("sound", "heard"):
            sound = f"({self._variable('sound')}:{self.pick(SOUND_LABELS)})"
            return sound if form == "sound" else f"{self._known_or_new()}--{sound}"
        if form == "object":
            return self._object(named=1)
        path = self._known_or_new() + self._step()
        return (
            path + self._step() if "Zone" not in path and "Line" not in path and self.chance(0.15) else path
        )

    def _match(self):
        form = self.pick(["one"] * 4 + ["two"] * 4 + ["or", "or", "route", "route", "loose", "clauses"])
        if self.sources.startswith(self.name):
            form = self.pick(["one", "two", "or"])
        terms = []
        if form == "or":
            pattern = self._alternatives()
        elif form == "route":
            pattern, terms = self._route()
        elif form == "loose":
            return self._loose()
        elif form == "clauses":
            return f"MATCH {self._part()} MATCH {self._part()}{self._where([])}"
        else:
            pattern = (
                self._part() if form == "one" else f"{self._part()}{self.pick([', ', ' AND '])}{self._part()}"
            )
        if len(self._timed()) > 1 and not terms and form != "or" and self.chance(0.4):
            terms.append(self._temporal())
        return f"MATCH {pattern}{self._where(terms)}"

    def _alternatives(self):
        shared = self._part() if self.chance(0.3) else ""
        common, sides, every = dict(self.kinds), [], dict(self.kinds)
        for _ in range(2):
            self.kinds = dict(common)
            sides.append(self._part())
            every |= self.kinds
        self.kinds = every
        return f"{shared} AND ({' OR '.join(sides)})" if shared else " OR ".join(sides)

    def _route(self):
        """A SEQ that looks back."""
        first = self._object(named=1)
        (track,) = self._of("object")
        steps = [self._step(named=1, to_place=True) for _ in range(self.pick([2, 2, 2, 3]))]
        order = self._of("motion", "crossing", "relation")
        return first + f", ({track})".join(steps), [f"SEQ({', '.join(order)})"]

    def _loose(self):
        """DISJ or NEG."""
        parts = [self._object(named=1)] if self.chance(0.6) else []
        anchors, tests, loose = self._of("object"), [], []
        for label in self.random.sample(["Person", "Vehicle", "Animal"], self.pick([1, 2])):
            loose.append(name := self._variable("object"))
            link = self.pick(
                ["", "-[:INSIDE]->(:Zone {name: 'west'})", *(f"-[:NEAR]-({each})" for each in anchors)]
            )
            parts.append(f"({name}:{label}){link}")
            tests += [self.pick(TESTS["object"]).replace("@", name)] * self.chance(0.4)
        tests.append(f"{self.pick(['DISJ', 'NEG'])}({', '.join(loose)})")
        return f"MATCH {', '.join(parts)} WHERE {' AND '.join(tests)}"

    def _optionals(self):
        return [
            f"OPTIONAL MATCH {self._part()}{self._where([])}"
            for _ in range(self.pick([0] * 8 + [1, 1, 2]) * (len(self.kinds) < 5))
        ]

    # Conditions

    def _where(self, terms):
        terms = terms + [self._condition() for _ in range(self.pick([0, 0, 0, 1, 1, 2]))]
        return f" WHERE {' AND '.join(terms)}" if terms else ""

    def _temporal(self):
        operator = self.pick(["SEQ", "SEQ", "SEQ", "EQ", "EQ", "CONJ", *ALLEN])
        size = 2 if operator in ALLEN else min(self.pick([2, 2, 3]), len(self._timed()))
        return f"{'NOT ' * self.chance(0.1)}{operator}({', '.join(self.random.sample(self._timed(), size))})"

    def _condition(self):
        form = self.pick(["test"] * 5 + ["exists", "exists", "either", "pair", "clock"])
        if form == "either":
            return f"({self._test()} {self.pick(['OR', 'OR', 'XOR'])} {self._condition()})"
        if form == "exists" and not self.sources.startswith(self.name):
            return self._exists()
        if form == "pair" and len(self._timed()) > 1:
            a, b = self.random.sample(self._timed(), 2)
            return self.pick(
                [f"{a}.start <= {b}.start", f"{a}.end > {b}.start + 0.337", f"{a}.end = {b}.end"]
            )
        if form == "clock" and "Events" not in self.sources:
            return self.pick(["clock_time() >= '22:00'", "clock_time() < '22:00'"])
        return self._test()

    def _test(self):
        name = self.pick(list(self.kinds))
        return f"({self.pick(TESTS[self.kinds[name]]).replace('@', name)})"

    def _exists(self):
        outer = dict(self.kinds)
        pattern = self._known_or_new() + self._step(named=0.3) if self.chance(0.8) else self._part()
        if len(self.kinds) == len(outer) and "-" in pattern and self.chance(0.7):
            test = pattern
        else:
            test = f"EXISTS {{ {pattern}{f' WHERE {self._test()}' * self.chance(0.4)} }}"
        self.kinds = outer
        return "NOT " * self.chance(0.6) + test

    # Projections

    def _value(self, exact):
        name = self.pick(list(self.kinds))
        if self.kinds[name] == "value":
            return name
        choices = [
            each for each in VALUES[self.kinds[name]] if not (exact and any(word in each for word in INEXACT))
        ]
        return self.pick(choices).replace("@", name)

    def _aggregate(self):
        name = self.pick(list(self.kinds))
        kind = self.kinds[name]
        choices = ["count(*)", "count(@)", "count(DISTINCT @)", "size(collect(@))"]
        if kind not in ("value", "place"):
            number = self.pick(NUMBERS.get(kind, ["@.duration"]))
            choices += [f"{function}({number})" for function in ("sum", "avg", "min", "max")]
            choices += ["min_count(@)", "max_count(@)", "avg_count(@)", f"count({self.pick(TESTS[kind])})"]
        return self.pick(choices).replace("@", name)

    def _withs(self):
        return [self._with() for _ in range(self.pick([0] * 6 + [1, 1, 1, 2]))]

    def _with(self):
        kept = {name: kind for name, kind in self.kinds.items() if self.chance(0.5)}
        items, tests = list(kept), []
        if self.chance(0.4) or not kept:
            items.append(f"{self._value(exact=True)} AS {(name := self._variable('value'))}")
            del self.kinds[name]
            kept[name] = "value"
        grouping = self.pick(["", "", "DISTINCT ", "aggregate", "aggregate", "total"])
        if grouping in ("aggregate", "total"):
            items, kept = ([], {}) if grouping == "total" else (items, kept)
            items.append(f"{self._aggregate()} AS {(name := self._variable('value'))}")
            kept[name] = "value"
            tests = [f"{name} {self.pick(['> 0.137', '> 1.137', '< 2.137'])}"]
        self.kinds = kept
        tests += [
            f"({self.pick(TESTS[kind]).replace('@', name)})" for name, kind in kept.items() if kind != "value"
        ]
        where = f" WHERE {self.pick(tests)}" if tests and self.chance(0.5) else ""
        return f"WITH {grouping * (grouping == 'DISTINCT ')}{', '.join(items)}{where}"

    def _return(self, emit):
        form = self.pick(
            ["values"] * 4 + ["distinct", "things", "totals", "totals", "groups", "groups", "sorted"]
        )
        if form == "things" and emit != "EMIT ON CHANGE":  # which would depend on all that a thing shows
            return f"RETURN {self.pick(['*', self.pick(list(self.kinds))])}"
        exact = form != "values" or emit == "EMIT ON CHANGE"
        items = [self._value(exact) for _ in range(self.pick([1, 2, 3]) * (form != "totals"))]
        if form in ("totals", "groups"):
            items += [self._aggregate() for _ in range(self.pick([1, 2]))]
        columns = [f"{item} AS column{index}" for index, item in enumerate(items)]
        if form == "totals" and self.chance(0.3):
            columns.append(f"column0 > 1.137 OR {self._aggregate()} < 0.137 AS verdict")
        text = f"RETURN {'DISTINCT ' * (form == 'distinct')}{', '.join(columns)}"
        if form == "sorted" or (form == "groups" and self.chance(0.3)):
            order = [f"column{index}{self.pick(['', ' DESC'])}" for index in range(len(items))]
            text += f" ORDER BY {', '.join(order)}{self.pick(['', ' LIMIT 1', ' LIMIT 3'])}"
        return text
