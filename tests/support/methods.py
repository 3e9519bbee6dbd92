"""Scores one of our own methods, with scripted replies and a bag of words for an embedder."""

import json
from copy import deepcopy
from tempfile import mkdtemp

from tests.support.histories import History, write_histories
from tests.support.model_server import ModelServer, bag_of_words
from tests.support.scoring import fields_of
from tests.support.systems import score_with_items

# The prompts' names, by the fields of the reply that each asks for.
PROMPTS = {
    "": "summary",
    "context keywords tags": "amem_note",
    "links tags revisions": "amem_evolve",
    "keywords": "amem_query",
    "entities relations": "graph_extract",
    "description": "graph_condense",
    "continues summary": "memoryos_chain",
    "summary keywords": "memoryos_topic",
    "profile": "memoryos_profile",
    "user_facts assistant_facts": "memoryos_facts",
    "same_topic episode": "recmem_merge",
    "episodes": "recmem_episodes",
    "facts": "recmem_facts",
}


def embed(text):
    """Without its date, so that a test's cosines follow from the words that it chose."""
    return bag_of_words(text.split("] ")[-1], 4096)


def score_method(system, data, replies, **settings):
    """Returns each query's items, and each call to the model as its prompt's name and what it was shown.

    `replies` has one reply for each prompt's name, or a list of them to give in turn.
    """
    replies, requests = deepcopy(replies), []

    def respond(call):
        if call.texts is not None:
            assert all(text.strip() for text in call.texts), "providers turn down blank texts"
            return "embedded"
        name = PROMPTS[" ".join(fields_of(call))]
        requests.append((name, call.user))
        reply = replies[name].pop(0) if isinstance(replies[name], list) else replies[name]
        return json.dumps(reply) if call.schema else reply

    with ModelServer(respond, embed=embed) as server:
        run, items = score_with_items(system, server, data, out=mkdtemp(dir="."), **settings)
    assert run.summary.ok
    return items, requests


class Driver:
    """Collects sessions and searches. To see what came of them, it has `score` replay them from the start.

    Sessions are s0, s1 and so on. A search is made at the time of the latest.
    """

    def __init__(self, name, options, **replies):
        written = ",".join(f"{option}={value}" for option, value in options.items())
        self.system = f"{name}[{written}]" if options else name
        self.replies, self.history = replies, History()
        self.requests = None

    def add(self, *texts, days_later=0):
        self.history.add(*texts, days_later=days_later)
        self.requests = None

    def add_each(self, *texts):
        for text in texts:
            self.add(text)

    def search(self, query, k=50, context="memory"):
        """The sessions of each item by its text, best first."""
        self.history.ask(query)
        items = self._score(self.history, k=k, context=context)
        return {item.text: " ".join(item.sessions).replace("p-", "") for item in items}

    @property
    def calls(self):
        """The prompts that were used to store the sessions, in order."""
        return [name for name, _ in self._requests() if name != "amem_query"]

    def shown(self, prompt):
        """What each call with that prompt was shown."""
        return [shown for name, shown in self._requests() if name == prompt]

    def _requests(self):
        if self.requests is None:
            # A system is given only the sessions that come before a query.
            asked = deepcopy(self.history)
            asked.ask("Anything?")
            self._score(asked)
        return self.requests

    def _score(self, history, **settings):
        items, self.requests = score_method(self.system, write_histories(history), self.replies, **settings)
        return items[history.queries[-1]["id"]]
