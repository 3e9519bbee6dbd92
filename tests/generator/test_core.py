"""The generator's core knows no particular skill. `lint-imports` checks its imports, and this its strings."""

import ast
from pathlib import Path

import pytest

from memtrial import generator
from memtrial.generator.skills.table import SKILLS


@pytest.mark.parametrize("folder", ["session", "casts", "memory_agents", "shared"])
def test_no_string_in_the_core_is_the_name_of_a_skill(folder):
    sources = list((Path(generator.__file__).parent / folder).glob("*.py"))
    named = [
        (source.name, node.value)
        for source in sources
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in SKILLS
    ]
    assert sources and not named
