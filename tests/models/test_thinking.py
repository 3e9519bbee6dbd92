"""The reasoning effort that each role is sent, and the room that thinking gets."""

import json

import pytest

from memtrial import InputError, RoleSettings
from memtrial.models.calls import RelayedRequest
from memtrial.models.failures import CostLimitError, FatalModelError
from memtrial.models.journal import spent_in
from memtrial.models.limits import Limits
from tests.models.test_calls import REPLY, Reply, gemini_only, openai_only
from tests.support.model_server import Fault, Thought

WITH_TOOLS = RelayedRequest.of(
    {"messages": [{"role": "user", "content": "Hi"}], "tools": [{"type": "function"}], "temperature": 0}
)
NO_TOOLS_WHILE_THINKING = Fault.bad_request("To use function tools, set reasoning_effort to 'none'.")


def ask_in_turn(rig, count, **options):
    async def work(model):
        return [await model.text(rig.request(place=str(n))) for n in range(count)]

    return rig.run(work, **options)


def given(rig, **options):
    return {"roles": {rig.role: RoleSettings(options=options)}}


def efforts(rig):
    return [call.effort for call in rig.calls]


@pytest.mark.parametrize(("role", "sent"), [("user", ("none", "minimal")), ("judge", ("low", "low"))])
def test_each_role_has_an_effort_which_is_recorded_and_changes_no_key(rig, role, sent):
    rig.text(place="paid for with no effort")
    rig.role, effort = role, sent[rig.provider == "gemini"]
    rig.text(place="paid for with no effort")
    for _ in ("fresh", "resumed"):
        rig.text()
        assert rig.figures("reasoning_efforts") == ({"talk": [effort]},)
    assert efforts(rig) == [None, effort]


def test_a_model_that_may_not_think_is_sent_no_effort(rig):
    rig.role, rig.name = "judge", f"{rig.provider}/local"
    rig.text()
    assert efforts(rig) == [None]


@pytest.mark.parametrize("complaint", ["Unknown: reasoning_effort", "Request contains an invalid argument."])
def test_a_server_that_knows_no_effort_is_asked_without_and_keeps_its_schema(rig, complaint):
    rig.role = "user"
    rig.server.respond = lambda call: Fault.bad_request(complaint) if call.effort else REPLY

    async def work(model):
        return [await model.parsed(rig.request(place=place), Reply) for place in "ab"]

    assert len(rig.run(work)) == 2
    assert efforts(rig)[-2:] == [None, None] and len(rig.calls) <= 4
    assert all(call.schema for call in rig.calls)


def test_a_model_that_cannot_stop_thinking_gets_the_next_effort(rig):
    rig.role = "user"
    refusal = Fault.bad_request("This thinking level is not supported.")
    rig.server.respond = lambda call: "Hi" if call.effort == "low" else refusal
    assert ask_in_turn(rig, 2) == ["Hi", "Hi"]
    assert efforts(rig)[1:] == ["low", "low"]


def test_an_effort_that_the_user_gave_is_sent_or_the_run_stops(rig):
    rig.role = "user"
    rig.script("Hi", Fault.bad_request("This thinking level is not supported."))
    with pytest.raises(FatalModelError, match="rejected reasoning_effort"):
        ask_in_turn(rig, 2, **given(rig, reasoning_effort="high"))
    assert efforts(rig) == ["high", "high"]


@openai_only
def test_tools_never_switch_off_the_thinking_that_the_user_asked_for(rig):
    rig.role = "system"
    rig.script("Hi", NO_TOOLS_WHILE_THINKING)

    async def work(model):
        for place in "ab":
            await model.text(rig.request(prompt=WITH_TOOLS, place=place))

    with pytest.raises(FatalModelError, match="rejected reasoning_effort"):
        rig.run(work, **given(rig, reasoning_effort="high"))
    assert efforts(rig) == ["high", "high"]


@openai_only
def test_a_temperature_gets_the_one_effort_that_allows_it(rig):
    rig.role = "judge"
    ask_in_turn(rig, 1, **given(rig, temperature=0))
    assert efforts(rig) == ["none"]


@gemini_only
def test_gemini_is_not_sent_a_budget_of_zero_or_two_settings_for_one_thing(rig):
    rig.role = "judge"
    ask_in_turn(rig, 1, **given(rig, reasoning_effort="none"))
    assert efforts(rig) == ["minimal"] and "udget" not in json.dumps(rig.calls[0].body)
    with pytest.raises(InputError, match="give one"):
        ask_in_turn(rig, 1, **given(rig, reasoning_effort="low", thinkingConfig={"thinking_budget": 9}))


@pytest.mark.parametrize(("thinking", "most_lost"), [(6000, 2), (25_000, 4)])
def test_the_room_that_a_model_needed_is_given_to_its_later_calls(rig, thinking, most_lost):
    rig.script(Thought("Hi", thinking))
    assert ask_in_turn(rig, 6) == ["Hi"] * 6
    assert 0 < len(rig.calls) - 6 <= most_lost


def test_one_rambling_reply_raises_no_later_limit(rig):
    rig.script(Fault.cut_off(), "Hi")
    ask_in_turn(rig, 2)
    assert rig.calls[0].max_tokens == rig.calls[2].max_tokens < rig.calls[1].max_tokens


def test_a_resumed_run_starts_with_the_room_that_was_needed(rig):
    rig.script(Thought("Hi", 6000))
    rig.text()
    rig.calls.clear()
    assert rig.text(place="later") == "Hi" and len(rig.calls) == 1


def test_a_resumed_run_expects_the_thinking_that_it_has_paid_for(rig):
    rig.script(Thought("Hi", 3000))
    rig.text()
    spent = spent_in([rig.journal]).dollars

    async def work(model):
        rig.pool.count_earlier(spent)
        await model.text(rig.request(place="later"))

    with pytest.raises(CostLimitError):
        rig.run(work, limits=Limits(max_cost=1.5 * float(spent)))
    assert spent_in([rig.journal]).dollars == spent


@openai_only
@pytest.mark.parametrize(
    ("name", "sent"), [("o3", "low"), ("o4-mini", "low"), ("o1-mini", None), ("olmo", None)]
)
def test_the_o_series_gets_its_lowest_effort(rig, name, sent):
    rig.role, rig.name = "user", f"openai/{name}"
    rig.text()
    assert efforts(rig) == [sent]
