"""Generated from contracts/ by `make generate`. Do not edit."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetCoreSchemaHandler,
    StrictBool,
    StrictFloat,
    StrictInt,
    StrictStr,
    ValidationInfo,
    WrapValidator,
)
from pydantic_core import PydanticCustomError, core_schema
from typing_extensions import TypeAliasType


class AddedInsurer(str):
    """An insurer that a team has added, where a member of Insurer or InsurerKey would stand.

    A model takes one as it is. It takes a plain string for one only if the validation's context
    lists its key: `model_validate(document, context={"added_insurers": ["nh"]})`.
    """

    @property
    def name(self) -> str:
        return self.upper()

    @property
    def value(self) -> str:
        return str(self)


def _added_insurers(info: ValidationInfo) -> Sequence[str]:
    return info.context.get("added_insurers", ()) if isinstance(info.context, dict) else ()


class _InsurerEnum(StrEnum):
    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: Any, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        spelt = str.upper if next(iter(cls)).isupper() else str.lower

        def validate(value: Any, as_member: Callable[[Any], Any], info: ValidationInfo) -> Any:
            if isinstance(value, str) and value.upper() not in cls.__members__:
                keys = [value] if isinstance(value, AddedInsurer) else _added_insurers(info)
                if value in map(spelt, keys):
                    return AddedInsurer(value)
            return as_member(value)

        as_it_is = core_schema.plain_serializer_function_ser_schema(lambda value: value)
        return core_schema.with_info_wrap_validator_function(
            validate, handler(source), serialization=as_it_is
        )


def _or_added_insurers_ref(value: Any, as_ref: Callable[[Any], Any], info: ValidationInfo) -> Any:
    """The pattern lists our insurers, so the rest of the ref is checked with one of them."""
    for key in _added_insurers(info):
        if isinstance(value, str) and value[2:].startswith(f":{key}:"):
            as_ref(value.replace(f":{key}:", ":kb:", 1))
            return value
    return as_ref(value)


def _unique_items(items: Sequence[Any] | None) -> Sequence[Any] | None:
    if items and len(set(map(repr, items))) < len(items):
        raise PydanticCustomError("unique_items", "The items must all be different")
    return items


CanonicalCode = TypeAliasType(
    "CanonicalCode",
    Annotated[
        StrictStr,
        Field(
            description="The code that names one coverage across insurers. Whether a code exists is the canonical store's answer, not the schema's.",
            examples=["A4200_1", "A5298_001", "A6200"],
            pattern="^[A-Z][A-Z0-9_]*$",
        ),
    ],
)


class Insurer(_InsurerEnum):
    """
    An insurer, as compare input and results spell it.
    """

    SAMSUNG = "SAMSUNG"
    MERITZ = "MERITZ"
    LOTTE = "LOTTE"
    KB = "KB"
    DB = "DB"
    HANWHA = "HANWHA"
    HEUNGKUK = "HEUNGKUK"
    HYUNDAI = "HYUNDAI"


class Basis(StrEnum):
    """
    Which documents may support a value. Policies state terms but not the amount that a customer chose, so amounts usually need `proposal`. 상품요약서 alone never supports a value.
    """

    POLICY = "policy"
    PROPOSAL = "proposal"


Identifier = TypeAliasType(
    "Identifier",
    Annotated[
        StrictStr, Field(description="A name for programs. No wording rule reads it.", min_length=1)
    ],
)


class NotCoveredResult(BaseModel):
    """
    The insurer's data is loaded, and lacks this code.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    status: Literal["not_covered"]
    reason: Literal["coverage_not_found"]


class UnknownReason(StrEnum):
    NO_AUTHORITATIVE_EVIDENCE = "canonical_resolved_but_no_authoritative_evidence"
    CONFLICTING_VALUES = "conflicting_values"
    NO_DATA_FOR_INSURER = "no_data_for_insurer"
    STORE_ERROR = "store_error"


Currency = TypeAliasType("Currency", Literal["KRW"])


