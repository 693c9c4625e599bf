"""Every example in the manual gives the table that is printed under it."""

import io
import re
from pathlib import Path

import pytest
from scenewatch.api.printing import Format, printer
from scenewatch.engine.executing import execute
from scenewatch.engine.running import prepare

DOCS = Path(__file__).parent.parent / "docs"
PAGES = "".join((DOCS / page).read_text() for page in ("language.md", "rules.md"))
EXAMPLES = re.findall(r"```mepl\n(.*?)```\n(?:\n```text\n(.*?)```)?", PAGES, re.DOTALL)


def table(query, store):
    plan = prepare(query, scene=DOCS / "tour" / "scene.yaml", plugins=[DOCS / "tour" / "approaches.py"])
    text = io.StringIO()
    show = printer(Format.TABLE, {job.name: job.checked.headings for job in plan.jobs}, text)
    for result in execute(plan, store=store):
        show(result)
    return text.getvalue()


@pytest.mark.parametrize(("query", "shown"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_example(query, shown, store):
    assert shown
    assert table(query, store) == shown


def test_the_plugin_is_shown_as_it_is():
    assert (DOCS / "tour" / "approaches.py").read_text() in PAGES
