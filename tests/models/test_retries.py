import asyncio
import random
import threading
import time
import traceback
from email.utils import formatdate

import pytest

from memtrial import ModelError
from memtrial.errors import RefusalError
from memtrial.models import retries
from memtrial.models.failures import FatalModelError
from memtrial.models.providers.server_errors import retry_after
from memtrial.prompts import Prompt
from tests.support.model_server import Fault, ModelServer

SERVER_FAULTS = [
    *(Fault.server_error(status) for status in (408, 409, 500, 503)),
    *(Fault.raw(body) for body in ("<html>", "", "{}", "[]", "null", '{"choices": 1, "candidates": 1}')),
    Fault.raw("<html>Bad gateway</html>", 502),
    Fault.rate_limit(),
    Fault.dropped_connection(),
]
BAD_REPLIES = [Fault.empty(), Fault.cut_off(), Fault.refusal(), " \n"]


def ask_all(rig, count, **options):
    requests = [rig.request(place=str(n), prompt=Prompt("", str(n))) for n in range(count)]
    return rig.run(
        lambda model: asyncio.gather(*map(model.text, requests), return_exceptions=True), **options
    )


def test_every_server_fault_is_retried_after_a_wait(rig, waits):
    rig.script(*SERVER_FAULTS, "Fine")
    assert rig.text() == "Fine"
    assert len(rig.calls) - 1 == len(waits) == len(SERVER_FAULTS)
    assert waits[0] < waits[-1] and len(set(waits)) == len(waits)


def test_bad_replies_are_retried_at_once_and_counted(rig, waits):
    rig.script(*BAD_REPLIES, "Fine")
    assert rig.text() == "Fine"
    assert not waits
    assert rig.figures("calls", "discarded_replies", "input_tokens") == (1, 4, 15)
    assert rig.calls[2].max_tokens > rig.calls[1].max_tokens


def test_a_run_survives_three_failures_in_ten(rig, waits):
    chance = random.Random(1)
    faults = SERVER_FAULTS + BAD_REPLIES
    rig.server.respond = lambda call: chance.choice(faults) if chance.random() < 0.3 else call.user
    assert ask_all(rig, 100) == [str(n) for n in range(100)]
    assert len(rig.calls) > 120


def test_a_hang_times_out(rig, waits, monkeypatch):
    monkeypatch.setattr(retries, "_SLOW_SECONDS", 0)
    rig.script(Fault.hang())
    (error,) = ask_all(rig, 1, timeout=0.05)
    assert "timed out after 0.05 s" in str(error) and "after 4 tries" in str(error)


def test_retry_after_is_honoured_and_announced(rig, waits):
    rig.script(Fault.rate_limit(retry_after=20), Fault.rate_limit(retry_after=20), "Fine")
    notices = []
    assert ask_all(rig, 1, notify=notices.append) == ["Fine"]
    assert len(waits) == 2 and all(20 <= wait < 21 for wait in waits)
    (notice,) = notices
    assert "rate limited" in notice and "trying again in 20 s" in notice


def test_retry_after_in_its_other_forms():
    assert retry_after({"retry-after-ms": "1500", "retry-after": "2"}) == 1.5
    assert 0 < retry_after({"retry-after": formatdate(time.time() + 100, usegmt=True)}) <= 100
    assert [retry_after({"retry-after": text}) for text in ("soon", "-1", "nan", "")] == [0] * 4


@pytest.mark.parametrize(
    ("fault", "error", "cause"),
    [
        (Fault.empty(), ModelError, "was empty"),
        (Fault.cut_off(), ModelError, "cut off"),
        (Fault.refusal(), RefusalError, "refused"),
        (Fault.server_error(), ModelError, "HTTP 500"),
    ],
)
def test_a_lasting_failure_names_its_cause(rig, waits, fault, error, cause):
    rig.script(fault)
    with pytest.raises(ModelError, match=cause) as raised:
        rig.text()
    assert raised.type is error
    assert len(rig.calls) == retries.MAX_TRIES and sum(waits) < 300


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (Fault.wrong_key(), "_API_KEY"),
        (Fault.unknown_model(), "unknown model"),
        (Fault.quota(), "quota is exhausted"),
        (Fault.rate_limit(retry_after=7200), "wait of 7200 s"),
    ],
)
def test_a_fatal_error_stops_every_call(rig, fault, cause):
    rig.script(fault)
    errors = ask_all(rig, 5, concurrency=1)
    assert len(rig.calls) == 1
    assert {(type(error), str(error)) for error in errors} == {(FatalModelError, str(errors[0]))}
    assert cause in str(errors[0])
    assert rig.key not in "".join(traceback.format_exception(errors[0]))


def test_a_fatal_error_wakes_calls_that_are_waiting(rig):
    rig.script(Fault.rate_limit(retry_after=299), Fault.quota())
    requests = [rig.request(place=place) for place in "ab"]

    async def both(model):
        async with asyncio.timeout(60):
            return await asyncio.gather(*map(model.text, requests), return_exceptions=True)

    assert [type(error) for error in rig.run(both, concurrency=1)] == [FatalModelError] * 2


def test_a_rejected_prompt_fails_alone_in_one_clean_line(rig):
    rig.script(Fault.bad_request("Too\n\x1b[31mlong" + "!" * 5000), "Fine")
    error, reply = ask_all(rig, 2, concurrency=1)
    assert (type(error), reply) == (ModelError, "Fine")
    assert str(error).isprintable() and len(str(error)) < 500


@pytest.mark.parametrize("fault", [Fault.server_error(503), Fault.rate_limit(), Fault.dropped_connection()])
def test_a_call_outlasts_an_outage_of_two_minutes(rig, waits, fault):
    rig.server.respond = lambda call: fault if sum(waits) < 120 else "Fine"
    assert rig.text() == "Fine"


def test_an_outage_stops_the_pool(rig, waits):
    async def one_by_one(model):
        for n in range(10):
            with pytest.raises(ModelError, match="HTTP 503"):
                await model.text(rig.request(place=str(n)))

    rig.script(Fault.server_error(503))
    rig.run(one_by_one)
    assert len(rig.calls) == 3 * retries.MAX_TRIES


def test_nothing_listening_fails_fast(rig, waits):
    with ModelServer() as stopped:
        url = stopped.url(rig.provider).replace("//", "//ann:secret@")
    (error,) = ask_all(rig, 1, base_url=url)
    assert isinstance(error, FatalModelError) and "cannot connect" in str(error)
    assert "secret" not in str(error) and sum(waits) < 1


@pytest.mark.parametrize(("reply", "grace", "replayed"), [("Paid for", 60, 1), (Fault.hang(), 0.01, 0)])
def test_cancelling_keeps_a_reply_on_its_way_and_starts_no_more(rig, monkeypatch, reply, grace, replayed):
    monkeypatch.setattr(retries, "_GRACE_SECONDS", grace)
    asked, cancelled = threading.Event(), threading.Event()

    def respond(call):
        asked.set()
        cancelled.wait(30)
        return reply

    async def interrupt(model):
        tasks = [asyncio.create_task(model.text(rig.request(place=place))) for place in ("s1", "s2")]
        await asyncio.to_thread(asked.wait, 30)
        for task in tasks:
            task.cancel()
        cancelled.set()
        await asyncio.wait(tasks)
        return [task.cancelled() for task in tasks]

    rig.server.respond = respond
    assert rig.run(interrupt, concurrency=1) == [True, True]
    assert len(rig.calls) == 1
    rig.script("Asked again")
    rig.text()
    assert rig.figures("replayed_calls") == (replayed,)
