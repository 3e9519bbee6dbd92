import json
import zipfile
from datetime import datetime
from pathlib import Path

import pytest

from memtrial import InputError
from memtrial.logs.reading import open_logs
from tests.support.chats import (
    CHATS,
    chatgpt,
    claude,
    messages,
    node,
    openai,
    write_csv,
    write_json,
    write_lines,
)
from tests.support.files import put

UNSORTED = [CHATS[at] for at in (2, 0, 3, 1)]
RIGHT = [(start, texts) for _, start, texts in CHATS]
NOON = datetime(2025, 3, 3, 12)


def read(path, columns=None):
    """Each user's sessions, and what was left out."""
    with open_logs(path, columns) as logs:
        sessions = {
            person.id: [
                (each.time, [turn.text for turn in each.turns]) for each in logs.sessions(person, "p")
            ]
            for person in logs.people
        }
        return sessions, dict(logs.left_out)


def sessions_in(path, columns=None):
    [sessions] = read(path, columns)[0].values()
    return sessions


def zipped(name, files):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in files.items():
            archive.writestr(member, content if isinstance(content, bytes) else json.dumps(content))
    return Path(name)


def rows(stamp=datetime.isoformat):
    return [(chat[0], role, text, stamp(time)) for chat in UNSORTED for role, text, time in messages(chat)]


def table(stamp=datetime.isoformat, header=("Conversation ID", "Role", "Content", "createdAt"), **dialect):
    return write_csv("traces.csv", [header, *rows(stamp)], **dialect)


def export_in_parts():
    parts = {f"x/conversations-00{n}.json": [chatgpt(chat)] for n, chat in enumerate(UNSORTED)}
    others = {"x/user.json": {"id": "u"}, "x/shared_conversations.json": [{"id": 1}], "x/chat.html": b"<p>"}
    return zipped("export.zip", parts | others | {"__MACOSX/x/._conversations-000.json": b"\0\5"})


