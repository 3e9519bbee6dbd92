import pytest

from memtrial.judges.exact import locomo_f1, value_metrics, values_held
from memtrial.judges.memory import DatedText
from memtrial.records import GoldPoint
from tests.support.scoring import case

BUDGET = GoldPoint(text="", sessions=(), value="$4,200", stale_values=("$3,000",))
HOTEL = GoldPoint(text="", sessions=(), value="Hotel Mar", aliases=("the Mar",))


def shown(*texts, projects=()):
    return [DatedText(None, text, frozenset(projects)) for text in texts]


@pytest.mark.parametrize(
    ("texts", "value_recall", "stale_rate"),
    [
        (["4200 dollars", "we like the Mar"], 1, 0),
        (["$3,000", "$4,200"], 0.5, 0),
        (["$3,000 for Hotel Mar"], 0.5, 1),
        ([], 0, 0),
    ],
)
def test_values_in_what_was_shown(texts, value_recall, stale_rate):
    held = [values_held(point, shown(*texts)) for point in (BUDGET, HOTEL)]
    assert value_metrics(held) == {"value_recall": value_recall, "stale_rate": stale_rate}


def test_metrics_need_values_to_look_for():
    assert value_metrics([values_held(HOTEL, shown("Hotel Mar"))]) == {"value_recall": 1}
    assert value_metrics([values_held(GoldPoint(text="a fact", sessions=()), shown("a fact"))]) == {}


@pytest.mark.parametrize(
    ("kind", "reference", "answer", "f1"),
    [
        ("single_hop", "Painted the fences", "painting a fence!", 1),
        ("temporal", "7 May 2023", "May 2023", 0.8),
        ("multi_hop", "chess, rowing", "rowing, golf, darts", 0.5),
        ("open_domain", "Likely no; she dislikes crowds", "likely no", 1),
        ("single_hop", "a kite", "", 0),
        ("adversarial", "", "That is not mentioned.", 1),
        ("adversarial", "", "", 0),
    ],
)
def test_locomo_f1(kind, reference, answer, f1):
    asked = case(type=kind, reference=reference, unanswerable=kind == "adversarial")
    assert locomo_f1(asked, answer) == pytest.approx(f1)
