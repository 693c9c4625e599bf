"""The rows of a query's MATCH clauses in one window, found by trying everything."""

from dataclasses import dataclass, replace
from itertools import count

from scenewatch.grammar import model as m

from .expressions import TEMPORAL, Evaluator, equal, is_call
from .relations import PARAMETERS, SYMMETRIC, canonical
from .things import Thing, fold

UNNAMED = "\0"  # begins the name given here to a node or relation that has none


@dataclass(frozen=True)
class Link:
    left: str
    pattern: m.RelationPattern
    right: str


@dataclass(frozen=True)
class Side:
    """One side of a pattern's ORs, with a variable for every node and relation."""

    nodes: tuple
    links: tuple

    def variables(self):
        return {node.variable for node in self.nodes} | {link.pattern.variable for link in self.links}


def is_named(variable):
    return not variable.startswith(UNNAMED)


def names_in(tree):
    pieces = m.walk(tree) if tree else ()
    found = [
        piece.name if isinstance(piece, m.Variable) else getattr(piece, "variable", None) for piece in pieces
    ]
    return [name for name in found if name]


def arguments_of(tree, operators):
    return [
        name
        for piece in (m.walk(tree) if tree else ())
        if is_call(piece, operators)
        for name in names_in(piece)
    ]


class Matcher:
    def __init__(self, query, graph):
        self.graph = graph
        self.evaluator = Evaluator(graph, self._exists)
        self._query = query
        self._temporal = set(arguments_of(query, TEMPORAL))
        self._numbers = count()

    def rows(self):
        rows, known = [{}], set()
        for match in self._query.matches:
            sides, terms = self._sides(match)
            introduced = {name for side in sides for name in side.variables()} - known
            known |= introduced
            last = match is self._query.matches[-1]
            if match.optional and last and not introduced & set(names_in(match.where)):
                rows = self._filter(self._extend(rows, sides, [], optional=True), terms)
            elif match.optional:
                rows = self._extend(rows, sides, terms, optional=True)
            else:
                rows = self._required(rows, sides, terms, introduced)
        return rows

    def _exists(self, match, row):
        return bool(self._extend([row], *self._sides(match), optional=False))

    def _sides(self, match):
        """The pattern, with `WHERE OVERLAP_TOP = 60%` moved into it, and the other terms of the WHERE."""
        shares, terms = {}, []
        for term in m.conjuncts(match.where):
            match term:
                case m.Binary("=", m.Variable(name), share) if fold(name) == "overlaptop":
                    shares["overlaptop"] = (m.Entry("overlap", share),)
                case _:
                    terms.append(term)

        def named(piece):
            return replace(piece, variable=piece.variable or f"{UNNAMED}{next(self._numbers)}")

        sides = []
        for paths in match.alternatives:
            nodes, links = [], []
            for path in paths:
                nodes += (stops := [named(node) for node in path.nodes])
                for left, relation, right in zip(stops, path.relations, stops[1:], strict=False):
                    share = shares.get(fold(relation.types[0].text), ()) if relation.types else ()
                    relation = replace(named(relation), properties=relation.properties + share)
                    links.append(Link(left.variable, relation, right.variable))
            sides.append(Side(tuple(nodes), tuple(links)))
        return sides, terms

    def _required(self, rows, sides, terms, introduced):
        """A variable named in DISJ or NEG moves to an optional match of its own."""
        loose = [
            name for name in dict.fromkeys(arguments_of(self._query, {"disj", "neg"})) if name in introduced
        ]
        if not loose:
            return self._extend(rows, sides, terms, optional=False)
        (rest,) = sides
        parts = []
        for name in loose:
            links = tuple(
                link for link in rest.links if name in (link.left, link.pattern.variable, link.right)
            )
            others = tuple(link for link in rest.links if link not in links)
            ends = {end for link in links for end in (link.left, link.right)}
            own = (
                {name}
                | {end for end in ends if not is_named(end)}
                | {link.pattern.variable for link in links}
            )
            parts.append(
                (Side(tuple(node for node in rest.nodes if node.variable in ends | own), links), own)
            )
            rest = Side(tuple(node for node in rest.nodes if node.variable not in own), others)
        moved = {name for _, own in parts for name in own}

        def about(own):
            """The terms that name no moved variables but these, and do name one if there are any."""
            plain = [term for term in terms if not arguments_of(term, {"disj", "neg"})]
            named = [(term, moved & set(names_in(term))) for term in plain]
            return [term for term, names in named if names <= own and bool(names) == bool(own)]

        rows, used = self._extend(rows, [rest], about(set()), optional=False), about(set())
        for side, own in parts:
            rows, used = self._extend(rows, [side], about(own), optional=True), used + about(own)
        return self._filter(rows, [term for term in terms if term not in used])

    def _filter(self, rows, terms):
        return [row for row in rows if all(self.evaluator.holds(term, row) for term in terms)]

    def _extend(self, rows, sides, terms, optional):
        nulls = {name: None for side in sides for name in side.variables()}
        extended = []
        for row in rows:
            found = [nulls | binding for side in sides for binding in self._bindings(side, terms, row)]
            extended += self._filter(found, terms) or ([nulls | row] if optional else [])
        return extended

    def _bindings(self, side, terms, row):
        if any(name in row and row[name] is None for name in side.variables()):
            return []
        sequences = [names_in(term) for term in terms if is_call(term, {"seq"}) and _looks_back(side, term)]
        earlier = {name for names in sequences for name in names[:-1]}
        bindings = [row]
        for link in side.links:
            ways = self._ways(link, link.pattern.variable in earlier, row)
            bindings = [joined for each in bindings for way in ways if (joined := _join(each, way))]
        for node in side.nodes:
            ways = [[(node.variable, thing)] for thing in self.graph.nodes() if self._fits(node, thing, row)]
            bindings = [joined for each in bindings for way in ways if (joined := _join(each, way))]
        return [
            binding
            for binding in bindings
            if _all_differ(binding, side.variables())
            and _all_differ(binding, {name for name in binding if is_named(name)}, old=row)
            and self._at_one_moment(binding, side)
            and all(binding[names[-1]].start >= self.graph.window.start for names in sequences)
        ]

    def _ways(self, link, looking_back, row):
        """Each way to bind a relation and its two ends."""
        pattern, ways = link.pattern, []
        for name in dict.fromkeys(canonical(each.text) for each in pattern.types) or ["sameframe"]:
            wanted = {entry.key: self.evaluator.value(entry.value, row) for entry in pattern.properties}
            parameter = wanted.pop(PARAMETERS.get(name), None)
            for edge in self.graph.edges(name, parameter, looking_back):
                a, b = edge.ends
                turns = {"->": [(a, b)], "<-": [(b, a)], "-": [(a, b), (b, a)]}[
                    "-" if name in SYMMETRIC else pattern.arrow
                ]
                if self._has(edge, wanted):
                    ways += [
                        [(link.left, left), (pattern.variable, edge), (link.right, right)]
                        for left, right in dict.fromkeys(turns)
                    ]
        return ways

    def _fits(self, node, thing, row):
        wanted = {entry.key: self.evaluator.value(entry.value, row) for entry in node.properties}
        return self.graph.has_labels(thing, node.labels) and self._has(thing, wanted)

    def _has(self, thing, wanted):
        return all(equal(self.graph.properties(thing).get(key), value) for key, value in wanted.items())

    def _at_one_moment(self, binding, side):
        names = {link.pattern.variable for link in side.links} - self._temporal
        spans = [self.graph.window, *(binding[name] for name in names)]
        return max(span.start for span in spans) < min(span.end for span in spans)


def _join(binding, pairs):
    joined = dict(binding)
    return joined if all(joined.setdefault(name, thing) is thing for name, thing in pairs) else None


def _all_differ(binding, names, old=()):
    """Among the `old` variables, a WITH may have given one thing two names."""
    things = {
        name: binding[name]
        for name in names
        if isinstance(binding[name], Thing) and not binding[name].is_place
    }
    return not any(things[a] is things[b] for a in things for b in things if a != b and a not in old)


def _looks_back(side, sequence):
    """Whether all of a SEQ's arguments are relations between one node variable and a zone or a line."""
    zones = {
        node.variable
        for node in side.nodes
        for choice in node.labels
        for name in choice
        if fold(name.text) == "zone"
    }
    tracks = set()
    for name in names_in(sequence):
        link = next((link for link in side.links if link.pattern.variable == name), None)
        if link is None:
            return False
        if link.left in zones or link.right in zones:
            tracks.add(link.right if link.left in zones else link.left)
        elif link.pattern.types and {canonical(each.text) for each in link.pattern.types} <= {
            "inside",
            "crosses",
        }:
            tracks.add(link.right if link.pattern.arrow == "<-" else link.left)
        else:
            return False
    return len(tracks) == 1
