"""What import-linter cannot hold about the shape of the code."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

from bot.model.waits import Reminders, Timer

ROOT = Path(__file__).parent.parent
PACKAGES = ("bot", "render", "rules")
SOURCES = [path for package in PACKAGES for path in (ROOT / package).rglob("*.py")]


def test_no_imports_form_a_circle_even_for_types():
    graph = grimp.build_graph(*PACKAGES, cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES)


@pytest.mark.parametrize(("record", "writer"), [(Reminders, "reminders.py"), (Timer, "timer.py")])
def test_each_part_of_a_wait_has_one_writer(record, writer):
    def writes(node):
        stored = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        return stored and ast.unparse(node.value).endswith(record.__name__.lower())

    writers = {p for p in SOURCES if any(map(writes, ast.walk(ast.parse(p.read_bytes()))))}
    assert writers == {ROOT / "bot/matches/waits" / writer}
