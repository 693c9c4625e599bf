"""The manual's examples work, its links lead somewhere, and it names what exists and nothing else."""

import contextlib
import io
import json
import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import sound_media
import typer.main
import yaml
from footage import backdrop, write_video
from scenewatch import engine
from scenewatch.api import cli
from scenewatch.api.printing import Format, printer
from scenewatch.engine import scene_schema
from scenewatch.engine.executing import execute
from scenewatch.engine.running import prepare
from scenewatch.engine.scene_file import parse_scene
from scenewatch.extractors import services
from scenewatch.matcher.library import RULES
from serving import Served

ROOT = Path(__file__).resolve().parent.parent
TOUR = ROOT / "docs" / "tour"
FILES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("examples/**/README.md"))]
PAGES = {str(path.relative_to(ROOT)): path.read_text() for path in FILES}
MANUAL = "\n".join(PAGES.values())
FENCE = re.compile(r"^```(\w*)\n(.*?)^```\n(?:\n```text\n(.*?)^```\n)?", re.DOTALL | re.MULTILINE)
OWN_TEST = "docs/tutorial.md"  # its steps build on each other
COMMAND = typer.main.get_command(cli.app)


def blocks(language):
    """Each with its page, and with the text that is printed under it."""
    found = (
        (page, *each) for page, text in PAGES.items() if page != OWN_TEST for each in FENCE.findall(text)
    )
    return [(page, body, shown) for page, stated, body, shown in found if stated == language]


def block(page, language, number=0):
    return [body for name, body, _ in blocks(language) if name == page][number]


def each(language, keep=lambda page, body: True):
    cases = [pytest.param(body, shown, id=page) for page, body, shown in blocks(language) if keep(page, body)]
    assert cases
    return pytest.mark.parametrize(("body", "shown"), cases)


def calls(script):
    """The arguments of each `scenewatch` in a shell script."""
    lines = re.findall(r'^(?:\.venv/bin/)?scenewatch ((?:"[^"]*"|\\\n|.)*)', script, re.MULTILINE)
    return [shlex.split(line.replace("\\\n", ""), comments=True) for line in lines]


def commands(command=COMMAND, name="scenewatch"):
    yield name, command
    for word, below in getattr(command, "commands", {}).items():
        yield from commands(below, f"{name} {word}")


def printed(arguments):
    with contextlib.redirect_stdout(io.StringIO()) as text:
        COMMAND.main(arguments, standalone_mode=False)
    return text.getvalue()


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """A working folder with the files that the examples speak of."""
    monkeypatch.chdir(tmp_path)
    for folder in ("docs/tour", "examples/footfall"):
        shutil.copytree(ROOT / folder, folder)
    return tmp_path


@pytest.fixture(scope="module")
def served(tmp_path_factory, neo4j_url):
    with Served(tmp_path_factory.mktemp("manual"), "--store", neo4j_url) as served:
        yield served


def on_the_tour(page, body):
    return page in ("docs/language.md", "docs/rules.md")


@each("mepl", on_the_tour)
def test_a_query_gives_the_table_under_it(body, shown, store):
    plan = prepare(body, scene=TOUR / "scene.yaml", plugins=[TOUR / "approaches.py"])
    text = io.StringIO()
    show = printer(Format.TABLE, {job.name: job.checked.headings for job in plan.jobs}, text)
    for result in execute(plan, store=store):
        show(result)
    assert shown and text.getvalue() == shown


@each("mepl", lambda page, body: not on_the_tour(page, body))
def test_any_other_query_runs(body, shown, embedded_store, tmp_path):
    if "(e:Event)" in body:
        body = f"{block('docs/traffic.md', 'mepl')}; {body}"
    if "Shot" in body:  # it needs pixels and a large model, as in tests/join
        assert prepare(body, checking=True).jobs
        return
    bare_head = {"id": 9, "label": "not_hat", "box": [0, 0, 9, 9], "keypoints": [[0, 0]] * 17}
    last = json.dumps({"t": 10, "objects": [bare_head]})
    (tmp_path / "seen.jsonl").write_text(f"{(TOUR / 'yard.jsonl').read_text()}{last}\n")
    lobby = parse_scene("sources: {lobby: {lines: {door: [[200, 0], [200, 200]]}}}")
    plan = prepare(body, tmp_path / "seen.jsonl", scene=lobby if "lobby" in body else None)
    headings = {job.name: job.checked.headings for job in plan.jobs}
    for result in execute(plan, store=embedded_store):
        assert {tuple(row) for row in result.rows} <= {headings[result.query]}


def test_no_example_escapes_for_lack_of_a_language():
    assert not [
        (page, body)
        for page, body, _ in blocks("")
        if re.match(r"REGISTER QUERY [A-Z]|scenewatch run \"", body)
    ]


