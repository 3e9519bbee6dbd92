"""Standing instructions: values that cannot be guessed, asked about long after they were given."""

from itertools import chain
from statistics import median

import pytest

from memtrial import GenerationSettings, generate, grade, read_personas, validate
from memtrial.generator.skills.instruction import _instructions


@pytest.mark.parametrize("name", _instructions())
def test_values_are_many_and_a_group_gives_none_away(name):
    instruction = _instructions()[name]
    values = list(chain(*instruction.groups))
    assert len(set(values)) == len(values) >= (60 if "minutes" in instruction.form else 100)
    for group in instruction.groups if instruction.is_choice else ():
        assert len(group) == 10 and {instruction.group_of(value) for value in group} == {group}
    blank = {
        "ask": instruction.blank,
        "value": values[-1],
        "type": "choice" if instruction.is_choice else None,
    }
    assert [value for value in values if grade({"blanks": [blank]}, value)] == values[-1:]


@pytest.mark.slow
def test_personas_seldom_share_a_value():
    generate("data", GenerationSettings(model="scripted", personas=4, sessions=40, skill_mix="instruction"))
    given = [m.value for p in read_personas("data") for m in p.memories if m.directive == "always"]
    assert len(given) >= 20 and len(set(given)) >= 0.85 * len(given)
    assert validate("data").ok


@pytest.mark.slow
def test_in_a_long_history_the_latest_statement_is_hundreds_of_sessions_back():
    generate("data", GenerationSettings(model="scripted", sessions=900, skill_mix="instruction"))
    [persona] = read_personas("data")
    place = {session.id: at for at, session in enumerate(persona.sessions)}
    points, distances = {point.id: point for point in persona.memories}, []
    for query in (query for query in persona.queries if place[query.session_id] >= 450):
        said = [place[each.session_id] for each in points[query.gold[0]].evidence]
        now = place[query.session_id]
        distances.append(now - max(at for at in said if at < now))
        for blank in (blank for blank in query.blanks if blank.choices):
            assert {points[stale].value for stale in query.stale} <= set(blank.choices)
    assert len(distances) >= 9 and median(distances) >= 200
