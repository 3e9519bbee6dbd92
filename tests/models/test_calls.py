import asyncio
import datetime
import json
import threading
from typing import Literal

import pytest
from pydantic import BaseModel, Field, create_model

from memtrial import InputError
from memtrial.models.journal import Journal
from memtrial.models.keys import Endpoint
from memtrial.models.schemas import portable_schema
from memtrial.prompts import Prompt
from tests.support.model_server import Fault, ModelServer, bag_of_words, schema_problems

THINKING_TOKENS = 4096
openai_only = pytest.mark.parametrize("rig", ["openai"], indirect=True)
gemini_only = pytest.mark.parametrize("rig", ["gemini"], indirect=True)


class Point(BaseModel):
    """A note for programmers."""

    title: str = Field(pattern="^[a-z]+$", max_length=9)
    kind: Literal["only"]
    start: datetime.date | None = Field(None, alias="from")


Reply = create_model(
    "Reply",
    points=(list[Point], Field(min_length=1, max_length=3)),
    best=(Point, Field(description="The best")),
    mixed=(Literal["a", "b", None], ...),
    pair=(tuple[int, int], ...),
)
POINT = {"title": "trip", "kind": "only", "from": "2027-01-02"}
REPLY = json.dumps({"points": [POINT], "best": POINT, "mixed": None, "pair": [1, 2]})


def test_a_text_call_sends_the_prompt_and_key(rig):
    rig.script("  Olá ☃ \n")
    assert rig.text(prompt=Prompt("Be brief", "half \ud83d")) == "Olá ☃"
    (call,) = rig.calls
    assert (call.system, call.user, call.schema, call.key) == ("Be brief", "half \ufffd", None, rig.key)


@pytest.mark.parametrize("wrapping", ["{}", "```json\n{}\n```", "<think>Hm.</think>\n```\n{}```"])
def test_a_structured_call_is_accepted_and_parsed(rig, wrapping):
    rig.script(wrapping.format(REPLY))
    assert rig.parsed(Reply).best.start == datetime.date(2027, 1, 2)
    assert (rig.calls[0].schema, rig.calls[0].user) == (portable_schema(Reply), "Hi!!")


@pytest.mark.parametrize(
    "text", ["Close it with `</think>`.", "Put <think> and </think> round it.", '{"said": "a </think> b"}']
)
def test_a_tag_that_is_only_spoken_of_stays(rig, text):
    rig.script(text)
    assert rig.text() == text


def test_of_two_different_objects_neither_is_picked(rig):
    rig.script(f"It claims {REPLY.replace('trip', 'trap')}, but I say {REPLY}", REPLY)
    assert rig.parsed(Reply).best.title == "trip"
    assert rig.figures("discarded_replies") == (1,)


@gemini_only
def test_every_finish_reason_of_gemini_but_a_stop_is_a_flaw(rig):
    from google.genai.types import FinishReason

    async def outcome(model, reason):
        candidate = {"finishReason": reason, "content": {"parts": [{"text": "Hi"}]}}
        rig.script(Fault.raw(json.dumps({"candidates": [candidate]})), "Again")
        return await model.text(rig.request(place=reason))

    async def outcomes(model):
        return {each.value: await outcome(model, each.value) for each in FinishReason if "PUP" not in each}

    found = rig.run(outcomes)
    assert found == dict.fromkeys(found, "Again") | {"STOP": "Hi"}


@gemini_only
def test_the_tokens_of_geminis_embeddings_are_counted(rig):
    rig.script(Fault.raw('{"embeddings": [{"values": [1]}], "usageMetadata": {"promptTokenCount": 7}}'))
    rig.run(lambda _: rig.pool.embed("gemini/gemini-embedding-2", ["Hi"], rig.usage))
    assert rig.figures("input_tokens", "unmetered_replies") == (7, 0)


def test_a_batch_of_embeddings_that_is_too_large_is_split(rig):
    rig.server.respond = lambda call: Fault.bad_request("Too many inputs.") if len(call.texts) > 2 else ""
    vectors = rig.run(lambda _: rig.pool.embed(rig.name, list("abcde"), rig.usage))
    assert vectors == [bag_of_words(text) for text in "abcde"]


def test_the_schema_keeps_what_steers_a_model(rig):
    rig.script(REPLY)
    rig.parsed(Reply)
    schema = rig.calls[0].schema
    points, best = schema["properties"]["points"], schema["properties"]["best"]
    assert (points["minItems"], points["maxItems"], best["description"]) == (1, 3, "The best")
    assert best["required"] == ["title", "kind", "from"]
    assert best["properties"]["kind"] == {"type": "string", "enum": ["only"]}
    assert "$ref" not in json.dumps(schema) and "programmers" not in json.dumps(schema)


