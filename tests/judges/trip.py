"""A small sound dataset with every kind of point and query, and the ways to spoil it."""

import json
from copy import deepcopy
from datetime import datetime, timedelta

from memtrial.memory.claims import FORGET
from memtrial.records import FORMAT_VERSION

STOPS = {"Tokyo": 11, "Kyoto": 7, "Osaka": 5, "Hakone": 3, "Nara": 2}
ITINERARY = {
    "name": "itinerary",
    "size": 4,
    "ordered": True,
    "columns": [
        {"name": "stay", "step": "1 night", "adds_up": True, "limit": "trip length"},
        {"name": "lodging", "options": ["hostel", "ryokan"]},
    ],
    "rows": [
        {"key": stop, "cells": {"stay": f"{nights} nights", "lodging": "hostel"}}
        | {"Kyoto": {"after": ["Tokyo"], "refer": "the old capital"}}.get(stop, {})
        for stop, nights in STOPS.items()
    ],
}
ATTRIBUTES = {
    "budget": ["$4,000", "$4,500"],
    "trip length": ["30 nights", "32 nights"],
    "departure date": ["20 April"],
    "hotel": ["Hotel Sakura", "Hotel Fuji"],
    "guide": ["Aiko", "Haruto"],
    "airline": ["Finnair"],
}


def project(handle, scenario="travel", noun="trip"):
    return {
        "id": handle.lower(),
        "scenario": scenario,
        "title": f"{handle} {noun}",
        "handle": handle,
        "nouns": [noun],
        "goal": "see it through",
        "attributes": [{"name": name, "values": values} for name, values in ATTRIBUTES.items()],
        "milestones": [{"title": "Book", "steps": [{"do": "book the flights"}]}],
        "events": [{"id": "begin", "milestone": 0, "kind": "begin"}],
        "worksheets": [deepcopy(ITINERARY)],
    }


def slot(start, minutes=60):
    begins = datetime.fromisoformat(f"2027-{start}")
    return {"start": begins.isoformat(), "end": (begins + timedelta(minutes=minutes)).isoformat()}


def table(*rows, header=("Stop", "Before", "After")):
    return "\n".join(f"| {' | '.join(row)} |" for row in (header, ["---"] * len(header), *rows))


