"""Facts that arrive by a hurdle: that there are enough, that each is proved, and what delivers one."""

from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from memtrial import GenerationSettings, ScoreSettings, generate, grade, read_personas, score, validate
from memtrial.text.relative_dates import from_appointment, from_today
from tests.support.actor import Actor, stage_of
from tests.support.datasets import Files
from tests.support.model_server import ModelServer
from tests.support.scoring import write_lines

HURDLES = ("relative_date", "correction", "pasted", "reference", "third_party", "implicit")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """Few scenarios, so that there are earlier projects of the same kind to refer to."""
    settings = GenerationSettings(
        model="scripted", projects="fitness,learning", sessions=300, difficulty="hard"
    )
    return generate(tmp_path_factory.mktemp("hurdles") / "data", settings).folder


@pytest.fixture
def data(folder):
    return Files(folder)


def first(data, hurdle, **fields):
    return next(
        point
        for point in data.memories
        if point["hurdle"] == hurdle and all(bool(point[name]) == wanted for name, wanted in fields.items())
    )


def reword(data, point, old, new):
    said = point["evidence"][0]
    turn = data.session(said["session_id"])["turns"][said["turn"]]
    turn["text"], said["quote"] = turn["text"].replace(old, new), said["quote"].replace(old, new)


def checks_failed(data, subject):
    return {
        found.check for found in validate(data.save_as(Path("spoilt"))).findings if found.subject == subject
    }


@pytest.mark.parametrize(
    ("today", "day", "phrases"),
    [
        ("2027-03-05", "2027-03-11", ["this coming Thursday", "Thursday of next week", "next Thursday"]),
        ("2027-03-01", "2027-03-04", ["this coming Thursday"]),  # "Next Thursday" could be the 11th.
        ("2027-03-01", "2027-03-22", ["three weeks from today"]),
        ("2027-03-01", "2027-03-16", ["two weeks from tomorrow"]),
        ("2027-03-01", "2027-03-18", ["17 days from today"]),
        ("2027-12-20", "2028-01-12", ["the second Wednesday of next month"]),
        ("2027-02-02", "2027-03-29", ["the last Monday of next month"]),
        ("2027-03-01", "2027-07-01", []),
    ],
)
def test_a_relative_date_has_one_reading(today, day, phrases):
    assert from_today(date.fromisoformat(day), date.fromisoformat(today)) == phrases


def test_a_day_is_counted_from_an_appointment():
    scan = date(2027, 3, 10)
    said = [from_appointment(date(2027, 3, day), "scan", scan) for day in (17, 9, 13, 10, 20)]
    assert said == ["a week after my scan", "the day before my scan", "three days after my scan", None, None]


def test_easy_has_none():
    made = Files(generate("out", GenerationSettings(model="scripted", sessions=30, difficulty="easy")).folder)
    assert made.queries
    assert not any(each["hurdles"] for each in made.queries)
    assert not any(each["hurdle"] for each in made.memories)


@pytest.mark.slow
def test_each_has_its_share_at_full_size(full_dataset):
    queries = Files(full_dataset).queries
    counts = Counter(hurdle for query in queries for hurdle in query["hurdles"])
    assert min(counts[hurdle] for hurdle in HURDLES) >= 0.04 * len(queries)
    assert sum(bool(query["hurdles"]) for query in queries) >= 0.3 * len(queries)


@pytest.mark.slow
def test_a_model_is_taken_through_each_and_a_miss_makes_no_label():
    def run(out, respond):
        with ModelServer(respond) as server:
            settings = GenerationSettings(sessions=40, model="openai/m", base_url=server.url("openai"))
            made = Files(generate(out, settings).folder)
        assert validate(made.folder).ok
        return made, {point["hurdle"] for point in made.memories}

    actor = Actor()
    assert run("careful", actor)[1] == {None, *HURDLES}

    def believes_slips(call):
        if stage_of(call) == "extraction":
            call.user = call.user.replace("Sorry,", "Well")
        return actor(call)

    misled, hurdles = run("misled", believes_slips)
    slips = {
        (each["project_id"], each["attribute"], each["value"])
        for each in misled.memories
        if each["status"] == "retracted"
    }
    said_in = {each["evidence"][0]["session_id"] for each in misled.memories if each["status"] == "retracted"}
    assert slips and "correction" not in hurdles
    assert not [
        each
        for each in misled.memories
        if each["status"] == "stated" and each["evidence"][0]["session_id"] in said_in
        if (each["project_id"], each["attribute"], each["value"]) in slips
    ]


