"""The words that documents are written with. Every sentence, product and figure is invented."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from covercheck.testing.choices import Choices
from covercheck.testing.shapes import A_KEY


class Coverage(NamedTuple):
    code: str
    title: str
    before: str = ""
    after: str = ""

    @property
    def name(self) -> str:
        return self.before + self.title + self.after


class Fact(NamedTuple):
    """A value as a customer sees it, and a sentence of an insurer's document that states it."""

    shown: str
    source: str


class Topic(NamedTuple):
    label: str
    facts: Sequence[Fact]


COVERAGES = (
    Coverage("A4200_1", "암진단비", after="(유사암제외)"),
    Coverage("A4210", "유사암진단비"),
    Coverage("A1300", "상해사망"),
    Coverage("A4101", "뇌혈관질환진단비"),
    Coverage("A4105", "허혈성심장질환진단비", before="[갱신형] "),
    Coverage("A4301_1", "골절진단비", after="(치아파절제외)"),
    Coverage("A5100", "질병수술비"),
    Coverage("A5298_001", "유사암수술비", after="(연간1회한)"),
    Coverage("A6200", "암직접치료입원일당", after="(1일이상 180일한도)"),
    Coverage("A9619_1", "표적항암약물허가치료비Ⅱ", before="(10년갱신)갱신형 "),
    Coverage("A3300_1", "상해후유장해", after="(3~100%)"),
    Coverage("A9640_1", "혈전용해·제거치료비"),
)

TOPICS = {
    "start_date": Topic(
        "보장개시일",
        (
            Fact("계약일", "이 특약은 계약일에 효력이 생깁니다"),
            Fact("계약일부터 91일째", "보장은 계약일을 넣어 세어 91일째 되는 날 시작합니다"),
        ),
    ),
    "exclusions": Topic(
        "면책사항",
        (
            Fact("유사암 제외", "유사암은 이 특약의 보장에서 제외합니다"),
            Fact("고의 사고 제외", "고의로 낸 사고는\n보험금을 드리는 사유가 되지 않습니다"),
            Fact("갑상선암(C73) 제외", "※ 갑상선암(C73)은 이 특약이 말하는 암에서 제외합니다"),
        ),
    ),
    "payout_limit": Topic(
        "지급한도",
        (
            Fact("최초 1회", "이 보험금은 보험기간을 통틀어 최초 1회만 드립니다"),
            Fact("연간 2회", "보험금은 계약 해당일부터 세어 연간 2회까지 드립니다"),
            Fact("180일 한도", "① 한 번 입원할 때 180일까지 보험금을 드립니다"),
        ),
    ),
    "reduction": Topic(
        "감액",
        (
            Fact("1년 미만 50%", "가입한 지 1년이 되기 전에는 가입금액의 50%를 드립니다"),
            Fact("2년 이내 50%", '계약일부터 2년 안에 생긴 "지급사유"에는 50%만 드립니다'),
        ),
    ),
    "entry_age": Topic(
        "가입나이",
        (
            Fact("15세~65세", "이 특약에는 만 15세부터 65세까지 가입할 수 있습니다"),
            Fact("30세~70세", "가입나이\t30세 ~ 70세"),
        ),
    ),
    "waiting_period": Topic(
        "면책기간",
        (
            Fact("90일", "계약일부터 90일 동안은 보장하지 않습니다"),
            Fact("30일", "처음 30일 안에 받은 진단에는 보험금을 드리지 않습니다"),
            Fact("1년", "이 특약의 면책기간은 1년입니다"),
        ),
    ),
    "renewal": Topic(
        "갱신",
        (
            Fact("비갱신형", "이 특약은 만기까지 갱신 없이 이어집니다"),
            Fact("갱신형 (10년)", "이 특약은 10년마다 갱신되며 그때 보험료가 바뀔 수 있습니다"),
        ),
    ),
}

FIELDS = {
    "amount": Topic("보장금액", ()),
    "payment_type": Topic(
        "지급유형",
        (
            Fact("정액형", "진단이 확정되면 가입금액을 드립니다"),
            Fact("일당형", "입원 1일당 가입금액을 드립니다"),
            Fact("건별", "수술을 받을 때마다 가입금액을 드립니다"),
        ),
    ),
    "limit": TOPICS["payout_limit"],
    **{name: TOPICS[name] for name in ("waiting_period", "reduction", "exclusions", "renewal")},
}
"""What a message shows, by the names of contracts/labels.yaml."""
QUALIFIED = {
    "limit": ("수술 1회당", "1일 1회, 연간 10회", "각각 최초 1회"),
    "waiting_period": (
        "없음",
        "90일 (유사암은 없음)",
        "90일 (15세 미만은 없음)",
        "소액암에 한해 90일",
    ),
    "reduction": ("없음", "소액암에 한해 1년 미만 50% 지급"),
}
"""Further values, for coverage facts."""