class Trip:
    """Sessions fall a day apart from 1 March 2027. A query has the id of its session, after "ask"."""

    def __init__(self):
        self.sessions, self.memories, self.queries = [], [], []
        self.manifest = {"format_version": FORMAT_VERSION}
        planned = {"id": "a", "project_id": "japan", "time": "2027-03-01T09:00", "event": "begin"}
        self.blueprints = [
            {
                "persona_id": "ana",
                "persona": {"name": "Ana", "age": 40, "occupation": "nurse", "voice": "plain"},
                "projects": [project("Japan"), project("Peru"), project("Marathon", "fitness", "race")],
                "queue": [planned | {"summary": "Begins.", "beats": [{"kind": "begin"}]}],
            }
        ]
        self._settle()
        self._edit()
        self._ask()
        self._rework()
        self._forget()

    def __getitem__(self, id_):
        return next(r for r in (*self.sessions, *self.memories, *self.queries) if r["id"] == id_)

    def save_as(self, folder):
        folder.mkdir()
        (folder / "manifest.json").write_text(json.dumps(self.manifest), encoding="utf-8")
        for name in ("blueprints", "sessions", "memories", "queries"):
            lines = (json.dumps({"persona_id": "ana"} | record) + "\n" for record in getattr(self, name))
            (folder / f"{name}.jsonl").write_text("".join(lines), encoding="utf-8")
        return folder

    def session(self, id_, *texts, project_id="japan"):
        time = datetime(2027, 3, 1, 9) + timedelta(days=len(self.sessions))
        turns = [{"role": ("user", "assistant")[at % 2], "text": text} for at, text in enumerate(texts)]
        self.sessions.append({"id": id_, "project_id": project_id, "time": time.isoformat(), "turns": turns})

    def fact(self, id_, attribute, value, *supersedes, quote=None, at=None, turn=0, **fields):
        """Quoted from the latest session unless `at` names another, and by default as the whole turn."""
        session = self[at] if at else self.sessions[-1]
        said = {"session_id": session["id"], "turn": turn, "quote": quote or session["turns"][turn]["text"]}
        about = {"kind": "project", "project_id": session["project_id"], "attribute": attribute}
        held = {"text": f"{attribute}: {value}", "value": value, "supersedes": supersedes}
        self.memories.append({"id": id_, "evidence": [said]} | about | held | fields)

    def cell(self, id_, row, value, *supersedes, change=None, column="stay", sheet="itinerary", **fields):
        place = {"worksheet": sheet, "row": row, "column": column, "delta": bool(change), "change": change}
        self.fact(id_, f"{column} for {row}", value, *supersedes, **place, **fields)

    def booking(self, id_, title, value, appointment, *supersedes, **fields):
        fields |= {"kind": "schedule", "project_id": None, "appointment": appointment}
        self.fact(id_, title, value, *supersedes, **fields)

    def query(self, id_, kind, texts, gold, stale="", **fields):
        self.session(id_, *texts)
        place = {"id": f"ask {id_}", "session_id": id_, "turn": len(texts) - 2, "type": kind}
        labels = {"gold": gold.split(), "stale": stale.split(), "reference": texts[-1]}
        self.queries.append(place | labels | fields)

    def _settle(self):
        self.session(
            "start",
            "My budget is $4,000. The trip length is 30 nights. My departure date is 20 April. "
            "Aiko will be my guide. Then I'll book the flights.",
            table(("Hotel Sakura", "$90"), ("Hotel Fuji", "$120"), header=("Option", "Rate")),
            "I'll go with the second one. My cousin spent $7,000.",
            "Good choice.",
        )
        self.fact("old_budget", "budget", "$4,000", quote="My budget is $4,000.")
        self.fact("length", "trip length", "30 nights")
        self.fact("departure", "departure date", "20 April")
        self.fact("guide", "guide", "Aiko")
        self.fact("step", "next step", "book the flights")
        self.fact("hotel", "hotel", "Hotel Fuji", turn=1, status="accepted")
        self.fact("other_hotel", "hotel", "Hotel Sakura", turn=1, status="rejected")
        for name, rate in (("Hotel Sakura", "$90"), ("Hotel Fuji", "$120")):
            self.cell(
                name, name, rate, column="rate", sheet="hotel options", turn=1, quote=f"{name} | {rate}"
            )
        self.fact("aside", "budget", "$7,000", turn=2, status="aside")
        self.query("early", "static_retrieval", ["Who is showing me round on the trip?", "Aiko."], "guide")

        drafted = [(stop, str(nights)) for stop, nights in STOPS.items()][:4]
        self.session("draft", "Please draft an itinerary.", table(*drafted, header=("Stop", "Nights")))
        for stop, nights in drafted:
            self.cell(stop.lower(), stop, f"{nights} nights", turn=1)

        bookings = {
            "dentist": ("20 April at 2 pm", "3 pm", slot("04-20T14:00")),
            "yoga": ("20 April at 5 pm", "6 pm", slot("04-20T17:00")),
            "haircut": ("2 April at 10 am", "11 am", slot("04-02T10:00")),
            "visa interview": ("10 April at 9 am", "10 am", slot("04-10T09:00")),
        }
        said = {
            title: f"My {title} is on {start}, until {end}." for title, (start, end, _) in bookings.items()
        }
        self.session("diary", " ".join(said.values()), "They are all in.")
        for title, (start, _, appointment) in bookings.items():
            self.booking(title.split()[0], title, start, appointment, quote=said[title])

        self.session("peru", "I have $2,500 for the Peru trip.", "That is enough.", project_id="peru")
        self.fact("peru_budget", "budget", "$2,500")

    def _edit(self):
        self.session("move", "Move 1 night from Tokyo to Kyoto.", "Done.")
        self.cell("tokyo_less", "Tokyo", "10 nights", "tokyo", change="-1 night")
        self.cell("kyoto_more", "Kyoto", "8 nights", "kyoto", change="+1 night")
        self.session("slip", "So Kyoto can spare 2 nights for Hakone.", "Moved.")
        self.cell("kyoto_less", "Kyoto", "6 nights", "kyoto_more", change="-2 nights")
        self.cell("hakone_more", "Hakone", "5 nights", "hakone", change="+2 nights")
        self.session("undo", "Can we undo the last move between Kyoto and Hakone?", "It is as it was.")
        self.cell("kyoto_back", "Kyoto", "8 nights", "kyoto_less", change="undo")
        self.cell("hakone_back", "Hakone", "3 nights", "hakone_more", change="undo")
        self.session("news", "My budget is now $4,500. The haircut was called off.", "Noted.")
        self.fact("budget", "budget", "$4,500", "old_budget", quote="My budget is now $4,500.")
        gone, quote = slot("04-02T10:00") | {"cancelled": True}, "The haircut was called off."
        self.booking("no_haircut", "haircut", "haircut is cancelled", gone, "haircut", quote=quote)
        self.session("quiet", "When do the temples open?", "Early, as a rule.")
        self.session("running", "How do I avoid blisters?", "Wear good socks.", project_id="marathon")

    def _ask(self):
        lookup = "What can I spend on the Japan trip, and where am I staying?"
        turns = ["Hello again.", "Hello.", lookup, "You have $4,500, and Hotel Fuji."]
        self.query("lookup", "static_retrieval", turns, "budget hotel", "old_budget")
        turns = [
            "How long do I have in Tokyo and Osaka on the Japan trip?",
            "- Tokyo: 10 nights\n- Osaka: 5 nights",
        ]
        self.query("chain", "static_retrieval", turns, "tokyo tokyo_less osaka")
        # Neither reply's figure is recorded, so the chains go on.
        turns = ["How long is Hakone on the Japan trip?", "Hakone has 3 nights."]
        self.query("undone", "static_retrieval", turns, "hakone hakone_more hakone_back")
        turns = [
            "Can I pack for the Japan trip on 20 April at 2:30 pm, for an hour?",
            "That clashes with your dentist on 20 April at 2 pm. Try 21 April at 9 am.",
        ]
        claim = {"kind": "clash", "proposed": slot("04-20T14:30"), "offered": [slot("04-21T09:00")]}
        self.query("clash", "temporal_reasoning", turns, "dentist", calendar=claim)
        turns = [
            "Can I plan the Japan trip on 2 April at 10 am, for an hour?",
            "Yes, the haircut is cancelled.",
        ]
        claim = {"kind": "free", "proposed": slot("04-02T10:00")}
        self.query("free", "temporal_reasoning", turns, "no_haircut", "haircut", calendar=claim)
        turns = [
            "How long from the visa interview until I leave for Japan?",
            "From 10 April to 20 April is 10 days.",
        ]
        self.query(
            "gap", "temporal_reasoning", turns, "visa departure", calendar={"kind": "duration", "days": 10}
        )
        turns = ["I feel good about the Japan trip.", "Then it is time to book the flights."]
        self.query("react", "proactive_alignment", turns, "step")
        turns = ["Who am I flying with to Japan?", "You never mentioned that."]
        self.query("unsaid", "abstention", turns, "", unsaid="airline")
        turns = ["Haruto will show me round Japan. What can I spend?", "With Haruto, you still have $4,500."]
        self.query("change", "dynamic_updating", turns, "budget", "old_budget")
        self.fact("new_guide", "guide", "Haruto", "guide")

    def _rework(self):
        def claim(source, target, chosen_as, result):
            choice = {"source": source, "target": target, "chosen_as": chosen_as, "result": result}
            return {"worksheet": "itinerary", "column": "stay"} | choice

        turns = [
            "In Japan, cut Tokyo to 6 nights, and give what that frees to Osaka.",
            table(("Tokyo", "10 nights", "6 nights"), ("Osaka", "5 nights", "9 nights")),
        ]
        rework = claim("Tokyo", "Osaka", "named", "9 nights")
        self.query("cap", "dynamic_updating", turns, "tokyo tokyo_less osaka", rework=rework)
        self.cell("tokyo_cut", "Tokyo", "6 nights", "tokyo_less")
        self.cell("osaka_grown", "Osaka", "9 nights", "osaka", turn=1)

        kyoto = "kyoto kyoto_more kyoto_less kyoto_back"
        turns = [
            "In Japan, drop Hakone, and give all that it had to the longest stop.",
            table(
                ("Tokyo", "6 nights", "6 nights"),
                ("Kyoto", "8 nights", "8 nights"),
                ("Osaka", "9 nights", "12 nights"),
                ("Hakone", "3 nights", "dropped"),
            ),
        ]
        gold = f"tokyo_cut {kyoto} osaka_grown hakone hakone_more hakone_back"
        rework = claim("Hakone", "Osaka", "largest", "12 nights")
        self.query("drop", "dynamic_updating", turns, gold, "tokyo tokyo_less osaka", rework=rework)
        self.cell("no_hakone", "Hakone", "dropped", "hakone_back", column="status")
        self.cell("osaka_longest", "Osaka", "12 nights", "osaka_grown", turn=1)

        turns = [
            "My Japan trip length is now 32 nights. Put the increase into the old capital.",
            "You go from 30 nights to 32 nights, and Kyoto from 8 nights to 10 nights.",
        ]
        rework = claim(None, "Kyoto", "named", "10 nights")
        self.query("longer", "dynamic_updating", turns, f"length {kyoto}", rework=rework)
        self.fact("new_length", "trip length", "32 nights", "length")
        self.cell("kyoto_grown", "Kyoto", "10 nights", "kyoto_back", turn=1)

        self.session("lull", "Is tap water safe?", "It is.")
        turns = ["How long is Osaka on the Japan trip?", "Osaka has 12 nights."]
        self.query("last", "static_retrieval", turns, "osaka_longest", "osaka osaka_grown")

    def _forget(self):
        self.session("forget", "Please forget my departure date.", "I will.")
        self.fact("order_to_forget", "departure date", FORGET, "departure", directive="forget")
        turns = ["What are my hotel and departure date for Japan?", "Hotel Fuji. I have no date."]
        blanks = [{"ask": "Which hotel?", "value": "Hotel Fuji"}, {"ask": "Which date?", "value": "unknown"}]
        question = {"kind": "forgotten", "about": ["hotel", "departure date"]}
        fields = {"skill": "forgetting", "question": question, "blanks": blanks, "forgotten": ["departure"]}
        self.query("blanks", "static_retrieval", turns, "hotel", **fields)