@pytest.mark.slow
class TestProofs:
    def test_the_data_is_valid(self, folder):
        assert validate(folder).ok

    def test_a_relative_date_is_worked_out_again(self, data):
        point = first(data, "relative_date", anchor=False)
        reword(data, point, point["said_as"], "nine days from today")
        point["said_as"] = "nine days from today"
        assert checks_failed(data, point["id"]) == {"hurdle"}

    def test_a_date_must_be_counted_from_its_anchor(self, data):
        point = first(data, "relative_date", anchor=True)
        point["anchor"] = None
        assert checks_failed(data, point["id"]) == {"hurdle"}

    def test_the_same_as_before_must_be_the_same(self, data):
        point = first(data, "reference", anchor=True)
        point["text"] += " or 77 of them"
        point |= {"value": "77 of them", "evidence": point["evidence"][:1]}
        assert checks_failed(data, point["id"]) == {"hurdle"}

    def test_that_one_must_follow_its_row(self, data):
        point = first(data, "reference", row=True)
        reword(data, point, point["row"], "something")
        assert checks_failed(data, point["id"]) == {"hurdle"}

    def test_a_correction_needs_its_slip(self, data):
        point = first(data, "correction")
        data.memories = [each for each in data.memories if each["status"] != "retracted"]
        assert checks_failed(data, point["id"]) == {"hurdle"}

    def test_an_implicit_constraint_is_not_drawn_as_a_rule(self, data):
        point = first(data, "implicit")
        reword(data, point, point["value"], f"{point['value']} (avoid it)")
        assert checks_failed(data, point["id"]) == {"hurdle"}

    @pytest.mark.parametrize("hurdle", ["pasted", "third_party", "correction"])
    def test_a_plain_fact_cannot_claim_one(self, data, hurdle):
        point = next(each for each in data.memories if each["attribute"] == "next step")
        point["hurdle"] = hurdle
        assert checks_failed(data, point["id"]) & {"hurdle", "evidence"}

    def test_a_query_lists_just_the_hurdles_that_are_left(self, data):
        def is_restated(query, point):
            return sum(each["session_id"] < query["session_id"] for each in point["evidence"]) > 1

        query = next(
            query
            for query in data.queries
            if not query["hurdles"] and any(p["hurdle"] and is_restated(query, p) for p in data.gold(query))
        )
        query["hurdles"] = [next(point["hurdle"] for point in data.gold(query) if point["hurdle"])]
        assert checks_failed(data, query["id"]) == {"hurdle"}

    def test_the_anchor_is_part_of_the_gold(self, data):
        query, point = anchored(data)
        query["gold"].remove(point["anchor"])
        assert checks_failed(data, query["id"]) & {"gold_current", "skill"}


@pytest.mark.slow
def test_a_corrected_rate_may_be_given_with_the_period_of_its_slip(folder):
    [persona] = read_personas(folder)
    slips = {
        (each.project_id, each.attribute)
        for each in persona.memories
        if each.status == "retracted" and f"{each.value} a week" in each.evidence[0].quote
    }
    blanks = [
        blank
        for query in persona.queries
        for point in map(persona.memories_by_id.get, query.gold)
        for blank in query.blanks
        if (point.project_id, point.attribute) in slips and blank.value == point.value
    ]
    assert blanks
    for blank in blanks:
        query = {"blanks": [blank.model_dump()]}
        assert [grade(query, f"{blank.value} a {period}") for period in ("week", "day")] == [1, 0]


def anchored(data):
    return next((q, p) for q in data.queries for p in data.gold(q) if p["anchor"] in q["gold"])


def with_hurdle(data, hurdle, is_wanted=lambda point: True):
    pairs = (
        (query, point) for query in data.queries if hurdle in query["hurdles"] for point in data.gold(query)
    )
    return next((q, p) for q, p in pairs if p["hurdle"] == hurdle and is_wanted(p))


@pytest.mark.slow
class TestDelivery:
    def verdicts(self, data, query, point, *contexts):
        """Of that point, for each context. An item is a text, or a text and the session that it names."""
        records = []
        for items in contexts:
            line = {
                "query_id": query["id"],
                "items": [{"text": text, "sessions": ids} for text, *ids in items],
            }
            run = score(
                data.folder, results=write_lines(Path("mine.jsonl"), [line]), out="run", overwrite=True
            )
            records += (record for record in run.records() if record.query_id == query["id"])
        names = (point["row"] or point["attribute"], point["value"].split(" at ")[0])
        return [
            next(g.verdict for g in record.gold if all(name in g.text for name in names))
            for record in records
        ]

    def said(self, point):
        return point["evidence"][0]["quote"], point["evidence"][0]["session_id"]

    def test_the_oracle_gets_past_them_all(self, folder):
        run = score(folder, "oracle", ScoreSettings(retrieval_only=True), out="run")
        assert run.summary.systems["oracle"].metrics["delivered"] == 1

    def test_a_relative_date_needs_the_day_on_which_it_was_said(self, data):
        query, point = with_hurdle(data, "relative_date", lambda p: not (p["anchor"] or p["supersedes"]))
        quote, session = self.said(point)
        contexts = ([(quote, session)], [(quote,)], [(point["text"],)])
        assert self.verdicts(data, query, point, *contexts) == ["shown", "undated", "shown"]

    def test_a_reference_needs_what_it_refers_to_unless_it_was_resolved(self, data):
        query, point = anchored(data)
        own, anchor = self.said(point), self.said(data.memory(point["anchor"]))
        contexts = ([own, anchor], [own], [(point["text"], own[1])])
        assert self.verdicts(data, query, point, *contexts) == ["shown", "absent", "shown"]

    def test_a_slip_is_not_the_value(self, data):
        query, point = with_hurdle(
            data, "correction", lambda p: p["evidence"][0]["turn"] and not p["supersedes"]
        )
        session = self.said(point)[1]
        slip = next(
            each
            for each in data.memories
            if each["status"] == "retracted"
            and self.said(each)[1] == session
            and each["attribute"] == point["attribute"]
        )
        both = [(each["text"].partition(" (said")[0],) for each in (slip, point)]
        contexts = ([self.said(point), self.said(slip)], [self.said(slip)], both)
        assert self.verdicts(data, query, point, *contexts) == ["shown", "absent", "unordered"]
