"""`scenewatch explain`: the services, the plan and the Cypher."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from textwrap import indent

from ..extractors.observations import SECOND
from ..extractors.services import choose
from ..grammar.checked import Relation
from ..grammar.model import Window
from ..matcher.compiler import Statement, compile_query
from ..matcher.similarity import SIMILAR_TO
from .file_kinds import needs_no_model
from .needs import demand_of, needs_of
from .planning import Job, Plan, relations_of
from .sources.opening import services_for


def explain(plan: Plan) -> Iterator[str]:
    for name, each in plan.inputs.items():
        needs = needs_of(plan, [name])
        services = [
            service.name
            for service in choose(services_for(each.view), needs.labels, needs.attributes, needs.named_labels)
        ]
        services += ["Tracker"] * bool(services) + ["AudioDetection"] * (needs.sounds != frozenset())
        services += ["SpeechRecognition"] * ("text" in needs.attributes)
        services += ["ShotDetection"] * needs.shots + ["Embedding"] * bool(needs.viewed)
        is_recorded = each.location and needs_no_model(each.location)
        relations = {relation for low in (False, True) for relation in demand_of(plan, name, low).relations}
        relations |= {each for each in relations_of(plan.on(name)) if each.name == SIMILAR_TO.name}
        yield f"source {name}"
        yield f"  services:   {_listed([] if is_recorded else services)}"
        yield f"  objects:    {_listed(needs.labels and sorted(needs.labels))}"
        yield f"  attributes: {_listed(sorted(needs.attributes))}"
        yield f"  sounds:     {_listed(needs.sounds and sorted(needs.sounds))}"
        yield f"  relations:  {_listed(sorted(map(_relation, relations)))}"
    graphs = list(plan.graphs)
    for job in plan.jobs:
        program = compile_query(job.checked, plan.variants)
        yield f"\nquery {job.name}"
        yield f"  graph {graphs.index(job.graph) + 1}: {', '.join(job.sources)}, {_window(job.graph.window)}"
        if program.matches:
            yield "  matches, from which FOR and EMIT ONCE choose $kept:"
            yield indent(_statement(program.matches), "    ")
        yield f"  rows ({', '.join(job.checked.headings)}):"
        yield indent(_statement(program.rows), "    ")


def cypher_of(plan: Plan, job: Job) -> str:
    program = compile_query(job.checked, plan.variants)
    return ";\n\n".join(_statement(statement) for statement in (program.matches, program.rows) if statement)


def _listed(names: Iterable[str] | None) -> str:
    return "any" if names is None else ", ".join(names) or "none"


def _relation(relation: Relation) -> str:
    given = ", ".join(f"{name}: {value!r}" for name, value in relation.parameters if value is not None)
    return f"{relation.name} {{{given}}}" if given else relation.name


def _window(window: Window) -> str:
    if window.unit == "frames":
        return f"windows of {window.size} frame{'s' * (window.size > 1)}, every {window.slide}"
    return f"windows of {window.size / SECOND:g} s, every {window.slide / SECOND:g} s"


def _statement(statement: Statement) -> str:
    constants = [f"// ${name} = {value!r}" for name, value in statement.constants.items()]
    return "\n".join([*constants, statement.text])
