import json
from datetime import datetime
from pathlib import Path

import pytest

from memtrial import (
    GenerationSettings,
    InputError,
    Item,
    ScoreSettings,
    export,
    generate,
    grade,
    open_benchmark,
    read_personas,
    score,
    show,
    validate,
)
from tests.support.chats import (
    CHATS,
    RAISED,
    RENT,
    chatgpt,
    logs,
    openai,
    read_csv,
    write_csv,
    write_json,
    write_lines,
)
from tests.support.files import put
from tests.support.model_server import ModelServer

HEADER = ("Question", "Answer", "Time", "User", "Quote")
ROWS = [
    ("What is my rent?", "$1,050", "", "", "put my rent up to $1,050"),
    ("What is my rent?", "$900", "2025-03-03", "ana", RENT),
    ("Who is our vet?", "Dr. Okafor", "", "", "“our vet is Dr.  Okafor, and she’s very good”"),
    ("Do I have a pet?", "Yes", "", "", "The cat weighs 4 kg."),
    ("Where do I live?", "Porto"),
    ("What is my car?", "never mentioned"),
]


def make(rows=ROWS, chats=None, out="data", **settings):
    questions = rows if isinstance(rows, Path) else write_csv("questions.csv", [HEADER, *rows])
    return generate(out, GenerationSettings(logs=chats or logs(), questions=questions, **settings)).folder


def cases_of(folder):
    return [case for timeline in open_benchmark(folder).timelines() for case in timeline.cases]


class Keeper:
    """Returns all that it was given, and knows the rent in April."""

    def reset(self, user):
        self.items = []

    def add(self, user, session):
        self.items += (Item(turn["text"], [session["id"]]) for turn in session["turns"])

    def search(self, user, query, time, context, k):
        return self.items


def test_questions_become_a_valid_dataset():
    folder = make()

    assert validate(folder).ok
    assert [
        (case.after, case.blanks[0].value, case.blanks[0].type, len(case.gold)) for case in cases_of(folder)
    ] == [
        (1, "$900", "amount", 1),
        (4, "$1,050", "amount", 1),
        (4, "Dr. Okafor", "name", 1),
        (4, "yes", "yes_no", 1),
        (4, "Porto", "name", 0),
        (4, "unknown", "name", 0),
    ]
    assert RAISED[13:-1] in show(folder, "p1-q002")


def test_delivered_is_measured_where_there_is_a_quote_and_no_system_sees_an_answer():
    class Forgetful(Keeper):
        def search(self, user, query, time, context, k):
            return [item for item in self.items if "cat" not in item.text]

    keeper = Keeper()

    run = score(make(), [keeper, Forgetful()])

    delivered = [record.metrics.get("delivered") for record in run.records()]
    assert delivered == [1, 1, 1, 1, None, None, 1, 1, 0, 0, None, None]
    assert [item.text for item in keeper.items] == [text for _, _, texts in CHATS for text in texts]


def test_a_memory_in_other_words_delivers_too():
    class Summary(Keeper):
        def search(self, user, query, time, context, k):
            return [Item("Rent: $1,050 a month")]

    [record] = score(make(ROWS[:1]), Summary()).records()

    assert record.metrics["delivered"] == 1


def test_exact_is_graded_for_every_question():
    def respond(call):
        return json.dumps({"working": "", "blank_1": "1050 dollars"}) if call.schema else "It is $1,050."

    with ModelServer(respond) as server:
        run = score(make(), "recent", ScoreSettings(model="openai/m", judge="none", base_url=server.url()))

    assert [record.metrics["exact"] for record in run.records()] == [0, 1, 0, 0, 0, 0]


def test_yaml_gives_the_same_as_csv():
    entries = [{name: cell for name, cell in zip(HEADER, row, strict=False) if cell} for row in ROWS]
    text = "".join("-\n" + "".join(f"  {name}: {cell}\n" for name, cell in each.items()) for each in entries)

    assert cases_of(make(put("q.yaml", text), out="yaml")) == cases_of(make())


def test_a_question_sees_nothing_that_was_said_after_it_even_in_the_same_chat():
    chats = write_json(
        "conversations.json", [chatgpt(("a", datetime(2025, 3, 3, 9), [RENT, "OK", RAISED, "OK"]))]
    )
    keeper = Keeper()

    score(make([("What is my rent?", "$900", "2025-03-03 09:01")], chats), keeper)

    assert [item.text for item in keeper.items] == [RENT, "OK"]