# None of these states an amount, so none contradicts one.
CLAUSES = (
    "보험기간 중에 진단이 확정되면 가입금액을 드립니다",
    "제3조(보험금의 지급) 회사는 청구 서류를 받은 날부터 3영업일 안에 보험금을 드립니다",
    "치료를 목적으로 수술을 받으면\n수술할 때마다 가입금액을 드립니다",
    "보장이 시작된 뒤에 약관이 정한 질병으로 입원하여 치료를 받으면 입원한 날마다 가입금액을 "
    "드리며, 같은 질병으로 다시 입원한 때에는 앞의 입원이 이어진 것으로 봅니다",
)
BULLETS = (
    "가입설계서에 적힌 금액입니다",
    "자세한 조건은 약관에서 확인하세요",
    "면책기간과 감액기간은 표에 적었습니다",
    "보험사마다 담보 이름이 다를 수 있습니다",
    "근거 보기를 누르면 문서와 쪽수가 나옵니다",
    "문서에서 읽지 못한 값은 '확인 필요'로 표시했습니다",
    "지급 사유 & 지급 제한은 약관의 <보험금의 지급> 항목에 있습니다",
)
HEADINGS = ("유의사항", "공통 조건", "보장 내용", "확인할 점")
REMARKS = ("근거를 찾지 못했습니다", "문서마다 표기가 다릅니다", "표가 두 쪽에 걸쳐 있습니다")
VARIANTS = ("default", "under40", "over41", "male", "female")
PRODUCTS = ("sample", "튼튼건강보험2601", "무배당_한결종합보험")


# What a producer adds where a contract allows keys of its own.
PRODUCER_KEYS = ("note", "batch", "_debug", "검수")
PRODUCER_VALUES: Sequence[Any] = (1, "자동 추출", True, 0.5, [3, 4], {"line": 12})


def _shown(topic: str) -> list[str]:
    return [fact.shown for fact in TOPICS[topic].facts]


TEXTS_BY_KEY: dict[str, Sequence[str]] = {
    "waiting_period": _shown("waiting_period"),
    "limit_summary": _shown("payout_limit"),
    "reduction_condition": _shown("reduction"),
    "exclusion_condition": _shown("exclusions"),
    "renewal_condition": _shown("renewal"),
    "renewal_type": _shown("renewal"),
    A_KEY: PRODUCER_KEYS,
    "summary_bullets": BULLETS,
    "bullets": BULLETS,
    "title": HEADINGS,
    "variant": VARIANTS,
    "match_keyword": ("진단", "가입금액", "보장"),
    "hash": ("5d1e0c7a", "e3b9a47f20c6d815"),
    "excerpt": CLAUSES,
    "benefit_description_text": CLAUSES,
}
TEXTS_BY_ROLE: dict[str, Sequence[str]] = {
    "customer": HEADINGS,
    "id": ("sample-1", "7f3a9c", "표본_2026"),
}

TEXTS_BY_FORMAT: dict[str, Sequence[str]] = {
    **dict.fromkeys(("uri", "uri-reference", "iri"), ("https://example.com/terms",)),
    "hostname": ("example.com",),
    "email": ("help@example.com",),
    "ipv4": ("192.0.2.1",),
    "ipv6": ("2001:db8::1",),
    "duration": ("P90D", "P1Y"),
}

# For violations only.
EVALUATIVE = (
    "이 상품을 추천합니다",
    "보장 조건이 유리합니다",
    "업계 최고 보장",
    "종합 평가",
    "보험료가 저렴합니다",
    "가입하시는 것이 좋습니다",
)
INTERNAL = ("None", "undefined", "A4200_1 비교", "LUMP_SUM", "{coverage_name} 비교")
UNKNOWN_CODE = "Z9999_9"
PERSONAL_DATA = ("문의 010-0000-0000", "피보험자 900101-1******", "담당자 agent@example.com")
GARBLED = tuple("암진단비".encode(encoding).decode("latin-1") for encoding in ("utf-8", "cp949"))

_USUAL_AMOUNTS = {
    10_000_000: "1천만원",
    30_000_000: "3천만원",
    5_000_000: "5백만원",
    100_000_000: "1억원",
    120_000_000: "1억 2천만원",
    20_000: "2만원",
    5_000: "5천원",
}


def coverages(codes: Mapping[str, str] | None) -> Sequence[Coverage]:
    """With a team's code sheet, only coverages that it has."""
    if not codes:
        return COVERAGES
    listed = [each for each in COVERAGES if each.code in codes]
    return listed or [Coverage(code, name) for code, name in codes.items()]


def fact(choices: Choices, field: str) -> Fact:
    return amount(choices)[1] if field == "amount" else choices.pick(FIELDS[field].facts)


def amount(choices: Choices) -> tuple[int, Fact]:
    """Whole won, and the amount in words. The source may spell it otherwise than the display."""
    if choices.one_in(3):
        won = 10_000 * choices.number(1, 50_000)
    else:
        won = choices.pick(list(_USUAL_AMOUNTS))
    spellings = [_USUAL_AMOUNTS[won]] if won in _USUAL_AMOUNTS else []
    spellings += [f"{won // 10_000:,}만원"] if won >= 10_000 else []
    spellings += [f"{won:,}원"]
    shown, stated = choices.pick(spellings), choices.pick(spellings)
    return won, Fact(shown, f"지급 사유가 생기면 {stated}을 드립니다")
