"""Each test spoils a good dataset in one way, and sees `validate` name the query and the proof."""

import json
import re
from datetime import datetime, timedelta

import pytest

from memtrial import GenerationSettings, generate, validate
from tests.support.datasets import Files


@pytest.fixture(scope="module")
def good(tmp_path_factory):
    settings = GenerationSettings(
        model="scripted", sessions=110, query_mix="static=2,dynamic=2,temporal=3,proactive=2,abstention=1"
    )
    return generate(tmp_path_factory.mktemp("proofs") / "data", settings).folder


@pytest.fixture
def data(good):
    return Files(good)


@pytest.fixture
def reasons(data, tmp_path):
    """What validate says about one record under one check, once `data` has been changed."""

    def find(record, check):
        findings = validate(data.save_as(tmp_path / "spoilt")).findings
        return " | ".join(f.reason for f in findings if (f.subject, f.check) == (record["id"], check))

    return find


def query_with(data, wanted):
    """The first query that has such a gold point, and that point."""
    return next(
        (query, point) for query in data.queries for point in data.gold(query) if wanted(query, point)
    )


def of_type(data, query_type):
    return next(query for query in data.queries if query["type"] == query_type)


def claiming(data, kind):
    return next(query for query in data.queries if query["calendar"] and query["calendar"]["kind"] == kind)


def turn_between(data, query, point, role="user"):
    """A turn of the query's project, after the user last gave the point and before the query's session."""
    said = [e["session_id"] for e in point["evidence"] if e["session_id"] < query["session_id"]]
    project = data.session(query["session_id"])["project_id"]
    between = [
        s for s in data.sessions if said[-1] < s["id"] < query["session_id"] and s["project_id"] == project
    ]
    return between[-1]["turns"][0 if role == "user" else 1] if between else None


def is_a_name(point):
    return (
        point["kind"] == "project"
        and not point["row"]
        and point["value"].istitle()
        and point["value"][0].isalpha()
    )


def shifted(slot, **by):
    return {edge: (datetime.fromisoformat(slot[edge]) + timedelta(**by)).isoformat() for edge in slot}


def test_the_good_dataset_passes(good, run_cli):
    assert run_cli("validate", good)[0] == 0
    assert json.loads(run_cli("validate", good, "--json")[1])["findings"] == []


def test_the_command_names_the_query_and_the_reason(data, tmp_path, run_cli):
    query = of_type(data, "static_retrieval")
    data.set_reference(query, "Sure.")
    code, out, _ = run_cli("validate", data.save_as(tmp_path / "spoilt"))
    assert code == 1
    assert f"{query['id']} [reference] the reference lacks {query['gold'][0]}" in out


