import pytest

from memtrial.judges.blanks import is_right
from memtrial.records import Blank


@pytest.mark.parametrize(
    ("value", "right", "wrong"),
    [
        ("$4,200", ["4200", "It is $4.2k (was $3,800)."], ["€4,200", "-$4,200", "$3,800 (was $4,200)", ""]),
        ("3 nights", ["three", "3 nights, not 4"], ["3 days", "2-3", "3 or 4", "2, 3, 4", "at least 3"]),
        ("4", ["four rows", "4 of 7"], ["$4", "4 May", "14"]),
        ("12 May", ["2027-05-12", "Wed, May 12th 2027", "12/05/2027"], ["12", "12-14 May", "before 12 May"]),
        ("3 pm", ["15:00", "3-4 pm"], ["3 am", "2-3 pm", "1 pm, 3 pm"]),
        ("Hotel Aurora", ["the Aurora"], ["hotel", "not Hotel Aurora", "Hotel Aurora Lantern House"]),
        ("dentist check-up", ["the dentist", "checkup with the dentist"], ["check-up", "eye check-up"]),
        ("switch on autopay", ["turning auto-pay on"], ["switch off autopay", "don't switch on autopay"]),
        ("no", ["No, it clashes."], ["yes", "no idea", "no, yes"]),
        ("cancelled", ["It was called off"], ["not cancelled", "3 pm"]),
        ("unknown", ["N/A", "I don't know", "not mentioned"], ["", "no", "unknown, probably $40"]),
    ],
)
def test_a_filling_must_commit_to_the_value(value, right, wrong):
    blank = Blank(ask="What is it?", value=value)
    assert [filled for filled in (value, *right, *wrong) if is_right(blank, filled)] == [value, *right]


@pytest.mark.parametrize("separator", [", ", "; ", " / ", "\n", " "])
@pytest.mark.parametrize("value", ["yes", "80%", "2:30 pm", "Kyoto"])
def test_a_list_is_wrong_whatever_else_it_holds(value, separator):
    filled = separator.join([value, "NestJS", "Rust", "heron", "sewing circle"])
    assert not is_right(Blank(ask="What is it?", value=value), filled)


def test_a_span_gives_its_end_when_that_is_asked():
    blank = Blank(ask="What is its end?", value="4 pm")
    assert is_right(blank, "3-4 pm")
    assert not is_right(blank, "4-5 pm")