@pytest.mark.parametrize("provider", ["openai", "gemini"])
def test_the_server_would_reject_the_schema_as_pydantic_writes_it(provider):
    assert list(schema_problems(Reply.model_json_schema(), provider))


def test_schemas_that_strict_mode_cannot_express_are_refused(rig):
    class Tree(BaseModel):
        children: list["Tree"]

    with pytest.raises(TypeError, match="recursive"):
        rig.parsed(Tree)
    with pytest.raises(TypeError, match="dictionary"):
        rig.parsed(create_model("Free", counts=(dict[str, int], ...)))


def test_a_rule_left_out_of_the_schema_is_still_enforced(rig):
    rig.script(REPLY.replace("trip", "TRIP"), "not JSON", REPLY)
    assert rig.parsed(Reply).best.title == "trip"
    assert rig.figures("calls", "discarded_replies") == (1, 2)


@openai_only
def test_a_compatible_server_gets_more_room_only_once_it_needs_it(rig):
    rig.script(Fault.cut_off(), "<think>\n</think>", "<think>Let me see", "Done")
    assert rig.text() == "Done"
    assert [call.body["max_tokens"] for call in rig.calls] == [50, 306, 306, 612 + THINKING_TOKENS]


@openai_only
def test_openai_itself_gets_room_for_thinking(rig, monkeypatch):
    monkeypatch.setattr(Endpoint, "official", True)
    rig.text()
    assert rig.calls[0].body["max_completion_tokens"] == 50 + THINKING_TOKENS
    assert "max_tokens" not in rig.calls[0].body


@openai_only
def test_a_gateway_to_openai_is_given_the_parameter_it_asks_for(rig):
    rig.script(Fault.bad_request("Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens'."), "Hi")
    assert rig.text() == "Hi"
    assert "max_completion_tokens" in rig.calls[1].body


@gemini_only
def test_a_gemini_address_may_end_in_the_api_version(rig):
    rig.run(lambda model: model.text(rig.request()), base_url=rig.server.url("gemini") + "/v1beta/")
    assert rig.calls[0].path.startswith("/v1beta/models/")


def test_credentials_in_the_address_reach_the_server(rig):
    url = rig.server.url(rig.provider).replace("//", "//ann:secret@") + "?token=abc"
    rig.run(lambda model: model.text(rig.request()), base_url=url)
    assert rig.calls[0].path.endswith("?token=abc")
    assert rig.calls[0].headers["authorization"] == "Basic YW5uOnNlY3JldA=="


@openai_only
def test_a_bad_proxy_setting_is_named(rig, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", "nonsense://127.0.0.1")
    with pytest.raises(InputError, match="HTTP_PROXY"):
        rig.text()


@openai_only
def test_with_both_providers_the_base_url_is_for_openai(rig, monkeypatch):
    async def ask_both(model):
        with Journal("other.sqlite") as journal:
            gemini = rig.pool.model("gemini/x", journal, rig.usage)
            return await gemini.text(rig.request()), await model.text(rig.request())

    with ModelServer(lambda call: "From Gemini") as other:
        monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", other.url("gemini"))
        monkeypatch.setenv("GEMINI_API_KEY", "gemini-key")
        assert rig.run(ask_both) == ("From Gemini", "OK")
    assert [call.key for call in rig.calls + other.calls] == [rig.key, "gemini-key"]


def test_calls_overlap_up_to_the_concurrency_and_no_further(rig):
    three_at_once = threading.Barrier(3, timeout=30)
    rig.server.respond = lambda call: f"Number {three_at_once.wait()}"
    requests = [rig.request(place=str(n)) for n in range(9)]
    rig.run(lambda model: asyncio.gather(*map(model.text, requests)), concurrency=3)
    assert max(sum(b.started <= a.started < b.finished for b in rig.calls) for a in rig.calls) <= 3
    assert len(rig.calls) == 9


def test_embeddings_are_batched_retried_and_kept_in_order(rig, waits):
    rig.server.embed = lambda text: bag_of_words(text, 4)
    rig.script(Fault.server_error(), Fault.empty(), "")
    limit = {"openai": 2048, "gemini": 100}[rig.provider]
    texts = [*(f"text {n}" for n in range(limit)), "", "x" * 200_000, "y" * 200_000]
    vectors = rig.run(lambda _: rig.pool.embed(rig.name, texts, rig.usage))
    assert vectors == [bag_of_words(text, 4) for text in texts]
    assert [len(call.texts) for call in rig.calls[2:]] == [limit, 2, 1]
    assert rig.figures("calls", "discarded_replies") == (3, 1)