class TestGoldIsQuotedEarlierAndCurrent:
    def test_an_invented_quote(self, data, reasons):
        query = of_type(data, "static_retrieval")
        point = data.gold(query)[0]
        point["evidence"][0]["quote"] = f"I swear that it is {point['value']}."
        assert "does not contain the quote" in reasons(query, "gold_current")

    def test_a_value_that_its_quote_does_not_hold(self, data, reasons):
        query = of_type(data, "static_retrieval")
        data.gold(query)[0]["value"] = "Zanzibar"
        assert "does not hold the value" in reasons(query, "gold_current")

    def test_gold_from_a_later_session(self, data, reasons):
        query = of_type(data, "static_retrieval")
        query["gold"] = [data.memories[-1]["id"]]
        assert "not quoted in an earlier session" in reasons(query, "gold_current")

    def test_superseded_gold(self, data, reasons):
        query, point = query_with(data, lambda query, point: point["supersedes"])
        query["gold"] = point["supersedes"]
        assert f"superseded by {point['id']}" in reasons(query, "gold_current")

    def test_a_change_with_its_link_cut(self, data, reasons):
        query, point = query_with(
            data, lambda query, point: point["supersedes"] and point["kind"] == "project"
        )
        query["gold"], point["supersedes"] = point["supersedes"], []
        assert "not the latest value" in reasons(query, "gold_current")

    def test_an_aside_as_gold(self, data, reasons):
        query = data.queries[-1]
        query["gold"] = [next(memory["id"] for memory in data.memories if memory["status"] == "aside")]
        assert "its status is aside" in reasons(query, "gold_current")

    def test_a_suggestion_that_the_user_turned_down(self, data, reasons):
        query, point = query_with(data, lambda _, point: point["status"] == "accepted")
        said = point["evidence"][0]
        data.session(said["session_id"])["turns"][said["turn"] + 1]["text"] = "No thanks, I don't like that."
        assert "does not accept it" in reasons(query, "gold_current")

    def test_a_text_that_gives_another_value(self, data, reasons):
        query = of_type(data, "static_retrieval")
        data.gold(query)[0]["text"] = "It is Zanzibar."
        assert "its text" in reasons(query, "gold_current")

    def test_unknown_gold(self, data, reasons):
        query = data.queries[0]
        query["gold"] = ["p9-m0001"]
        assert "not among this persona's memories" in reasons(query, "gold_current")

    def test_a_missing_stale_point(self, data, reasons):
        query = next(query for query in data.queries if query["stale"])
        query["stale"] = []
        assert "the stale points should be" in reasons(query, "gold_current")

    def test_a_later_revision_leaves_earlier_gold_alone(self, data):
        query, point = query_with(
            data, lambda _, point: any(point["id"] in m["supersedes"] for m in data.memories)
        )
        later = next(memory for memory in data.memories if point["id"] in memory["supersedes"])
        assert later["evidence"][0]["session_id"] >= query["session_id"]
        assert later["id"] not in query["gold"] + query["stale"]


class TestNoUnaccountedChange:
    @pytest.mark.parametrize(
        ("role", "words"),
        [
            ("user", "The budget is now $9,150."),
            ("user", "Let's say 9150 dollars."),
            ("user", "My budget is 9150."),
            ("assistant", "Your budget is $9,150."),
        ],
    )
    def test_an_unlabelled_amount(self, data, reasons, role, words):
        query, point = query_with(data, lambda q, p: p["attribute"] == "budget" and turn_between(data, q, p))
        turn = turn_between(data, query, point, role)
        turn["text"] += f" {words}"
        assert words in reasons(query, "unaccounted_change")

    def test_an_unlabelled_name_that_no_list_foresaw(self, data, reasons):
        query, point = query_with(data, lambda q, p: is_a_name(p) and turn_between(data, q, p))
        turn_between(data, query, point)["text"] += f" I've switched my {point['attribute']} to Zanzibar."
        assert "Zanzibar" in reasons(query, "unaccounted_change")

    @pytest.mark.parametrize(
        "words",
        [
            "My {name} is now Zanzibar Hall instead of {value}.",
            "My {name} is now Zanzibar Hall, can you note that?",
            "I cancelled {value} and joined Zanzibar Hall.",
            "I joined a different {name}, Zanzibar Hall.",
        ],
    )
    def test_other_ways_to_announce_a_change(self, data, reasons, words):
        query, point = query_with(data, lambda q, p: is_a_name(p) and turn_between(data, q, p))
        turn_between(data, query, point)["text"] += " " + words.format(
            name=point["attribute"], value=point["value"]
        )
        assert "Zanzibar" in reasons(query, "unaccounted_change")

    def test_a_change_made_in_another_projects_session(self, data, reasons):
        def fitness_between(query, point):
            said = point["evidence"][0]["session_id"]
            return [
                s
                for s in data.sessions
                if said < s["id"] < query["session_id"] and "fitness" in s["project_id"]
            ]

        query, point = query_with(data, lambda q, p: p["attribute"] == "budget" and fitness_between(q, p))
        fitness_between(query, point)[-1]["turns"][0]["text"] += " My travel budget is now $9,150."
        assert "$9,150" in reasons(query, "unaccounted_change")

    def test_a_change_with_a_bare_memory_line_and_no_link(self, data, reasons):
        query, point = query_with(data, lambda q, p: p["attribute"] == "budget" and turn_between(data, q, p))
        turn = turn_between(data, query, point)
        turn["text"] += " My budget is now $9,150."
        session = next(session for session in data.sessions if session["turns"][0] is turn)
        evidence = [{"session_id": session["id"], "turn": 0, "quote": "My budget is now $9,150."}]
        added = {
            "id": "extra",
            "persona_id": "p1",
            "kind": "project",
            "attribute": "budget",
            "supersedes": [],
        }
        data.memories.append(added | {"text": "$9,150", "value": "$9,150", "evidence": evidence})
        assert "not the latest value" in reasons(query, "gold_current")

    def test_a_revision_that_extraction_missed(self, data, reasons):
        query, point = query_with(
            data,
            lambda q, p: (
                p["kind"] == "project"
                and p["supersedes"]
                and not any(p["id"] in m["supersedes"] for m in data.memories)
            ),
        )
        data.memories.remove(point)
        query["gold"] = point["supersedes"]
        query["stale"] = []
        assert point["evidence"][0]["session_id"] in reasons(query, "unaccounted_change")

    def test_an_unlabelled_cancellation(self, data, reasons):
        query, point = query_with(
            data, lambda q, p: q["calendar"] and q["calendar"]["kind"] == "clash" and turn_between(data, q, p)
        )
        turn_between(data, query, point)["text"] += f" Oh, the {point['attribute']} was called off."
        assert "called off" in reasons(query, "unaccounted_change")


