"""A stored result as a graph: an Event, what it matched, and the order of its steps."""

from __future__ import annotations

import json
import math
import re
from pathlib import Path
from typing import Any

from ...grammar.value_types import SHAPES
from ...grammar.vocabulary import Kind
from ...matcher.elements import key_text
from ...matcher.evidence import Evidence, Row
from ..result_text import shortened, time_text, value_text
from .selection import Stored

STYLE_SHEET = Path(__file__).with_name("events.grass")
MATCHED = "MATCHED"

_EVENT, _STEP = "Event", "Step"
_KINDS: dict[str, str] = {Kind.EVENT: "EventRow"}  # a row of another query is not the event itself
_OURS = {*Kind, *_KINDS.values(), _STEP, "EventLog"}
_EDGES_PER_NODE = 5
_LONGEST = 60  # characters in a caption or a label


def event_graph(stored: Stored, most_nodes: int = 100) -> dict[str, Any]:
    """The first node is the Event. Past the limit, zones and lines are kept before other nodes."""
    result, evidence = stored.result, stored.result.evidence or Evidence()
    kept = sorted(evidence.nodes, key=lambda node: node["kind"] not in SHAPES)[:most_nodes]
    nodes = {node["key"]: _matched(node) for node in kept}
    joining = [each for each in evidence.relations if each["tail"] in nodes and each["head"] in nodes]
    relations = {each["key"]: each for each in joining[: most_nodes * _EDGES_PER_NODE]}
    edges = [_edge(each["tail"], each["type"], each["head"], _own(each)) for each in relations.values()]

    shown = nodes.keys() | relations.keys()
    order = [pair for pair in evidence.order if shown.issuperset(pair)][: most_nodes * _EDGES_PER_NODE]
    # An edge cannot join edges, so a relation that is a step gets a node as well.
    for key in sorted({key for pair in order for key in pair} & relations.keys()):
        step = relations[key]
        tail, head = (nodes[step[end]]["caption"] for end in ("tail", "head"))
        caption = f"{tail} {step['type']}" + f" {head}" * (step["tail"] != step["head"])
        nodes[key] = _node(key_text(key), [_STEP], caption, _own(step))
        edges += [_edge(key, "SUBJECT", step["tail"]), _edge(key, "TARGET", step["head"])]
    edges += [_edge(earlier, "BEFORE", later) for earlier, later in order]

    whole = (len(evidence.nodes), len(evidence.relations), len(evidence.order))
    truncated = (len(kept), len(relations), len(order)) != whole
    properties: Row = {"incomplete": False, "shed": False, "truncated": truncated, **stored.as_dict()}
    properties |= properties.pop("window")
    event = _node("event", [_EVENT], f"{result.query} {time_text(result.start)}", properties)
    links = [{"source": "event", "target": key_text(key), "type": MATCHED, "properties": {}} for key in nodes]
    return {
        "nodes": [event, *nodes.values()],
        "edges": [*links, *edges],
        "truncated": truncated,
        "cypher": browser_cypher(result.id),
    }


def browser_cypher(id: str) -> str:
    """Opens one event in Neo4j Browser."""
    return (
        f"MATCH (e:Event {{id: {json.dumps(id)}}})\n"
        f"OPTIONAL MATCH (e)-[m:{MATCHED}]->(n)\n"
        "OPTIONAL MATCH (n)-[r]->()\n"
        "RETURN e, m, n, r"
    )


def _matched(node: Row) -> dict[str, Any]:
    kind, label = str(node["kind"]), str(node.get("label", ""))
    labels = [_KINDS.get(kind, kind)]
    if kind in (Kind.OBJECT, Kind.SOUND):
        # Letters and digits only, and none of our own labels: a class is the user's text.
        own = "".join(word[0].upper() + word[1:] for word in re.findall(r"[^\W_]+", label))[:_LONGEST]
        labels += [own] if own and own not in _OURS else []
    if kind == Kind.OBJECT:
        parts = (node.get(name) for name in ("color", "label", "id"))
        caption = " ".join(value_text(part) for part in parts if part is not None)
    elif kind == Kind.SOUND:
        caption = f"\u201c{node['text']}\u201d" if node.get("text") else label
    elif kind == Kind.SHOT:
        caption = f"{node['source']} shot {node['id']}"
    elif kind in (Kind.READING, Kind.OUTAGE):
        caption = f"{node['source']} {kind.lower()}"
    else:
        caption = value_text(node.get("name"))
    return _node(key_text(node["key"]), labels, caption, _own(node))


def _own(element: Row) -> Row:
    ours = ("key", "kind") if "kind" in element else ("key", "tail", "head")
    return {
        name: None if isinstance(value, float) and not math.isfinite(value) else value
        for name, value in element.items()
        if name not in ours
    }


def _node(id: str, labels: list[str], caption: str, properties: Row) -> dict[str, Any]:
    caption = shortened(caption, _LONGEST)
    return {"id": id, "kind": labels[0], "labels": labels, "caption": caption, "properties": properties}


def _edge(tail: int, type: str, head: int, properties: Row | None = None) -> dict[str, Any]:
    return {"source": key_text(tail), "target": key_text(head), "type": type, "properties": properties or {}}
