"""The words that a customer reads."""

from collections.abc import Sequence

from covercheck.engine.types import Basis
from covercheck.validators.catalogue import OUR_MARKS
from covercheck.validators.text.phrases import find_phrases

NAME = "name"
LABELS = {
    NAME: "담보명",
    "amount": "보장금액",
    "payment_type": "지급유형",
    "limit": "지급한도",
    "waiting_period": "면책기간",
    "reduction": "감액",
    "exclusions": "보장 제외",
    "renewal": "갱신",
}
FIELDS = [field for field in LABELS if field != NAME]
BASIS_NAMES = {Basis.POLICY: "약관·사업방법서", Basis.PROPOSAL: "가입설계서"}
ANY_COVERAGE = "담보"

UNREAD = "확인 필요"
CONFLICT = "문서 불일치"
NOT_STATED: str = OUR_MARKS["x-not-stated"]
LISTED_BELOW = "아래에 따로 표시"
IN_ANOTHER_ROW = "별도 행 참조"
NOT_FOUND = "담보를 찾지 못함"
NO_DATA = "자료 없음"
UNAVAILABLE = "확인 불가"

LEGEND = {
    UNREAD: "근거 자료에서 값을 확정하지 못했습니다. 조건이 없다는 뜻은 아닙니다",
    NOT_STATED: "비교 자료에 이 담보의 설명이 없습니다. 조건이 없다는 뜻은 아닙니다",
    CONFLICT: "문서마다 적힌 내용이 달라 값을 표시하지 않았습니다",
    IN_ANOTHER_ROW: "그 행은 다른 보험사의 세부 항목입니다. 보장하지 않는다는 뜻은 아닙니다",
}
ABSENCES = {
    NOT_FOUND: "비교 자료에서 이 담보를 찾지 못했습니다. 보장하지 않는다는 뜻은 아닙니다",
    NO_DATA: "비교할 자료가 없습니다",
    UNAVAILABLE: "자료를 읽지 못했습니다",
}
CLOSING_NOTE = "표의 보장 제외 항목은 전부가 아닙니다. 자세한 조건은 약관에서 확인하세요"

_VARIANT_WORDS = {"male": "남성", "female": "여성", "default": "기본형"}
_AGE_BOUNDS = {"under": "이하", "over": "이상"}


def variant_label(variant: str, variants: Sequence[str]) -> str:
    """A key that has no Korean wording gets a number, since a customer must not see a key."""
    words = [_variant_word(part) for part in variant.lower().split("_")]
    label = " ".join(words)
    return (
        label if all(words) and not find_phrases(label) else f"유형 {variants.index(variant) + 1}"
    )


def _variant_word(part: str) -> str:
    bound = part.rstrip("0123456789")
    if bound in _AGE_BOUNDS and 0 < len(age := part.removeprefix(bound)) <= 3:
        return f"{age}세 {_AGE_BOUNDS[bound]}"
    is_korean = len(part) <= 10 and all("가" <= each <= "힣" or each.isdecimal() for each in part)
    return part if is_korean else _VARIANT_WORDS.get(part, "")