FORMS = {
    "ChatGPT": lambda: write_json("conversations.json", list(map(chatgpt, UNSORTED))),
    "Claude": lambda: write_json("conversations.json", list(map(claude, UNSORTED))),
    "a folder": lambda: write_json("export/conversations.json", list(map(claude, UNSORTED))).parent,
    "a zip in parts": export_in_parts,
    "a zip in a zip": lambda: zipped("all.zip", {"conversations-000.zip": export_in_parts().read_bytes()}),
    "messages": lambda: write_lines("chats.jsonl", map(openai, UNSORTED)),
    "a line a message": lambda: write_lines(
        "chats.jsonl", (dict(zip(("thread_id", "role", "text", "ts"), row, strict=True)) for row in rows())
    ),
    "CSV": table,
    "CSV, newest first": lambda: write_csv("a.csv", [("chat", "sender", "body", "time"), *reversed(rows())]),
    "roles as people type them": lambda: put("a.csv", table().read_text().replace(",user,", ",User:,")),
    "semicolons": lambda: table(delimiter=";"),
    "day first": lambda: table(lambda time: f"{time:%d/%m/%Y %H:%M}"),
    "month first": lambda: table(lambda time: f"{time:%m/%d/%y %I:%M %p}"),
    "a month's name": lambda: table(lambda time: f"{time:%a, %d %b %Y %H:%M:%S} GMT"),
    "another zone": lambda: table(lambda time: f"{time.replace(hour=time.hour + 2).isoformat()}+02:00"),
    "milliseconds": lambda: table(lambda time: int((time - datetime(1970, 1, 1)).total_seconds() * 1000)),
    "a spreadsheet's days": lambda: table(
        lambda time: (time - datetime(1899, 12, 30)).total_seconds() / 86400
    ),
    "date and time apart": lambda: write_csv(
        "a.csv",
        [("chat", "role", "text", "date", "time"), *((*row[:3], *row[3].split("T")) for row in rows())],
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_the_same_chats_gives_the_same_sessions(form):
    assert sessions_in(FORMS[form]()) == RIGHT


def test_of_chatgpts_tree_only_what_the_user_saw_is_kept():
    picture = {"content_type": "image_asset_pointer", "asset_pointer": "sediment://file_1"}
    spoken = {"content_type": "audio_transcription", "text": "It is on the left."}
    cited = 'Try \ue200entity\ue202["city","Porto",0]\ue201 \ue200cite\ue202turn0search1\ue201.'
    path = [
        ("system", "", {"metadata": {"is_visually_hidden_from_conversation": True}}),
        ("user", {"content_type": "user_editable_context", "user_profile": "I am Ana."}, {}),
        ("user", "A hidden note", {"metadata": {"is_visually_hidden_from_conversation": True}}),
        ("user", {"content_type": "multimodal_text", "parts": [picture, "Where is this?"]}, {}),
        ("user", {"content_type": "multimodal_text", "parts": [spoken]}, {}),
        ("assistant", {"content_type": "thoughts", "thoughts": [{"content": "Hm."}]}, {}),
        ("assistant", "Ana likes ports.", {"recipient": "bio"}),
        ("tool", "Model set context updated.", {}),
        ("assistant", cited, {}),
    ]
    mapping = node("retried", "4", "assistant", "An answer that was thrown away", datetime(2025, 3, 9))
    for number, (role, content, fields) in enumerate(path):
        mapping |= node(str(number), str(number - 1), role, content, **fields)
    export = [{"mapping": mapping, "current_node": "8", "create_time": 1741003200.0}]

    assert read(write_json("conversations.json", export)) == (
        {"": [(NOON, ["Where is this?\n\nIt is on the left.", "Try Porto."])]},
        {
            "messages on abandoned branches": 1,
            "system messages": 1,
            "hidden messages": 2,
            "images, audio and files": 1,
            "passages of thinking": 1,
            "tool calls and results": 2,
        },
    )


def test_of_claudes_blocks_and_branches_only_the_last_words_are_kept():
    chat = claude(("c", NOON, ["Where?", "In Faro.", "Sure?", "Let me look."]))
    first, retried, _, last = chat["chat_messages"]
    retried["parent_message_uuid"] = last["parent_message_uuid"] = first["uuid"]
    first["attachments"] = first["files"] = [{"file_name": "map.pdf"}]
    last["text"] = "Hm. This block is not supported on your current device yet."
    last["content"] += [{"type": "thinking"}, {"type": "tool_use"}, {"type": "text", "text": "In Porto."}]
    chat["chat_messages"] = [first, retried, last]

    sessions, left_out = read(write_json("conversations.json", [chat]))

    assert sessions == {"ana": [(NOON, ["Where?", "Let me look.\n\nIn Porto."])]}
    assert left_out["messages on abandoned branches"] == left_out["images, audio and files"] == 1


def test_messages_come_in_parts_and_with_tool_calls():
    said = [
        {"role": "developer", "content": "Be brief."},
        {"role": "user", "content": [{"type": "input_text", "text": "Look."}, {"type": "image_url"}]},
        {"role": "assistant", "content": None, "tool_calls": [{"id": "1"}]},
        {"role": "tool", "content": "42"},
        {"role": "narrator", "content": "Later."},
        {"role": "assistant", "content": "A cat."},
    ]
    record = {"messages": said, "metadata": {"user_id": 7, "timestamp": NOON.isoformat()}}

    sessions, left_out = read(write_lines("a.jsonl", [record]))

    assert sessions == {"7": [(NOON, ["Look.", "A cat."])]}
    assert left_out["tool calls and results"] == 2
    assert left_out["messages with the unknown role 'narrator'"] == 1


def test_a_conversation_that_spans_weeks_is_split_and_others_come_between():
    long = chatgpt(("long", NOON, ["One", "1", "Three", "3"]))
    for id_ in ("n2", "n3"):
        long["mapping"][id_]["message"]["create_time"] += 21 * 86400
    export = [long, chatgpt(("short", datetime(2025, 3, 10), ["Two", "2"]))]

    assert [texts[0] for _, texts in sessions_in(write_json("a.json", export))] == ["One", "Two", "Three"]


def test_a_user_id_separates_people():
    sessions, _ = read(write_lines("a.jsonl", [openai(CHATS[1], "bo"), openai(CHATS[0]), openai(CHATS[2])]))

    assert sessions == {"ana": [RIGHT[0], RIGHT[2]], "bo": [RIGHT[1]]}


def test_a_log_of_requests_gives_each_message_once():
    id_, start, texts = CHATS[0]
    requests = [openai((id_, start, texts[:length])) | {"id": f"r{length}"} for length in (1, 3, 4)]

    assert read(write_lines("a.jsonl", requests)) == (
        {"ana": RIGHT[:1]},
        {"messages that an earlier record had": 4},
    )


def test_exports_that_overlap_give_each_message_once_and_each_account_is_a_user():
    for folder, user, chats in (("march", "ana", CHATS[:2]), ("may", "ana", CHATS), ("his", "bo", CHATS[:1])):
        write_json(f"all/{folder}/conversations.json", list(map(chatgpt, chats)))
        write_json(f"all/{folder}/user.json", {"id": user})

    assert read("all")[0] == {"ana": RIGHT, "bo": RIGHT[:1]}


def test_the_same_words_on_another_day_are_kept():
    chats = [("a", datetime(2025, 3, day), ["Log my run.", "Done."]) for day in (3, 4)]

    assert len(sessions_in(write_lines("a.jsonl", map(openai, chats)))) == 2


def test_chats_with_no_time_keep_the_files_order():
    found = sessions_in(write_lines("a.jsonl", ({"messages": openai(each)["messages"]} for each in UNSORTED)))

    assert [texts for _, texts in found] == [texts for _, _, texts in UNSORTED]
    assert len({time.date() for time, _ in found}) == 4


def test_columns_roles_and_the_order_of_dates_can_be_named():
    path = put("a.csv", "Nr,Wer,Was,Wann\n1,Kunde,Hallo,03/04/2025\n1,Helfer,Ja?,03/04/2025\n")
    named = "role=Wer, text=Was,time=wann,conversation=nr,user_role=Kunde,assistant_role=Helfer"

    with pytest.raises(InputError, match=r"row 2: '03/04/2025' may have its day or .* dates=dmy"):
        read(path, named)
    assert sessions_in(path, f"{named},dates=dmy") == [(datetime(2025, 4, 3), ["Hallo", "Ja?"])]


def test_half_an_emoji_does_not_stop_an_export():
    export = [chatgpt(("a", NOON, ["Nice \udc4d", "Nice \ud83d"]))]

    [(_, texts)] = sessions_in(write_json("conversations.json", export))

    assert [text[:4] for text in texts] == ["Nice", "Nice"]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.csv", "who,what\nuser,Hi\n", "no header row has the columns role and text; name them"),
        ("a.csv", "", "The file is empty"),
        ("a.csv", 'role,text\nuser,Hi\nuser,"Oh\nuser,Hi\n', "row 3: a quotation mark is never closed"),
        ("a.csv", "role,text\nuser,It is $1,200\n", "row 2: it has more cells than the header"),
        ("a.csv", "role,text,time\nuser,Hi,Monday\n", "row 2: 'Monday' is not a time"),
        ("a.csv", "role,text\nKunde,Hi\n", "unknown role 'kunde'.*user_role=NAME"),
        ("a.jsonl", '{"messages": []}\n{"messages": "Hi"}\n', "line 2: messages should be a list"),
        ("a.jsonl", '{"messages": []}\n{"messages": [\n', "line 2: not valid JSON"),
        ("a.json", '[{"title": "Hi"}]', "item 1: not a chat"),
        ("a.json", '[{"mapping": {"a": {"parent": "a"}}, "current_node": "a"}]', "its own ancestor"),
        ("a.json", "// My chats\n[]", "line 1: not valid JSON"),
        ("a.zip", "PK", "the zip file cannot be read"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_place(name, text, message):
    with pytest.raises(InputError, match=message):
        read(put(name, text))


def test_stats_describes_logs_beside_our_own_data(run_cli):
    path = export_in_parts()

    figures = json.loads(run_cli("stats", path, "--json").stdout)
    page = run_cli("stats", put("a.csv", "role,text\nsystem,Be brief.\nuser,Hi\n")).stdout

    assert (figures["formats"], figures["personas"], figures["sessions"], figures["turns"]) == (
        ["ChatGPT"],
        1,
        4,
        10,
    )
    assert figures["history_days"]["median"] == 48
    assert figures["ours"]["sessions"] == 40
    assert "Ours, scripted" in page
    assert "Left out: system messages (1)." in page


def test_a_table_of_only_roles_and_texts_is_not_one_endless_session():
    found = sessions_in(put("a.csv", "role,text\n" + "user,Hi\nassistant,Yes?\n" * 600))

    assert [len(texts) for _, texts in found] == [1000, 200]


def test_score_says_what_to_do_with_logs(run_cli):
    assert "use generate --logs" in run_cli("score", table(), "--system", "recent").stderr


def talk(*listed):
    """Each user's turns, and what was left out."""
    sessions, left_out = read(write_csv("a.csv", [("time", "user", "conversation", "role", "text"), *listed]))
    return {user: [text for _, texts in own for text in texts] for user, own in sessions.items()}, left_out


@pytest.mark.parametrize("time", ["2025-03-03 10:00", ""])
@pytest.mark.parametrize(("one", "other"), ["12", ("", "")])
@pytest.mark.parametrize("bot", ["", "helpbot"])
def test_a_reply_without_its_users_id_stays_in_their_conversation(bot, one, other, time):
    assert talk(
        (time, "ana", one, "user", "q1"),
        (time, bot, one, "assistant", "a1"),
        (time, "bo", other, "user", "q2"),
        (time, bot, other, "assistant", "a2"),
    ) == ({"ana": ["q1", "a1"], "bo": ["q2", "a2"]}, {})


def test_an_id_on_a_conversations_first_message_is_enough():
    said = [("", "assistant", "hello"), ("ana", "user", "q1"), ("", "assistant", "a1"), ("", "user", "q2")]

    users, _ = talk(
        *((NOON, user, "1", role, text) for user, role, text in said), (NOON, "", "2", "user", "q3")
    )

    assert users == {"ana": ["hello", "q1", "a1", "q2"], "(no id)": ["q3"]}


def test_a_reply_goes_to_nobody_if_it_may_be_anothers():
    asked = [(NOON, "ana", "", "user", "q1"), (NOON, "bo", "", "user", "q2")]

    assert talk(*asked, *[(NOON, "", "", "assistant", "a")] * 2) == (
        {"ana": ["q1"], "bo": ["q2"]},
        {"replies that may be to any of several users": 2},
    )
    assert talk(asked[0], (NOON, "cy", "", "assistant", "ad"), (NOON, "ana", "", "assistant", "a1")) == (
        {"ana": ["q1", "a1"]},
        {"messages to a user who says nothing": 1},
    )


@pytest.mark.parametrize("order", [(0, 1, 2, 3), (3, 2, 1, 0), (2, 3, 0, 1)])
def test_a_reply_in_the_same_minute_follows_its_message_whichever_way_a_table_runs(order):
    listed = [
        (f"2025-03-03 10:0{n // 2}", "ana", "1", ("user", "assistant")[n % 2], str(n)) for n in range(4)
    ]

    assert talk(*(listed[n] for n in order))[0] == {"ana": ["0", "1", "2", "3"]}
