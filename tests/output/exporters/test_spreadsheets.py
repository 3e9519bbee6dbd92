import codecs
import csv
from pathlib import Path

import pytest

from memtrial import InputError, ScoreSettings, export, judge_agreement, score
from tests.output import samples
from tests.support.scoring import data, server
from tests.support.tour import write_tour

__all__ = ["data", "server"]


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def exported_query(text):
    source = samples.write_json(Path("in.json"), samples.realmem(question=text))
    losses = export(source, "csv", "out.csv").losses
    return rows_of("out.csv")[0]["query"], " ".join(losses)


def test_queries_come_with_their_gold():
    export(samples.write_dataset(Path("in"), samples.dataset()), "csv", "out.csv")
    assert Path("out.csv").read_bytes().startswith(codecs.BOM_UTF8 + b"query_id,")
    assert Path("out.csv").read_bytes().count(b"\r\n") == 3
    row, _ = rows_of("out.csv")
    assert (row["query_id"], row["session_id"]) == ("ana-q", "ana-s5")
    assert row["context"] == "user: Hello.\nassistant: Hi."
    assert row["gold_values"] == "[1] 900\n[2] train"
    assert row["stale_values"] == "[1] 500; 700\n[2] bus"
    assert row["gold_sessions"] == "[1] ana-s3 or ana-s4\n[2] ana-s2"


def test_a_cell_comes_with_its_place_its_chain_and_its_rework():
    export(write_tour(Path("in")), "csv", "out.csv")
    run = score("in", "oracle", ScoreSettings(retrieval_only=True))
    export(run, "csv", "run.csv")
    (query,), (scored,) = rows_of("out.csv"), rows_of("run.csv")
    assert (query["gold_worksheets"], query["gold_columns"]) == ("[1] route\n[2] route", "[1] stay\n[2] stay")
    assert query["rework"].endswith("becomes 4 nights.")
    for row in (query, scored):
        assert row["gold_rows"] == "[1] Picton\n[2] Wanaka"
        assert row["gold_chains"] == "[1] 4 nights, then -1 night\n[2] 2 nights, then +1 night"
        assert row["gold_sessions"] == "[1] s1 and s2\n[2] s1 and s2"


def test_an_export_from_before_worksheets_is_still_ours_but_not_one_with_a_users_column():
    old = (
        "\ufeffquery_id,persona_id,session_id,time,type,scenario,earlier_sessions,context,query,reference,"
        "gold,gold_values,stale_values,gold_sessions"
    )
    source = write_tour(Path("in"))
    Path("out.csv").write_bytes(f"{old}\r\n".encode())
    for _ in ("old", "new"):
        assert export(source, "csv", "out.csv", overwrite=True).counts == {"rows": 1}
    Path("out.csv").write_bytes(f"{old},notes\r\n".encode())
    with pytest.raises(InputError, match="an export"):
        export(source, "csv", "out.csv", overwrite=True)


@pytest.mark.parametrize("start", ["=", "+", "-", "@", "\t", "\r", " =", "＝"])
def test_text_is_never_a_formula(start):
    cell, losses = exported_query(f"{start}1+1")
    assert cell == f"'{start}1+1".replace("\r", "\n")
    assert "formulas: 1" in losses


def test_other_text_is_kept():
    cell, losses = exported_query('Café, "naïve";\r\n= 東京')
    assert cell == 'Café, "naïve";\n= 東京'
    assert "formulas" not in losses


@pytest.mark.parametrize(
    ("text", "cut"),
    [("a" * 32_767, False), ("a" * 32_768, True), ("=" * 32_767, True), ("😀" * 20_000, True)],
    ids=["fits", "one over", "over once guarded", "emoji"],
)
def test_a_cell_fits_excel(text, cut):
    cell, losses = exported_query(text)
    assert 32_760 < len(cell.encode("utf-16-le")) // 2 <= 32_767
    assert cell.endswith(" [cut]") == ("32,767 characters: 1" in losses) == cut


def test_a_runs_sheet_can_be_graded_and_checked(data, server, run_cli):
    run = score(data, "oracle,none", ScoreSettings(model="openai/judge", base_url=server.url()))
    assert run_cli("export", run.folder, "--format", "csv", "--out", "run.csv")[0] == 0
    rows = rows_of("run.csv")
    assert [(row["system"], row["grade"], row["judge_grade"]) for row in rows] == [
        *[("oracle", "", "3")] * 2,
        *[("none", "", "1")] * 2,
    ]
    assert [float(row["recall@10"]) for row in rows] == [1, 1, 0, 0]
    with Path("run.csv").open("w", encoding="utf-8-sig", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(row | {"grade": grade} for row, grade in zip(rows, ["3", "2", "1", ""], strict=True))
    agreement = judge_agreement(run.folder, "run.csv")
    assert (agreement.compared, agreement.ungraded, agreement.exact) == (3, 1, 2 / 3)


def test_a_run_goes_only_to_csv_and_not_into_its_folder_or_data(data):
    run = score(data, "none", ScoreSettings(retrieval_only=True))
    with pytest.raises(InputError, match="only with --format csv"):
        export(run, "realmem", "out")
    for folder in (run.folder, data):
        with pytest.raises(InputError, match="into its source"):
            export(run, "csv", folder / "run.csv")
