"""Plays every generation role for `ModelServer`, from nothing but the prompt and the schema it is sent.

Equal prompts get equal replies. It speaks in a few fixed sentence forms, which its extraction reads back.
"""

import json
import re
import zlib
from random import Random

from memtrial.blueprints.scenarios.library import list_scenarios

FILLER = [
    "It has been on my mind a fair bit lately.",
    "There is plenty to weigh up here, as ever.",
    "Small steady efforts tend to add up.",
]
SPEECH = [
    (r'mentions their "(.+)"', r"About my \1."),
    (r'says that their "(.+)" has changed to "(.+?)".*', r"My \1 has changed to \2."),
    (r"asks for help with this new project, whose goal is: (.+)", r"My goal is \1."),
    (r'says that their "(.+)" is cancelled', r"Diary: \1 is cancelled."),
    (r'says that their "(.+)" is "(.+)"', r"My \1 is \2."),
    (r'says that their "(.+)" (is|has moved to) .*?"(.+)"', r"Diary: \1 \2 set for \3."),
    (r'says that their next step is to "(.+)"', r"My next step is \1."),
    (r'turns down the suggestion, and says that their (.+) will be "(.+)"', r"No thanks. My \1 is \2."),
    (r"remarks in passing that a friend's (.+) is \"(.+)\".*", r"A friend's \1 is \2."),
    (r"asks the assistant to suggest one (.+), to keep.*", r"Which \1 do you suggest?"),
    (r"clearly agrees to the suggested (.+), and.*", r"Agreed, for the \1."),
    (r"says that they have finished this: (.+)", r"I did \1."),
    (r"says that the project is over.*", r"My next step is nothing left to do."),
    (r"only says, in one short sentence.*", r"This looks great."),
    (r"asks (?:this of the assistant|for advice).*?: (.+)", r"\1"),
    (r"says that (it depends on .+), without.*", r"Well, \1."),
    (r"adds that (.+)", r"Before that \1."),
    (r"asks (.+)", r"I wonder \1?"),
]


def stage_of(call):
    """Which agent a call is for."""
    fields = set((call.schema or {}).get("properties", ()))
    for field, stage in (
        ("facts", "extraction"),
        ("operations", "schedule"),
        ("verdict", "dedup"),
        ("facts_are_enough", "second_opinion"),
        ("summaries", "summaries"),
        ("handle", "project"),
        ("background", "persona"),
    ):
        if field in fields:
            return stage
    return "user" if "message, in which the person" in call.user else "assistant"