def test_a_quote_tells_whose_question_it_is_and_the_others_are_left_out():
    chats = write_lines("a.jsonl", [openai(CHATS[0]), openai(CHATS[1], "bo"), openai(CHATS[3], "cy")])

    folder = make([ROWS[2], ("What is my rent?", "$900", "", "ana")], chats)

    asked = [(len(each.sessions), each.cases[0].reference) for each in open_benchmark(folder).timelines()]
    assert asked == [(1, "$900"), (1, "Dr. Okafor")]
    assert "dentist" not in (folder / "sessions.jsonl").read_text(encoding="utf-8")
    with pytest.raises(InputError, match="row 2: the logs have 3 users, so it needs a user"):
        make([ROWS[4]], chats, "other")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        (("Rent?", "$9", "", "", "My rent is $9"), r"row 3: the quote 'My rent is \$9' is not in the logs"),
        (("Rent?", "$1", "", "", "rent up to $1"), "row 3: the quote .* is not in the logs"),
        (
            ("Rent?", "$1,050", "2025-03-20", "", RAISED),
            "row 3: .* first said on 2025-04-02 08:00, after its time",
        ),
        (("Rent?", "$900", "2024-01-01"), "row 3: its time is before the first session"),
        (("Rent?", "$900", "04/03/2025"), "row 3: '04/03/2025' may have its day or its month first"),
        (("Rent?", "$900", "", "bo"), "row 3: the logs have no user 'bo'"),
        (("Rent?", ""), "row 3: it has no answer"),
    ],
)
def test_a_mistake_names_its_row_and_nothing_is_written(row, message):
    with pytest.raises(InputError, match=message):
        make([("Two\nlines?", "2"), row])

    assert not Path("data").exists()


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--questions", "q.csv"], "--questions needs --logs"),
        (["--logs", "chats.jsonl", "--questions", "q.csv", "--tokens", "1M"], "--tokens is for generated"),
        (["--logs", "chats.jsonl", "--background", "chats.jsonl"], "--background is for generated"),
        (["--background", "chats.jsonl", "--cluster", "local"], "not sent to a cluster"),
        (["--background", "chats.jsonl", "--plan-only"], "a plan holds no logs"),
        (["--background", "none.zip"], "no such file"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(run_cli, flags, message):
    logs()

    outcome = run_cli("generate", *flags)

    assert (outcome.code, message in outcome.stderr) == (2, True)
    assert not Path("data").exists()


def test_the_command_warns_of_weak_questions_and_knows_when_they_change(run_cli):
    weak = [("Is it Porto or Faro?", "Porto"), ("Why?", "Because the landlord put it up in the spring")]
    command = ("generate", "--logs", logs(), "--questions", write_csv("q.csv", [HEADER, *weak]))

    first, again = run_cli(*command), run_cli(*command)
    write_csv("q.csv", [HEADER, *ROWS])

    assert "without memory (q.csv, row 2)" in first.stderr
    assert "only a judge can grade a long one fairly (q.csv, row 3)" in first.stderr
    assert again.stdout.startswith("Already complete")
    assert "the content of the questions" in run_cli(*command).stderr


def test_the_sheet_reads_back_unchanged_and_runs_no_formula():
    folder = make([*ROWS, ("=1+1 in the cold?", "-5 degrees")])

    export(folder, "csv", "sheet.csv")

    assert read_csv("sheet.csv")[-1]["question"] == "'=1+1 in the cold?"
    assert cases_of(make(Path("sheet.csv"), out="again")) == cases_of(folder)


def test_validate_finds_a_quote_or_an_answer_that_was_changed():
    sessions = make() / "sessions.jsonl"
    sessions.write_text(sessions.read_text(encoding="utf-8").replace("$900", "$800"), encoding="utf-8")

    assert {finding.check for finding in validate("data").findings} == {"evidence", "reference"}


def test_answers_are_read_as_they_were_meant():
    rows = [
        ("When did I get a vet?", "3/14/2025"),
        ("What do I owe?", "None", "", "", RENT),
        ("My car?", "n/a"),
    ]

    blanks = [case.blanks[0] for case in cases_of(make(rows))]

    assert [(each.value, each.type) for each in blanks] == [
        ("14 March 2025", "date"),
        ("None", "name"),
        ("unknown", "name"),
    ]


def test_a_misspelt_field_is_refused_and_the_users_own_columns_are_not():
    with pytest.raises(InputError, match="entry 1: there is no field 'qoute'; did you mean 'quote'"):
        make(put("q.yaml", "- question: Rent?\n  answer: $900\n  qoute: My rent"))

    assert (
        len(cases_of(make(put("q.csv", "question,answer,kind,note,notes,type\nRent?,$900,easy,a,b,c\n"))))
        == 1
    )


def test_a_word_in_the_question_does_not_make_its_answer_look_stale():
    folder = make([("What was the rent before bills?", "$900", "2025-03-04", "", RENT)])

    assert score(folder, "oracle").summary.systems["oracle"].metrics["delivered"] == 1


def test_a_live_assistant_gets_exact_with_no_model():
    class Assistant:
        def chat(self, user, session, time, messages):
            return "1. $900"

    run = score(make(), Assistant())

    assert [record.metrics["exact"] for record in run.records()] == [1, 0, 0, 0, 0, 0]


def test_a_question_with_no_user_is_not_put_to_the_chats_with_no_id():
    chats = write_csv("a.csv", [("user", "role", "text"), ("ana", "user", RENT), ("", "user", "Hello")])

    with pytest.raises(InputError, match="row 2: the logs have 2 users, so it needs a user"):
        make([("What is my rent?", "$900")], chats)


def test_every_faulty_row_is_named_at_once():
    with pytest.raises(InputError, match=r"row 2: the quote 'one'.*\n.*row 4: the quote 'other'"):
        make([("A?", "x", "", "", "one"), ROWS[0], ("B?", "y", "", "", "other")])


def test_an_export_says_which_questions_have_no_gold_session():
    make()

    losses = export("data", "longmemeval", "out.json").losses

    assert any(loss.endswith("missing_evidence: 1") for loss in losses)


def test_a_bare_number_may_be_answered_with_the_unit_of_its_quote():
    make([("What is my rent?", "1050", "", "", RAISED), ("The cat's weight?", "4", "", "", "weighs 4 kg")])

    [persona] = read_personas("data")
    rent, weight = persona.queries
    assert [grade(rent, each) for each in ("$1,050", "1050", "€1,050", "$900")] == [1, 1, 0, 0]
    assert [grade(weight, each) for each in ("4 kg", "4", "4 pounds")] == [1, 1, 0]
