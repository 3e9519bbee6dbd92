import asyncio
import json
from decimal import Decimal

import pytest

from memtrial import InputError, RoleSettings
from memtrial.models.failures import CostLimitError
from memtrial.models.journal import spent_in
from memtrial.models.limits import Limits
from memtrial.models.model import parse_model
from memtrial.models.usage import Charge, Tokens, UsageLedger, price
from tests.support.model_server import Fault, Thought


def body(provider, usage):
    if provider == "openai":
        return Fault.raw(
            json.dumps({"choices": [{"message": {"content": "Hi"}}], "model": "v7", "usage": usage})
        )
    candidate = {
        "content": {"parts": [{"text": "Hm", "thought": True}, {"text": "Hi"}]},
        "finishReason": "STOP",
    }
    return Fault.raw(json.dumps({"candidates": [candidate], "modelVersion": "v7", "usageMetadata": usage}))


def test_thinking_and_cached_tokens_are_counted_and_priced(rig):
    usage = {
        "openai": {
            "prompt_tokens": 900,
            "completion_tokens": 70,
            "prompt_tokens_details": {"cached_tokens": 400},
        },
        "gemini": {
            "promptTokenCount": 900,
            "cachedContentTokenCount": 400,
            "candidatesTokenCount": 20,
            "thoughtsTokenCount": 50,
        },
    }
    rig.script(body(rig.provider, usage[rig.provider]))
    assert rig.text() == "Hi"
    assert rig.figures("input_tokens", "cached_tokens", "output_tokens") == (900, 400, 70)
    summary = rig.usage.summary()
    assert 0 < summary["cost"] < price(parse_model(rig.name), Tokens(900, 70))
    assert summary["by_stage"]["talk"]["cost"] == summary["by_model"][rig.name]["cost"] == summary["cost"]
    assert summary["model_versions"] == {rig.name: ["v7"]}


def test_a_reply_without_counts_makes_the_cost_unknown(rig):
    rig.script(body(rig.provider, None))
    for _ in ("fresh", "resumed"):
        rig.text()
        assert rig.figures("calls", "unmetered_replies", "cost") == (1, 1, None)


@pytest.mark.parametrize(
    ("name", "tokens"), [("openai/my-own", Tokens(9, 9)), ("openai/gpt-6-luna", Tokens(9, 9, cached=99))]
)
def test_what_cannot_be_priced_has_no_price(name, tokens):
    assert price(parse_model(name), tokens) is None


def test_another_providers_model_is_priced_by_its_address_or_its_name():
    tokens, llama = Tokens(1000, 1000), parse_model("openai/llama-3.3-70b-versatile")
    assert price(llama, tokens, "https://api.groq.com/openai/v1") > 0
    assert price(llama, tokens, "http://localhost/v1") is None
    for name in ("claude-sonnet-4-5", "anthropic/claude-sonnet-4-5"):
        assert price(parse_model(f"openai/{name}"), tokens, "http://localhost/v1") == Decimal("0.018")


def test_flex_halves_the_price_and_reuses_replies(rig):
    rig.name = {"openai": rig.name, "gemini": "gemini/gemini-4-hydrogen"}[rig.provider]
    rig.text()
    (standard,) = rig.figures("cost")
    for place, cost in (("s1", standard), ("s2", standard / 2)):
        rig.run(lambda model, place=place: model.text(rig.request(place=place)), flex=True)
        assert rig.figures("cost") == (pytest.approx(cost),)
    assert ["flex" in json.dumps(call.body) for call in rig.calls] == [False, True]


@pytest.mark.parametrize("rig", ["openai"], indirect=True)
@pytest.mark.parametrize(
    ("asked", "served", "factor"),
    [("priority", None, 2), ("auto", "priority", 2), ("priority", "default", 1)],
)
def test_a_reply_is_priced_by_the_tier_that_served_it(rig, asked, served, factor):
    usage = {"prompt_tokens": 900, "completion_tokens": 70}
    rig.script(
        Fault.raw(
            json.dumps({"choices": [{"message": {"content": "Hi"}}], "usage": usage, "service_tier": served})
        )
    )
    rig.run(
        lambda model: model.text(rig.request()), roles={"": RoleSettings(options={"service_tier": asked})}
    )
    assert rig.figures("cost") == (float(factor * price(parse_model(rig.name), Tokens(900, 70))),)


def test_a_dearer_tier_with_no_price_is_refused_under_a_limit():
    with pytest.raises(InputError, match="on the priority tier is unknown"):
        Limits(max_cost=1).check(parse_model("openai/gpt-4"), tier="priority")


@pytest.mark.parametrize("fault", [Fault.hang(), Fault.dropped_connection()])
def test_a_try_with_no_reply_counts_towards_the_limit_and_is_journalled(rig, waits, fault):
    rig.script(fault)
    each = price(parse_model(rig.name), Tokens(3, 50))
    with pytest.raises(CostLimitError):
        rig.run(lambda model: model.text(rig.request()), timeout=0.1, limits=Limits(float(each) * 2.5))
    assert spent_in([rig.journal]).dollars == 2 * each
    assert rig.figures("calls", "unmetered_replies") == (0, 2)


def test_calls_in_flight_do_not_pass_the_limit_by_their_thinking(rig):
    rig.script(Thought("Hi", 3000))
    limit = float(price(parse_model(rig.name), Tokens(0, 10_000)))
    requests = [rig.request(place=str(n)) for n in range(8)]
    rig.run(
        lambda model: asyncio.gather(*map(model.text, requests), return_exceptions=True), limits=Limits(limit)
    )
    assert limit / 2 < spent_in([rig.journal]).dollars <= limit


def test_ledgers_merge_exactly_through_json():
    total, part = UsageLedger(), UsageLedger()
    part.record("talk", "openai/a", Charge(Tokens(5, 2), Decimal("0.1"), "a-1"))
    for _ in range(3):
        total.merge(UsageLedger.from_summary(json.loads(json.dumps(part.summary()))))
    assert (total.summary()["cost"], total.summary()["input_tokens"]) == (0.3, 15)
    total.record("judge", "openai/b", Charge(Tokens(1), None))
    summary = UsageLedger.from_summary(total.summary()).summary()
    assert (summary["cost"], summary["by_stage"]["talk"]["cost"]) == (None, 0.3)
    assert summary["model_versions"] == {"openai/a": ["a-1"]}
