import pytest

from tests.support.methods import Driver


def evolution(links=(), revisions=()):
    revised = [{"note": note, "context": context, "tags": []} for note, context in revisions]
    return {"links": links, "tags": [], "revisions": revised}


def amem(evolve, **options):
    """Its notes have no words but their turns', and its searches use the query as it is."""
    return Driver(
        "a-mem",
        {"hits": 1, **options},
        amem_note={"context": "", "keywords": [], "tags": []},
        amem_evolve=evolve,
        amem_query={"keywords": []},
    )


def test_each_turn_becomes_a_note_that_is_found_by_the_models_keywords():
    memory = amem(evolution())
    memory.replies["amem_note"] = [
        {"context": "A purchase.", "keywords": ["sailing"], "tags": []},
        {"context": "Good wishes.", "keywords": [], "tags": ["chat"]},
    ]
    memory.add("I bought a dinghy", "Enjoy it")
    assert memory.calls == ["amem_note", "amem_note", "amem_evolve"]
    memory.replies["amem_query"] = {"keywords": ["sailing"]}
    assert memory.search("enjoy it") == {"user: I bought a dinghy\nContext: A purchase.": "s0"}


def test_a_hit_brings_the_notes_that_it_links_to():
    memory = amem([evolution(), evolution(links=[1])])
    memory.add_each("boat budget", "knee pain", "boat mooring")
    assert list(memory.search("mooring").values()) == ["s2", "s0"]
    assert list(memory.search("mooring", k=1).values()) == ["s2"]


def test_a_new_note_rewrites_the_neighbour_that_it_names_and_becomes_its_source():
    memory = amem([evolution(), evolution(revisions=[(1, "Since healed.")])])
    memory.add_each("boat budget", "sore knee", "knee better")
    # Neighbours are numbered by nearness, not by age.
    assert memory.search("sore") == {"user: sore knee\nContext: Since healed.": "s1 s2"}
    assert memory.search("boat") == {"user: boat budget": "s0"}


@pytest.mark.parametrize(("refresh_after", "found"), [(1, "s0 s1"), (2, "s1")])
def test_a_rewritten_note_is_found_by_its_new_words_after_a_refresh(refresh_after, found):
    memory = amem(evolution(revisions=[(1, "healed")]), refresh_after=refresh_after)
    memory.add_each("sore knee", "knee better")
    assert list(memory.search("healed").values()) == [found]


def test_numbers_that_name_no_note_change_nothing():
    memory = amem(evolution(links=[0, -1, 2], revisions=[(0, "wrong"), (7, "wrong")]))
    memory.add_each("boat budget", "boat mooring")
    assert memory.search("mooring") == {"user: boat mooring": "s1"}
    assert memory.search("budget") == {"user: boat budget": "s0"}


def test_without_neighbours_nothing_evolves():
    memory = amem(evolution(), neighbours=0)
    memory.add_each("boat budget", "boat mooring")
    assert memory.calls == ["amem_note", "amem_note"]
