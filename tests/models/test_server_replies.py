"""Errors are classed by what they say, and replies are read as servers without a grammar give them."""

import json
from types import SimpleNamespace
from typing import Literal

import pytest
from pydantic import BaseModel, Field, create_model

from memtrial import ModelError
from memtrial.models import failures
from memtrial.models.providers.server_errors import classify_error
from memtrial.models.replies import parse
from memtrial.prompts import Prompt
from tests.models.test_calls import gemini_only, openai_only
from tests.support.model_server import Fault, bag_of_words

SPENT, KEY, WAIT = "quota is exhausted", "key was not accepted", failures.Transient


@pytest.mark.parametrize(
    ("status", "message", "code", "meaning"),
    [
        (400, "Budget has been exceeded! Current cost: 5.02, Max budget: 5.0", None, SPENT),
        (400, "ExceededBudget: User=ann over budget. Spend=9, Budget=5", None, SPENT),
        (400, "Access denied, please make sure your account is in good standing.", "Arrearage", SPENT),
        (400, "You have reached your specified API usage limits.", None, SPENT),
        (403, "Key limit exceeded (total limit).", None, SPENT),
        (403, "Sorry, your account balance is insufficient", None, SPENT),
        (403, "user quota is not enough", "insufficient_user_quota", SPENT),
        (429, "Insufficient balance or no resource package. Please recharge.", "1113", SPENT),
        (500, "Your monthly quota has been exceeded.", None, SPENT),
        (400, "Authentication Error - Expired Key.", None, KEY),
        (500, "Invalid API key", None, KEY),
        (400, "The model `m` does not exist.", None, "unknown model"),
        (400, "Input data may contain inappropriate content.", None, failures.Refused),
        (400, "Range of input length should be [1, 30720]", None, failures.TooLarge),
        (400, "Rate limit exceeded.", None, failures.RateLimited),
        (403, "Quota exceeded for requests per minute.", None, failures.RateLimited),
        (429, "You exceeded your current quota, please check your billing.", None, failures.RateLimited),
        (400, "The engine is currently overloaded.", None, WAIT),
        (400, "The thinking budget is exceeded by this value.", None, failures.Rejected),
    ],
)
def test_an_error_is_classed_by_its_words(status, message, code, meaning):
    endpoint = SimpleNamespace(key_advice="set a key")
    failure = classify_error(endpoint, status, {"error": {"message": message, "code": code}}, {})
    if isinstance(meaning, str):
        assert type(failure) is failures.Fatal and meaning in str(failure)
    else:
        assert type(failure) is meaning


def outcomes(rig, texts):
    async def outcome(model, place, text):
        try:
            return await model.text(rig.request(place=str(place), prompt=Prompt("", text)))
        except ModelError as error:
            return type(error)

    async def work(model):
        return [await outcome(model, *each) for each in enumerate(texts)]

    return rig.run(work)


def test_a_server_that_begins_to_reject_everything_stops_the_run_whatever_it_says(rig):
    rig.script("Fine", Fault.bad_request("Error 7."))
    assert outcomes(rig, ["Hi"] * 20)[-1] is failures.FatalModelError
    assert len(rig.calls) == 9


def test_prompts_that_may_be_rejected_for_their_length_stop_nothing(rig):
    rig.server.respond = lambda call: Fault.bad_request("Error 7.") if len(call.user) > 9 else "Fine"
    assert outcomes(rig, ["Hi", *["Long " * 9] * 10, "Hi"]) == ["Fine", *[ModelError] * 10, "Fine"]


@pytest.mark.parametrize("fault", [Fault.bad_request("Not over 10."), Fault.raw("{}", 422)])
def test_a_limit_on_a_batch_is_found_whatever_it_is_called_and_kept(rig, fault):
    rig.server.respond = lambda call: fault if len(call.texts) > 10 else ""
    texts = [f"text {n}" for n in range(40)]

    async def twice(_):
        return [await rig.pool.embed(rig.name, texts, rig.usage) for _ in range(2)]

    assert rig.run(twice) == [list(map(bag_of_words, texts))] * 2
    assert [len(call.texts) for call in rig.calls] == [40, 20, *[10] * 8]


def test_a_text_that_is_rejected_alone_ends_the_halving(rig):
    rig.script(Fault.bad_request("Error 7."))
    with pytest.raises(ModelError, match="Error 7"):
        rig.run(lambda _: rig.pool.embed(rig.name, list("abcd"), rig.usage))
    assert [len(call.texts) for call in rig.calls] == [4, 2, 1]


ENGLISH = "We talked about the weather, down by the old harbour wall. " * 400


@openai_only
@pytest.mark.parametrize(
    ("text", "counted", "is_cut"),
    [
        (ENGLISH, 2050, True),
        (ENGLISH, 3000, True),
        (ENGLISH, 4096, True),
        ("港の古い壁のそばで天気の話をしました。" * 600, 2048, True),
        (ENGLISH, 5200, False),
        (ENGLISH, 9, False),
        ("Мы разговаривали о погоде возле старой гавани. " * 200, 2048, False),
        ("word" + " " * 40_000, 1024, False),
    ],
    ids=range(8),
)
def test_a_reply_to_part_of_a_prompt_is_no_reply(rig, text, counted, is_cut):
    usage = {"prompt_tokens": counted, "completion_tokens": 1}
    rig.script(Fault.raw(json.dumps({"choices": [{"message": {"content": "Fine"}}], "usage": usage})))
    assert outcomes(rig, [text]) == [failures.TooLargeError if is_cut else "Fine"]
    assert len(rig.calls) == 1


class Ruling(BaseModel):
    verdict: Literal["correct", "incorrect", "not_sure"] | None
    scores: list[Literal[0, 1]] = []


@pytest.mark.parametrize(
    ("reply", "verdict", "scores"),
    [
        ({"verdict": "CORRECT"}, "correct", []),
        ({"Verdict": " **Incorrect.**"}, "incorrect", []),
        ({"verdict": "Not sure", "SCORES": ["1", 0]}, "not_sure", [1, 0]),
    ],
)
def test_a_choice_is_read_however_it_is_spelt(reply, verdict, scores):
    assert parse(json.dumps(reply), Ruling) == Ruling(verdict=verdict, scores=scores)


@pytest.mark.parametrize(
    "reply",
    [
        {"verdict": "not correct"},
        {"verdict": "correct?"},
        {"verdict": None, "scores": ["-1"]},
        {"Verdict": "correct", "VERDICT": "incorrect"},
    ],
)
def test_another_word_is_not_taken_for_a_choice(reply):
    with pytest.raises(failures.Malformed):
        parse(json.dumps(reply), Ruling)


Cells = create_model("Cells", cells=(list[int], Field(max_length=81)))


def test_gemini_is_told_a_long_limit_in_words_and_held_to_it(rig):
    rig.name = f"{rig.provider}/gemini-3.5-flash-lite"
    rig.script(json.dumps({"cells": [1] * 82}), '{"cells": [1]}')
    assert rig.parsed(Cells).cells == [1]
    cells = rig.calls[0].schema["properties"]["cells"]
    assert "maxItems" not in cells and cells["description"] == "At most 81 items."


@gemini_only
def test_a_schema_that_gemini_refuses_goes_in_the_prompt(rig):
    rig.role = "judge"
    refusal = Fault.bad_request("Request contains an invalid argument.")
    rig.server.respond = lambda call: refusal if call.schema else '{"cells": [1]}'
    assert rig.parsed(Cells).cells == [1]
    assert '"cells"' in rig.calls[-1].system and rig.calls[-1].effort == "low"