class CompareValue(BaseModel):
    """
    The quantities that can be compared. At least one is given.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    amount: Annotated[
        StrictInt | None, Field(description="The benefit, in whole won.", examples=[30000000], ge=0)
    ] = None
    currency: Currency | None = None
    max_count: Annotated[
        StrictInt | None, Field(description="How many times the benefit is paid at most.", ge=0)
    ] = None
    duration_years: Annotated[StrictInt | None, Field(ge=0)] = None
    duration_count: Annotated[StrictInt | None, Field(ge=0)] = None


class DocType(StrEnum):
    """
    The kind of document that a piece of evidence comes from.
    """

    YAKGWAN = "약관"
    SAEOP = "사업방법서"
    SUMMARY = "상품요약서"
    PROPOSAL = "가입설계서"


Page = TypeAliasType(
    "Page", Annotated[StrictInt, Field(description="A page of the document, counted from 1.", ge=1)]
)
SourceText = TypeAliasType(
    "SourceText",
    Annotated[
        StrictStr,
        Field(
            description="Words quoted from an insurer's document.",
            examples=["암으로 진단이 확정되면 한 번만 지급합니다"],
        ),
    ],
)
Count = TypeAliasType("Count", Annotated[StrictInt, Field(ge=0)])
LineNumber = TypeAliasType(
    "LineNumber",
    Annotated[
        StrictStr,
        Field(
            description="Numbers a line of one insurer's proposal. It never aligns rows across insurers.",
            examples=["12", "206"],
            pattern="^[0-9]+$",
        ),
    ],
)
CoverageCode = TypeAliasType(
    "CoverageCode",
    Annotated[
        StrictStr,
        Field(
            description="The canonical code if the coverage has one, else its line number.",
            examples=["A4200_1", "206"],
            pattern="^([A-Z][A-Z0-9_]*|[0-9]+)$",
        ),
    ],
)


class RowMeta(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    slot_status_summary: Annotated[
        Mapping[SlotStatus, Count],
        Field(
            description="How many slots have each status. A status that none has may be left out."
        ),
    ]
    has_conflict: StrictBool
    unanchored: Annotated[StrictBool, Field(description="True when the row has no coverage_code.")]


class CoverageSemantics(BaseModel):
    """
    What an earlier step read from the coverage's own name.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    exclusions: Annotated[
        Sequence[StrictStr] | None, Field(examples=[["갑상선암", "전립선암"]])
    ] = None
    payout_limit_count: Annotated[StrictInt | None, Field(ge=0)] = None
    payout_limit_type: Annotated[StrictStr | None, Field(examples=["per_policy", "per_year"])] = (
        None
    )
    renewal_flag: StrictBool | None = None
    renewal_type: Annotated[StrictStr | None, Field(examples=["10년갱신"])] = None


class InsurerKey(_InsurerEnum):
    """
    An insurer, as rows, refs and file names spell it.
    """

    SAMSUNG = "samsung"
    MERITZ = "meritz"
    LOTTE = "lotte"
    KB = "kb"
    DB = "db"
    HANWHA = "hanwha"
    HEUNGKUK = "heungkuk"
    HYUNDAI = "hyundai"


class SlotStatus(StrEnum):
    """
    What the Step3 gates found: evidence for this coverage, only a rule for the whole product, documents that disagree, or nothing.
    """

    FOUND = "FOUND"
    FOUND_GLOBAL = "FOUND_GLOBAL"
    CONFLICT = "CONFLICT"
    UNKNOWN = "UNKNOWN"


class Locator(BaseModel):
    """
    Where the producer found an excerpt. Its keys are the producer's own.
    """

    model_config = ConfigDict(extra="allow", frozen=True)


