import asyncio
import json
from contextlib import suppress

import httpx2
import pytest

from memtrial import ModelError
from memtrial.models import limits, retries
from memtrial.models.failures import FatalModelError, RateLimited
from memtrial.models.journal import Journal
from memtrial.models.limits import Limits
from memtrial.models.model import Request
from memtrial.models.pool import ModelPool
from memtrial.models.providers import openai_client
from memtrial.models.retries import Slots
from memtrial.models.usage import UsageLedger
from memtrial.prompts import Prompt
from tests.support.faults import KEY, MODELS
from tests.support.model_server import Fault


def ask(texts, model=MODELS["openai"], *, in_turn=False, **options):
    """Each text's reply or error."""

    async def main():
        async with ModelPool(**options) as pool:
            with Journal("journal.sqlite") as journal:
                asker = pool.model(model, journal, UsageLedger())

                async def one(place, text):
                    try:
                        return await asker.text(Request("talk", str(place), Prompt("Tone", text), 50))
                    except ModelError as error:
                        return error

                calls = [one(*each) for each in enumerate(texts)]
                return [await call for call in calls] if in_turn else await asyncio.gather(*calls)

    return asyncio.run(main())


@pytest.fixture
def clock(monkeypatch):
    """A clock that moves only when the limits sleep."""
    now = [0.0]

    async def sleep(seconds):
        now[0] += seconds

    monkeypatch.setattr(limits, "_now", lambda: now[0])
    monkeypatch.setattr(limits, "sleep", sleep)
    return now


def test_requests_are_spaced_and_failed_tries_count(bench, clock):
    replies = iter([Fault.server_error()])
    bench.server.respond = lambda call: next(replies, "Fine")
    assert ask("abcd", base_url=bench.server.url(), limits=Limits(requests_per_minute=30)) == ["Fine"] * 4
    assert clock == [8]


def test_tokens_of_prompts_and_replies_are_paced(bench, clock):
    bench.server.respond = lambda call: "four" * 60
    ask(["word" * 39] * 3, in_turn=True, base_url=bench.server.url(), limits=Limits(tokens_per_minute=100))
    assert clock == [pytest.approx(120)]


def test_replayed_calls_are_not_paced(bench, clock):
    bench.server.respond = lambda call: "Fine"
    ask("abc", base_url=bench.server.url())
    ask("abc", base_url=bench.server.url(), limits=Limits(requests_per_minute=1))
    assert clock == [0]


def test_slots_halve_once_for_a_burst_of_429s_and_grow_back():
    async def most_in_flight(slots, count, failure=None):
        flying, most = 0, 0

        async def one():
            nonlocal flying, most
            with suppress(RateLimited):
                async with slots.hold():
                    flying += 1
                    most = max(most, flying)
                    for _ in range(50):
                        await asyncio.sleep(0)
                    flying -= 1
                    if failure:
                        raise failure

        await asyncio.gather(*(one() for _ in range(count)))
        return most

    async def main():
        slots, busy = Slots(8), RateLimited("busy")
        assert await most_in_flight(slots, 8, busy) == 8
        assert await most_in_flight(slots, 40, busy) == 4
        assert await most_in_flight(slots, 5, busy) == 1
        assert await most_in_flight(slots, 100) == 8

    asyncio.run(main())


@pytest.mark.parametrize("fault", [Fault.refusal(), Fault.cut_off()])
def test_a_hopeless_prompt_is_paid_for_few_times_unless_chance_could_explain_it(bench, fault):
    def tries_after(replies):
        waiting = iter(replies)
        bench.server.calls.clear()
        bench.server.respond = lambda call: next(waiting, fault)
        *_, error = ask(
            [str(len(replies))] * (replies.count("Fine") + 1), in_turn=True, base_url=bench.server.url()
        )
        assert isinstance(error, ModelError)
        return len(bench.server.calls) - len(replies)

    assert tries_after(["Fine"] * 60) == retries.FEWEST_TRIES
    assert tries_after(["Fine", fault, "Fine"] * 3) == retries.MAX_TRIES


def test_a_server_that_never_answers_stops_concurrent_calls_after_one_timeout(bench):
    bench.server.respond = lambda call: Fault.hang()
    errors = ask("abcdefgh", base_url=bench.server.url(), timeout=0.1)
    assert {type(error) for error in errors} == {FatalModelError}
    assert "answered none of" in str(errors[0]) and len(bench.server.calls) < 16


@pytest.mark.parametrize(
    ("model", "url", "hints"),
    [
        ("gpt-6-luna", None, {"prompt_cache_key", "prompt_cache_options"}),
        ("gpt-5.5", None, {"prompt_cache_key"}),
        ("gpt-6-luna", "http://127.0.0.1/v1", set()),
    ],
)
def test_cache_hints_go_only_where_they_are_understood(monkeypatch, model, url, hints):
    bodies = []

    def answer(request):
        bodies.append(json.loads(request.content))
        return httpx2.Response(200, json={"choices": [{"message": {"content": "Fine"}}]})

    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setattr(
        openai_client, "http_client", lambda _: httpx2.AsyncClient(transport=httpx2.MockTransport(answer))
    )
    assert ask("ab", f"openai/{model}", base_url=url) == ["Fine", "Fine"]
    first, second = ({name: body[name] for name in body if "cache" in name} for body in bodies)
    assert first == second and set(first) == hints
    assert ("prompt_cache_breakpoint" in str(bodies[0]["messages"][0])) == ("prompt_cache_options" in hints)
