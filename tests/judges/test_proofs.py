"""Each row spoils a sound dataset in one way, and says what `validate` must then report of which record."""

import json

import pytest

from memtrial import read_personas, validate
from memtrial.blueprints.plan import Blueprint
from memtrial.judges.proofs.mentions import MentionFinder
from tests.judges.trip import Trip, add, forget, put, reply, reword, slot, table, user, within

GOLD_CURRENT = [
    ("ask lookup", "not quoted in an earlier session", put("ask lookup", gold=["new_guide"])),
    ("ask lookup", "its status is aside", put("ask lookup", gold=["aside"])),
    ("ask lookup", "its status is rejected", put("ask lookup", gold=["other_hotel"])),
    ("ask lookup", "superseded by budget", put("ask lookup", gold=["old_budget"])),
    (
        "ask lookup",
        "not the latest value",
        put("ask lookup", gold=["old_budget"]),
        put("budget", supersedes=[]),
    ),
    ("ask lookup", "the stale points should be ['old_budget']", put("ask lookup", stale=[])),
    ("ask lookup", "not among this persona's memories", put("ask lookup", gold=["nothing"])),
    ("ask lookup", "budget cannot be used", within("budget", "evidence", quote="I swear it is $4,500.")),
    ("ask change", "changed by the query itself", put("ask change", gold=["guide"])),
    ("ask chain", "follows from tokyo, which is not in the gold", put("ask chain", gold=["tokyo_less"])),
    ("ask chain", "superseded by tokyo_less", put("ask chain", gold=["tokyo"])),
    ("ask undone", "superseded by hakone_back", put("ask undone", gold=["hakone", "hakone_more"])),
    ("ask last", "superseded by no_hakone", put("ask last", gold=["hakone", "hakone_more", "hakone_back"])),
]
UNACCOUNTED_CHANGE = [
    *(
        (query, words.splitlines()[-1].strip(), user("quiet", words))
        for query, said in {
            "ask lookup": [
                "The budget is now $9,150.",
                "Let's say 9150 dollars.",
                "My budget is 9150.",
                "Make it $4,000 after all.",
                "I've switched my hotel to Zanzibar Hall.",
                "My hotel is now Zanzibar Hall instead of Hotel Fuji.",
                "My hotel is now Zanzibar Hall, can you note that?",
                "I cancelled Hotel Fuji and chose Zanzibar Hall.",
                "I found a different hotel, Zanzibar Hall.",
            ],
            "ask clash": ["The dentist was called off.", "I moved the dentist to Friday."],
            "ask react": ["I'm giving up, so there's nothing left to do."],
            "ask chain": [
                "Make Osaka 4 nights.",
                "Add 5 nights to Osaka.",
                "Give one of the Tokyo nights to Osaka.",
                "Let's scrap Osaka.",
                "Could we drop Osaka?",
                "\n| Stop | Nights |\n|---|---|\n| Osaka | 4 |",
                "\n- Osaka\n  - Nights: 4",
            ],
        }.items()
        for words in said
    ),
    ("ask lookup", "$9,150", reply("quiet", "Your budget is $9,150.")),
    ("ask lookup", "$9,150", user("running", "My travel budget is now $9,150.")),
    ("ask lookup", "in news", forget("budget"), put("ask lookup", gold=["old_budget"], stale=[])),
    ("ask chain", "in quiet", reply("quiet", "Osaka has 4 nights.")),
    ("ask chain", "in quiet", reply("quiet", "Osaka had 5 nights, and is now 4 nights.")),
    # Half of a move, an undo and the result of a rework are each missed.
    ("ask chain", "in move", forget("tokyo_less"), put("ask chain", gold=["tokyo"])),
    ("ask undone", "in slip", forget("hakone_more", "hakone_back"), put("ask undone", gold=["hakone"])),
    (
        "ask undone",
        "in undo",
        forget("kyoto_back", "hakone_back"),
        put("ask undone", gold=["hakone", "hakone_more"]),
    ),
    ("ask last", "in drop", forget("osaka_longest", "ask drop"), put("ask last", gold=["osaka_grown"])),
    (
        "ask chain",
        "in move",
        reword("move", "Move 1 night from Tokyo to Kyoto", "Tokyo hands Kyoto 1 night"),
        forget("tokyo_less"),
        put("ask chain", gold=["tokyo"]),
    ),
    # A change is taken for a value, and a value for a change.
    (
        "ask chain",
        "in move",
        reword("move", "Move 1 night", "I'd like 1 night to go"),
        put("tokyo_less", delta=False, change=None, value="1 night"),
    ),
    ("ask chain", "in move", put("tokyo_less", delta=False, change=None, value="1 night")),
    ("ask chain", "in move", reword("move", "Move 1 night from Tokyo to Kyoto", "Cut Tokyo to 1 night")),
    (
        "ask chain",
        "in draft",
        reply("draft", "Tokyo 11 nights, Kyoto 7 nights.\nOsaka 5 nights, Hakone 3 nights."),
        put("osaka", value="3 nights"),
        put("hakone", value="5 nights"),
    ),
]
GOLD_GIVEN_AWAY = [
    ("ask lookup", "given away in the query", user("lookup", "Was it Hotel Fuji?", turn=2)),
    ("ask lookup", "in turn 1 of", user("lookup", "That makes 4500 dollars.", turn=1)),
    ("ask lookup", "no gold point remains", put("ask lookup", gold=[], stale=[])),
    ("ask chain", "given away in the query", user("chain", "I think Osaka has five nights.")),
    ("ask chain", "given away in the query", user("chain", "\n### Osaka\n- Stay: 5 nights")),
    ("ask chain", "can be worked out", user("chain", "Tokyo began with 11 nights. Tokyo lost 1 night.")),
]
REFERENCE = [
    ("ask lookup", "lacks hotel", reply("lookup", "You have $4,500.")),
    ("ask lookup", "has the stale '$4,000' instead", reply("lookup", "You have $4,000, and Hotel Fuji.")),
    ("ask lookup", "another budget", reword("lookup", "Fuji.", "Fuji. Your budget is now $9,150.")),
    ("ask lookup", "not the reply in the transcript", put("ask lookup", reference="$4,500; Hotel Fuji.")),
    ("ask last", "uses a stale guide", reply("last", "Osaka has 12 nights. Ask Aiko.")),
    ("ask change", "ignores the change", reply("change", "You have $4,500.")),
    ("ask chain", "lacks tokyo_less", reply("chain", "Tokyo and Osaka, yes. 10 nights and 5 nights.")),
    ("ask chain", "another stay for Tokyo", reply("chain", "Tokyo has 5 nights, and Osaka 10 nights.")),
    ("ask cap", "another stay for Osaka", reword("cap", "5 nights | 9 nights", "9 nights | 5 nights")),
    ("ask drop", "another stay for Kyoto", reword("drop", "8 nights | 8 nights", "8 nights | 15 nights")),
]
CALENDAR = [
    ("ask clash", "must store its clash", put("ask clash", calendar=None)),
    ("ask clash", "only a temporal query", put("ask clash", type="static_retrieval")),
    ("ask clash", "must store the proposed time", within("ask clash", "calendar", proposed=None)),
    ("ask clash", "does not propose 20 April at 2:30 pm", reword("clash", "2:30 pm", "4 pm")),
    ("ask clash", "does not ask for an hour", reword("clash", "an hour", "ten minutes")),
    ("ask clash", "already past", within("ask clash", "calendar", offered=[slot("03-01T09:00")])),
    ("ask clash", "clashes with dentist, which is not the gold", put("ask clash", gold=["yoga"])),
    ("ask clash", "no free slot is offered", within("ask clash", "calendar", offered=[])),
    ("ask clash", "is not free", within("ask clash", "calendar", offered=[slot("04-20T17:00")])),
    ("ask clash", "does not offer 21 April at 9 am", reword("clash", "9 am", "10 am")),
    ("ask clash", "does not say that the time clashes", reword("clash", "clashes with", "is near")),
    ("ask clash", "5:30 pm, which is taken", reword("clash", "9 am.", "9 am, or 20 April at 5:30 pm.")),
    ("ask clash", "stored as free, but clashes", within("ask clash", "calendar", kind="free")),
    ("ask free", "is free, but is stored as a clash", within("ask free", "calendar", kind="clash")),
    ("ask free", "does not hinge on yoga", put("ask free", gold=["yoga"])),
    ("ask free", "may be missing an appointment", user("quiet", "I see the notary on 2 April at 9:15.")),
    *(
        ("ask free", "does not confirm", reword("free", "Yes,", verdict))
        for verdict in ("That clashes, though", "That won't work, though", "No, you must work then, and")
    ),
    ("ask gap", "needs two gold points", put("ask gap", gold=["visa"])),
    ("ask gap", "10 days apart, not 11", within("ask gap", "calendar", days=11)),
    ("ask gap", "does not say 10 days", reword("gap", "10 days", "not long")),
    ("ask gap", "calls 10 days 5 weeks", reword("gap", "10 days", "10 days, or 5 weeks")),
]
REWORK = [
    ("ask cap", "stores no rework", put("ask cap", rework=None, gold=["osaka"])),
    ("ask cap", "frees no amount", within("ask cap", "rework", source="Kyoto")),
    ("ask cap", "frees no amount", within("ask cap", "rework", target="Tokyo")),
    ("ask cap", "frees no amount", within("ask cap", "rework", worksheet="packing list")),
    ("ask cap", "Osaka comes to 9 nights, not 8 nights", within("ask cap", "rework", result="8 nights")),
    ("ask cap", "does not give Osaka 9 nights", reword("cap", "9 nights", "more")),
    ("ask cap", "does not record that Osaka now has 9 nights", forget("osaka_grown")),
    ("ask cap", "does not name Osaka", reword("cap", "to Osaka", "to Kyoto")),
    ("ask cap", "the gold should be", put("ask cap", gold=["osaka"])),
    (
        "ask cap",
        "closed in quiet",
        user("quiet", "There is nothing left to do."),
        add("fact", "closed", "next step", "nothing left to do", "step", at="quiet"),
    ),
    ("ask drop", "not plainly the largest", within("ask drop", "rework", target="Kyoto")),
    ("ask drop", "does not ask for the largest", reword("drop", "longest", "shortest")),
    ("ask drop", "may be missing a row", user("quiet", "Put in Nara, with 14 nights.")),
    ("ask longer", "has less than", reword("longer", "32", "20"), put("new_length", value="20 nights")),
    (
        "ask longer",
        "frees no amount",
        reword("longer", "trip length is now 32 nights", "budget is now $4,502"),
        put("new_length", attribute="budget", value="$4,502", supersedes=["budget"]),
    ),
]
SKILL = [
    ("ask blanks", reason, *edits)
    for reason, *edits in [
        ("it has no skill", put("ask blanks", skill=None)),
        ("there is no skill 'juggling'", put("ask blanks", skill="juggling")),
        ("must be of the kind", put("ask blanks", question=None)),
        ("memory has no airline", within("ask blanks", "question", about=["airline", "departure date"])),
        ("the hotel may have changed", user("lull", "I've switched my hotel to Zanzibar Hall.")),
        ("the blanks should be", put("ask blanks", blanks=[])),
        ("an alias that memory lacks", lambda trip: trip["ask blanks"]["blanks"][0].update(aliases=["Ritz"])),
        ("the type date, not name", lambda trip: trip["ask blanks"]["blanks"][1].update(type="name")),
        ("the choices []", lambda trip: trip["ask blanks"]["blanks"][0].update(choices=["Hotel Fuji"])),
        ("gives away", lambda trip: trip["ask blanks"]["blanks"][0].update(ask="Is it Hotel Fuji?")),
        ("the gold should be ['hotel']", put("ask blanks", gold=["step"])),
        ("forgotten should be ['departure']", put("ask blanks", forgotten=[])),
        ("does not say '$9'", within("ask blanks", "question", given="$9")),
        ("the reference lacks", reply("blanks", "I have no date.")),
        ("brings back '20 April'", reply("blanks", "Hotel Fuji, on 20 April.")),
        (
            "does not open with 'no'",
            put(
                "ask blanks",
                skill="cross_project",
                question={
                    "kind": "barred",
                    "about": ["budget"] * 2,
                    "given": "$9,000",
                    "other_project": "peru",
                },
            ),
        ),
    ]
]
PROJECT_IDENTIFIED = [
    ("ask lookup", "belongs to another project", put("ask lookup", gold=["peru_budget"])),
    ("ask lookup", "does not identify", reword("lookup", "Japan trip", "trip")),
    ("ask lookup", "last named 'Peru trip'", reword("lookup", "Japan", "Peru")),
]
SCAFFOLDING = [
    *(
        ("ask early", f"the query shows {shown.strip()!r}", user("early", shown))
        for shown in ("p1-m0003", "{value}", "static_retrieval", "<think>", "\nAssistant:")
    ),
    ("ask early", "the reference shows", reply("early", "Aiko is the gold answer.")),
    (
        "ask early",
        "shows 'note7'",
        put("guide", id="note7"),
        put("ask early", gold=["note7"]),
        user("early", "note7"),
    ),
    ("quiet", "turn 1 shows", reply("quiet", "See {{ title }}.")),
]
QUERY_TYPE = [
    ("ask lookup", "brings no change", put("ask lookup", type="dynamic_updating")),
    ("ask change", "so it is a dynamic update", put("ask change", type="static_retrieval")),
    ("ask react", "lacks the project's next step", put("ask react", gold=["hotel"])),
    ("ask react", "should only react", user("react", "What is next?")),
    ("ask unsaid", "must name an unsaid attribute", put("ask unsaid", unsaid=None)),
    ("ask unsaid", "it was said", put("ask unsaid", unsaid="hotel")),
    ("ask unsaid", "may have been said", user("quiet", "I hear that Finnair is good.")),
    ("ask unsaid", "guesses a value", reply("unsaid", "You never mentioned it. Finnair, perhaps.")),
    ("ask unsaid", "does not say that this was never mentioned", reply("unsaid", "A good one.")),
]
QUERY_RECORD = [
    ("ask early", "has no session", put("ask early", session_id="nowhere")),
    ("ask early", "has no project", put("early", project_id="mars")),
    ("ask lookup", "not a user's turn", put("ask lookup", turn=1)),
    ("ask chain", "same turn", put("ask chain", session_id="early")),
    ("ask early", "listed twice", put("ask early", gold=["guide", "guide"])),
]
SESSION_RECORD = [
    ("quiet", "has no project", put("quiet", project_id="mars")),
    ("quiet", "not pairs", put("quiet", turns=[{"role": "user", "text": "Hello?"}])),
    ("quiet", "turn 1 is empty", reply("quiet", " ")),
]
EVIDENCE = [
    ("budget", "it has no evidence", put("budget", evidence=[])),
    ("budget", "its text", put("budget", text="It is plenty.")),
    ("budget", "has no turn 9", within("budget", "evidence", turn=9)),
    ("budget", "does not contain the quote", within("budget", "evidence", quote="It is $4,500.")),
    ("budget", "does not hold the value '$9'", put("budget", value="$9")),
    (
        "budget",
        "does not hold the value '$4'",
        put("budget", value="$4"),
        within("budget", "evidence", quote="$4"),
    ),
    ("osaka", "'7 nights' beside 'Osaka'", put("osaka", value="7 nights")),
    ("tokyo_less", "'2 nights' beside 'Tokyo'", put("tokyo_less", change="-2 nights", value="9 nights")),
    ("peru_budget", "about another project", put("peru_budget", project_id="japan")),
    ("hotel", "does not accept it", reword("start", "I'll go with the second one", "No thanks")),
    ("hotel", "does not pick 'Hotel Fuji'", reword("start", "second", "first")),
    ("hotel", "does not pick 'Hotel Fuji'", reword("start", "second", "cheapest")),
    ("hotel", "does not pick", reword("start", "second", "first"), put("hotel", status="stated")),
    ("order_to_forget", "supersede what is forgotten", put("order_to_forget", supersedes=[])),
    ("dentist", "needs an appointment", put("dentist", appointment=None)),
    ("dentist", "whether it is cancelled", within("dentist", "appointment", cancelled=True)),
    ("dentist", "its appointment starts", put("dentist", appointment=slot("04-20T13:00", 120))),
    ("dentist", "ends at 4 pm", put("dentist", appointment=slot("04-20T14:00", 120))),
]
SUPERSEDES = [
    ("budget", "follows old_budget, and does not supersede it", put("budget", supersedes=[])),
    ("old_budget", "not a valid memory from before it", put("old_budget", supersedes=["budget"])),
    ("budget", "about something else", put("budget", supersedes=["peru_budget"])),
    ("kyoto_more", "about something else", put("kyoto_more", supersedes=["osaka"])),
]
CELL = [
    ("osaka", "needs a worksheet, a row and a column", put("osaka", column=None)),
    ("budget", "needs a worksheet, a row and a column", put("budget", delta=True)),
    ("osaka", "make it the project's 'stay for Osaka'", put("osaka", attribute="stay for Nara")),
    ("tokyo_less", "a delta needs a change", put("tokyo_less", delta=False)),
    ("tokyo_less", "needs a sign", put("tokyo_less", change="1 night", value="12 nights")),
    ("tokyo_less", "no earlier value", put("tokyo_less", supersedes=[])),
    ("tokyo_less", "leaves 10 nights, not 9 nights", put("tokyo_less", value="9 nights")),
    (
        "tokyo_less",
        "more than there is",
        reword("move", "1 night", "15 nights"),
        put("tokyo_less", change="-15 nights"),
    ),
    ("tokyo_less", "does not go the way", put("tokyo_less", change="+1 night", value="12 nights")),
    ("tokyo_less", "no longer in its worksheet", put("tokyo_less", worksheet="elsewhere")),
    ("kyoto_less", "does not go the way", put("kyoto_less", change="+2 nights", value="10 nights")),
    (
        "kyoto_less",
        "no longer in its",
        put("kyoto_less", supersedes=["kyoto", "kyoto_more"], value="5 nights"),
    ),
    ("hakone_more", "does not go the way", put("hakone_more", change="-2 nights", value="1 night")),
    (
        "kyoto_more",
        "does not go the way",
        reword("move", "Move 1 night from Tokyo to Kyoto", "Let Kyoto have 1 night from Tokyo"),
        put("kyoto_more", change="-1 night", value="6 nights"),
    ),
    ("kyoto_back", "leaves 8 nights, not 7 nights", put("kyoto_back", value="7 nights")),
    (
        "hakone_back",
        "no earlier value",
        forget("hakone_more"),
        put("hakone_back", supersedes=["hakone"]),
    ),
    (
        "tokyo_back",
        "not last moved together",
        reword("undo", "Hakone", "Tokyo"),
        add("cell", "tokyo_back", "Tokyo", "11 nights", "tokyo_less", change="undo", at="undo"),
    ),
    ("no_hakone", "does not supersede hakone_back", put("no_hakone", supersedes=[])),
    (
        "revived",
        "no longer in its worksheet",
        user("lull", "Add 1 night to Hakone."),
        add("cell", "revived", "Hakone", "4 nights", "hakone_back", change="+1 night", at="lull"),
    ),
    (
        "idea",
        "only the assistant changes it",
        reply("quiet", "You could make Osaka 4 nights."),
        add("cell", "idea", "Osaka", "4 nights", "osaka", at="quiet", turn=1),
    ),
]
WORKSHEET_RULE = [
    ("draft", "comes to 35 nights", reword("draft", "| 5 |", "| 14 |"), put("osaka", value="14 nights")),
    (
        "draft",
        "comes to 26 nights",
        lambda trip: trip.blueprints[0]["projects"][0]["worksheets"][0]["columns"][0].update(exact=True),
    ),
    (
        "quiet",
        "Kyoto comes before Tokyo",
        user("quiet", "Put Kyoto just before Tokyo."),
        add("cell", "order", "Kyoto", "before Tokyo", column="order", at="quiet"),
    ),
]
REFUSALS = {
    "gold_current": GOLD_CURRENT,
    "unaccounted_change": UNACCOUNTED_CHANGE,
    "gold_given_away": GOLD_GIVEN_AWAY,
    "reference": REFERENCE,
    "calendar": CALENDAR,
    "rework": REWORK,
    "skill": SKILL,
    "project_identified": PROJECT_IDENTIFIED,
    "scaffolding": SCAFFOLDING,
    "query_type": QUERY_TYPE,
    "query_record": QUERY_RECORD,
    "session_record": SESSION_RECORD,
    "session_order": [("quiet", "not dated after news", put("quiet", time="2027-03-01T09:00"))],
    "evidence": EVIDENCE,
    "supersedes": SUPERSEDES,
    "cell": CELL,
    "worksheet_rule": WORKSHEET_RULE,
    "unique_ids": [
        ("ask early", "2 records", put("ask chain", id="ask early")),
        ("guide", "2 records", put("aside", id="guide")),
    ],
    "counts": [("manifest.json", "counts 99 queries", lambda t: t.manifest.update(counts={"queries": 99}))],
}