class TableMeta(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    total_rows: Count
    conflict_count: Annotated[Count, Field(description="How many rows have a slot in CONFLICT.")]
    unknown_rate: Annotated[
        StrictFloat,
        Field(description="The percentage of slots that are UNKNOWN.", ge=0.0, le=100.0),
    ]


class FactField(StrEnum):
    amount = "amount"
    payment_type = "payment_type"
    limit = "limit"
    waiting_period = "waiting_period"
    reduction = "reduction"
    exclusions = "exclusions"
    renewal = "renewal"


FactText = TypeAliasType(
    "FactText",
    Annotated[
        StrictStr,
        Field(
            description="The value in our own words. Equal values have equal words.",
            examples=["최초 1회"],
            min_length=1,
        ),
    ],
)
FactOnly = TypeAliasType(
    "FactOnly",
    Annotated[
        StrictStr | None,
        Field(description="The illnesses that a condition is confined to.", examples=["소액암"]),
    ],
)
FactReviewed = TypeAliasType(
    "FactReviewed",
    Annotated[StrictBool, Field(description="True when the value comes from a reviewer's sheet.")],
)


class FactPayment(StrEnum):
    LUMP_SUM = "정액형"
    PER_DAY = "일당형"
    PER_EVENT = "건별"
    REIMBURSEMENT = "실손"


class LimitOccasion(StrEnum):
    SURGERY = "수술"
    ACCIDENT = "사고"
    ILLNESS = "질병"


class LimitBasis(StrEnum):
    """
    An event is one surgery, accident, stay or visit.
    """

    lifetime = "lifetime"
    year = "year"
    event = "event"


class PeriodUnit(StrEnum):
    days = "days"
    months = "months"
    years = "years"


Item = TypeAliasType("Item", Annotated[StrictStr, Field(examples=["유사암"], min_length=1)])


class MissingReason(StrEnum):
    """
    no_text: the record has no text at all. no_description: none of its text describes this coverage. not_mentioned: the description, as far as it is held, does not speak of the fact. not_understood: it does, in words that could not be read safely. conflicting_texts: two texts about this coverage state different values.
    """

    no_text = "no_text"
    no_description = "no_description"
    not_mentioned = "not_mentioned"
    not_understood = "not_understood"
    conflicting_texts = "conflicting_texts"


Ref = TypeAliasType(
    "Ref",
    Annotated[
        StrictStr,
        Field(
            description="Names a record of either store.",
            examples=["PD:meritz:A4200_1", "EV:meritz:A4200_1:02"],
            pattern="^(PD:(samsung|meritz|lotte|kb|db|hanwha|heungkuk|hyundai):[A-Z][A-Z0-9_]*|EV:(samsung|meritz|lotte|kb|db|hanwha|heungkuk|hyundai):[A-Z][A-Z0-9_]*:[0-9]{2,})$",
        ),
        WrapValidator(_or_added_insurers_ref),
    ],
)
EvidenceRef = TypeAliasType(
    "EvidenceRef",
    Annotated[
        StrictStr,
        Field(
            description="Names one record of an insurer's evidence store.",
            examples=["EV:samsung:A4200_1:01"],
            pattern="^EV:(samsung|meritz|lotte|kb|db|hanwha|heungkuk|hyundai):[A-Z][A-Z0-9_]*:[0-9]{2,}$",
        ),
        WrapValidator(_or_added_insurers_ref),
    ],
)


class EvidenceRecord(BaseModel):
    """
    The source text behind one EV ref. A producer may add keys of its own.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    evidence_ref: EvidenceRef
    insurer: InsurerKey
    coverage_code: Annotated[StrictStr, Field(description="The code that the ref carries.")]
    doc_type: DocType
    page: Page
    snippet: SourceText
    match_keyword: Annotated[
        StrictStr | None, Field(description="The word by which the producer found the text.")
    ] = None
    hash: Annotated[
        StrictStr | None,
        Field(description="The producer's fingerprint of the text. It is never recomputed."),
    ] = None


Uuid = TypeAliasType(
    "Uuid",
    Annotated[
        StrictStr,
        Field(
            examples=["7b0c5e0a-3f1d-4c62-9a55-0d2f6e8b1c34"],
            pattern="^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$",
        ),
    ],
)
Timestamp = TypeAliasType(
    "Timestamp",
    Annotated[
        StrictStr,
        Field(
            description="When the message was composed. Without a UTC offset it gets a warning.",
            examples=["2026-03-02T09:30:00Z", "2026-03-02T18:30:00+09:00"],
            pattern="^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\\.[0-9]{1,9})?(Z|[+-]([01][0-9]|2[0-3]):?[0-5][0-9])?$",
        ),
    ],
)
Heading = TypeAliasType(
    "Heading",
    Annotated[
        StrictStr,
        Field(
            description="A title that the customer reads.",
            examples=["암진단비 비교", "유의사항"],
            min_length=1,
        ),
    ],
)
Bullet = TypeAliasType(
    "Bullet",
    Annotated[
        StrictStr,
        Field(
            description="One sentence that the customer reads.",
            examples=["가입설계서에 적힌 금액입니다", "자세한 조건은 약관에서 확인하세요"],
            min_length=1,
        ),
    ],
)
ShownText = TypeAliasType(
    "ShownText",
    Annotated[
        StrictStr,
        Field(
            description="A label or a value that the customer reads.",
            examples=["90일", "최초 1회", "유사암 제외"],
        ),
    ],
)
ExtractionNotes = TypeAliasType(
    "ExtractionNotes",
    Annotated[
        StrictStr,
        Field(
            description="Why a value is missing or unconfirmed. It is for engineers, and is not displayed.",
            examples=["근거에서 값을 읽지 못했습니다"],
        ),
    ],
)


class PaymentType(StrEnum):
    """
    How the benefit is paid. UNKNOWN is displayed as 표현 없음.
    """

    LUMP_SUM = "정액형"
    PER_DAY = "일당형"
    PER_EVENT = "건별"
    REIMBURSEMENT = "실손"
    UNKNOWN = "UNKNOWN"


Refs = TypeAliasType("Refs", Sequence[Ref])


class KpiConditions(BaseModel):
    """
    Only the conditions that have a value are displayed.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    waiting_period: ShownText | None = None
    reduction_condition: ShownText | None = None
    exclusion_condition: ShownText | None = None
    renewal_type: ShownText | None = None


class KpiRefs(BaseModel):
    """
    At least one of the two lists holds a ref.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    kpi_evidence_refs: Refs
    condition_evidence_refs: Refs


class CellStatus(StrEnum):
    CONFIRMED = "CONFIRMED"
    UNCONFIRMED = "UNCONFIRMED"
    NOT_AVAILABLE = "NOT_AVAILABLE"


class KpiSummaryMeta(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    payment_type: PaymentType | None = None
    limit_summary: ShownText | None = None
    kpi_evidence_refs: Refs | None = None
    extraction_notes: ExtractionNotes | None = None


class KpiConditionMeta(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    waiting_period: ShownText | None = None
    reduction_condition: ShownText | None = None
    exclusion_condition: ShownText | None = None
    renewal_condition: ShownText | None = None
    condition_evidence_refs: Refs | None = None
    extraction_notes: ExtractionNotes | None = None


class BulletGroup(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    title: Heading
    bullets: Sequence[Bullet]


Lineage = TypeAliasType(
    "Lineage",
    Annotated[
        Any,
        Field(
            description="Audit data of any shape. Its text is checked like the rest of the message.",
            examples=[{"handler": "Ex3Composer", "llm_used": False, "deterministic": True}],
        ),
    ],
)
ProposalDetailRef = TypeAliasType(
    "ProposalDetailRef",
    Annotated[
        StrictStr,
        Field(
            description="Names one record of an insurer's proposal-detail store.",
            examples=["PD:samsung:A4200_1"],
            pattern="^PD:(samsung|meritz|lotte|kb|db|hanwha|heungkuk|hyundai):[A-Z][A-Z0-9_]*$",
        ),
        WrapValidator(_or_added_insurers_ref),
    ],
)


class ProposalDetailRecord(BaseModel):
    """
    The proposal's description of a benefit, behind one PD ref. A producer may add keys.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    proposal_detail_ref: ProposalDetailRef
    insurer: InsurerKey
    coverage_code: Annotated[StrictStr, Field(description="The code that the ref carries.")]
    doc_type: DocType
    page: Page
    benefit_description_text: SourceText
    hash: Annotated[
        StrictStr | None,
        Field(description="The producer's fingerprint of the text. It is never recomputed."),
    ] = None


class Step3Product(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)
    product_key: Identifier


class Step3Variant(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)
    variant_key: Identifier


class ProposalLine(BaseModel):
    """
    Where the proposal prints the line.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    doc_type: DocType | None = None
    page: Page | None = None


class ProposalDetailFacts(BaseModel):
    """
    The proposal's own description of the benefit.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    benefit_description_text: SourceText | None = None
    detail_page: Page | None = None


class Step3Evidence(BaseModel):
    """
    A window of text. It may run into the neighbouring coverages.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    slot_key: Identifier
    doc_type: DocType
    page_start: Page
    page_end: Page | None = None
    excerpt: SourceText
    locator: Locator | None = None
    gate_status: SlotStatus | None = None


class Step3Slot(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)
    status: SlotStatus
    value: Annotated[
        StrictStr | None,
        Field(description="Often a bare list of the numbers near a keyword, which is never shown."),
    ] = None
    reason: Annotated[
        StrictStr | None, Field(description="Why a gate failed, or what conflicts.")
    ] = None


class OptionalSlots(BaseModel):
    """
    What else the caller knows. The engine reads `variant` and passes over the rest.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    variant: Annotated[
        Identifier | None,
        Field(
            description="Narrows the comparison to this variant, for the insurers that have it.",
            examples=["over41", "female"],
        ),
    ] = None


class UnknownResult(BaseModel):
    """
    No value can be given without guessing.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    status: Literal["unknown"]
    reason: UnknownReason


class Evidence(BaseModel):
    """
    The place in an insurer's document that states a value.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    doc_type: DocType
    doc_id: Identifier
    page: Page | None = None
    excerpt: SourceText | None = None


class CompareSummary(BaseModel):
    """
    How many results there are of each status.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    total_insurers: Count
    success_count: Count
    not_covered_count: Count
    unknown_count: Count


class CoverageIdentity(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    insurer_key: InsurerKey
    product_key: Identifier
    variant_key: Identifier
    coverage_code: Annotated[
        CoverageCode | None, Field(description="Absent on an unanchored row.")
    ] = None
    line_number: LineNumber | None = None
    coverage_title: Annotated[
        StrictStr,
        Field(
            description="The name without its line number and modifiers.",
            examples=["암진단비"],
            min_length=1,
        ),
    ]
    coverage_name_raw: Annotated[
        StrictStr, Field(examples=["12. 암진단비(유사암제외)"], min_length=1)
    ]


class EvidenceReference(BaseModel):
    model_config = ConfigDict(extra="allow", frozen=True)
    doc_type: DocType
    page: Page
    excerpt: SourceText
    locator: Locator | None = None
    gate_status: SlotStatus | None = None


FactRefs = TypeAliasType(
    "FactRefs",
    Annotated[
        Sequence[Ref],
        Field(description="The passages that state the value between them.", min_length=1),
    ],
)
"\nThe passages that state the value between them.\n"


class NameFact(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    text: Annotated[
        StrictStr,
        Field(
            description="The insurer's own words, which a composer screens before it shows them.",
            examples=["암진단비(유사암제외)"],
            min_length=1,
        ),
    ]
    refs: FactRefs


class AmountFact(BaseModel):
    """
    The sum insured.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    won: Count
    varies: Annotated[
        StrictBool,
        Field(
            description="True when the payout can differ from the amount. The text then says so."
        ),
    ]
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class PaymentTypeFact(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    value: FactPayment
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class LimitFact(BaseModel):
    """
    How many times, or for how many days, the benefit is paid.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    per: LimitBasis | None
    count: Count | None
    days: Count | None
    of: Annotated[
        LimitOccasion | None,
        Field(description="What a count is for, as in 수술 1회당 and 동일 질병당 1회."),
    ] = None
    per_day: Annotated[Count | None, Field(description="How many times a day at most.")] = None
    from_day: Annotated[
        Count | None,
        Field(description="The first day of a stay that is paid, if it is not the first."),
    ] = None
    every_years: Annotated[
        Count | None, Field(description="The years that must pass between two payments.")
    ] = None
    each: Annotated[
        StrictBool | None,
        Field(
            description="True when the limit holds for each illness or treatment separately (각각)."
        ),
    ] = None
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class FactPeriod(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    value: Count
    unit: PeriodUnit


class ExclusionsFact(BaseModel):
    """
    What the coverage's own words leave out. The policy lists more.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    items: Sequence[Item]
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class RenewalFact(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    renews: StrictBool
    years: Count | None = None
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class TermFact(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    years: Count
    text: FactText
    refs: FactRefs


class MissingFact(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    field: FactField
    reason: MissingReason
    refs: Annotated[
        Sequence[Ref],
        Field(description="The passages worth reading. For a conflict, those that disagree."),
    ]


class Kpi(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    payment_type: PaymentType
    limit_summary: Annotated[
        ShownText | None, Field(description="Always present. Null is displayed as 한도 표현 없음.")
    ]
    conditions: KpiConditions
    refs: KpiRefs


class CellMeta(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    status: CellStatus | None = None
    doc_ref: Annotated[
        Ref | None, Field(deprecated=True, description="Cite from the row's meta instead.")
    ] = None


class TableRowMeta(BaseModel):
    """
    The refs behind a row's values.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    proposal_detail_ref: ProposalDetailRef | None = None
    evidence_refs: Sequence[EvidenceRef] | None = None
    kpi_summary: KpiSummaryMeta | None = None
    kpi_condition: KpiConditionMeta | None = None


class FootnotesSection(BaseModel):
    """
    Notes and caveats. `bullets` is displayed only when there are no `groups`.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    kind: Literal["common_notes"]
    title: Heading
    bullets: Sequence[Bullet] | None = None
    groups: Sequence[BulletGroup] | None = None


class ProposalFacts(BaseModel):
    """
    The coverage's own line in the proposal's summary table.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    coverage_amount_text: Annotated[StrictStr | None, Field(examples=["2천만원"])] = None
    period_text: Annotated[StrictStr | None, Field(examples=["20년/100세"])] = None
    coverage_semantics: CoverageSemantics | None = None
    evidences: Sequence[ProposalLine] | None = None


class Step3Coverage(BaseModel):
    """
    One coverage of one insurer's proposal, with the evidence that the Step3 gates found for it. Another program writes these records, so keys that are not listed here are allowed.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    insurer_key: InsurerKey
    product: Step3Product
    variant: Step3Variant
    coverage_name_raw: Annotated[
        StrictStr,
        Field(
            description="The name as the proposal prints it, with its line number and modifiers.",
            examples=["12. 암진단비(유사암제외)"],
            min_length=1,
        ),
    ]
    coverage_name_normalized: Annotated[
        StrictStr | None, Field(examples=["암진단비(유사암제외)"])
    ] = None
    coverage_code: Annotated[
        CanonicalCode | None,
        Field(description="Null when the coverage is not mapped to a canonical code."),
    ] = None
    canonical_name: Annotated[StrictStr | None, Field(examples=["암진단비(유사암제외)"])] = None
    proposal_facts: ProposalFacts | None = None
    proposal_detail_facts: ProposalDetailFacts | None = None
    evidence: Sequence[Step3Evidence]
    evidence_slots: Annotated[
        Mapping[str, Step3Slot],
        Field(description="The gates' verdict for each slot, by slot name."),
    ]
    evidence_status: Annotated[
        Mapping[str, SlotStatus], Field(description="The status of each slot again, by slot name.")
    ]


class QueryContext(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    optional_slots: OptionalSlots | None = None


class CompareInput(BaseModel):
    """
    A request to compare one coverage, named by its canonical code, across insurers.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    canonical_coverage_code: CanonicalCode
    insurers: Annotated[
        Sequence[Insurer],
        Field(
            description="The insurers to compare. Results keep this order.",
            json_schema_extra={"uniqueItems": True},
            min_length=1,
        ),
        AfterValidator(_unique_items),
    ]
    basis: Basis | None = None
    query_context: QueryContext | None = None


class SuccessResult(BaseModel):
    """
    A value, and the evidence that it stands on.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    status: Literal["success"]
    value: CompareValue
    evidence: Evidence


class SlotValue(BaseModel):
    """
    Step3's status, value and evidence, unchanged. Other producers may add keys.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    status: SlotStatus
    value: StrictStr | None = None
    evidences: Sequence[EvidenceReference]
    notes: Annotated[
        StrictStr | None, Field(description="Why a gate failed, or what conflicts.")
    ] = None


class WaitingPeriodFact(BaseModel):
    """
    The days between the contract and the start of cover. 0 is a stated "none".
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    days: Count
    only: FactOnly
    none_for: Annotated[
        StrictStr | None,
        Field(
            description="The illnesses that are covered from the first day.", examples=["유사암"]
        ),
    ] = None
    none_under_age: Count | None = None
    after_diagnosis: Annotated[
        FactPeriod | None,
        Field(
            description="For a recurrence, the time from the previous diagnosis. Where the documents give no wait from the contract, `days` is this time."
        ),
    ] = None
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class ReductionStep(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    within: FactPeriod
    inclusive: Annotated[
        StrictBool | None,
        Field(
            description="True for 이내, where the share is still paid on the day that ends the period."
        ),
    ] = None
    percent: Annotated[StrictInt, Field(description="The share that is paid.", ge=0, le=100)]
    only: FactOnly


class KpiSection(BaseModel):
    """
    What holds for every insurer in the table. Differences belong in table rows.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    kind: Literal["kpi_summary"]
    title: Heading
    kpi: Kpi


class TableCell(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    text: ShownText
    meta: CellMeta | None = None


InsurerResult = TypeAliasType(
    "InsurerResult",
    Annotated[SuccessResult | NotCoveredResult | UnknownResult, Field(discriminator="status")],
)


class CompareResponse(BaseModel):
    """
    What each insurer's documents say about one coverage, or that they say nothing.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    canonical_coverage_code: CanonicalCode
    canonical_coverage_name: Annotated[
        StrictStr | None, Field(examples=["암진단비(유사암제외)"])
    ] = None
    basis: Basis | None = None
    results: Annotated[
        Mapping[Insurer, InsurerResult],
        Field(
            description="One result for each insurer, in the order of the request.", min_length=1
        ),
    ]
    summary: CompareSummary | None = None


class Slots(BaseModel):
    """
    The six slots of every row, and any further ones that Step3 found.
    """

    model_config = ConfigDict(extra="allow", frozen=True)
    __annotations__ = {"__pydantic_extra__": dict[str, SlotValue]}
    start_date: Annotated[SlotValue, Field(description="보장개시일")]
    exclusions: Annotated[SlotValue, Field(description="면책사항")]
    payout_limit: Annotated[SlotValue, Field(description="지급한도와 횟수")]
    reduction: Annotated[SlotValue, Field(description="감액기간과 비율")]
    entry_age: Annotated[SlotValue, Field(description="가입나이")]
    waiting_period: Annotated[SlotValue, Field(description="면책기간")]


class CompareRow(BaseModel):
    """
    One coverage of one insurer's product and variant, with the evidence for each slot.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    identity: CoverageIdentity
    semantics: CoverageSemantics | None = None
    slots: Slots
    renewal_condition: Annotated[StrictStr | None, Field(examples=["갱신형 (10년갱신)"])] = None
    meta: RowMeta


class CompareTable(BaseModel):
    """
    The rows of one or more insurers, in an order that puts like beside like.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    table_id: Identifier
    insurers: Annotated[
        Sequence[InsurerKey],
        Field(json_schema_extra={"uniqueItems": True}),
        AfterValidator(_unique_items),
    ]
    product_keys: Annotated[
        Sequence[Identifier],
        Field(json_schema_extra={"uniqueItems": True}),
        AfterValidator(_unique_items),
    ]
    variant_keys: Annotated[
        Sequence[Identifier],
        Field(json_schema_extra={"uniqueItems": True}),
        AfterValidator(_unique_items),
    ]
    coverage_rows: Annotated[
        Sequence[CompareRow],
        Field(
            description="Canonical codes first, as strings; then line numbers, by insurer and by number; then unanchored rows, by title."
        ),
    ]
    table_warnings: Annotated[
        Sequence[StrictStr],
        Field(
            description="A table with conflicts says so here.",
            examples=[["CONFLICT detected in 2 coverages (문서 불일치)"]],
        ),
    ]
    meta: TableMeta


class ReductionFact(BaseModel):
    """
    The share that is paid early in the contract. No steps is a stated "none".
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    steps: Sequence[ReductionStep]
    text: FactText
    refs: FactRefs
    reviewed: FactReviewed | None = None


class PolicyFacts(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    amount: AmountFact | None = None
    payment_type: PaymentTypeFact | None = None
    limit: LimitFact | None = None
    waiting_period: WaitingPeriodFact | None = None
    reduction: ReductionFact | None = None
    exclusions: ExclusionsFact | None = None
    renewal: RenewalFact | None = None


class CoverageFacts(BaseModel):
    """
    What one insurer's documents state about one coverage, as typed values with the refs behind them. A fact is null when it was not read, which never means that the condition does not exist.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    insurer: InsurerKey
    variant: Identifier
    product_key: Identifier | None = None
    coverage_code: CanonicalCode
    canonical_name: Annotated[
        StrictStr | None,
        Field(
            description="The name of the code, across insurers.", examples=["암진단비(유사암제외)"]
        ),
    ] = None
    coverage_name_raw: Annotated[
        StrictStr,
        Field(
            description="The name as the proposal prints it, with its line number and modifiers.",
            examples=["12. 암진단비(유사암제외)"],
            min_length=1,
        ),
    ]
    name: Annotated[
        NameFact | None,
        Field(
            description="The name as a customer reads it, on one line and without its number or bullet."
        ),
    ] = None
    amount: AmountFact | None
    payment_type: PaymentTypeFact | None
    limit: LimitFact | None
    waiting_period: WaitingPeriodFact | None
    reduction: ReductionFact | None
    exclusions: ExclusionsFact | None
    renewal: RenewalFact | None
    term: Annotated[
        TermFact | None,
        Field(description="The term of cover, where the proposal gives it in years."),
    ] = None
    policy: Annotated[
        PolicyFacts | None,
        Field(
            description="The facts again, as the documents of the policy basis state them on their own."
        ),
    ] = None
    missing: Annotated[
        Sequence[MissingFact] | None, Field(description="Why each null fact is null.")
    ] = None
    gates: Annotated[
        Mapping[str, SlotStatus] | None,
        Field(
            description="The status that Step3 gave each slot. It is no fact about the insurance."
        ),
    ] = None


class TableRow(BaseModel):
    """
    A row has as many cells as its table has columns.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    cells: Sequence[TableCell]
    is_header: StrictBool
    meta: TableRowMeta | None = None


class ComparisonTableSection(BaseModel):
    """
    The first column labels the rows. Each other column is one insurer's.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    kind: Literal["comparison_table"]
    table_kind: Literal["INTEGRATED_COMPARE"]
    title: Heading
    columns: Annotated[
        Sequence[ShownText], Field(examples=[["구분", "삼성화재", "메리츠화재"]], min_length=2)
    ]
    rows: Sequence[TableRow]


Section = TypeAliasType(
    "Section",
    Annotated[KpiSection | ComparisonTableSection | FootnotesSection, Field(discriminator="kind")],
)
Sections = TypeAliasType(
    "Sections", Annotated[Sequence[Section], Field(max_length=3, min_length=1)]
)


class Ex3CompareMessage(BaseModel):
    """
    The chat message that compares one coverage across insurers. It carries values and refs. The source text behind a ref is fetched only when the customer asks for it.
    """

    model_config = ConfigDict(extra="forbid", frozen=True)
    message_id: Uuid
    request_id: Annotated[
        Identifier, Field(description="The id of the request that this message answers.")
    ]
    kind: Literal["EX3_COMPARE"]
    timestamp: Timestamp
    title: Heading
    summary_bullets: Annotated[
        Sequence[Bullet],
        Field(description="Facts about the comparison.", max_length=4, min_length=2),
    ]
    sections: Sections
    lineage: Lineage | None = None


RowMeta.model_rebuild()
