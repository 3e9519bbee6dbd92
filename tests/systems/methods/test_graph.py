from tests.support.methods import Driver


def extraction(*entities, relations=()):
    """Entities are written as "name/type/description", and relations as (source, target, strength)."""
    return {
        "entities": [dict(zip(("name", "type", "description"), e.split("/"), strict=True)) for e in entities],
        "relations": [dict(zip(("source", "target", "strength"), r, strict=True)) for r in relations],
    }


def graph(*extractions, **options):
    """With one session added for each extraction."""
    memory = Driver(
        "graph",
        options,
        graph_extract=list(extractions),
        graph_condense={"description": "in short"},
    )
    memory.add_each(*(f"Hello {number}" for number in range(len(extractions))))
    return memory


def test_entities_merge_by_name_with_their_usual_type_and_all_their_sessions():
    memory = graph(
        extraction("Blue Boat/place/costs 500"),
        extraction("blue  boat/thing/costs 900", "Knee/thing/hurts"),
        extraction("BLUE_BOAT/thing/costs 500"),
    )
    assert memory.calls == ["graph_extract"] * 3
    assert memory.search("blue boat") == {"Blue Boat (thing): costs 900\nLater: costs 500": "s2 s1 s0"}


def test_sessions_rank_by_their_entity_and_then_by_its_neighbours():
    relations = [("Boat", "Ana", 5), ("Dock", "Boat", 5)]
    memory = graph(
        extraction("Boat/thing/blue", "Ana/person/sails", "Dock/place/north", relations=relations),
        extraction("Boat/thing/blue", "Ana/person/sails"),
        extraction("Boat/thing/blue"),
        extraction("Trailer/thing/carries the boat"),
    )
    assert list(memory.search("boat").values()) == ["s0 s1 s2", "s3"]


def test_expansion_adds_neighbours_by_their_summed_strength():
    entities = ("Boat/thing/blue", "Ana/person/sails", "Dock/place/north")
    memory = graph(
        extraction(*entities, relations=[("Boat", "Ana", 999), ("Boat", "Dock", 6)]),
        extraction(relations=[("Dock", "Boat", 6)]),
        expand=True,
    )
    assert [text.split()[0] for text in memory.search("boat")] == ["Boat", "Dock", "Ana"]


def test_blank_names_and_relations_to_nothing_are_dropped():
    relations = [("Boat", "Ghost", 5), ("Boat", "boat", 5), ("", "Boat", 5)]
    memory = graph(extraction("Boat/thing/blue", " /thing/boat", relations=relations), expand=True)
    assert memory.search("boat") == {"Boat (thing): blue": "s0"}


def test_long_descriptions_are_summarised_and_keep_their_sessions():
    memory = graph(*(extraction(f"Boat/thing/{word * 100}") for word in "xy"), description_tokens=40)
    assert memory.calls == ["graph_extract", "graph_extract", "graph_condense"]
    assert memory.search("boat") == {"Boat (thing): in short": "s1 s0"}


def test_a_long_session_is_read_in_dated_parts_of_whole_exchanges():
    memory = Driver("graph", {"chunk_tokens": 15}, graph_extract=extraction())
    memory.add("one", "two", "three", "four", "five", "six")
    assert [shown.splitlines()[1:-1] for shown in memory.shown("graph_extract")] == [
        ["[Monday 08 May 2023, 09:30] user: one", "assistant: two", "user: three", "assistant: four"],
        ["[Monday 08 May 2023, 09:30] user: five", "assistant: six"],
    ]