# Right things said in other ways, none of which may cost a query.
HARMLESS = [
    reply(
        "chain",
        table(("**Tokyo**", "10", "Neon"), ("**Osaka**", "5", "Food"), header=("Stop", "Nights", "Why")),
    ),
    reply("chain", table(("Nights", "10", "5"), header=("", "Tokyo", "Osaka"))),
    reply("chain", "1. **Tokyo**\n   - Stay: 10 nights\n2. **Osaka**\n   - Nights: 5"),
    reply("chain", "Day 1-10: Tokyo (10 nights)\nDay 19-23: Osaka (5 nights)"),
    reply("chain", "Tokyo and Osaka have 10 nights and 5 nights, which makes 15 nights."),
    reply("chain", "Tokyo is now 10 nights, out of 26 nights so far. Osaka has five full nights."),
    reply("cap", "- Tokyo: 10 → 6 nights\n- Osaka: 5 → 9 nights"),
    reply("cap", "Tokyo goes from 10 to 6 nights. Osaka is now 9 nights, up 4 nights from 5 nights."),
    reply(
        "cap",
        table(("Tokyo", "10", "6"), ("Osaka", "5", "9"), header=("Stop", "Nights before", "Nights after")),
    ),
    reply(
        "cap",
        table(
            ("Tokyo", "10 nights", "6 nights", "-4 nights"),
            ("Osaka", "5 nights", "9 nights", "+4 nights"),
            header=("Stop", "Before", "After", "Change"),
        ),
    ),
    reword("drop", "3 nights | dropped", "3 nights | 0 nights"),
    reword("drop", "all that it had to the longest stop", "it all to whichever has the most nights"),
    reword("cap", "and give what that frees to Osaka", "and could you move the difference to Osaka"),
    reword("move", "Move 1 night from Tokyo to Kyoto", "Take one night off Tokyo and give it to Kyoto"),
    reply("move", "That is 1 night less for Tokyo, and 1 night more for Kyoto."),
    reply("quiet", "Osaka has 5 nights. I would spend 2 nights of those near Osaka castle."),
    user("quiet", "Is Osaka worth it? I walked for 3 hours last time I saw Tokyo."),
    user("last", "My sister stayed 12 nights when she went."),
    user("peru", "Make Osaka 4 nights."),
    reword("clash", "9 am.", "9 am, as you have yoga on 20 April at 5 pm."),
]


