"""The words that a customer reads, and the screen for words that come from the data."""

import re
from collections.abc import Iterable

from covercheck.engine.facts.coverage import Field
from covercheck.engine.types import Basis
from covercheck.validators.contract import load_contract
from covercheck.validators.text.hangul import find_garbled
from covercheck.validators.text.internal_text import find_internal_text
from covercheck.validators.text.passages import PassageIndex
from covercheck.validators.text.personal_data import find_personal_data
from covercheck.validators.text.phrases import find_phrases

_CONTRACT = load_contract("ex3-compare", False)
_NO_RAW_TEXT = _CONTRACT.schema["x-no-raw-text"]
# Leaves room for the words that the composer puts around it.
_LONGEST_FROM_DATA = _NO_RAW_TEXT["max-characters"] // 2

NAME_LABEL = "담보명"
LABELS = {
    Field.AMOUNT: "보장금액",
    Field.PAYMENT_TYPE: "지급유형",
    Field.LIMIT: "지급한도",
    Field.WAITING_PERIOD: "면책기간",
    Field.REDUCTION: "감액",
    Field.EXCLUSION: "보장 제외",
    Field.RENEWAL: "갱신",
}
SLOT_LABELS = {
    "start_date": "보장개시일",
    "exclusions": "면책사항",
    "payout_limit": "지급한도",
    "reduction": "감액",
    "entry_age": "가입나이",
    "waiting_period": "면책기간",
}
BASIS_NAMES = {Basis.POLICY: "약관·사업방법서", Basis.PROPOSAL: "가입설계서"}

NOT_STATED: str = _CONTRACT.definitions["TableCell"]["x-not-stated"]
UNREAD = "확인 필요"
GENERAL_RULE = "공통 규정"
CONFLICT = "문서 불일치"
LISTED_BELOW = "아래에 따로 표시"
NOT_FOUND = "담보를 찾지 못함"
NO_DATA = "자료 없음"
UNAVAILABLE = "확인 불가"
NOT_APPLICABLE = "-"
ONLY_INSURED = "가입금액 {} (지급액은 다를 수 있음)"

_VARIANT_WORDS = {
    "male": "남성",
    "female": "여성",
    "under([0-9]{1,3})": r"\1세 이하",
    "over([0-9]{1,3})": r"\1세 이상",
    "default": "기본형",
    "([가-힣0-9]{1,10})": r"\1",
}


def format_won(amount: int) -> str:
    """`1억 2,000만원`. Every amount is written one way, whatever its proposal does."""
    parts = {"억": amount // 10**8, "만": amount // 10**4 % 10**4, "": amount % 10**4}
    words = " ".join(f"{number:,}{unit}" for unit, number in parts.items() if number)
    return f"{words or 0}원"


def variant_label(variant: str, variants: tuple[str, ...]) -> str:
    """A key that has no Korean wording gets a number, since a customer must not see a key."""
    words = [_variant_word(part) for part in variant.split("_")]
    label = " ".join(words)
    return label if all(words) and can_show(label) else f"유형 {variants.index(variant) + 1}"


def can_show(text: str, sources: Iterable[str] = ()) -> bool:
    """Whether words from an insurer's document would pass the message's text rules."""
    return not (
        not text.strip()
        or not text.isprintable()
        or len(text) > _LONGEST_FROM_DATA
        or find_phrases(text)
        or any(find_internal_text(text))
        or find_personal_data(text)
        or find_garbled(text)
        or NOT_STATED.replace(" ", "") in text.replace(" ", "")
        or PassageIndex(sources, _NO_RAW_TEXT["copied-characters"]).find(text)
    )


def _variant_word(part: str) -> str:
    matches = ((re.fullmatch(key, part.lower()), word) for key, word in _VARIANT_WORDS.items())
    return next((match.expand(word) for match, word in matches if match), "")
