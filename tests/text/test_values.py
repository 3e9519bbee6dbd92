import pytest

from memtrial.text.search import best_matches
from memtrial.text.tokens import sentences, tokens
from memtrial.text.values import another_value, holds, measure_of, same_value, values_in


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("I have 4200 dollars", "$4,200"),
        ("about $4.2k in all", "$4,200"),
        ("four thousand two hundred dollars", "$4,200"),
        ("that is **$4,200.00**", "4200 USD"),
        ("three days off", "3 days"),
        ("a 3-day break", "three days"),
        ("twenty-one nights", "21 nights"),
        ("72kg today", "72 kilos"),
        ("twice per week", "2 times a week"),
        ("15 percent", "15%"),
        ("on May 3rd, 2027", "3 May"),
        ("the 3rd of May", "3 May 2027"),
        ("am 2027-05-03 um 18:00", "3 May at 6 pm"),
        ("at 6 p.m. sharp", "18:00"),
        ("Tuesday, March 14, 6-7 PM", "14 March at 6 pm"),
        ("from 11 to 1 pm on Tuesday", "Tuesdays at 11 am"),
        ("Not 13 March, but 6 pm to 7 pm on 14 March", "14 March at 6 pm"),
        ("On 14 March you see the dentist. That starts at 6 pm.", "14 March at 6 pm"),
        ("Your dentist visit was called off.", "dentist visit is cancelled"),
        ("try comparing your flight prices", "compare the flight prices"),
        ("we stay at the HOTEL AURORA’s annex", "Hotel Aurora"),
        ("予算は京都ホテルです", "京都ホテル"),
        ("Es sind 900 €.", "€900"),
        ("Es sind 4.200 €.", "4200 €"),
        ("1,5 km", "1.5 km"),
        ("USD 3,800", "$3,800"),
        ("a thousand dollars", "$1,000"),
        ("it takes 0.215 s", "215 ms"),
        ("down to 2.5s", "2.5 seconds"),
        ("340 req/s", "340 requests per second"),
        ("three times a week", "3 workouts"),
        ("3x/wk", "3 times a week"),
        ("8k steps", "8,000 steps"),
        ("1h30", "90 minutes"),
        ("two weeks", "14 days"),
        ("2½ km", "2.5 km"),
        ("raised from 10 to 12 nights", "12 nights"),
        ("Kyoto: 2\n- 3 nights in Nara", "3 nights"),
        ("Week 2 - 30 km", "30 km"),
        ("do 8 to 12 reps", "8-12 reps"),
        ("the twenty-first of June", "21 June"),
        ("Tue at half past three in the afternoon, Tue 6pm", "Tuesdays at 6 pm"),
        ("threat modeling at the center", "threat modelling at the centre"),
        ("a dentist checkup", "dentist check-up"),
        ("v3.10", "version 3.10"),
        ("Zurich and İstanbul", "Zürich and Istanbul"),
    ],
)
def test_spellings_of_one_value_match(text, value):
    assert holds(text, value)
    assert values_in(text, ["something else", value]) == [value]


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("on 3 May", "3 days"),
        ("3 days", "3 May"),
        ("13 days", "3 days"),
        ("2.3 days", "3 days"),
        ("$14,200", "$4,200"),
        ("$4,200", "$200"),
        ("€4,200", "$4,200"),
        ("someone days", "1 day"),
        ("3 may be enough", "3 May"),
        ("3 May 2026", "3 May 2027"),
        ("6 am", "6 pm"),
        ("14 March at 6:30 pm", "14 March at 6 pm"),
        ("from 14 March at 6 pm to 15 March at 7 pm", "14 March at 7 pm"),
        ("from 14 March at 6 pm to 15 March at 7 pm", "15 March at 6 pm"),
        ("The dentist visit stands. Yoga is cancelled.", "dentist visit is cancelled"),
        ("written in C#", "C++"),
        ("level B2", "A2"),
        ("anything", ""),
        ("दिल्ली", "दाल"),
        ("1,5 km", "5 km"),
        ("1 200 €", "200 €"),
        ("vitamin D", "vitamin A"),
        ("$2 million", "$2"),
        ("10-12 nights", "12 nights"),
        ("between 10 and 12 nights", "12 nights"),
        ("$4,200 to $4,500", "$4,200"),
        ("Python 3.10", "Python 3.1"),
        ("1 hour 30 minutes", "30 minutes"),
        ("3 weekly workouts", "3 weeks"),
        ("340 req/min", "340 requests per second"),
    ],
)
def test_near_misses_do_not_match(text, value):
    assert not holds(text, value)