@each("yaml", lambda page, body: "triggers:" not in body)
def test_a_scene_file_is_valid(body, shown, tmp_path):
    for name in ("people/Ada", "models/bearings", "weights"):
        (tmp_path / name).mkdir(parents=True)
    for name in re.findall(r"[\w/.-]+\.(?:pt|pbf)\b", body):
        (tmp_path / name).touch()
    scene = parse_scene(body, tmp_path)
    assert set(scene.sources) == set(yaml.safe_load(body).get("sources", ()))


@each("sh", lambda page, body: calls(body))
def test_a_command_line_is_understood_and_its_query_is_sound(body, shown):
    for arguments in calls(body):
        command, rest = COMMAND, list(arguments)
        while hasattr(command, "commands"):
            command = command.commands[rest.pop(0)]
        with contextlib.chdir(ROOT):
            command.make_context(
                "scenewatch", [*rest, *["--broker", "redis://x"] * (command.name in ("edge", "worker"))]
            )
        for query in (each for each in rest if each.startswith("REGISTER QUERY")):
            assert prepare(query, checking=True).jobs


@pytest.mark.parametrize(("page", "number"), [("README.md", 1), ("docs/outputs.md", 0), ("docs/sound.md", 0)])
def test_a_run_on_a_recording(page, number, desk, neo4j_url):
    arguments = calls(block(page, "sh", number))[0]
    for name in (each for each in arguments if each.endswith(".mp4")):
        write_video(desk / name, [backdrop()] * 3)
    sound_media.write(desk / "yard.ogg", sound_media.silence(1), codec="flac")
    assert printed([*arguments, "--store", neo4j_url]) == ""  # as nothing happens in them


def test_the_python_of_running(desk, embedded_store, monkeypatch, capsys):
    Path("cars.mepl").write_text(
        "REGISTER QUERY Cars MATCH (c:Car) FROM gate WITHIN WINDOW(1) RETURN count(c)"
    )
    Path("scene.yaml").write_text(block("docs/scene.md", "yaml"))
    write_video(desk / "gate.mp4", [backdrop()] * 3)
    run = engine.run
    monkeypatch.setattr(engine, "run", lambda *given, **options: run(*given, **options, store=embedded_store))
    exec(block("docs/running.md", "python"), {})
    assert capsys.readouterr().out == "Cars 0.0 1.0 [{'count(c)': 0}]\n"


def test_the_plugins(monkeypatch):
    assert (TOUR / "approaches.py").read_text() == block("docs/rules.md", "python")
    registered = []
    monkeypatch.setattr(services, "register", registered.append)
    exec(block("docs/models.md", "python"), {})
    picture = backdrop()
    picture[:20], picture[20:] = 250, 5
    boxes = np.array([[0, 0, 9, 9], [0, 50, 9, 59]], float)
    assert registered[0].describer()(picture, boxes) == {"shade": ["light", "dark"]}


def test_the_commands_and_the_python_of_history(desk, neo4j_url, monkeypatch, capsys):
    monkeypatch.setenv("HOME", str(desk))
    monkeypatch.setenv("SCENEWATCH_HOME", str(desk / ".local/share/scenewatch"))
    person = {"id": 1, "label": "person", "box": [0, 0, 9, 9]}
    Path("monday.jsonl").write_text(
        "".join(f"{json.dumps({'t': t, 'objects': [person]})}\n" for t in range(0, 4400, 100))
    )
    index, ask, listing, delete = calls(block("docs/history.md", "sh").replace(".mp4", ".jsonl"))
    printed(index), printed([*ask, "--store", neo4j_url])
    assert "shop" in printed(listing)
    exec(block("docs/history.md", "python"), names := {})
    assert len(names["rows"]) == 44 and "person" in capsys.readouterr().out
    printed(delete)
    assert "shop" not in printed(listing)


def test_the_sample_files(tmp_path, embedded_store):
    def rows(name, text, query):
        (tmp_path / name).write_text(text)
        return next(engine.run(f"REGISTER QUERY Q {query}", tmp_path / name, store=embedded_store)).rows

    seen = "MATCH (c:Car), (s:Sound) FROM x WITHIN WINDOW(1) RETURN c.color AS colour, s.decibel AS dB"
    assert rows("a.jsonl", block("docs/sources.md", "json"), seen) == [{"colour": "red", "dB": 97}]
    read = "MATCH (r:Reading) FROM x WITHIN WINDOW(9) RETURN max(r.temperature) AS most"
    assert rows("a.csv", block("docs/sources.md", "csv"), read) == [{"most": 21.5}]


def test_the_curl_of_the_api(served):
    script = block("docs/api.md", "sh").replace("http://127.0.0.1:8000", served.url)
    done = subprocess.run(
        ["bash", "-ec", script], env=os.environ | served.variables, capture_output=True, text=True
    )
    assert done.returncode == 0 and '"error"' not in done.stdout, done
    assert served.results("Cars", 1)[0]["rows"] == [{"cars": 1}]


