"""Embeddings, and the two built-ins that use them."""

import asyncio
import json
from contextlib import closing

import numpy as np
import pytest

from memtrial import InputError, MemtrialError, Turn
from memtrial.models.embeddings import (
    DEFAULT_EMBEDDING_MODEL,
    Embedder,
    check_embedding_model,
    missing_extra,
    open_embedder,
    unit_length,
)
from memtrial.models.pool import ModelPool
from memtrial.models.usage import UsageLedger
from memtrial.systems.registry import resolve_system
from tests.support.model_server import ModelServer, bag_of_words
from tests.support.replaying import case, collect, ranking, run, timeline

TEXTS = ["We booked a hotel in Lisbon", "My knee hurts when I jog", "", "The novel needs a villain"]
needs_extra = pytest.mark.skipif(bool(missing_extra()), reason="the embeddings extra is not installed")


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("MEMTRIAL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("OPENAI_API_KEY", "unused")
    return tmp_path / "cache"


@pytest.fixture(scope="module")
def local_model():
    try:
        check_embedding_model(DEFAULT_EMBEDDING_MODEL)
    except InputError as error:
        pytest.skip(str(error))


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


def run_with_provider(name, line, server, usage=None):
    async def replayed():
        async with ModelPool(base_url=server.url()) as pool:
            spec = resolve_system(name, embedding_model="openai/small")
            return await collect(
                spec, line, embedding_model="openai/small", pool=pool, usage=usage or UsageLedger()
            )

    return asyncio.run(replayed())


def embed(embedder, texts):
    with closing(embedder):
        return asyncio.run(embedder.embed(texts))


@pytest.mark.parametrize("name", ["dense", "hybrid"])
def test_the_local_model_finds_a_paraphrase(name, local_model):
    empty, found = run(name, timeline(TEXTS, case("anything", 0), case("leg pain while running", 4)))
    assert (ranking(empty), ranking(found)[0]) == ([], 1)


def test_a_folder_gives_the_same_vectors_as_the_download(local_model, monkeypatch, tmp_path):
    from huggingface_hub import try_to_load_from_cache

    texts = ["short", "long " * 5000]
    downloaded = embed(open_embedder(DEFAULT_EMBEDDING_MODEL), texts)
    monkeypatch.setenv("MEMTRIAL_CACHE", str(tmp_path / "other"))
    folder = try_to_load_from_cache(DEFAULT_EMBEDDING_MODEL, "tokenizer.json").removesuffix("tokenizer.json")
    assert np.array_equal(embed(open_embedder(folder), texts), downloaded)
    assert np.linalg.norm(downloaded, axis=1) == pytest.approx([1, 1])


@needs_extra
def test_a_folder_without_a_model_is_refused(tmp_path):
    with pytest.raises(InputError, match="must hold"):
        check_embedding_model(str(tmp_path))
    for name in ("tokenizer.json", "model.onnx"):
        (tmp_path / name).write_text("damaged", encoding="utf-8")
    with pytest.raises(InputError, match="cannot be loaded"):
        check_embedding_model(str(tmp_path))
    with pytest.raises(InputError, match="is not a folder"):
        check_embedding_model(str(tmp_path / "absent"))


@pytest.mark.parametrize("name", ["dense", "hybrid"])
def test_a_provider_is_paid_once_for_each_text(name, server):
    line, usage = timeline(TEXTS, case("which hotel", 2), case("which hotel", 4)), UsageLedger()
    first = run_with_provider(name, line, server, usage)
    again = run_with_provider(name, line, server)
    assert ranking(first[1])[0] == 0
    assert [each.items for each in again] == [each.items for each in first]
    sample = server.calls[0].texts
    assert [call.texts for call in server.calls].count(sample) == 2
    sent = [text for call in server.calls if call.texts != sample for text in call.texts]
    assert sorted(sent) == sorted(["which hotel", *filter(None, TEXTS)])
    assert usage.summary()["input_tokens"] > 0


def test_servers_that_share_a_model_name_share_no_vectors(server):
    line = timeline(TEXTS, case("which hotel", 1))
    run_with_provider("dense", line, server)
    with ModelServer() as other:
        run_with_provider("dense", line, other)
    assert len(other.calls) == len(server.calls) == 3


@pytest.mark.parametrize("dimensions", [64, 32])
def test_a_server_that_loads_another_model_is_not_served_the_last_ones_vectors(server, dimensions):
    def vectors():
        async def embedded():
            async with ModelPool(base_url=server.url()) as pool:
                with closing(open_embedder("openai/small", pool, UsageLedger())) as embedder:
                    return await embedder.embed(["a hotel"])

        server.calls.clear()
        return asyncio.run(embedded())

    first = vectors()
    server.embed = lambda text: bag_of_words(text[::-1], dimensions)
    assert np.array_equal(vectors(), unit_length(np.array([server.embed("a hotel")])))
    server.embed = lambda text: [each + 1e-4 for each in bag_of_words(text)]  # The first, with noise.
    assert np.array_equal(vectors(), first) and len(server.calls) == 1


@pytest.mark.slow
def test_a_folder_whose_model_has_changed_is_loaded_anew(local_model, tmp_path):
    from huggingface_hub import try_to_load_from_cache

    for name in ("tokenizer.json", "onnx/model.onnx"):
        (tmp_path / name.rpartition("/")[2]).symlink_to(try_to_load_from_cache(DEFAULT_EMBEDDING_MODEL, name))
    before = embed(open_embedder(str(tmp_path)), ["hotel"])
    tokenizer = json.loads((tmp_path / "tokenizer.json").read_bytes())
    words = tokenizer["model"]["vocab"]
    words["hotel"], words["knee"] = words["knee"], words["hotel"]
    (tmp_path / "tokenizer.json").unlink()
    (tmp_path / "tokenizer.json").write_text(json.dumps(tokenizer), encoding="utf-8")
    assert not np.allclose(embed(open_embedder(str(tmp_path)), ["hotel"]), before)


def test_dense_keeps_its_vectors_as_the_index_grows(server):
    [found] = run_with_provider("dense", timeline(["hotel"] + ["knee"] * 40, case("hotel", 41)), server)
    assert ranking(found)[0] == 0


def test_hybrid_uses_the_session_so_far(server):
    vague = case("what next?", 4, context=[Turn(role="assistant", text="About that knee")])
    assert ranking(run_with_provider("hybrid", timeline(TEXTS, vague), server)[0])[0] == 1


def test_hybrid_prefers_the_first_telling_and_then_the_latest(server):
    [found] = run_with_provider("hybrid", timeline(["hotel"] * 3, case("hotel", 3)), server)
    assert ranking(found) == [0, 2, 1]


def test_a_damaged_cache_is_named(cache):
    Embedder("model", None).close()
    next(cache.rglob("*.sqlite")).write_bytes(b"damaged" * 100)
    with pytest.raises(MemtrialError, match="MEMTRIAL_CACHE"):
        Embedder("model", None)


def test_a_model_swapped_under_its_name_is_noticed():
    async def compute(texts):
        return [[1.0] * len(text) for text in texts]

    embed(Embedder("model", compute), ["ab"])
    with pytest.raises(MemtrialError, match="vectors of a different size"):
        embed(Embedder("model", compute), ["abc"])