class TestGoldIsNotGivenAway:
    def test_in_the_query(self, data, reasons):
        query = of_type(data, "static_retrieval")
        data.turn(query)["text"] += f" I think it was {data.gold(query)[0]['value']}."
        assert "given away in the query" in reasons(query, "gold_given_away")

    def test_earlier_in_the_session_in_another_spelling(self, data, reasons):
        query, point = query_with(
            data, lambda query, point: query["turn"] and point["value"].startswith("$") and not point["row"]
        )
        data.turn(query, -1)["text"] += f" That makes {point['value'][1:].replace(',', '')} dollars."
        assert f"turn {query['turn'] - 1}" in reasons(query, "gold_given_away")

    def test_no_gold_left(self, data, reasons):
        query = of_type(data, "static_retrieval")
        query["gold"] = query["stale"] = []
        assert reasons(query, "gold_given_away") == "no gold point remains"


class TestReference:
    def test_a_stale_value_in_place_of_the_gold(self, data, reasons):
        query, point = query_with(
            data,
            lambda query, point: (
                query["type"] == "static_retrieval" and point["supersedes"] and not point["row"]
            ),
        )
        old = data.memory(point["supersedes"][0])["value"]
        data.set_reference(query, query["reference"].replace(point["value"], old))
        assert f"has the stale {old!r} instead" in reasons(query, "reference")

    def test_a_stale_value_of_something_else(self, data, reasons):
        query, change = next(
            (query, memory)
            for query in data.queries
            for memory in data.memories
            if memory["attribute"] == "training partner" and memory["supersedes"]
            if memory["project_id"] == data.session(query["session_id"])["project_id"]
            if memory["evidence"][0]["session_id"] < query["session_id"] and query["calendar"]
        )
        data.set_reference(
            query, f"{query['reference']} Ask {data.memory(change['supersedes'][0])['value']}."
        )
        assert "stale training partner" in reasons(query, "reference")

    def test_a_reference_that_overrides_its_gold(self, data, reasons):
        query, _ = query_with(data, lambda _, point: point["attribute"] == "budget")
        data.set_reference(query, f"{query['reference']} Your budget is now $9,150.")
        assert "another budget" in reasons(query, "reference")

    def test_a_reference_that_ignores_the_change(self, data, reasons):
        query = of_type(data, "dynamic_updating")
        data.set_reference(query, ", ".join(point["value"] for point in data.gold(query)))
        assert "ignores the change" in reasons(query, "reference")

    def test_a_reference_that_is_not_the_reply(self, data, reasons):
        query = data.queries[0]
        query["reference"] += " Indeed."
        assert "not the reply in the transcript" in reasons(query, "reference")


