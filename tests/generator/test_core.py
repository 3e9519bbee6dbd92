"""The generator's core knows no particular skill. `lint-imports` checks its imports, and this its strings."""

import ast

import pytest

from tests.support.files import PACKAGE


@pytest.mark.parametrize("folder", ["session", "casts", "memory_agents", "shared"])
def test_no_string_in_the_core_is_the_name_of_a_skill(folder, skills):
    sources = list((PACKAGE / "generator" / folder).glob("*.py"))
    named = [
        (source.name, node.value)
        for source in sources
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant) and node.value in skills
    ]
    assert sources and not named
