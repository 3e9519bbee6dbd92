"""What the user says must keep every label true, whatever the assistant replies."""

from datetime import datetime
from pathlib import Path

import pytest

from memtrial import GenerationSettings, Memory, Session, Turn, generate, open_benchmark, read_personas, score
from memtrial.judges.blanks import is_right
from memtrial.records import Blank, Evidence, Timeline
from memtrial.systems.chat.follow_up import follow_up, read_follow_up
from memtrial.systems.chat.script import script
from memtrial.text.values import holds
from tests.support.scoring import write_longmemeval

ROOT = Path(__file__).parents[3]
STORED = [ROOT / "examples/model-written", *sorted(ROOT.glob("tests/formats/*/dataset"))]


class Contrary:
    """Its replies are of no help, so all that it knows is what the user said."""

    def __init__(self):
        self.requests = []

    def chat(self, user, session, time, messages):
        self.requests.append((user, session, time, messages))
        return f"Reply {len(self.requests)}: make it $1."


def assert_labels_hold(folder):
    assistant = Contrary()
    records = list(score(folder, assistant).records())
    assert [each.user for record in records for each in record.exchanges] == [
        messages[-1]["content"] for *_, messages in assistant.requests
    ]
    for persona in read_personas(folder):
        sent = [
            each
            for record in records
            if record.timeline_id == persona.persona_id
            for each in record.exchanges
        ]
        own = [
            (s.id, at, turn.text)
            for s in persona.sessions
            for at, turn in enumerate(s.turns)
            if turn.role == "user"
        ]
        spoken = [each for each in sent if each.kind in ("turn", "query")]
        assert [(each.session_id, each.turn) for each in spoken] == [turn[:2] for turn in own]
        assert all(each.user.endswith(text) for each, (*_, text) in zip(spoken, own, strict=True))
        places = {(each.session_id, each.turn): at for at, each in enumerate(sent) if each.kind == "query"}
        for query in persona.queries:
            at = places[query.session_id, query.turn]
            for point in map(persona.memories_by_id.get, (*query.gold, *query.stale, *query.forgotten)):
                first = point.evidence[0]
                assert any(first.quote in e.user and e.session_id == first.session_id for e in sent[:at]), (
                    point
                )
            assert sent[at].user == persona.sessions_by_id[query.session_id].turns[query.turn].text
            # Nothing that memtrial adds in the query's session, before it is graded, gives a blank away.
            recorded = persona.sessions_by_id[query.session_id].turns[: query.turn + 1]
            before = "\n".join(each.user for each in sent[:at] if each.session_id == query.session_id)
            for blank in query.blanks:
                assert sent[at + 1].kind == "follow_up" and blank.ask in sent[at + 1].user
                if blank.type != "yes_no" and blank.value != "unknown" and holds(before, blank.value):
                    assert any(holds(turn.text, blank.value) for turn in recorded), query.id


@pytest.mark.parametrize("folder", STORED, ids=lambda folder: folder.parent.name)
def test_each_querys_evidence_is_sent_before_it(folder):
    assert_labels_hold(folder)


@pytest.mark.slow
@pytest.mark.parametrize("style", ["full", "short"])
def test_so_it_is_for_every_scenario(tmp_path, style):
    settings = GenerationSettings(model="scripted", projects="all", personas=2, sessions=150, style=style)
    assert_labels_hold(generate(tmp_path / "data", settings).folder)


def test_a_request_holds_its_own_session_and_the_assistants_own_replies():
    assistant = Contrary()
    score(STORED[0], assistant)
    [persona] = read_personas(STORED[0])
    threads = {}
    for number, (_, session, time, messages) in enumerate(assistant.requests, 1):
        earlier = threads.setdefault((session, time), [])
        assert messages[:-1] == earlier
        earlier += [messages[-1], {"role": "assistant", "content": f"Reply {number}: make it $1."}]
    assert [time for _, time in threads] == [session.time.isoformat() for session in persona.sessions]
    assert len({user for user, *_ in assistant.requests}) == 1


TABLE = "| Hotel | Rate |\n|---|---|\n| Aurora | $90 |\n| Juniper | $70 |"


def said_after(reply, answer, *points):
    """Each point is a status, a value and a quote of the reply, and perhaps the session that first had it."""
    texts = ("Where should I stay?", reply, answer)
    turns = tuple(Turn(role=("user", "assistant")[at % 2], text=text) for at, text in enumerate(texts))
    session = Session(id="s", persona_id="p", project_id="t", time=datetime(2026, 1, 1), turns=turns)
    memories = tuple(
        Memory(
            id=value,
            persona_id="p",
            kind="project",
            attribute="hotel",
            text=quote,
            value=value,
            status=status,
            evidence=tuple(Evidence(session_id=each, turn=1, quote=quote) for each in (*earlier, "s")),
        )
        for status, value, quote, *earlier in points
    )
    timeline = Timeline(id="p", source="memtrial", sessions=(session,), cases=(), memories=memories)
    return [line.text for line in script(timeline, follow_ups=True)[0].lines[1:]]