class TestCalendar:
    def test_a_clash_stored_as_free(self, data, reasons):
        query = claiming(data, "clash")
        query["calendar"]["kind"] = "free"
        assert "stored as free, but clashes" in reasons(query, "calendar")

    def test_a_free_time_stored_as_a_clash(self, data, reasons):
        query = claiming(data, "free")
        query["calendar"]["kind"] = "clash"
        assert "is free, but is stored as a clash" in reasons(query, "calendar")

    def test_an_offered_slot_that_is_taken(self, data, reasons):
        query = claiming(data, "clash")
        query["calendar"]["offered"] = [query["calendar"]["proposed"]]
        assert "is not free" in reasons(query, "calendar")

    def test_a_stored_time_that_the_query_never_proposed(self, data, reasons):
        query = claiming(data, "free")
        query["calendar"]["proposed"] = shifted(query["calendar"]["proposed"], days=200)
        found = reasons(query, "calendar")
        assert "the query does not propose" in found
        assert "does not hinge" in found

    @pytest.mark.parametrize(
        "verdict", ["That clashes with", "That won't work because it clashes with", "No, you must work then:"]
    )
    def test_a_reference_with_the_wrong_verdict(self, data, reasons, verdict):
        query = claiming(data, "free")
        data.set_reference(query, f"{verdict} {data.gold(query)[0]['value']}.")
        assert "does not confirm" in reasons(query, "calendar")

    def test_a_proposal_of_another_length(self, data, reasons):
        query = claiming(data, "clash")
        data.turn(query)["text"] = re.sub("an hour( and a half)?", "ten minutes", data.turn(query)["text"])
        assert "does not ask for an hour" in reasons(query, "calendar")

    def test_an_unlabelled_booking_on_the_day(self, data, reasons):
        query = claiming(data, "free")
        day = query["calendar"]["proposed"]["start"][:10]
        earlier = data.sessions[data.sessions.index(data.session(query["session_id"])) - 1]
        earlier["turns"][0]["text"] += f" I also see the notary on {day} at 9:15."
        assert "may be missing an appointment" in reasons(query, "calendar")

    def test_a_wrong_duration(self, data, reasons):
        query = claiming(data, "duration")
        days = query["calendar"]["days"]
        query["calendar"]["days"] += 1
        assert f"{days} days apart, not {days + 1}" in reasons(query, "calendar")

    def test_days_called_the_wrong_number_of_weeks(self, data, reasons):
        query = claiming(data, "duration")
        weeks = query["calendar"]["days"] // 7 + 4
        data.set_reference(query, f"{query['reference']} That is {weeks} weeks.")
        assert f"{weeks} weeks" in reasons(query, "calendar")

    def test_no_claim(self, data, reasons):
        query = claiming(data, "clash")
        query["calendar"] = None
        assert "must store" in reasons(query, "calendar")

    def test_an_appointment_that_strays_from_its_quote(self, data, reasons):
        (point, *_) = data.gold(claiming(data, "clash"))
        point["appointment"] |= shifted(
            {edge: point["appointment"][edge] for edge in ("start", "end")}, hours=1
        )
        assert "its appointment starts" in reasons(point, "evidence")


