"""Turns of every size and manner, in both casts."""

import re
from pathlib import Path
from random import Random
from statistics import fmean, quantiles

import pytest

from memtrial import GenerationSettings, estimate, generate, validate
from memtrial.generator.casts.reply_figures import reply_phrases
from memtrial.generator.casts.user_manner import manner_phrases
from memtrial.generator.shared.script import expand, general_banks
from memtrial.judges.proofs import phrasing
from memtrial.text.tokens import DATE, TIME, sentences
from memtrial.text.values import measures
from tests.support.actor import Actor, stage_of
from tests.support.datasets import Files
from tests.support.model_server import ModelServer

KITCHEN = str(Path(__file__).parents[2] / "examples/kitchen.yaml")


def texts(data, role):
    return [turn["text"] for session in data.sessions for turn in session["turns"] if turn["role"] == role]


def with_model(respond, **settings):
    with ModelServer(respond) as server:
        chosen = GenerationSettings(model="openai/m", base_url=server.url("openai"), **settings)
        return Files(generate("out", chosen).folder), server.calls


def words_asked(calls, stage):
    return [int(re.search(r"Write about (\d+) words", c.user)[1]) for c in calls if stage_of(c) == stage]


def expansions(phrases):
    rng = Random(0)
    return {expand(phrase, rng) for phrase in phrases for _ in range(12)}


def test_a_phrase_expands_to_each_of_its_choices_and_keeps_its_gaps():
    rng = Random(0)
    made = {expand("{Take {1..2}|{Use|Try} the {title}}{| now}: {value}", rng) for _ in range(200)}
    starts = ("Take 1", "Take 2", "Use the {title}", "Try the {title}")
    assert made == {f"{start}{end}: {{value}}" for start in starts for end in ("", " now")}


def test_a_terse_bank_stands_in_for_a_general_one_and_has_no_gap_of_its_own():
    for name, phrases in manner_phrases().terse.items():
        own, general = (
            set(re.findall(r"\{\w+\}", "".join(bank))) for bank in (phrases, general_banks()[name])
        )
        assert own <= general, name


def test_thinking_aloud_has_no_figure_and_asks_corrects_and_rules_nothing():
    for text in expansions(phrase for bank in manner_phrases().rambling.values() for phrase in bank):
        assert not (measures(text) or phrasing.clearly_asks(text) or phrasing.states_a_rule(text)), text
        assert not (phrasing.replaces(text) or "{" in text), text


def test_a_rule_of_thumb_is_one_sentence_with_a_figure_that_is_no_date_or_time():
    rules = [*reply_phrases().rules["general"], *reply_phrases().rules["diary"]]
    for text in expansions([*rules, *(rule for topic in reply_phrases().topics for rule in topic.rules)]):
        assert len(sentences(text)) == 1 and re.search(r"\d", text) and "{" not in text, text
        assert not {DATE, TIME} & {unit for unit, _ in measures(text)}, text


@pytest.mark.slow
@pytest.mark.parametrize("settings", [{}, {"projects": "all", "seed": 5}, {"projects": KITCHEN}])
def test_scripted_turns_have_every_size_and_figures_are_common(settings):
    data = Files(generate("out", GenerationSettings(model="scripted", sessions=200, **settings)).folder)
    messages = texts(data, "user")
    shortest, *_, longest = quantiles((len(text.split()) for text in messages), n=20)
    assert shortest <= 12 and longest >= 100
    assert fmean("\n" in text for text in messages) >= 0.15
    said = [s for text in texts(data, "assistant") for s in sentences(re.sub(r"(?m)^\d+\. ", "", text))]
    with_figure = [sentence for sentence in said if re.search(r"\d", sentence)]
    assert len(with_figure) >= 0.12 * len(said)
    assert len("".join(with_figure)) >= 0.12 * len("".join(said))
    assert validate(data.folder).ok
    assert not any(data.manifest["counts"][name] for name in ("dropped_exchanges", "missed_facts"))


def test_a_short_style_stays_short():
    data = Files(generate("short", GenerationSettings(model="scripted", sessions=15, style="short")).folder)
    assert fmean(len(text.split()) for text in texts(data, "user")) < 30
    _, calls = with_model(Actor(), sessions=1, style="short")
    assert all("Write about" not in call.user for call in calls)


@pytest.mark.slow
def test_a_model_is_asked_for_every_size_under_one_system_prompt_and_as_much_as_is_estimated():
    _, calls = with_model(Actor(), sessions=60)
    assumed = estimate(GenerationSettings(model="scripted"))
    for stage, words in (("user", assumed.user_words), ("assistant", assumed.assistant_words)):
        assert fmean(words_asked(calls, stage)) == pytest.approx(words, rel=0.15)
        assert len({call.system for call in calls if stage_of(call) == stage}) == 1
    shortest, *_, longest = quantiles(words_asked(calls, "user"), n=20)
    assert shortest <= 12 and longest >= 100
    for manner in ("are terse", "ramble", "type carelessly"):
        assert any(f"This time they {manner}" in call.user for call in calls)
    pasting = [call.user for call in calls if stage_of(call) == "user" and "- pastes " in call.user]
    assert not any(re.search("are terse|carelessly|no line break", prompt) for prompt in pasting)


@pytest.mark.slow
@pytest.mark.parametrize("learns", [True, False])
def test_a_reply_that_gives_away_the_coming_query_is_tried_again_and_never_left_out(
    learns, tmp_path, monkeypatch
):
    settings = {"sessions": 16, "skill_mix": "next_step", "projects": "travel"}
    clean, calls = with_model(Actor(), **settings)
    query = next(q for q in clean.queries if q["turn"] and q["skill"] == "next_step")
    gold = clean.gold(query)[0]["value"]
    session = next(s for s in clean.sessions if s["id"] == query["session_id"])
    prompt = next(
        c.user
        for c in calls
        if stage_of(c) == "assistant" and f"<conversation>\nUser: {session['turns'][0]['text']}\n</" in c.user
    )

    def blurts(call):
        is_there = call.user.partition("</conversation>")[0] == prompt.partition("</conversation>")[0]
        has_learnt = learns and "It must not contain" in call.user
        return Actor()(call) + (f" Remember to {gold}." if is_there and not has_learnt else "")

    (tmp_path / "again").mkdir()
    monkeypatch.chdir(tmp_path / "again")
    data, _ = with_model(blurts, **settings)
    counts = data.manifest["counts"]
    assert counts["retried_turns"]["gold_given_away"]
    assert counts["dropped_exchanges"] == clean.manifest["counts"]["dropped_exchanges"]
    assert (query["id"] in {kept["id"] for kept in data.queries}) == learns
