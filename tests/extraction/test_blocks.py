"""A fact comes from the coverage's own block, whatever the layout. All text is invented."""

from itertools import permutations

import pytest

from tests.extraction.reading import record, shown

OURS = (
    "암진단비(유사암제외)",
    [
        "보장개시일 이후 암으로 진단받은 때 가입금액 지급(최초 1회한)",
        "※ 보장개시일은 계약일부터 60일이 지난 날의 다음 날입니다",
    ],
)
NEIGHBOURS = [
    ("유사암진단비", ["유사암으로 진단받은 때 지급(연간 2회한)", "※ 가입 후 2년 미만 40% 지급"]),
    ("깁스", ["깁스를 한 때 1사고당 가입금액 지급", "※ 가입 후 3년 미만 20% 지급"]),
    ("재진단암진단비", ["재진단암으로 진단받은 때 지급(3회한)", "- 가입 후 1년 미만 10% 지급"]),
    ("뇌출혈진단담보", ["뇌출혈 진단 시 지급(연간 1회한)", "※ 면책기간: 30일"]),
]
OUR_FACTS = {
    "담보명": "암진단비(유사암제외)",
    "보장금액": "2,000만원",
    "지급유형": "정액형",
    "지급한도": "최초 1회",
    "면책기간": "60일",
    "보장 제외": "유사암 제외",
}


def wrapped(line, width):
    return [line[start : start + width] for start in range(0, len(line), width)]


LAYOUTS = {
    "figures after": lambda name, text: [name, *text, "2,000만원", "1,234", "30년납 90세만기"],
    "figures before": lambda name, text: [f"17 {name}", "2천만원", "1,234", "30년/90세", *text],
    "figures around": lambda name, text: [name, "2,000", "1,234", *text, "90세만기30년납"],
    "no figures": lambda name, text: [name, *text],
    "bulleted": lambda name, text: [f"■ {name}", *text, ""],
    "one line a row": lambda name, text: [f"4. {name} 2,000만원", *text],
    "name and colon": lambda name, text: [f"{name} : {text[0]}", *text[1:]],
    "cell borders": lambda name, text: [f"| {name} | {text[0]}", *text[1:]],
    "period first": lambda name, text: [f"4. {name} 30년납90세만기 2천만원 1,234", *text],
    "labelled": lambda name, text: [f"◆ {name}", "가입금액: 2천만원 / 보험료: 1,234원", *text],
    "group title": lambda name, text: ["2,000만원", "[진단 보장]", name, *text],
    "narrow": lambda name, text: [
        *wrapped(name, 7),
        *(piece for line in text for piece in wrapped(line, 17)),
        "2,000만원",
    ],
    "windows line ends": lambda name, text: [f"{line}\r" for line in [name, *text, "2,000만원"]],
}


def page(layout, *coverages):
    return "\n".join(line for each in coverages for line in LAYOUTS[layout](*each))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("neighbour", NEIGHBOURS, ids=lambda each: each[0])
@pytest.mark.parametrize("is_known", [True, False], ids=["in step3", "not in step3"])
def test_a_neighbour_before_or_after_lends_nothing(layout, neighbour, is_known):
    others = [record(neighbour[0], code=None)] if is_known else []
    for order in permutations([OURS, neighbour]):
        assert shown(record(OURS[0], page(layout, *order)), *others) == OUR_FACTS


@pytest.mark.parametrize("layout", ["figures after", "figures before", "no figures", "narrow"])
def test_a_window_cut_anywhere_gives_the_right_facts_or_fewer(layout):
    text = page(layout, NEIGHBOURS[0], OURS, NEIGHBOURS[1])
    for end in range(40, len(text), 3):
        assert shown(record(OURS[0], text[:end] + "...")).items() <= OUR_FACTS.items(), text[:end]


@pytest.mark.parametrize("neighbour", NEIGHBOURS, ids=lambda each: each[0])
def test_a_description_that_precedes_its_name_is_not_given_to_the_name_above(neighbour):
    text = "\n".join([*OURS[1], OURS[0], "2,000만원", *neighbour[1], neighbour[0], "100만원"])
    assert shown(record(OURS[0], text)).items() <= OUR_FACTS.items()