def test_an_alias_counts():
    assert holds("I eat no meat", "vegetarian", ["no meat"])


def test_same_value_needs_both_directions():
    assert same_value("3 days", "three days")
    assert not same_value("Hotel Aurora", "Aurora")


@pytest.mark.parametrize("value", ["$4,200", "3 days", "3 May", "6 pm", "Tuesdays at 11 am", "2027-11-03"])
def test_another_value_keeps_the_unit_and_changes_the_amount(value):
    other = another_value(value)
    assert not holds(other, value)
    assert measure_of(other)[0] == measure_of(value)[0]


def test_a_name_has_no_other_value():
    assert another_value("Hotel Aurora") is None


def test_sentences_survive_abbreviations():
    assert list(sentences("See Dr. Osei at 6 p.m. today. Fine?\nYes")) == [
        "See Dr. Osei at 6 p.m. today.",
        "Fine?",
        "Yes",
    ]


def test_search_puts_rare_shared_terms_first():
    texts = ["trip hotel", "trip budgets", "trip dates"]
    assert best_matches("the trip budget", texts, 2) == [1, 2]


@pytest.mark.parametrize(
    ("text", "value", "held"),
    [
        ('a 1 1/2" pipe', '2"', False),
        ('a 1 1/2" pipe', '1/2"', False),
        ("a 1½″ pipe", '1 1/2"', True),
        ("a 1.5-inch pipe", '1-1/2"', True),
        ('my size is "2""', '2"', True),
        ("a 6' board", '6"', False),
        ("6 feet long", "6'", True),
        ('I took "room 12" today', '12"', False),
        ("I rate it 7/10", "7", True),
    ],
)
def test_fractions_feet_and_inches(text, value, held):
    assert holds(text, value) == held


def test_s_after_a_number_is_seconds_but_for_a_decade_or_a_possessive():
    units = [measure_of(text)[0] for text in ("215 s", "215s", "30 s", "30s", "1990s", "2's")]
    assert units == ["second"] * 3 + [""] * 3


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("We met. It was on Mar. 5, I think.", ("we", "met", "it", "was", "on", "@03-05", "i", "think")),
        ("So we fly out on May the 5th", ("so", "we", "fli", "out", "on", "@05-05")),
        ("It will now cost $ 40", ("it", "will", "now", "cost", "#40", "dollar")),
        ("Take 2 pills. Daily.", ("take", "#2", "pill", "day")),
        ("Up we go. Read 10 to 12 pages", ("up", "we", "go", "read", "#10", "-", "#12", "page")),
        ("$5-6-7", ("#5", "-", "#6", "dollar", "#7")),
    ],
)
def test_a_figure_is_read_whole_wherever_it_stands(text, read):
    assert tokens(text) == read


@pytest.mark.parametrize(
    ("text", "value", "held"),
    [
        ("Fine. See you Mon. Mar 5 then.", "Monday", True),
        ("Fine. It is in Mar. The 5th, I think.", "5 March", True),
        ('She said "Sit down. Take row 5" and left.', "5 inches", False),
        ("Can we change it? Try 10 to 12 nights.", "12 nights", False),
        ("That is sorted. Six in the evening suits me.", "6 pm", True),
        ("Spend less in March\n\n4. Count the cost", "4 March", False),
        ("We leave on 4\nMarch, early.", "4 March", True),
        ("| Kyoto | 3 nights |\n| Osaka | $400 |", "$400", True),
    ],
)
def test_a_text_of_several_sentences_is_cut_only_where_no_figure_spans_the_cut(text, value, held):
    assert holds(text, value) is held
