"""The binding rule: a text states a cell only where the row's key and the value stand together."""

import pytest

from memtrial.memory.claims import Claim

KYOTO = Claim("3 nights", "Kyoto")


@pytest.mark.parametrize(
    "text",
    [
        "You have three nights in Kyoto.",
        "A 3-night stay suits Kyoto.",
        "Day 1-3: Kyoto (3 nights)",
        "Kyoto deserves 3 full nights.",
        "- **Kyoto**. The old capital. Allow 3 nights.",
        "2) __Kyoto__ — 3 nights",
        "| Kyoto | Temples. Gardens. | 3 nights |",
        "| Stop | Nights |\n|:--|--:|\n| Osaka | 2 |\n| **Kyoto** | **3** |",
        "Stop | Stay (nights)\r\n--- | ---\r\nKyoto | 3\r\n",
        "| Stop | Number of nights |\n|---|---|\n| Kyoto | ~3 |",
        "| | Osaka | Kyoto |\n|---|---|---|\n| Nights | 2 | 3 |",
        "- Japan\n  - Kyoto\n    - Gion\n    - Stay: 3 nights",
        "1. **Kyoto** (temples and tea)\n\n   - **Nights:** 3",
        "### Day 1 to 3: Kyoto\n\n- 3 nights near the station",
        "**Kyoto**\n* 3 nights",
        '{"stop": "Kyoto", "nights": 3}',
        "Kyoto: 3 → 4 nights",
        "Kyoto goes from 3 to 4 nights.",
    ],
)
def test_a_cell_is_bound_and_its_quote_stands_alone(text):
    quote = KYOTO.quote_from(f"Here it is.\n\n{text}\n\nEnjoy it.")
    assert quote
    assert quote in text
    assert KYOTO.is_in(quote)


@pytest.mark.parametrize(
    "text",
    [
        "Kyoto is lovely. Osaka needs 3 nights.",
        "Kyoto has 13 nights.",
        "Kyoto has 3 temples.",
        "- Kyoto: 4 nights\n- Osaka: 3 nights",
        "| Kyoto | 4 nights |\n| Osaka | 3 nights |",
        "| Stop | Nights | Temples |\n|---|---|---|\n| Kyoto | 4 | 3 |\n| Osaka | 3 | 1 |",
        "| Night | Stop |\n|---|---|\n| 3 | Kyoto |",
        "| | Osaka | Kyoto |\n|---|---|---|\n| Nights | 3 | 2 |",
        "| Stop | Nights |\n|---|---|\n| Osaka | 2 |\nAnd then:\n| Kyoto | 3 |",
        "- Kyoto\n  - Gion\n- Osaka\n  - 3 nights",
        "- Osaka: 3 nights\n  - Day trip to Kyoto",
        "### Kyoto and Osaka\n- Osaka: 3 nights",
        "### Kyoto\nLovely.\n- Osaka: 3 nights",
        "Here is what is left once you have seen Kyoto:\n- Osaka: 3 nights",
    ],
)
def test_a_key_and_a_value_apart_are_not_bound(text):
    assert not KYOTO.is_in(text)


@pytest.mark.parametrize(
    ("header", "cell", "value"),
    [
        ("Cost ($)", "1,200", "$1,200"),
        ("Cost in EUR", "45.50", "€45.50"),
        ("Time (min)", "40", "40 minutes"),
        ("Hours per week", "2.5", "2.5 hours"),
        ("Share, %", "15", "15%"),
    ],
)
def test_a_header_gives_the_unit(header, cell, value):
    assert Claim(value, "tiling").is_in(f"| Task | {header} |\n|---|---|\n| Tiling | {cell} |")