STAYS = {
    "상해입원비": "상해로 입원한 때 1일당 가입금액 지급(120일 한도)",
    "상해중환자실입원비": "상해로 중환자실에 입원한 때 1일당 가입금액 지급(20일 한도)",
    "뇌출혈진단비": "뇌출혈로 진단받은 때 가입금액 지급(최초 1회한)",
    "화상진단비": "화상으로 진단받은 때 가입금액 지급(연간 2회한)",
}


def limit_of_the_first(text):
    first, *others = STAYS
    return shown(record(first, text), *(record(name, code=None) for name in others)).get("지급한도")


@pytest.mark.parametrize("count", [2, 4])
def test_a_description_above_its_name_goes_to_it_and_not_to_a_like_name(count):
    rows = [f"{text}\n{name}\n3만원" for name, text in STAYS.items()]
    assert limit_of_the_first("\n".join(["보장내용", *rows[:count]])) == "120일 한도"


def test_rows_that_fit_one_way_settle_the_order_for_those_that_fit_both():
    first, second, *others = (f"{name}\n3만원\n{text}" for name, text in STAYS.items())
    assert limit_of_the_first("\n".join([*others, second, first])) == "120일 한도"


@pytest.mark.parametrize(
    ("name", "own", "other"),
    [
        ("질병수술비", "질병", "특정질병"),
        ("상해수술비", "일반상해", "교통상해"),
        ("뇌혈관질환수술비", "뇌혈관질환", "심혈관질환"),
        ("심장질환(특정2대)수술비", "심장질환(특정2대)", "심장질환(특정15대)"),
        ("심장질환(Ⅰ)수술비", "심장질환(Ⅰ)", "심장질환(Ⅱ)"),
    ],
)
def test_the_description_of_a_like_illness_is_refused(name, own, other):
    text = "{}의 치료로 수술받은 때 가입금액 지급(연간 1회한)"
    assert "지급한도" in shown(record(name, detail=text.format(own)))
    assert "지급한도" not in shown(record(name, detail=text.format(other)))


def test_a_sentence_is_read_across_the_columns_that_interrupt_it():
    text = "암진단비\n암으로\n2,000만원\n1,234\n진단받은 때 가입금액 지급(최초\n30년납\n1회한)"
    assert shown(record("암진단비", text))["지급한도"] == "최초 1회"


CLAUSE = "암으로 진단받은 때 가입금액 지급(최초 1회한)"


@pytest.mark.parametrize(
    "excerpt",
    [
        f"유사암진단비\n{CLAUSE}",
        f"10만원\n특정\n암진단비\n{CLAUSE}",
        f"10만원\n[갱신형]\n암진단비\n{CLAUSE}",
        f"암진단비\n(갱신형)\n{CLAUSE}",
        f"암진단비Ⅱ\n{CLAUSE}",
        f"(예시) 암진단비 : {CLAUSE}",
        f"암진단비\n소액암진단비\n{CLAUSE}",
        "암진단비\n담보명\n감액지급\n가입 후 1년 미만 50% 지급",
        "암진단비\n가입 후 1년 미만 50% 지급",
        f"{CLAUSE}\n※ 가입 후 1년 미만 50% 지급",
    ],
)
def test_text_that_may_be_anothers_gives_nothing(excerpt):
    assert shown(record("암진단비", excerpt)).keys() == {"담보명", "보장금액"}


@pytest.mark.parametrize("ending", ["진단 시", "진단된 경우 가입금액 지급"])
@pytest.mark.parametrize(
    "neighbour",
    [
        "깁스치료\n깁스를 한 경우(연간 1회한)",
        "급성심근경색증\n진단보장(최초1회한)",
        "하지정맥류 보장\n하지정맥류로 진단된 경우",
        "* 깁스를 한 경우 가입금액 지급",
        "▶ 깁스\n깁스를 한 경우 가입금액 지급",
    ],
)
def test_a_neighbour_with_an_unusual_name_ends_the_block(ending, neighbour):
    text = f"암진단비\n암으로 {ending}\n{neighbour}\n※ 가입 후 1년 미만 50% 지급"
    assert shown(record("암진단비", text)).keys() == {"담보명", "보장금액", "지급유형"}


def test_the_line_above_a_line_number_is_not_taken_for_a_name():
    text = f"암진단비\n2천만원\n{CLAUSE}\n※ 가입 후 1년 미만 50% 지급\n(소액암에 한함)\n46\n깁스"
    assert "감액" not in shown(record("암진단비", text))


