import json
from pathlib import Path

from memtrial import export
from tests.output import samples


def conversations(data):
    exported = export(data, "messages", "out.jsonl")
    lines = [json.loads(line) for line in Path("out.jsonl").read_bytes().splitlines()]
    assert all(list(line) == ["messages"] for line in lines)
    assert exported.counts == {"conversations": len(lines)}
    return [[(each["role"], each["content"]) for each in line["messages"]] for line in lines], exported.losses


def test_a_session_with_a_query_is_told_the_facts_that_its_answer_uses():
    (first, _, third), _ = conversations(samples.write_json(Path("in.json"), samples.realmem()))
    assert first == [
        ("system", "It is Friday 1 March 2024."),
        ("user", "Two rows of beans, north bed."),
        ("assistant", "Noted."),
    ]
    assert "- Beans go north." in third[0][1]
    assert third[-1] == ("assistant", "The north one.")


def test_roles_alternate_from_the_user_to_the_assistant():
    file = samples.realmem()
    said = [("Assistant", "Hi."), ("User", "A"), ("Assistant", " "), ("User", "B"), ("Assistant", "C")]
    file["dialogues"][0]["dialogue_turns"] = [{"speaker": who, "content": text} for who, text in said]
    del file["dialogues"][1]["dialogue_turns"][1]
    (first, _), losses = conversations(samples.write_json(Path("in.json"), file))
    assert first[1:] == [("user", "A\n\nB"), ("assistant", "C")]
    assert [loss.rpartition(" ")[2] for loss in losses[1:]] == ["3", "1"]


def test_questions_outside_the_dialogue_are_counted_as_lost():
    _, losses = conversations(samples.write_json(Path("in.json"), samples.locomo()))
    assert "questions, which are asked outside the dialogue: 3" in losses
