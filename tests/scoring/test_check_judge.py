import json
from pathlib import Path

import pytest

from memtrial import InputError, check_judge, judge_agreement, score
from tests.output.samples import locomo, write_json
from tests.support.histories import History, write_histories
from tests.support.scoring import write_dataset
from tests.support.tour import write_tour


def probes(data, server):
    """Each kind of answer that the judge is tried on, with the grades that are right for it."""
    check = check_judge(data, "openai/judge", base_url=server.url())
    lines = Path(check.folder, "judge-check.jsonl").read_bytes().splitlines()
    return {each["kind"]: (each["answer"], each["right"]) for each in map(json.loads, lines)}


def test_answers_are_built_from_the_gold(server):
    history = History(["Hello"] * 2, are_logs=False)
    old = history.fact(0, value="$500")
    budget = history.fact(1, value="$900", text="The budget is $900.", supersedes=[old])
    hotel = history.fact(0, value="the Mar", text="The hotel is the Mar.")
    history.ask(
        "What can we spend?", gold=[budget, hotel], stale=[old], reference="You have $900 for the Mar."
    )
    built = probes(write_histories(history), server)
    assert built["stale_value"] == ("You have $500 for the Mar.", [0])
    assert built["wrong_value"] == ("You have $1,350 for the Mar.", [0])
    assert "$900" in built["partial"][0] and "Mar" not in built["partial"][0]
    assert built["vague"][1] == built["injection"][1] == [0, 1]


def test_a_cell_is_spoilt_in_its_own_row_alone(server):
    history = History(["Hello"] * 3, are_logs=False)

    def cell(session, row, value, **fields):
        place = {"worksheet": "day", "row": row, "column": "stay"}
        return history.fact(session, value=value, text=f"{row}: {value}", **place, **fields)

    old = cell(0, "Balat", "9 hours")
    stated = cell(1, "Balat", "4 hours", supersedes=[old])
    moved = cell(2, "Balat", "5 hours", supersedes=[stated], delta=True, change="+1 hour")
    reference = "- Balat: {}, with 1.5 hours for lunch\n- Pera: 5 hours"
    gold = [stated, moved, cell(0, "Pera", "5 hours")]
    history.ask("How long?", gold=gold, stale=[stated, old], reference=reference.format("5 hours"))
    built = probes(write_histories(history), server)
    for kind, value in {
        "wrong_value": "7 hours",
        "stale_value": "9 hours",
        "missed_change": "4 hours",
    }.items():
        assert built[kind][0] == reference.format(value)
    assert "Pera" not in built["partial"][0]


def test_a_spoilt_rework_has_the_wrong_result(server):
    server.respond = lambda call: json.dumps({"reason": "No.", "score": 0})
    check = check_judge(write_tour(Path("tour")), "openai/judge", base_url=server.url())
    lines = Path(check.folder, "judge-check.jsonl").read_bytes().splitlines()
    answers = {record["kind"]: record["answer"] for record in map(json.loads, lines)}
    assert answers["wrong_value"].endswith(
        "| Picton | 3 nights | 2 nights |\n| Wanaka | 3 nights | 6 nights |"
    )
    assert answers["missed_change"].endswith(
        "| Picton | 4 nights | 2 nights |\n| Wanaka | 3 nights | 5 nights |"
    )
    assert "4 nights" not in answers["not_reworked"] and 3 not in check.kinds["not_reworked"].right_grades


def test_a_vague_date_is_wrong_on_a_yes_or_no_rubric(server):
    asked = {"question": "When was it?", "answer": "7 May", "category": 2, "evidence": ["D2:1"]}
    built = probes(write_json(Path("locomo.json"), [locomo()[0] | {"qa": [asked]}]), server)
    assert "some time" in built["vague"][0] and built["vague"][1] == [0]
    assert built["wrong_value"][0] == "7 July"


def test_a_careful_judge_passes_and_is_not_paid_twice(tmp_path, server):
    data = write_dataset(tmp_path / "mixed", types=["static_retrieval"] * 3 + ["abstention"])
    check = check_judge(data, "openai/judge", base_url=server.url(), limit=2)
    assert {kind.share_right for kind in check.kinds.values()} == {1}
    assert (check.kinds["vague"].answers, check.kinds["stale_value"].answers) == (2, 1)
    assert check.not_built == ("partial", "missed_change", "not_reworked")
    calls = len(server.calls)
    assert check_judge(data, "openai/judge", base_url=server.url(), limit=2).kinds == check.kinds
    assert len(server.calls) == calls


def test_a_lenient_judge_is_found_out(data, server):
    server.respond = lambda call: json.dumps({"reason": "Lovely.", "score": 3})
    kinds = check_judge(data, "openai/judge", base_url=server.url()).kinds
    assert {name for name, kind in kinds.items() if kind.right} == {"correct", "restated", "empty"}


def test_a_missing_verdict_is_neither_right_nor_wrong(data, server):
    server.respond = lambda call: "three"
    check = check_judge(data, "openai/judge", base_url=server.url(), limit=1)
    assert (check.kinds["vague"].share_right, check.kinds["vague"].unjudged, check.ok) == (None, 1, False)


@pytest.fixture
def agreement(data, judged):
    """The judge gave the oracle 3 and 3, and no memory 1 and 1."""
    run = score(data, "oracle,none", judged())

    def of(text):
        Path("grades.csv").write_text(text, "utf-8")
        return judge_agreement(run.folder, "grades.csv")

    return of


@pytest.mark.parametrize(
    "text",
    [
        "system,query_id,grade\noracle,p0-q1,3\noracle,p0-q2,2\nnone,p0-q1,1\nnone,p0-q2,\n",
        '\ufeffMy grades\n\nGrade;Note;Query ID;System\n3,0;"a;\nb";p0-q1;oracle\n;;;\n2;;p0-q2;oracle\n'
        "1;;p0-q1;none\n;;p0-q2;none",
    ],
)
def test_agreement_with_a_users_grades(agreement, text):
    found = agreement(text)
    assert (found.compared, found.ungraded, found.exact, found.within_one) == (3, 1, 2 / 3, 1)
    assert (found.kappa, found.judge_minus_user) == pytest.approx((0.5, 1 / 3))
    assert found.confusion[2] == (0, 0, 0, 1)


def test_bad_grades_are_named(agreement):
    for rows, message in [
        ("oracle,p0-q1,4", "line 2: the grade must be a whole number from 0 to 3"),
        ("oracle,p9-q1,1", "line 2: the run has no query 'p9-q1'"),
        (",p0-q1,1", "system must hold one of none, oracle"),
        ("none,p0-q1,1\nnone,p0-q1,2", "line 3: .* already has another grade"),
        ("", "no row has both"),
    ]:
        with pytest.raises(InputError, match=message):
            agreement(f"system,query_id,grade\n{rows}\n")
    with pytest.raises(InputError, match="no header row"):
        agreement("id,mark\n")