def test_a_window_that_opens_with_the_end_of_a_longer_name_gives_nothing():
    longer = record("상급종합병원 암진단비", code=None)
    assert "지급한도" in shown(record("암진단비", f"암진단비\n{CLAUSE}"))
    assert "지급한도" not in shown(record("암진단비", f"암진단비\n{CLAUSE}"), longer)


def test_a_table_header_before_the_name_or_after_the_block_is_passed_over():
    text = f"보장내용\n가입금액\n암진단비\n{CLAUSE}\n담보명\n감액지급\n※ 가입 후 1년 미만 50% 지급"
    facts = shown(record("암진단비", text))
    assert (facts["지급한도"], facts.get("감액")) == ("최초 1회", None)


def test_the_next_coverage_may_start_in_the_middle_of_a_line():
    following = "유사암진단비 4백만원 유사암 진단 시 지급 ※ 가입 후 1년 미만 50% 지급"
    text = f"암진단비 2천만원 {CLAUSE} {following}"
    assert "감액" not in shown(record("암진단비", text))


def test_a_block_is_found_among_the_excerpts_of_the_same_proposal_only():
    ours = record("암진단비", "다른 쪽의 글입니다")
    holder = {"code": None, "amount": None}
    text = f"암진단비\n{CLAUSE}"
    assert shown(ours, record("깁스", text, **holder))["지급한도"] == "최초 1회"
    assert "지급한도" not in shown(ours, record("깁스", text, variant="male", **holder))
    assert "지급한도" not in shown(ours, record("깁스", text, insurer="kb", **holder))
    assert "지급한도" not in shown(ours, record("깁스", text, doc_type="약관", **holder))


@pytest.mark.parametrize("opening", ["", "암진단비 : ", "암진단비\n2천만원\n"])
@pytest.mark.parametrize("space", [" ", "\n"])
def test_step3s_own_description_ends_at_the_next_coverage_too(opening, space):
    parts = [CLAUSE, "유사암진단비", "유사암 진단 시(연간 1회한)", "※ 가입 후 1년 미만 50% 지급"]
    facts = shown(record("암진단비", detail=opening + space.join(parts)))
    assert (facts["지급한도"], facts.get("감액")) == ("최초 1회", None)


def test_a_note_that_names_a_coverage_can_still_narrow_a_value():
    text = f"암진단비\n{CLAUSE}\n※ 가입 후 1년 미만 50% 지급\n※ 위 암진단비 감액은 소액암에 한함"
    facts = shown(record("암진단비", text))
    assert (facts["지급한도"], facts.get("감액")) == ("최초 1회", None)


def test_a_siblings_description_is_refused():
    detail = "뇌경색으로 혈전용해치료를 받은 때 가입금액 지급(최초 1회한)"
    assert shown(record("혈전용해치료비(뇌경색)", detail=detail))["지급한도"] == "최초 1회"
    assert "지급한도" not in shown(record("혈전용해치료비(심근경색)", detail=detail))


def test_a_shorter_window_cannot_hide_a_qualifier():
    short = f"암진단비\n{CLAUSE}\n※ 가입 후 1년 미만 50% 지급"
    assert "감액" in shown(record("암진단비", short))
    assert "감액" not in shown(record("암진단비", short, short + "\n(소액암에 한함)"))


def test_blocks_that_disagree_give_nothing():
    one, other = (f"암진단비\n{CLAUSE}\n※ 가입 후 {n}년 미만 50% 지급" for n in (1, 2))
    assert "감액" not in shown(record("암진단비", one, other))


@pytest.mark.parametrize(
    ("doc_type", "limit"), [("약관", "최초 1회"), ("사업방법서", "최초 1회"), ("상품요약서", None)]
)
def test_a_summary_alone_supports_nothing(doc_type, limit):
    text = f"3. 암진단비보장 특별약관\n제1조(지급사유)\n{CLAUSE}\n제2조(기타)\n※ 연간 5회한"
    assert shown(record("암진단비", text, doc_type=doc_type)).get("지급한도") == limit


def test_slot_values_are_never_shown():
    noisy = record("암진단비", "암 보장 90일 1년 50%")
    noisy["evidence_slots"]["waiting_period"]["value"] = "90일"
    assert "면책기간" not in shown(noisy)
