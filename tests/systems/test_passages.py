import unicodedata

import pytest

from memtrial import Turn
from tests.support.replaying import case, ranking, run, timeline

FILLER = [f"The weather was mild on walk {number}, and nothing much happened on it." for number in range(60)]


def found(turns, query, *, within=800, **fields):
    """The items that begin within so many characters, from one session among many."""
    line = timeline(["", *FILLER], case(query, 61, **fields))
    said = [Turn(role=("user", "assistant")[place % 2], text=text) for place, text in enumerate(turns)]
    first = line.sessions[0].model_copy(update={"turns": said})
    [retrieval] = run("passages", line.model_copy(update={"sessions": (first, *line.sessions[1:])}), k=1000)
    texts = [item.text for item in retrieval.items]
    return [text for place, text in enumerate(texts) if sum(map(len, texts[:place])) < within]


def test_a_sentence_is_found_in_a_long_turn_and_quoted_word_for_word():
    ramble = "There is a good deal that could be said about this and that. " * 100
    best, *_ = found([f"{ramble}Dr. Lee charges $1.50 a  minute, e.g. by phone. {ramble}"], "Lee's charges?")
    assert "Dr. Lee charges $1.50 a  minute, e.g. by phone." in best
    assert len(best) < 1000


@pytest.mark.parametrize(
    ("heading", "entry"),
    [
        ("| Item | Cost |\n| --- | ---: |", "| {} | $40 |"),
        ("Item | Cost\n--- | ---", "{} | $40"),
        ("Costs for the trip:", "- {}: $40"),
        ("**Costs for the trip**", "12. {}: $40"),
    ],
)
def test_a_row_or_list_item_comes_with_its_heading(heading, entry):
    entries = [entry.format(name) for name in (*(f"Thing{number}" for number in range(200)), "Ferry")]
    best, *_ = found(["Costs, please.", "\n".join([heading, *entries])], "How much is the ferry?")
    assert best.index(heading) < best.index(entries[-1])
    assert entries[0] not in best


def test_a_short_reply_comes_after_what_it_refers_to():
    turns = ["Move $50 from the ferry to the hotel, if you would.", "Done.", "Hmm. Undo that."]
    assert found(turns, "What is left for the ferry?")[0] == (
        "user: Move $50 from the ferry to the hotel, if you would.\nassistant: Done.\nuser: Hmm. Undo that."
    )


def test_the_session_so_far_picks_the_project_and_the_latest_comes_first():
    texts = [
        f"About the {topic}. My budget for it is now ${900 + n}."
        for n, topic in enumerate(["kiln", "kiln", "boat"])
    ]
    asked = case("What is my budget?", 3, context=[Turn(role="user", text="Back to the kiln.")])
    [retrieval] = run("passages", timeline(texts, asked))
    assert ranking(retrieval) == [1, 0, 2]


def test_it_fills_a_budget_even_if_no_word_matches_and_keeps_to_k():
    line = timeline(FILLER, case("Anything?", 0), case("Anything?", 60))
    assert [len(each.items) for each in run("passages", line, k=1000)] == [0, 60]
    assert [len(each.items) for each in run("passages", line, k=3)] == [0, 3]


@pytest.mark.parametrize("system", ["bm25", "passages"])
@pytest.mark.parametrize(
    ("said", "other", "query"),
    [
        ("陶芸教室は毎週木曜日に通っています。", "新しい自転車を買いました。", "陶芸教室は何曜日でしたか？"),
        ("我的猫叫汤圆。", "明天要去修自行车。", "猫呢？"),
        ("昨日iPhoneを買った。", "明日は山へ行く。", "iphone"),
        ("ｶﾒﾗはＮｉｋｏｎです。", "明日は山へ行く。", "カメラ"),
        ("แมวของฉันชื่อส้ม", "พรุ่งนี้จะไปตลาด", "แมวชื่ออะไร"),
        ("ឆ្មារបស់ខ្ញុំឈ្មោះមីមី", "ថ្ងៃស្អែកទៅផ្សារ", "ឆ្មាឈ្មោះអ្វី"),
        ("고양이는 나비라고 해요.", "내일 시장에 갑니다.", "고양이가 뭐였죠?"),
        ("मेरी बिल्ली का नाम मीठी है।", "कल बाज़ार जाना है।", "बिल्ली?"),
        ("என் பூனை பெயர் மணி.", "நாளை கடைக்கு போகிறேன்.", "பூனை?"),
        ("قِطَّتِي بَيْضَاء", "غدا إلى السوق", "قطتي"),
        ("הֶחָתוּל לָבָן", "מחר לשוק", "החתול"),
        (unicodedata.normalize("NFD", "Tôi thích phở."), "Mai đi chợ.", "phở"),
        ("İzmir güzel.", "Yarın pazar.", "izmir"),
    ],
)
def test_words_are_found_in_any_script(system, said, other, query):
    [retrieval] = run(system, timeline([said, other, other], case(query, 3)))
    assert ranking(retrieval)[0] == 0
