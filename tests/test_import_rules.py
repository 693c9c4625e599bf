"""Which package may import which, and that no import leads back to where it began."""

import ast
from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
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


def imports(source):
    """Each name as it is written, with its line. Those in functions and under TYPE_CHECKING count."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            level, module = getattr(node, "level", 0), getattr(node, "module", None)
            for alias in node.names:
                yield node.lineno, "." * level + ".".join(filter(None, (module, alias.name)))


def forbidden(source, package):
    """The imports of a module in `package`, such as `engine.sources`, that break the rules."""
    top = package.partition(".")[0]
    allowed = tuple(f"scenewatch.{name}." for name in (top, *MAY_IMPORT[top]))
    for line, name in imports(source):
        if name.startswith("."):
            broken = not f"{resolve_name(name, f'scenewatch.{package}')}.".startswith(allowed)
        else:  # our own packages are imported relatively, and the tools not at all
            broken = name.partition(".")[0] in {"scenewatch", "training", "benchmarks", *MAY_IMPORT}
        if broken:
            yield f"line {line}: {name}"


def circle(sources):
    """Modules or folders that import each other, if any do. To its neighbours a folder is one thing."""
    uses = defaultdict(set)
    for file, source in sources.items():
        own = ["scenewatch", *Path(file).with_suffix("").parts]
        for name in (name for _, name in imports(source) if name.startswith(".")):
            other = resolve_name(name, ".".join(own[:-1])).split(".")
            if f"{'/'.join(other[1:-1])}/__init__.py" in sources and not _is_module(other[1:], sources):
                other[-1] = "__init__"
            depth = next((n for n, (a, b) in enumerate(zip(own, other, strict=False)) if a != b), 0)
            if depth:
                uses[".".join(own[1 : depth + 1])].add(".".join(other[1 : depth + 1]))
    try:
        TopologicalSorter(uses).prepare()
    except CycleError as error:
        return set(error.args[1])
    return set()


def _is_module(parts, sources):
    return any("/".join(parts) + ending in sources for ending in (".py", "/__init__.py"))


def sources_in(*tops):
    paths = sorted(path for top in tops for path in (ROOT / top).rglob("*.py"))
    assert paths
    return {path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}


@pytest.mark.parametrize("top", MAY_IMPORT)
def test_a_package_imports_only_what_it_may(top):
    faults = [
        f"{file}, {fault}"
        for file, source in sources_in(top).items()
        for fault in forbidden(source, ".".join(Path(file).parent.parts))
    ]
    assert faults == []


def test_nothing_imports_in_a_circle():
    assert circle(sources_in(*MAY_IMPORT)) == set()


@pytest.mark.parametrize(
    ("sources", "found"),
    [
        ({"e/a.py": "from .b import x", "e/b.py": "from .c import y"}, set()),
        ({"e/a.py": "from . import b", "e/b.py": "def f():\n from .a import y"}, {"e.a", "e.b"}),
        ({"e/a/m.py": "from ..b.m import x", "e/b/n.py": "from ..a.n import y"}, {"e.a", "e.b"}),
        ({"e/__init__.py": "from .a import x", "e/a.py": "from . import b", "e/b.py": ""}, set()),
        ({"e/__init__.py": "from .a import x", "e/a.py": "from . import y"}, {"e.__init__", "e.a"}),
    ],
)
def test_the_search_for_circles(sources, found):
    assert circle(sources) == found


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