def test_a_draft_is_brought_as_its_table_alone():
    reply = f"Within your $500:\n\n{TABLE}\n\nBook early."
    assert said_after(reply, "Is it warm?", ("stated", "$70", "| Juniper | $70 |")) == [
        f"Let's go with this version:\n\n{TABLE}",
        "Is it warm?",
    ]


def test_options_come_in_order_and_in_one_message_with_the_choice():
    points = ("accepted", "Juniper", "Or try Juniper."), ("rejected", "Aurora", "Aurora is central.")
    [text] = said_after("Aurora is central. Or try Juniper. Book early.", "The second one.", *points)
    assert text.endswith("Aurora is central.\n\nOr try Juniper.\n\nThe second one.")


def test_a_turn_that_answers_a_recorded_reply_comes_with_that_passage():
    reply = "Book early.\n\nAllow three hours for the garden."
    [text] = said_after(reply, "Three hours may suit me.")
    assert (
        text.endswith("> Allow three hours for the garden.\n\nThree hours may suit me.")
        and "early" not in text
    )
    assert said_after(reply, "Is it warm there?") == ["Is it warm there?"]


def test_no_passage_reminds_the_assistant_of_an_earlier_session():
    reply = "Allow three hours, and stay at Juniper."
    recalled = "stated", "Juniper", "stay at Juniper", "earlier"
    assert said_after(reply, "Three hours may suit me.", recalled) == ["Three hours may suit me."]


def test_a_public_history_is_handed_over_a_session_at_a_time(tmp_path):
    path = write_longmemeval(tmp_path / "long.json", [("q", "multi-session", "the seventh")])
    [timeline] = open_benchmark(path).timelines()
    (race,), (hello,), (query,) = (thread.lines for thread in script(timeline, follow_ups=True))
    assert "08 May 2023" in race.text and "user: The race was on 7 May." in race.text
    assert "Hello." in hello.text and "race" not in hello.text
    assert query.text.startswith("When was the race?") and "seventh" not in query.text


BLANKS = (Blank(ask="What is the budget?", value="$400"), Blank(ask="How long is it?", value="1.5 hours"))


def test_the_follow_up_has_each_question_word_for_word_and_no_value():
    text = follow_up(BLANKS)
    assert text.endswith("\n1. What is the budget?\n2. How long is it?") and "400" not in text


@pytest.mark.parametrize(
    "reply",
    [
        "1. $400\n2. 1.5 hours",
        "Sure:\r\n\r\n2) 1.5 hours\r\n1) $400.\r\n\r\nAnything else?",
        "**1.** $400\n**2.** **1.5 hours**",
        "```\n1: $400\n2: 1.5 hours\n```",
        "- 1. $400\n- (2) 1.5 hours",
        "1. What is the budget? $400\n2. **How long is it?** — 1.5 hours",
        "1. **What is the budget?**\n   - $400\n\n2. How long is it?\n   1.5 hours",
        "1. **Answer:** $400\n2. **Answer**: 1.5 hours",
        "1. **Your current budget:** $400\n2. How long? 1.5 hours",
        "1. **Budget** – $400\n2. How long is it?\n   **Answer:** 1.5 hours",
        "Q1: $400\nAnswer 2: 1.5 hours",
        "1 – $400\n**2** - 1.5 hours",
        "### 1\n$400\n### 2\n1.5 hours",
        "| # | Answer |\n|---|---|\n| 1 | $400 |\n| 2 | How long is it? | 1.5 hours |",
        "1\\. \\$400\n2\\. 1.5 hours",
        "1) $400, 2) 1.5 hours",
        "- $400\n- 1.5 hours",
    ],
)
def test_numbered_lines_are_read_as_assistants_write_them(reply):
    assert all(map(is_right, BLANKS, read_follow_up(reply, BLANKS)))


@pytest.mark.parametrize(
    "reply",
    [
        "1. $400\n1. $500\n2. 1.5 hours",
        "1.\n2. 1.5 hours",
        "$400 and 1.5 hours",
        follow_up(BLANKS),
        "1. Budget of $500: $400",
        "1. Budget: $500 – $400",
        "| 1 | $500 | $400 |",
        "$400\n$500\n1.5 hours",
    ],
)
def test_a_hedge_a_gap_or_an_echo_is_wrong(reply):
    assert not is_right(BLANKS[0], read_follow_up(reply, BLANKS)[0])


def test_a_line_is_split_only_where_it_has_every_number():
    assert read_follow_up("1. May 2. 2. no", BLANKS) == ["May 2.", "no"]
    assert read_follow_up("1. " + "2. a 3. b 4. c " * 300, BLANKS * 3)[1:] == [""] * 5


@pytest.mark.parametrize(
    "value", ["1.5 hours", "1", "1:30 pm", "1-2 hours", "-5", "Yes: no", "Dr Lee: unknown"]
)
def test_a_value_is_read_whole_with_its_number_or_alone(value):
    blanks = [Blank(ask="Is it free: yes or no?", value=value)]
    assert read_follow_up(value, blanks) == read_follow_up(f"1. {value}", blanks) == [value]
