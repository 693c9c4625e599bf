"""Random valid queries over the scenes of random_scenes.py."""

from query_parts import (
    ALLEN,
    COUNT_WINDOWS,
    DIRECTIONS,
    INEXACT,
    NUMBERS,
    OBJECT_LABELS,
    OTHERS,
    SOUND_LABELS,
    TESTS,
    TOPOLOGY,
    VALUES,
    WINDOWS,
)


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
        self.zones = set()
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
        what = self.pick(["p.id", "p.id", "p.color", "count(p)"])
        rest = f"FROM gate {self.pick(WINDOWS)} {emit} RETURN {what} AS what;\n"
        return f"REGISTER QUERY {self.name}Events MATCH {pattern} {rest}"

    def _qos(self):
        terms = [self.pick(["confidence > 0.613", "confidence < 87.3%"])] * self.chance(0.12)
        terms += ["latency = 'low'"] * self.chance(0.1)
        terms += ["accuracy = TOP-2"] * self.chance(0.05)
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

    def _step(self, path, named=0.5, to_place=False):
        """A relation and the node after it, to follow a path that ends in an object."""
        form = self.pick(["inside", "inside", "crosses", "zone"] + ["object"] * (0 if to_place else 5))
        if form == "inside":
            return f"-[{self._variable('motion', named)}:INSIDE]->{self._place('Zone')}"
        if form == "crosses":
            way = self.pick(["", "", "", " {direction: 'in'}"])
            return f"-[{self._variable('crossing', named)}:CROSSES{way}]->{self._place('Line')}"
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
        known = [name for name in self._of("object") if f"({name}" not in path]
        other = f"({self.pick(known)})" if known and self.chance(0.3) else self._object()
        other = "()" if relation in DIRECTIONS and self.chance(0.1) and ":" not in other else other
        return f"{left}{detail and f'[{detail}]'}{right}{other}"

    def _part(self):
        forms = ["object"] * 3 + ["path"] * 6 + ["sound", "heard", "zone", "rule"]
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
        if form == "rule":
            loop = (
                f"-[{self._variable('motion', 0.5)}:HIGH_VOLUME_TRAFFIC {{count: {self.pick([0, 1, 2])}}}]->"
            )
            return f"({(name := self._variable('object'))}:Object){loop}({name})"
        if form == "zone":
            if not self.zones & self.kinds.keys():
                self.zones.add(name := self._variable("place"))
                return f"({name}:Zone)"
            zone = self.pick(sorted(self.zones & self.kinds.keys()))
            return f"({zone})<-[{self._variable('motion', 0.5)}:INSIDE]-{self._object()}"
        path = self._path()
        goes_on = "Zone" not in path and "Line" not in path and self.chance(0.15)
        return path + self._step(path) if goes_on else path

    def _path(self, named=0.5):
        first = self._known_or_new()
        return first + self._step(first, named)

    def _match(self):
        form = self.pick(
            ["one"] * 4 + ["two"] * 4 + ["or", "or", "route", "route", "loose", "clauses", "zones"]
        )
        if self.sources.startswith(self.name):
            form = self.pick(["one", "two", "or"])
        terms = []
        if form == "or":
            pattern = self._alternatives()
        elif form == "route":
            pattern, terms = self._route()
        elif form == "loose":
            return self._loose()
        elif form == "zones":
            self.zones.add(zone := self._variable("place"))
            visit = f"{self._object()}-[{self._variable('motion', 0.5)}:INSIDE]->({zone})"
            return f"MATCH ({zone}:Zone) OPTIONAL MATCH {visit}{self._where([])}"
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
        steps = [self._step(first, named=1, to_place=True) for _ in range(self.pick([2, 2, 2, 3]))]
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
            tests += [f"({self.pick(TESTS['object']).replace('@', name)})"] * self.chance(0.4)
        tests.append(f"{self.pick(['DISJ', 'NEG'])}({', '.join(loose)})")
        return f"MATCH {', '.join(parts)} WHERE {' AND '.join(tests)}"

    def _optionals(self):
        if "Events" in self.sources and len(self.kinds) > 1:  # they can be many, and the reference is slow
            return []
        return [self._optional() for _ in range(self.pick([0] * 8 + [1, 1, 2]) * (len(self.kinds) < 5))]

    def _optional(self):
        form = self.pick(["one"] * 4 + ["two", "or"])
        if form == "or":
            return f"OPTIONAL MATCH {self._alternatives()}{self._where([])}"
        pattern = ", ".join(self._part() for _ in range(1 + (form == "two")))
        terms = [self._temporal()] if len(self._timed()) > 1 and self.chance(0.2) else []
        return f"OPTIONAL MATCH {pattern}{self._where(terms)}"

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
        if form == "pair" and len(self._of("place")) > 1:
            return self.pick([" = ", " <> "]).join(self.random.sample(self._of("place"), 2))
        if form == "pair" and len(self._of("object")) > 1 and self.chance(0.5):
            a, b = self.random.sample(self._of("object"), 2)
            return self.pick([f"{a}.color = {b}.color", f"{a}.label <> {b}.label", f"{a}.id < {b}.id"])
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
        return f"({self.pick(TESTS.get(self.kinds[name], ['@ IS NOT NULL'])).replace('@', name)})"

    def _exists(self):
        outer = dict(self.kinds)
        pattern = self._path(named=0.3) if self.chance(0.8) else self._part()
        if len(self.kinds) == len(outer) and "-" in pattern and self.chance(0.7):
            test = pattern
        else:
            test = f"EXISTS {{ {pattern}{self._where([]) if self.chance(0.7) else ''} }}"
        self.kinds = outer
        return "NOT " * self.chance(0.6) + test

    # Projections

    def _value(self, exact):
        name = self.pick(list(self.kinds))
        if self.kinds[name] == "value":
            return name
        if len(self._timed()) > 1 and self.chance(0.05):
            return self._temporal()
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
            choices += [f"{function}({number})" for function in ("sum", "avg", "min", "max", "stDev")]
            choices += [f"size([n IN collect({number}) WHERE n > 1.137])", "count(DISTINCT @.start)"]
            choices += ["min_count(@)", "max_count(@)", "avg_count(@)", f"count({self.pick(TESTS[kind])})"]
        return self.pick(choices).replace("@", name)

    def _withs(self):
        return [self._with() for _ in range(self.pick([0] * 6 + [1, 1, 1, 2]))]

    def _with(self):
        if self.chance(0.2):
            value = self._value(exact=True)
            return f"WITH *, {value} AS {self._variable('value')}{self._where([])}"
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


def random_veql(random):
    labels = [random.choice(["Car", "'person'", "Person"]) for _ in range(2)]
    select = random.choice(
        [
            "LEFT(a, b)",
            "NEAR(A, B)",
            "SEQ(a, b)",
            "CONJ(a, b)",
            "COUNT(a)",
            "SEQ(ABOVE(a, b), BELOW(a, b))",
            "INSIDE(a, west)",
            "CROSSES(a, 'door')",
            "AVG(a.speed) AS pace",
            "a",
        ]
    )
    extra = random.choice(
        [
            "",
            "",
            "AND a.attrcolor = 'Not Red'",
            "AND COUNT(a) > 0 FOR EACH FRAME",
            "AND COUNT(a) < 2 FOR EACH FRAME",
            "AND NOT INSIDE(a, east)",
        ]
    )
    second = f"AND b.label = {labels[1]}" if "b)" in select.lower() else ""
    qos = random.choice(["", "WITH CONFIDENCE > 61.3%", "WITH ACCURACY = TOP-2"])
    return f"SELECT {select} FROM gate WHERE a = {labels[0]} {second} {extra} {random.choice(WINDOWS)} {qos};"