class Actor:
    """`user_words` and `assistant_words` pad the turns to about that length."""

    def __init__(self, user_words=0, assistant_words=0):
        self.lengths = {"user": user_words, "assistant": assistant_words}

    def __call__(self, call):
        stage = stage_of(call)
        reply = getattr(self, stage)(call)
        return self.padded(reply, self.lengths[stage]) if isinstance(reply, str) else json.dumps(reply)

    def padded(self, text, words):
        while len(text.split()) < words - 4:
            text += " " + FILLER[len(text) % len(FILLER)]
        return text

    def user(self, call):
        said = []
        for task in tasks(call.user, "message, in which the person"):
            pattern, form = next(entry for entry in SPEECH if re.fullmatch(entry[0], task))
            said.append(re.sub(pattern, form, task, count=1).replace('"', ""))
        return " ".join(said)

    def assistant(self, call):
        if demands := tasks(call.user, "It must"):
            return " ".join(f"I {demand}." for demand in demands).replace('"', "")
        turns = conversation(call.user)
        if asked := re.search(r"Which (.+) do you suggest\?", turns[-1]):
            return f"For the {asked[1]} I suggest {suggestion_for(asked[1])}."
        return f"Thank you, that is noted{', too' * (len(turns) // 2)}."

    def extraction(self, call):
        names = call.schema["properties"]["facts"]["items"]["properties"]["attribute"]["enum"]
        lines, facts = conversation(call.user), []
        for number, line in enumerate(lines, start=1):
            accepted = "Agreed" in "".join(lines[number:])
            for name in names:
                for form, status in (
                    ("My {} (?:is|has changed to)", "stated"),
                    ("A friend's {} is", "aside"),
                    ("For the {} I suggest", "accepted" if accepted else "rejected"),
                ):
                    if found := re.search(form.format(re.escape(name)) + r" (.+?)\.(?: |$)", line):
                        facts.append({"line": number, "attribute": name, "value": found[1], "status": status})
        return {"facts": facts} | ({"other_facts": []} if "other_facts" in call.schema["properties"] else {})

    def schedule(self, call):
        operations = []
        diary = r"^(\d+)\. .*Diary: (.+?) (is cancelled|is set for|has moved to set for)(.*?)\.(?: |<)"
        for number, title, verb, when in re.findall(diary, call.user, re.MULTILINE):
            start, end = re.findall(r"\d+(?::\d\d)? [ap]m|\d\d:\d\d", when) or ["", ""]
            day = when.partition(start or ".")[0].removesuffix("at ").strip()
            operations.append(
                {
                    "message": int(number),
                    "action": {"is cancelled": "cancel", "is set for": "add"}.get(verb, "move"),
                    "title": title,
                    "day": day,
                    "start": start,
                    "end": end,
                    "repeats": "weekly" if day.endswith("days") else "no",
                }
            )
        return {"operations": operations}

    def dedup(self, call):
        return {"verdict": "new"}

    def second_opinion(self, call):
        return {"reason": "It needs the facts.", "facts_are_enough": True, "facts_are_needed": True}

    def persona(self, call):
        return {"background": "Lives by a canal with a cat.", "voice": "plain"} | drafted_values(call)

    def project(self, call):
        def listed(label):
            return re.search(rf"^{label}: (.*)$", call.user, re.MULTILINE)[1].split("; ")

        handle = made_up_name(Random(call.user))
        return {
            "title": f"{handle} {listed('Example title')[0].split()[-1]}",
            "handle": handle,
            "goal": "finish 100% of it",
            "milestones": listed("Milestones"),
            "steps": listed("Steps"),
            "appointments": [f"{handle[:4]} {kind}" for kind in ("briefing", "fitting", "review", "tour")],
        } | drafted_values(call)

    def summaries(self, call):
        return {"summaries": re.findall(r"^\d+\. (.+)$", call.user, re.MULTILINE)}


def tasks(prompt, heading):
    return re.findall(
        r"^- (.+)$", prompt.rpartition("</conversation>")[2].partition(heading)[2], re.MULTILINE
    )


def conversation(prompt):
    return re.findall(r"^(?:\d+\. )?(?:User|Assistant): (.+)$", prompt, re.MULTILINE)


def made_up_name(rng):
    return "".join(rng.choice("bdgkmprtvz") + rng.choice("aiou") for _ in range(4)).title()


def suggestion_for(name):
    numbers = next((found.numbers for s in list_scenarios() if (found := s.attribute(name))), None)
    return numbers.format.replace("{n}", f"{numbers.high + 1:.0f}") if numbers else made_up_name(Random(name))


def drafted_values(call):
    fields = call.schema["properties"]
    if "values" not in fields:
        return {}
    rng, values = Random(zlib.crc32(call.user.encode())), {}
    for name, example in re.findall(r'^- (.+), such as "(.+)"$', call.user, re.MULTILINE):
        figure = re.match(r"\W?(\d[\d,.]*)", example)
        first = int(float(figure[1].replace(",", ""))) if figure else 0
        values[name] = [
            example.replace(figure[1], str(first + step)) if figure else made_up_name(rng)
            for step in range(fields["values"]["properties"][name]["minItems"])
        ]
    return {"values": values} | ({"names": {name: name for name in values}} if "names" in fields else {})
