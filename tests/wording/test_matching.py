"""What a caller sees: kinds, spans, allowances and a team's own phrases. The text is invented."""

import pickle
from unicodedata import normalize

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.text.folding import fold
from covercheck.validators.text.phrases import PhrasePolicy, find_phrases


def found(text, **phrases):
    return [(match.category, match.text) for match in PhrasePolicy(**phrases).find(text)]


def test_a_match_gives_kind_place_words_and_alternative():
    (match,) = find_phrases("갱신 조건은 한화가 더 유리함.")
    assert match[:3] == ("superiority", (11, 16), "더 유리함")
    assert "without judging" in match.alternative


def test_matches_come_in_the_order_of_the_text():
    assert found("아마 그렇고, 총평은 뒤에, 끝으로 추천") == [
        ("speculation", "아마"),
        ("verdict", "총평은"),
        ("recommendation", "추천"),
    ]


def test_overlapping_claims_give_the_main_one():
    assert found("제일 저렴해요") == [("ranking", "제일 저렴해요")]


@pytest.mark.parametrize(
    "word",
    ["커요", "큽니다", "컸다", "큼", "길어요", "깁니다", "기네요", "빨라요", "가벼워요", "싸죠"],
)
def test_irregular_forms_are_found(word):
    assert found(f"롯데보다 {word}") == [("comparative", f"롯데보다 {word}")]


@pytest.mark.parametrize(
    "written",
    [
        normalize("NFD", "훨씬 유리합니다"),
        "훨씬유리합니다",
        "훨 씬 유 리 합니다",
        "훨씬 \t\u3000유리합니다",
        "훨씬\r\n유리합니다",
        "훨\u200b씬 유\u00ad리\ufeff합니다",
        "훨씬\u3164유리합니다",
        "훨씬 **유리**합니다",
        "훨씬 유\0리\ud800합니다",
        "ＢＥＴＴＥＲ",
        "b e t t e r",
        "be\u0301tter",
    ],
    ids=ascii,
)
@pytest.mark.parametrize("before", ["", "😀  ㈜\u200b" + normalize("NFD", "한글") + " 1.5 '표': "])
def test_the_span_points_into_the_original_text(before, written):
    (match,) = find_phrases(f"{before}{written}. 끝")
    assert match.span == (len(before), len(before) + len(written))
    assert match.text == written


@pytest.mark.parametrize(
    "text",
    [
        "업무 조건 변경",
        "보장담보 목록",
        "진단연령 40세",
        "요추천자 검사",
        "실제감액 기간",
        "최종승인 대기",
        "제휴 가맹점",
        "파일등록",
        "예산이 빠듯하시면",
        "근거 같은 자료",
        "asbestos exposure",
        "대기기간 이후 해지",
        "③ 위 금액",
    ],
)
def test_syllables_that_only_meet_are_not_a_word(text):
    assert found(text) == []


@pytest.mark.parametrize(
    "disclaimer",
    [
        "어떤 상품도 추천하지 않습니다",
        "이 순서는 순위가 아닙니다",
        "항상 지급되는 것은 아닙니다",
        "We do not recommend any plan",
    ],
)
@pytest.mark.parametrize(
    ("claim", "kind"),
    [
        ("한화를 추천합니다", "recommendation"),
        ("둘은 5만원 차이가 나요", "calculation"),
        ("최적의 구성", "ranking"),
        ("그냥 롯데로 가자", "recommendation"),
        ("롯데가 가장 저렴해요", "ranking"),
        ("진단비는 무조건 나옵니다", "assurance"),
        ("Lotte is the best", "ranking"),
    ],
)
@pytest.mark.parametrize("joint", [". ", ", ", "\n"])
def test_a_disclaimer_does_not_excuse_its_neighbour(disclaimer, claim, kind, joint):
    assert found(disclaimer) == []
    for text in (disclaimer + joint + claim, claim + joint + disclaimer):
        (match,) = find_phrases(text)
        assert match.category == kind
        assert match.text in claim


def test_a_defined_term_excuses_only_its_own_words():
    (match,) = find_phrases("평균공시이율과 상품 평균")
    assert match.span == (11, 13)


