"""How a benefit is paid, whether the coverage renews, and an amount that a policy states."""

import re

from covercheck.engine.facts.limit import disputes_limit, limit_in_description
from covercheck.engine.facts.statements import Description
from covercheck.engine.facts.text import without_brackets
from covercheck.generated.models import PaymentType
from covercheck.validators.text.amounts import parse_amount

_NOT_FIXED = re.compile("곱[한하]|비례|실제|실손|부담|매월|매년|분할|한도내|금액을?한도")
_REIMBURSED = re.compile("(?:(?<!비)실손(?:의료비|보상|형)?|의료실비)[(,)]")
_PER_DAY = re.compile("(?<![0-9])1일당")
_PER_EVENT = re.compile("(?<![0-9])1회당|1사고당|매(?:회|수술|사고)")
_INSURED_AMOUNT = re.compile("가입금액(?:을|의)?지급(?!하지|되지)")
_RENEWAL_PERIOD = re.compile("(?<![0-9])([0-9]{1,2})년(?:만기)?(?:자동)?갱신(?!종료)")
# In brackets, only a term or a label may follow the word: not `(갱신형 전환가능)`.
_RENEWAL_REMARK = re.compile(r"갱신형?+(?!계약|종료|주기|특약|담보|플랜|후)[가-힣][^()\[\]]*[)\]]")
_SHARE = re.compile(r"가입금액(?:의|×)(?!100%)[0-9.]+(?:%|배)")
_OWN_AMOUNT = re.compile("([0-9][0-9,천백십만억]*원)을?지급")
_STATED_AMOUNT = re.compile(
    r"(?:확정시|경우|때)(?:에는)?(?:최초1회(?:한|에한하여))?([0-9][0-9,천백십만억]*원)을?"
    r"지급(?:합니다|함)?(?:\(최초1회한\))?\.?$"
)


def payment_type_in_name(name: str) -> str | None:
    """From the title, or from a modifier that ends on the word: not `(실손 가입자용)`."""
    title = without_brackets(name)
    if re.search("(?<!비)실손(?:의료|보상|형|$)|의료실비", title) or _REIMBURSED.search(name):
        return PaymentType.REIMBURSEMENT.value
    if "일당" in title or re.search("(?<![0-9])일당형?[(,)]", name):
        return PaymentType.PER_DAY.value
    return (
        PaymentType.PER_EVENT.value if re.search("매회지급|사고당|[(,]수술1?회당", name) else None
    )


def payment_type_in_description(description: Description, name: str) -> str | None:
    clause = description.clause
    if _NOT_FIXED.search(clause):
        return None
    if _PER_DAY.search(clause):
        return PaymentType.PER_DAY.value
    if _PER_EVENT.search(clause):
        return PaymentType.PER_EVENT.value
    # `가입금액 지급` alone does not say whether it is paid once or for each event.
    limit = limit_in_description(description, name) or ""
    is_once = re.fullmatch("(?:각각 )?(?:최초 1회|1회까지)", limit) and not disputes_limit(
        description, limit, name
    )
    if _INSURED_AMOUNT.search(clause):
        return PaymentType.LUMP_SUM.value if is_once or "사망" in name else None
    return PaymentType.LUMP_SUM.value if is_once and "진단비" in without_brackets(name) else None


def renewal_in(name_and_period: str) -> str | None:
    """A name that does not mention renewal says nothing about it."""
    says_no = "비갱신" in name_and_period
    says_yes = re.search("(?<!비)갱신(?!형?(?:아님|없음|불가|제외))", name_and_period) is not None
    if says_no == says_yes or _RENEWAL_REMARK.search(name_and_period):
        return None
    if says_no:
        return "비갱신형"
    periods = set(_RENEWAL_PERIOD.findall(name_and_period))
    return f"갱신형 ({periods.pop()}년)" if len(periods) == 1 else "갱신형"


def amount_in_description(description: Description) -> int | None:
    """The amount of a clause that ends `…확정시 5천만원 지급`, if no other figure is in sight."""
    match = _STATED_AMOUNT.search(description.clause)
    if match is None or description.has_several_benefits or description.is_restricted(0):
        return None
    rest = description.text.replace(match.group(), "", 1)
    return (
        None if re.search("[0-9][천백만억]*원|%|미만|이내|예시", rest) else parse_amount(match[1])
    )


def pays_otherwise(description: Description, insured: int) -> bool:
    """Whether the clause pays a share or a multiple of the insured amount, or another figure."""
    clause = without_brackets(description.clause)
    if _INSURED_AMOUNT.search(clause) or "가입금액의100%" in clause:
        return False
    stated = {parse_amount(amount) for amount in _OWN_AMOUNT.findall(clause)}
    return bool(_SHARE.search(clause) or (stated and insured not in stated))
