"""The gateway, as OpenAI's own SDK sees it from a package."""

import asyncio
import json
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import openai
import pytest

from memtrial import ModelError
from memtrial.models.journal import Journal
from memtrial.models.pool import ModelPool
from memtrial.models.providers import openai_client
from memtrial.models.usage import UsageLedger
from memtrial.systems.definition import Options
from memtrial.systems.gateway.models import Chat, ChatRequest, open_gateway
from memtrial.systems.gateway.packages import open_program
from memtrial.systems.resources import RunResources
from memtrial.systems.spec import Stopwatch, SystemEnv, SystemSpec
from tests.support.model_server import Fault, ModelServer, ToolCall, skip_waits
from tests.support.systems import own_vector_cache

HELLO = {"model": "anything", "messages": [{"role": "user", "content": "Hello"}]}


@pytest.fixture
def server(monkeypatch):
    skip_waits(monkeypatch)
    with own_vector_cache(), ModelServer(lambda call: "Hi") as running:
        yield running


@asynccontextmanager
async def package_client(server, ledger):
    resources = RunResources(
        pool=ModelPool(base_url=server.url()),
        journal=Journal("journal.sqlite"),
        model="openai/real",
        embedder="openai/embedder",
        timeout=1,
    )
    env = resources.env_for(SystemSpec("p", None, uses_model=True, embeds=True), "t", Path("store"), ledger)
    async with resources.opened(), open_gateway(env) as gateway:
        address = gateway.address
        async with openai.AsyncOpenAI(base_url=address.base_url, api_key=address.api_key) as client:
            yield client, gateway


def through_gateway(server, use, ledger=None):
    async def run():
        async with package_client(server, ledger or UsageLedger()) as (client, gateway):
            return await use(client, gateway)

    return asyncio.run(run())


def chats(server):
    return [call for call in server.calls if call.texts is None]


def test_a_chat_is_relayed_counted_and_replayed(server, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "the-real-key-1234")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url())
    server.respond = lambda call: f"reply {len(chats(server))}"

    async def ask_twice(client, gateway):
        replies = [await client.chat.completions.create(**HELLO, temperature=0.1) for _ in range(2)]
        return [reply.choices[0].message.content for reply in replies]

    first, second = UsageLedger(), UsageLedger()
    assert through_gateway(server, ask_twice, first) == ["reply 1", "reply 2"]
    assert through_gateway(server, ask_twice, second) == ["reply 1", "reply 2"]
    sent = [(call.model, call.key, call.body["temperature"]) for call in chats(server)]
    assert sent == [("real", "the-real-key-1234", 0.1)] * 2
    paid, replayed = (ledger.summary()["by_stage"]["ingestion"] for ledger in (first, second))
    assert (paid["calls"], paid["input_tokens"]) == (2, 4)
    assert replayed == paid | {"replayed_calls": 2}


def test_a_tool_call_is_streamed(server):
    server.respond = lambda call: "OK" if call.texts else ToolCall("remember", {"fact": "é"})
    tools = [{"type": "function", "function": {"name": "remember", "parameters": {"type": "object"}}}]

    async def stream(client, gateway):
        async with client.chat.completions.stream(**HELLO, tools=tools) as events:
            return await events.get_final_completion()

    [choice] = through_gateway(server, stream).choices
    assert choice.finish_reason == "tool_calls"
    assert json.loads(choice.message.tool_calls[0].function.arguments) == {"fact": "é"}
    assert chats(server)[0].body["tools"] == tools


def test_embeddings_are_the_same_in_both_encodings(server):
    async def embed(client, gateway):
        replies = [
            await client.embeddings.create(model="any", input=["a shed", ""], **encoding)
            for encoding in ({}, {"encoding_format": "float"})
        ]
        return gateway.address.embedding_dimensions, *([row.embedding for row in r.data] for r in replies)

    dimensions, packed, plain = through_gateway(server, embed)
    assert packed == plain
    assert [len(vector) for vector in plain] == [dimensions] * 2 == [64, 64]


def test_a_wrong_key_or_request_reaches_no_provider(server):
    async def misuse(client, gateway):
        with pytest.raises(openai.AuthenticationError):
            await client.with_options(api_key="another").chat.completions.create(**HELLO)
        with pytest.raises(openai.BadRequestError):
            await client.chat.completions.create(model="any", messages=[])
        with pytest.raises(openai.NotFoundError):
            await client.models.list()

    through_gateway(server, misuse)
    assert not chats(server)


def test_parameters_that_the_model_refuses_are_adapted_once(server):
    def strict_model(call):
        if "temperature" in call.body:
            return Fault.bad_request("Unsupported value: 'temperature' does not support 0.1.")
        if "max_tokens" in call.body:
            return Fault.bad_request("'max_tokens' is not supported. Use 'max_completion_tokens' instead.")
        return "Hi"

    async def ask_twice(client, gateway):
        for _ in range(2):
            await client.chat.completions.create(**HELLO, temperature=0.1, max_tokens=10)

    server.respond = strict_model
    through_gateway(server, ask_twice)
    assert [call.reply == "Hi" for call in chats(server)] == [False, False, True, True]


TOOLS = {"tools": [{"type": "function", "function": {"name": "remember"}}]}
SYSTEM_TWICE = {"messages": [{"role": "system", "content": "Be brief"}] * 2 + HELLO["messages"]}


