"""Which package may import which."""

import ast
from importlib.util import resolve_name
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
MAY_IMPORT = {
    "grammar": (),
    "extractors": (),
    "matcher": ("grammar", "extractors.observations"),
    "engine": ("grammar", "extractors", "matcher"),
    "api": ("engine", "grammar"),
}


def forbidden(source, package):
    """The imports of a module in `package`, such as `engine.sources`, that break the rules."""
    top = package.partition(".")[0]
    allowed = tuple(f"scenewatch.{name}." for name in (top, *MAY_IMPORT[top]))
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        level, module = getattr(node, "level", 0), getattr(node, "module", None)
        for alias in node.names:
            name = "." * level + ".".join(filter(None, (module, alias.name)))
            if level == 0:  # our own packages are imported relatively, and the tools not at all
                broken = name.partition(".")[0] in {"scenewatch", "training", "benchmarks", *MAY_IMPORT}
            else:
                broken = not f"{resolve_name(name, f'scenewatch.{package}')}.".startswith(allowed)
            if broken:
                yield f"line {node.lineno}: {name}"


@pytest.mark.parametrize("top", MAY_IMPORT)
def test_a_package_imports_only_what_it_may(top):
    files = sorted(path.relative_to(ROOT) for path in (ROOT / top).rglob("*.py"))
    assert files
    faults = [
        f"{file}, {fault}"
        for file in files
        for fault in forbidden((ROOT / file).read_bytes(), ".".join(file.parent.parts))
    ]
    assert faults == []


@pytest.mark.parametrize(
    ("source", "package", "breaks"),
    [
        ("from ..extractors.observations import SECOND", "matcher", False),
        ("from ..extractors import observations", "matcher", False),
        ("from . import store", "matcher", False),
        ("from ..extractors import tracker", "matcher", True),
        ("def f():\n from ..matcher.store import Store", "api", True),
        ("from .. import engine", "grammar", True),
        ("from ...api import cli", "engine.sources", True),
        ("import scenewatch.grammar", "engine", True),
    ],
)
def test_the_rules_themselves(source, package, breaks):
    assert bool(list(forbidden(source, package))) == breaks