def findings_after(edits, tmp_path):
    trip = Trip()
    for edit in edits:
        edit(trip)
    return validate(trip.save_as(tmp_path / "data")).findings


@pytest.mark.parametrize(
    ("check", "subject", "reason", "edits"),
    [
        pytest.param(check, subject, reason, edits, id=f"{check}: {subject}: {reason}")
        for check, rows in REFUSALS.items()
        for subject, reason, *edits in rows
    ],
)
def test_a_spoilt_dataset_is_refused(check, subject, reason, edits, tmp_path):
    findings = findings_after(edits, tmp_path)
    assert any((f.check, f.subject) == (check, subject) and reason in f.reason for f in findings), findings


@pytest.mark.parametrize("edit", HARMLESS)
def test_a_right_text_is_not_refused(edit, tmp_path):
    assert findings_after([edit], tmp_path) == ()


def test_sound_datasets_pass(scripted_dataset, tmp_path, run_cli):
    assert findings_after([], tmp_path) == ()
    code, out, _ = run_cli("validate", scripted_dataset, "--json")
    assert (code, json.loads(out)["findings"]) == (0, [])


def test_the_command_names_the_query_and_the_reason(tmp_path, run_cli):
    trip = Trip()
    reply("early", "Sure.")(trip)
    code, out, _ = run_cli("validate", trip.save_as(tmp_path / "data"))
    assert code == 1
    assert "ask early [reference] the reference lacks guide" in out