@pytest.mark.parametrize(
    ("extra", "is_refused", "complaint"),
    [
        (
            TOOLS,
            lambda body: body.get("reasoning_effort") != "none",
            "To use function tools, use /v1/responses or set reasoning_effort to 'none'.",
        ),
        (
            {"response_format": {"type": "json_object"}},
            lambda body: "response_format" in body,
            "'response_format.type' must be 'json_schema' or 'text'",
        ),
        ({"seed": 1}, lambda body: "seed" in body, {"detail": [{"loc": ["body", "seed"], "msg": "Extra"}]}),
        (SYSTEM_TWICE, lambda body: len(body["messages"]) > 2, "System message must be at the beginning."),
    ],
    ids=["OpenAI", "LM Studio", "Mistral", "vLLM"],
)
def test_a_packages_request_is_rephrased_and_its_reply_tidied(server, extra, is_refused, complaint):
    refusal = Fault.raw(json.dumps({"message": complaint}), 400)
    server.respond = lambda call: (
        "" if call.texts else refusal if is_refused(call.body) else 'Hm.\n</think>\n{"said": "</think>"}'
    )
    reply = through_gateway(server, lambda client, _: client.chat.completions.create(**HELLO | extra))
    assert (reply.choices[0].message.content, len(chats(server))) == ('{"said": "</think>"}', 2)


def ask_directly(server, model, provider, ledger=None, **extra):
    async def ask():
        with Journal("journal.sqlite") as journal:
            async with ModelPool(base_url=server.url(provider)) as pool:
                chat = Chat(pool.model(model, journal, ledger or UsageLedger()))
                await chat.complete(ChatRequest(**HELLO, **extra))

    asyncio.run(ask())


def test_the_default_model_gets_tools_only_with_its_thinking_off(server):
    for extra in (TOOLS, {}):
        ask_directly(server, "openai/gpt-6-luna", "openai", **extra)
    assert [call.body.get("reasoning_effort") for call in server.calls] == ["none", None]


def test_a_provider_failure_is_raised_though_the_package_swallows_it(server):
    server.respond = lambda call: Fault.quota() if call.texts is None else "OK"

    async def swallow(client, gateway):
        class Package:
            noise = 0

            async def call(self, request):
                with pytest.raises(openai.APIStatusError):
                    await client.chat.completions.create(**HELLO)
                return {}

        return await gateway.guard(Package()).call({"op": "add"})

    with pytest.raises(ModelError, match="quota"):
        through_gateway(server, swallow)


def test_gemini_is_asked_at_its_compatible_endpoint_waited_for_and_its_thinking_counted(server, monkeypatch):
    monkeypatch.setenv("GEMINI_API_KEY", "the-gemini-key-1234")
    monkeypatch.setenv("GOOGLE_GEMINI_BASE_URL", server.url("gemini"))
    usage = {"prompt_tokens": 5, "completion_tokens": 2, "total_tokens": 40}
    body = json.dumps({"choices": [{"message": {"content": "Hi"}}], "usage": usage})
    busy = json.dumps([{"error": {"code": 429, "message": "Quota", "details": [{"retryDelay": "49s"}]}}])
    server.respond = lambda call: Fault.raw(body) if server.calls[1:] else Fault.raw(busy, 429)
    waits = skip_waits(monkeypatch)
    monkeypatch.setattr(openai_client, "_GEMINI_PATH", "/v1")  # Where the test server speaks that API.
    ledger = UsageLedger()
    ask_directly(server, "gemini/flash", "gemini", ledger)
    assert [(call.model, call.key) for call in server.calls] == [("flash", "the-gemini-key-1234")] * 2
    assert [round(wait) for wait in waits] == [49]
    assert ledger.summary()["output_tokens"] == 35


def test_a_package_gets_only_the_variables_that_it_needs(monkeypatch):
    needed = {"https_proxy": "http://proxy.example", "HF_HOME": "models", "DENO_DIR": "deno", "TZ": "UTC"}
    private = ("TOGETHER_API_KEY", "OPENAI_API_KEY", "OPENAI_ORG_ID", "HF_TOKEN", "DATABASE", "PYTHON_TOKEN")
    for name, value in (needed | dict.fromkeys(private, "not-theirs")).items():
        monkeypatch.setenv(name, value)
    Path(".env").write_text("ANTHROPIC_API_KEY=not-theirs")
    program = (
        "import dotenv, json, os; dotenv.load_dotenv('.env'); input(); print(json.dumps({**os.environ}))"
    )

    async def start():
        async with open_program([sys.executable, "-c", program], SystemEnv(), Options()) as package:
            return await package.call({"op": "reset"})

    variables = asyncio.run(start())
    assert variables.items() >= needed.items() and "PATH" in variables
    assert "not-theirs" not in variables.values()


def test_waiting_for_our_model_does_not_use_up_the_systems_time():
    async def work():
        stopwatch, steps = Stopwatch(), []
        with pytest.raises(TimeoutError):
            async with stopwatch.running("add", 0.01):
                with stopwatch.paused():
                    await asyncio.sleep(0.05)
                steps.append("the model replied")
                await asyncio.Event().wait()
        return steps

    assert asyncio.run(work()) == ["the model replied"]