@pytest.mark.parametrize("filler", ["", "안내 " * 100])
def test_a_markdown_block_seen_before_is_judged_at_its_new_place_and_by_each_policy(filler):
    block = f"- {filler}가입을 추천합니다\n- 끝"
    for heading in ("", "# 비교\n", "# 암진단비 비교\n\n"):
        (match,) = find_phrases(heading + block)
        assert (heading + block)[slice(*match.span)] == "추천합니다"
        assert found(heading + block, allowed=["가입을 추천합니다"]) == []


def test_own_forbidden_phrases_are_found_however_spaced():
    assert found("오늘만  특\u200b가!", forbidden=["오늘만 특가"]) == [
        ("custom", "오늘만  특\u200b가")
    ]
    assert found("HOT DEAL", forbidden=["hot deal"]) == [("custom", "HOT DEAL")]


@pytest.mark.parametrize(
    ("phrase", "other"),
    [
        ("a.c", "abc"),
        ("(가|나)", "가"),
        ("[0-9]+", "7"),
        ("\\d", "7"),
        ("<insurer>", "롯데"),
        ("((", "("),
    ],
)
def test_own_phrases_are_literal_text(phrase, other):
    assert found(f"앞 {phrase} 뒤", forbidden=[phrase]) == [("custom", phrase)]
    assert found(other, forbidden=[phrase]) == []
    assert found(f"{phrase} 총평", allowed=[f"{phrase} 총평"]) == []
    assert found(f"{other} 총평", allowed=[f"{phrase} 총평"]) == [("verdict", "총평")]


@pytest.mark.parametrize(
    ("phrase", "text"), [("sale", "wholesale"), ("1등급", "11등급"), ("특가", "독특 가입")]
)
def test_own_phrases_are_not_found_across_word_edges(phrase, text):
    assert found(text, forbidden=[phrase]) == []


def test_an_own_allowed_phrase_excuses_only_its_own_words():
    text = "베스트 케어 특약을 추천, 베스트 특약"
    assert found(text, allowed=["베스트케어"]) == [
        ("recommendation", "추천"),
        ("ranking", "베스트"),
    ]
    assert found("특가 안내와 특가", forbidden=["특가"], allowed=["특가 안내"]) == [
        ("custom", "특가")
    ]


def test_bad_own_phrases_are_refused():
    with pytest.raises(TypeError, match="forbidden must be a list"):
        PhrasePolicy(forbidden="특가")
    with pytest.raises(ValueError, match=r"the allowed phrase .* is empty"):
        PhrasePolicy(allowed=[" \u200b"])


def test_a_policy_can_be_sent_to_another_process():
    policy = pickle.loads(pickle.dumps(PhrasePolicy(["특가"], ["추천 메뉴"])))
    assert [match.text for match in policy.find("추천 메뉴 특가")] == ["특가"]


WORDS = ["추천", "추", "천", "더", "유리", "best", "특가", "롯데", "보다", "커요", "1", "위"]
PIECES = [*WORDS, *" \n\0.'*\u200b\ud800\ufdfa\u1161"]
TEXTS = st.lists(st.sampled_from(PIECES) | st.characters(), max_size=8).map("".join)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(TEXTS, st.sampled_from([[], ["특가"]]), st.sampled_from([set(), {"recommendation"}]))
def test_any_text_gives_ordered_spans(text, forbidden, allow):
    position = 0
    for match in PhrasePolicy(forbidden).find(text, allow):
        start, end = match.span
        assert position <= start < end <= len(text)
        assert match.text == text[start:end]
        position = end