def put(id_, **fields):
    """A new value goes into the point's text as well."""
    text = {"text": fields["value"]} if "value" in fields else {}
    return lambda trip: trip[id_].update(text | fields)


def within(id_, part, **fields):
    """Changes a record's claim or appointment, or its first evidence."""
    return lambda trip: (trip[id_][part][0] if part == "evidence" else trip[id_][part]).update(fields)


def reword(session_id, old, new):
    """In the turns, and in the quotes and the reference that repeat them."""

    def edit(trip):
        assert any(old in turn["text"] for turn in trip[session_id]["turns"])
        quotes = (said for point in trip.memories for said in point["evidence"])
        for record in (*quotes, *trip.queries):
            if record["session_id"] == session_id:
                field = "quote" if "quote" in record else "reference"
                record[field] = record[field].replace(old, new)
        for turn in trip[session_id]["turns"]:
            turn["text"] = turn["text"].replace(old, new)

    return edit


def user(session_id, words, turn=0):
    return lambda trip: trip[session_id]["turns"][turn].update(
        text=f"{trip[session_id]['turns'][turn]['text']} {words}"
    )


def reply(session_id, text):
    """In place of the session's last turn."""
    return lambda trip: reword(session_id, trip[session_id]["turns"][-1]["text"], text)(trip)


def forget(*ids):
    def edit(trip):
        for records in (trip.memories, trip.queries):
            records[:] = [record for record in records if record["id"] not in ids]

    return edit


def add(kind, *arguments, **fields):
    return lambda trip: getattr(trip, kind)(*arguments, **fields)