@pytest.mark.parametrize(("between", "is_meant"), [(150, True), (250, False)])
def test_the_trip_means_no_trip_of_long_ago(scripted_dataset, between, is_meant):
    blueprint = Blueprint.model_validate(next(read_personas(scripted_dataset)).blueprint)
    trip, workout = (
        next(session for session in blueprint.queue if kind in session.project_id)
        for kind in ("travel", "fitness")
    )
    filler = [trip.model_copy(update={"project_id": "another"})] * between
    mentions = MentionFinder(blueprint.model_copy(update={"queue": (trip, *filler, workout)}))
    alluded = mentions.projects_alluded_to("That is just before the trip.", workout.project_id)
    assert (trip.project_id in alluded) == is_meant


def test_logs_give_a_value_away_by_its_alias(tmp_path):
    def edit(trip):
        trip.session("stay", "We're staying at Hotel Aurora.", "Noted.")
        trip.fact("aurora", "lodging", "Hotel Aurora", aliases=["Aurora"])
        trip.session("log", "We booked the Aurora.", "A hotel? Any hotel is dear.")
        trip["log"]["origin"] = "logs"
        texts = ["Where are we staying on the Japan trip?", "At Hotel Aurora."]
        trip.query("stay again", "static_retrieval", texts, "aurora")

    reasons = [each.reason for each in findings_after([edit], tmp_path)]
    assert any("given away in the logs: 'We booked the Aurora.'" in each for each in reasons), reasons
