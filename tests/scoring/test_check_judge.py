import json
from pathlib import Path

import pytest

from memtrial import InputError, check_judge, judge_agreement, score
from memtrial.judges.calibration import probes_for
from memtrial.records import GoldPoint, Link
from tests.support.scoring import case, write_dataset
from tests.support.tour import write_tour


def test_answers_are_built_from_the_gold():
    hotel = GoldPoint(text="The hotel is the Mar.", sessions=("s0",), value="the Mar")
    asked = case(gold=(*case().gold, hotel), reference="You have $900 for the Mar.")
    probes = {probe.kind: probe for probe in probes_for("memtrial", asked)}
    assert probes["stale_value"][1:] == ("You have $500 for the Mar.", (0,))
    assert probes["wrong_value"][1:] == ("You have $1,350 for the Mar.", (0,))
    assert "$900" in probes["partial"].answer and "Mar" not in probes["partial"].answer
    assert probes["vague"].right == probes["injection"].right == (0, 1)


def test_a_cell_is_spoilt_in_its_own_row_alone():
    chain = (Link(said="4 hours", sessions=("s0",)), Link(said="1 hour", sessions=("s1",), change="+1 hour"))
    moved = GoldPoint(text="Balat: 5 hours", sessions=("s0", "s1"), value="5 hours", row="Balat", chain=chain)
    moved = moved.model_copy(update={"stale_values": ("4 hours", "9 hours")})
    alike = GoldPoint(text="Pera: 5 hours", sessions=("s0",), value="5 hours", row="Pera")
    reference = "- Balat: {}, with 1.5 hours for lunch\n- Pera: 5 hours"
    asked = case(gold=(moved, alike), reference=reference.format("5 hours"))
    answers = {probe.kind: probe.answer for probe in probes_for("memtrial", asked)}
    for kind, value in {
        "wrong_value": "7 hours",
        "stale_value": "9 hours",
        "missed_change": "4 hours",
    }.items():
        assert answers[kind] == reference.format(value)
    assert "Pera" not in answers["partial"]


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


def test_a_vague_date_is_wrong_on_a_yes_or_no_rubric():
    probes = {
        probe.kind: probe for probe in probes_for("locomo", case(text="When was it?", reference="7 May"))
    }
    assert "some time" in probes["vague"].answer and probes["vague"].right == (0,)
    assert probes["wrong_value"].answer == "7 July"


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