class TestProjectIsIdentified:
    def opening_query(self, data, project):
        return next(
            q
            for q in data.queries
            if not q["turn"] and data.session(q["session_id"])["project_id"] == project["id"]
        )

    def trips(self, data):
        return [project for project in data.blueprints[0]["projects"] if project["scenario"] == "travel"]

    def test_the_first_trip_may_be_called_the_trip(self, data, reasons):
        trip, *later = self.trips(data)
        query = self.opening_query(data, trip)
        for other in later:
            other["nouns"] = []
        data.turn(query)["text"] = data.turn(query)["text"].replace(trip["title"], "trip") + " For the trip."
        assert not reasons(query, "project_identified")

    def test_a_second_trip_may_not(self, data, reasons):
        trip = self.trips(data)[1]
        query = self.opening_query(data, trip)
        data.turn(query)["text"] = data.turn(query)["text"].replace(trip["title"], "trip")
        assert "does not identify" in reasons(query, "project_identified")

    def test_the_wrong_trip_is_named(self, data, reasons):
        first, second = self.trips(data)[:2]
        query = self.opening_query(data, second)
        data.turn(query)["text"] = data.turn(query)["text"].replace(second["title"], first["title"])
        assert first["title"] in reasons(query, "project_identified")


@pytest.mark.parametrize("shown", ["p1-m0003", "{value}", "static_retrieval", "<think>", "\nAssistant:"])
def test_scaffolding_in_a_query(data, reasons, shown):
    query = data.queries[0]
    data.turn(query)["text"] += f" {shown}"
    assert shown.strip() in reasons(query, "scaffolding")


class TestTypes:
    def test_a_dynamic_query_with_no_change(self, data, reasons):
        query = of_type(data, "static_retrieval")
        query["type"] = "dynamic_updating"
        assert "brings no change" in reasons(query, "query_type")

    def test_a_dynamic_query_called_static(self, data, reasons):
        query = of_type(data, "dynamic_updating")
        query["type"] = "static_retrieval"
        assert "so it is a dynamic update" in reasons(query, "query_type")

    def test_a_reaction_that_asks(self, data, reasons):
        query = of_type(data, "proactive_alignment")
        data.turn(query)["text"] += " What is next?"
        assert "should only react" in reasons(query, "query_type")

    def test_abstaining_on_something_that_was_said(self, data, reasons):
        query = of_type(data, "abstention")
        project = data.session(query["session_id"])["project_id"]
        query["unsaid"] = next(m["attribute"] for m in data.memories if m["project_id"] == project)
        assert "it was said" in reasons(query, "query_type")


class TestRecords:
    def test_a_clock_that_runs_backwards(self, data, reasons):
        data.sessions[5]["time"] = data.sessions[0]["time"]
        assert "not dated after" in reasons(data.sessions[5], "session_order")

    def test_a_repeated_id(self, data, reasons):
        data.queries[1]["id"] = data.queries[0]["id"]
        assert "2 records" in reasons(data.queries[0], "unique_ids")

    def test_a_repeated_memory_id(self, data, reasons):
        data.memories[20]["id"] = data.memories[1]["id"]
        assert "2 records" in reasons(data.memories[1], "unique_ids")

    def test_two_queries_on_one_turn(self, data, reasons):
        data.queries.append(data.queries[0] | {"id": "again"})
        assert "same turn" in reasons({"id": "again"}, "query_record")

    def test_a_query_on_the_assistants_turn(self, data, reasons):
        data.queries[0]["turn"] += 1
        assert "not a user's turn" in reasons(data.queries[0], "query_record")

    def test_a_file_cut_short(self, data, reasons):
        data.queries.pop()
        assert "queries" in reasons({"id": "manifest.json"}, "counts")

    def test_a_cycle_of_supersession(self, data, reasons):
        later = next(memory for memory in data.memories if memory["supersedes"])
        earlier = data.memory(later["supersedes"][0])
        earlier["supersedes"] = [later["id"]]
        assert "not a sound memory from before it" in reasons(earlier, "supersedes")