def test_the_commands_of_the_service(served, monkeypatch):
    """On posted observations, in place of the camera."""
    for name, value in served.variables.items():
        monkeypatch.setenv(name, value)
    script = re.sub(r" rtsp://\S+| --follow", "", block("docs/service.md", "sh", 1)).replace("gate", "porch")
    *setting_up, asking = calls(script)
    for arguments in (*setting_up, ["push", "porch", str(TOUR / "yard.jsonl")]):
        printed(arguments)
    served.results("Arrival", 1)
    assert json.loads(printed(asking))["rows"] == [{"p.id": 2}]


def anchors(path):
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", path.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_links_and_paths_lead_somewhere_and_the_readme_to_every_page():
    dead = []
    for page, text in PAGES.items():
        for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", FENCE.sub("", text)):
            file, _, anchor = link.partition("#")
            target = (ROOT / page).parent / file if file else ROOT / page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                dead.append((page, link))
        ours = "api|benchmarks|docs|engine|examples|extractors|grammar|matcher|scripts|tests|training"
        paths = re.findall(rf"(?<![\w/.-])(?:{ours})/[\w/-]+(?:\.py|/(?=`))", text)
        dead += [(page, path) for path in paths if not (ROOT / path).exists()]
    assert not dead
    assert [
        page for page in PAGES if page.startswith("docs/") and f"]({page}" not in PAGES["README.md"]
    ] == []


def test_every_command_and_option_is_named_and_no_other():
    code = " ".join(
        re.findall(r"`[^`\n]+`", FENCE.sub("", MANUAL)) + [each[1] for each in FENCE.findall(MANUAL)]
    )
    options = {
        spelling
        for _, command in commands()
        for each in command.params
        if each.param_type_name == "option"
        for spelling in (each.secondary_opts or each.opts)
        if spelling.startswith("--")
    }
    named = set(re.findall(r"(?<![\w-])--[a-z][\w-]*", code))
    assert options - named == set()
    scripts = "".join(
        path.read_text()
        for folder in ("benchmarks", "training", "scripts", "examples")
        for path in (ROOT / folder).rglob("*.py")
    )
    of_other_programs = {"--help", "--json", "--data-binary", "--address", "--force-reinstall", "--no-deps"}
    of_other_programs |= {"--detach", "--scale", "--force-recreate", "--volumes"}
    assert {each for each in named - options - of_other_programs if f'"{each}"' not in scripts} == set()
    words = [
        name.removeprefix("scenewatch ") for name, command in commands() if not hasattr(command, "commands")
    ]
    assert [each for each in words if not re.search(rf"(`|scenewatch ){each}\b", code)] == []


def test_every_variable_is_named_and_no_other():
    sources = [
        path
        for folder in ("api", "engine", "extractors", "matcher")
        for path in (ROOT / folder).rglob("*.py")
    ]
    read = set(re.findall(r'"(SCENEWATCH_\w+)"', "".join(path.read_text() for path in sources)))
    read |= {each.envvar for _, command in commands() for each in command.params if each.envvar}
    named = set(re.findall(r"SCENEWATCH_\w+", MANUAL))
    assert named - read == {"SCENEWATCH_MEDIA", "SCENEWATCH_TEST_NEO4J"}  # of Compose, and of the tests
    assert [
        each
        for each in read - named
        if f"`{each.removeprefix('SCENEWATCH_')}`" not in PAGES["docs/service.md"]
    ] == []


def test_every_scene_key_is_named_and_no_other():
    def first_columns(page):
        return set(re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| (`.*?) \|", PAGES[page], re.MULTILINE))))

    sections = (scene_schema.SceneSection, scene_schema.SourceSection, scene_schema.ModelSection)
    assert first_columns("docs/scene.md") == {key for section in sections for key in section.model_fields}
    assert first_columns("docs/traffic.md") >= set(scene_schema.DirectionSection.model_fields)


def test_every_relation_and_service_is_named():
    ours = (
        each.signature.name
        for each in RULES.values()
        if not each.holds or "scenewatch" in each.holds.__module__.split(".")[:1]
    )
    built_in = (each.name for each in services.SERVICES)
    assert [name for name in (*ours, *built_in) if not re.search(rf"[`:]{name}\b", MANUAL)] == []


def test_every_route_is_named_and_no_other(served):
    paths = served.ask("GET", "/openapi.json")["paths"]
    routes = {(method.upper(), path) for path, methods in paths.items() for method in methods}
    named = set()
    for cell in re.findall(r"^\| (`(?:GET|PUT|POST|DELETE)\b.*?) \|", MANUAL, re.MULTILINE):
        for part in cell.split(";"):
            methods = re.findall(r"GET|PUT|POST|DELETE", part)
            named |= {(method, path) for method in methods for path in re.findall(r"[` ](/[^`?]+)", part)}
    assert routes ^ named == set()