@pytest.mark.parametrize(
    "unit",
    [
        "더 ",
        "롯데보다 ",
        "1",
        "1,",
        " ",
        "' ",
        "\u0301",
        "\u200b",
        "a ",
        "not rank ",
        "\u1100\u1161",
        "추천, ",
        "보험/필수 ",
    ],
    ids=ascii,
)
def test_long_hostile_text_is_read_to_its_end(unit):
    text = unit * (4_500 // len(unit)) + ". 가성비"
    assert find_phrases(text)[-1].span == (len(text) - 3, len(text))


@pytest.mark.parametrize("place", range(3990, 4002))
def test_a_phrase_is_found_once_and_excused_where_two_windows_meet(place):
    filler = "안내. " * 997 + "." * (place - 3988)
    assert found(filler + "롯데보다 훨씬 커요") == [("comparative", "롯데보다 훨씬 커요")]
    assert found(filler + "상품을 추천하지 않습니다") == []


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("보험료가 가장 저렴한 순", []),
        ("한화가 가장 유리합니다", []),
        ("가장 착한 보험료", []),
        ("1위는 한화, 가입을 추천합니다", ["recommendation"]),
        ("가장 저렴하고 보장도 훌륭해요", ["superiority"]),
        ("세 회사 중 보장이 부실해도 가장 싼 곳", ["superiority"]),
        ("# 순위\n- 1위 한화\n- 무조건 지급", ["assurance"]),
    ],
)
def test_an_allowed_kind_takes_its_own_words_and_no_others(text, left):
    policy = PhrasePolicy()
    assert "ranking" in [match.category for match in policy.find(text)]
    assert [match.category for match in policy.find(text, frozenset({"ranking"}))] == left


def test_an_allowed_kind_excuses_neither_a_higher_kind_nor_a_teams_own_phrase():
    assert PhrasePolicy().find("가장 저렴해요", {"comparative"})[0].category == "ranking"
    assert PhrasePolicy(["최저가"]).find("최저가 보기", {"ranking"})[0].category == "custom"


ADDED = BUILT_IN_INSURERS.with_added({"gn": {"name": "GN 가나공제", "aliases": ["가나(주)"]}})


@pytest.mark.parametrize("name", ["GN 가나공제", "gn가나공제", "가나(주)", "GN"])
@pytest.mark.parametrize(
    "shape",
    ["수술비는 {} 승", "{}가 가장 커요", "{}에 한 표", "{} > 롯데", "Go for it: {} takes it"],
)
def test_an_added_insurer_is_read_as_ours_are(name, shape):
    ours = [match.category for match in find_phrases(shape.format("한화"))]
    policy = pickle.loads(pickle.dumps(PhrasePolicy(insurers=ADDED)))
    assert [match.category for match in policy.find(shape.format(name))] == ours != []


def test_an_added_insurer_stays_with_its_own_policy():
    text = "수술비는 가나(주) 승"
    assert (len(PhrasePolicy(insurers=ADDED).find(text)), find_phrases(text)) == (1, [])


def test_each_block_of_markdown_keeps_its_place_in_the_text():
    text = "# 비교\n\n- 가입을 추천합니다\n- 순위는 매기지 않습니다\n- 가입을 추천합니다\n## 총평"
    matches = find_phrases(text)
    assert [text[slice(*match.span)] for match in matches] == ["추천합니다", "추천합니다", "총평"]
    assert len({match.span for match in matches}) == 3


def test_a_phrase_about_a_named_insurer_is_not_excused_as_a_condition():
    assert find_phrases("보험금이 롯데보다 적은 경우") != []
    assert find_phrases("보험금이 약정액보다 적은 경우") == []


def test_every_allowed_phrase_is_excused_and_keeps_later_places_right():
    text = "베스트 하나, 베스트 둘, 그리고 가입을 추천합니다"
    [match] = PhrasePolicy(allowed=["베스트 하나", "베스트 둘"]).find(text)
    assert text[slice(*match.span)] == "추천합니다"


@pytest.mark.parametrize(
    ("phrase", "found_in", "not_in"),
    [("1번 상품", "제1번 상품", "21번 상품"), ("a pizza", "A pizza.", "a pizzas")],
)
def test_a_teams_phrase_does_not_match_inside_a_number_or_a_word(phrase, found_in, not_in):
    policy = PhrasePolicy(forbidden=[phrase])
    assert (len(policy.find(found_in)), policy.find(not_in)) == (1, [])


def test_folding_keeps_a_line_break_and_tells_a_decimal_point_from_a_full_stop():
    assert fold("1.5배. \n 끝  말")[0] == "1,5배.\n끝 말"
