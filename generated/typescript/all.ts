// Generated from contracts/ by `make generate`. Do not edit.

/**
 * A document of any of the contracts.
 */
export type CovercheckDocument =
  | CompareInput
  | CompareResponse
  | CompareRow
  | CompareTable
  | CoverageFacts
  | EvidenceRecord
  | Ex3CompareMessage
  | ProposalDetailRecord
  | Step3Coverage;
/**
 * The code that names one coverage across insurers. Whether a code exists is the canonical store's answer, not the schema's.
 */
export type CanonicalCode = string;
/**
 * An insurer, as compare input and results spell it.
 */
export type Insurer = "SAMSUNG" | "MERITZ" | "LOTTE" | "KB" | "DB" | "HANWHA" | "HEUNGKUK" | "HYUNDAI";
/**
 * Which documents may support a value. Policies state terms but not the amount that a customer chose, so amounts usually need `proposal`. 상품요약서 alone never supports a value.
 */
export type Basis = "policy" | "proposal";
/**
 * A name for programs. No wording rule reads it.
 */
export type Identifier = string;
export type InsurerResult = SuccessResult | NotCoveredResult | UnknownResult;
export type Currency = "KRW";
/**
 * The kind of document that a piece of evidence comes from.
 */
export type DocType = "약관" | "사업방법서" | "상품요약서" | "가입설계서";
/**
 * A page of the document, counted from 1.
 */
export type Page = number;
/**
 * Words quoted from an insurer's document.
 */
export type SourceText = string;
export type UnknownReason =
  "canonical_resolved_but_no_authoritative_evidence" | "conflicting_values" | "no_data_for_insurer" | "store_error";
export type Count = number;
/**
 * An insurer, as rows, refs and file names spell it.
 */
export type InsurerKey = "samsung" | "meritz" | "lotte" | "kb" | "db" | "hanwha" | "heungkuk" | "hyundai";
/**
 * The canonical code if the coverage has one, else its line number.
 */
export type CoverageCode = string;
/**
 * Numbers a line of one insurer's proposal. It never aligns rows across insurers.
 */
export type LineNumber = string;
/**
 * What the Step3 gates found: evidence for this coverage, only a rule for the whole product, documents that disagree, or nothing.
 */
export type SlotStatus = "FOUND" | "FOUND_GLOBAL" | "CONFLICT" | "UNKNOWN";
/**
 * Names a record of either store.
 */
export type Ref = string;
/**
 * The passages that state the value between them.
 *
 * @minItems 1
 */
export type FactRefs = Ref[];
/**
 * The value in our own words. Equal values have equal words.
 */
export type FactText = string;
/**
 * True when the value comes from a reviewer's sheet.
 */
export type FactReviewed = boolean;
export type FactPayment = "정액형" | "일당형" | "건별" | "실손";
/**
 * An event is one surgery, accident, stay or visit.
 */
export type LimitBasis = "lifetime" | "year" | "event";
export type LimitOccasion = "수술" | "사고" | "질병";
/**
 * The illnesses that a condition is confined to.
 */
export type FactOnly = string | null;
export type PeriodUnit = "days" | "months" | "years";
export type FactField = "amount" | "payment_type" | "limit" | "waiting_period" | "reduction" | "exclusions" | "renewal";
/**
 * no_text: the record has no text at all. no_description: none of its text describes this coverage. not_mentioned: the description, as far as it is held, does not speak of the fact. not_understood: it does, in words that could not be read safely. conflicting_texts: two texts about this coverage state different values.
 */
export type MissingReason = "no_text" | "no_description" | "not_mentioned" | "not_understood" | "conflicting_texts";
/**
 * Names one record of an insurer's evidence store.
 */
export type EvidenceRef = string;
export type Uuid = string;
/**
 * When the message was composed. Without a UTC offset it gets a warning.
 */
export type Timestamp = string;
/**
 * A title that the customer reads.
 */
export type Heading = string;
/**
 * One sentence that the customer reads.
 */
export type Bullet = string;
export type Section = KpiSection | ComparisonTableSection | FootnotesSection;
/**
 * How the benefit is paid. UNKNOWN is displayed as 표현 없음.
 */
export type PaymentType = "정액형" | "일당형" | "건별" | "실손" | "UNKNOWN";
/**
 * A label or a value that the customer reads.
 */
export type ShownText = string;
export type Refs = Ref[];
export type CellStatus = "CONFIRMED" | "UNCONFIRMED" | "NOT_AVAILABLE";
/**
 * Names one record of an insurer's proposal-detail store.
 */
export type ProposalDetailRef = string;
/**
 * Why a value is missing or unconfirmed. It is for engineers, and is not displayed.
 */
export type ExtractionNotes = string;
/**
 * @minItems 1
 * @maxItems 3
 */
export type Sections = Section[];
/**
 * Audit data of any shape. Its text is checked like the rest of the message.
 */
export type Lineage = unknown;

/**
 * A request to compare one coverage, named by its canonical code, across insurers.
 */
export interface CompareInput {
  canonical_coverage_code: CanonicalCode;
  /**
   * The insurers to compare. Results keep this order.
   *
   * @minItems 1
   */
  insurers: Insurer[];
  basis?: Basis | null;
  query_context?: QueryContext | null;
}
export interface QueryContext {
  optional_slots?: OptionalSlots | null;
}
/**
 * What else the caller knows. The engine reads `variant` and passes over the rest.
 */
export interface OptionalSlots {
  /**
   * Narrows the comparison to this variant, for the insurers that have it.
   */
  variant?: Identifier | null;
  [k: string]: unknown;
}
/**
 * What each insurer's documents say about one coverage, or that they say nothing.
 */
export interface CompareResponse {
  canonical_coverage_code: CanonicalCode;
  canonical_coverage_name?: string | null;
  basis?: Basis | null;
  /**
   * One result for each insurer, in the order of the request.
   */
  results: {
    SAMSUNG?: InsurerResult;
    MERITZ?: InsurerResult;
    LOTTE?: InsurerResult;
    KB?: InsurerResult;
    DB?: InsurerResult;
    HANWHA?: InsurerResult;
    HEUNGKUK?: InsurerResult;
    HYUNDAI?: InsurerResult;
  };
  summary?: CompareSummary | null;
}
/**
 * A value, and the evidence that it stands on.
 */
export interface SuccessResult {
  status: "success";
  value: CompareValue;
  evidence: Evidence;
}
/**
 * The quantities that can be compared. At least one is given.
 */
export interface CompareValue {
  /**
   * The benefit, in whole won.
   */
  amount?: number | null;
  currency?: Currency | null;
  /**
   * How many times the benefit is paid at most.
   */
  max_count?: number | null;
  duration_years?: number | null;
  duration_count?: number | null;
}
/**
 * The place in an insurer's document that states a value.
 */
export interface Evidence {
  doc_type: DocType;
  doc_id: Identifier;
  page?: Page | null;
  excerpt?: SourceText | null;
}
/**
 * The insurer's data is loaded, and lacks this code.
 */
export interface NotCoveredResult {
  status: "not_covered";
  reason: "coverage_not_found";
}
/**
 * No value can be given without guessing.
 */
export interface UnknownResult {
  status: "unknown";
  reason: UnknownReason;
}
/**
 * How many results there are of each status.
 */
export interface CompareSummary {
  total_insurers: Count;
  success_count: Count;
  not_covered_count: Count;
  unknown_count: Count;
}
/**
 * One coverage of one insurer's product and variant, with the evidence for each slot.
 */
export interface CompareRow {
  identity: CoverageIdentity;
  semantics?: CoverageSemantics | null;
  slots: Slots;
  renewal_condition?: string | null;
  meta: RowMeta;
}
export interface CoverageIdentity {
  insurer_key: InsurerKey;
  product_key: Identifier;
  variant_key: Identifier;
  /**
   * Absent on an unanchored row.
   */
  coverage_code?: CoverageCode | null;
  line_number?: LineNumber | null;
  /**
   * The name without its line number and modifiers.
   */
  coverage_title: string;
  coverage_name_raw: string;
}
/**
 * What an earlier step read from the coverage's own name.
 */
export interface CoverageSemantics {
  exclusions?: string[] | null;
  payout_limit_count?: number | null;
  payout_limit_type?: string | null;
  renewal_flag?: boolean | null;
  renewal_type?: string | null;
  [k: string]: unknown;
}
/**
 * The six slots of every row, and any further ones that Step3 found.
 */
export interface Slots {
  start_date: SlotValue;
  exclusions: SlotValue;
  payout_limit: SlotValue;
  reduction: SlotValue;
  entry_age: SlotValue;
  waiting_period: SlotValue;
  [k: string]: SlotValue;
}
/**
 * Step3's status, value and evidence, unchanged. Other producers may add keys.
 */
export interface SlotValue {
  status: SlotStatus;
  value?: string | null;
  evidences: EvidenceReference[];
  /**
   * Why a gate failed, or what conflicts.
   */
  notes?: string | null;
  [k: string]: unknown;
}
export interface EvidenceReference {
  doc_type: DocType;
  page: Page;
  excerpt: SourceText;
  locator?: Locator | null;
  gate_status?: SlotStatus | null;
  [k: string]: unknown;
}
/**
 * Where the producer found an excerpt. Its keys are the producer's own.
 */
export interface Locator {
  [k: string]: unknown;
}
export interface RowMeta {
  /**
   * How many slots have each status. A status that none has may be left out.
   */
  slot_status_summary: {
    FOUND?: Count;
    FOUND_GLOBAL?: Count;
    CONFLICT?: Count;
    UNKNOWN?: Count;
  };
  has_conflict: boolean;
  /**
   * True when the row has no coverage_code.
   */
  unanchored: boolean;
}
/**
 * The rows of one or more insurers, in an order that puts like beside like.
 */
export interface CompareTable {
  table_id: Identifier;
  insurers: InsurerKey[];
  product_keys: Identifier[];
  variant_keys: Identifier[];
  /**
   * Canonical codes first, as strings; then line numbers, by insurer and by number; then unanchored rows, by title.
   */
  coverage_rows: CompareRow[];
  /**
   * A table with conflicts says so here.
   */
  table_warnings: string[];
  meta: TableMeta;
}
export interface TableMeta {
  total_rows: Count;
  conflict_count: Count;
  /**
   * The percentage of slots that are UNKNOWN.
   */
  unknown_rate: number;
}
/**
 * What one insurer's documents state about one coverage, as typed values with the refs behind them. A fact is null when it was not read, which never means that the condition does not exist.
 */
export interface CoverageFacts {
  insurer: InsurerKey;
  variant: Identifier;
  product_key?: Identifier | null;
  coverage_code: CanonicalCode;
  /**
   * The name of the code, across insurers.
   */
  canonical_name?: string | null;
  /**
   * The name as the proposal prints it, with its line number and modifiers.
   */
  coverage_name_raw: string;
  /**
   * The name as a customer reads it, on one line and without its number or bullet.
   */
  name?: NameFact | null;
  amount: AmountFact | null;
  payment_type: PaymentTypeFact | null;
  limit: LimitFact | null;
  waiting_period: WaitingPeriodFact | null;
  reduction: ReductionFact | null;
  exclusions: ExclusionsFact | null;
  renewal: RenewalFact | null;
  /**
   * The term of cover, where the proposal gives it in years.
   */
  term?: TermFact | null;
  /**
   * The facts again, as the documents of the policy basis state them on their own.
   */
  policy?: PolicyFacts | null;
  /**
   * Why each null fact is null.
   */
  missing?: MissingFact[];
  /**
   * The status that Step3 gave each slot. It is no fact about the insurance.
   */
  gates?: {
    [k: string]: SlotStatus;
  };
}
export interface NameFact {
  /**
   * The insurer's own words, which a composer screens before it shows them.
   */
  text: string;
  refs: FactRefs;
}
/**
 * The sum insured.
 */
export interface AmountFact {
  won: Count;
  /**
   * True when the payout can differ from the amount. The text then says so.
   */
  varies: boolean;
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
export interface PaymentTypeFact {
  value: FactPayment;
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
/**
 * How many times, or for how many days, the benefit is paid.
 */
export interface LimitFact {
  per: LimitBasis | null;
  count: Count | null;
  days: Count | null;
  /**
   * What a count is for, as in 수술 1회당 and 동일 질병당 1회.
   */
  of?: LimitOccasion | null;
  /**
   * How many times a day at most.
   */
  per_day?: Count | null;
  /**
   * The first day of a stay that is paid, if it is not the first.
   */
  from_day?: Count | null;
  /**
   * The years that must pass between two payments.
   */
  every_years?: Count | null;
  /**
   * True when the limit holds for each illness or treatment separately (각각).
   */
  each?: boolean;
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
/**
 * The days between the contract and the start of cover. 0 is a stated "none".
 */
export interface WaitingPeriodFact {
  days: Count;
  only: FactOnly;
  /**
   * The illnesses that are covered from the first day.
   */
  none_for?: string | null;
  none_under_age?: Count | null;
  /**
   * For a recurrence, the time from the previous diagnosis. Where the documents give no wait from the contract, `days` is this time.
   */
  after_diagnosis?: FactPeriod | null;
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
export interface FactPeriod {
  value: Count;
  unit: PeriodUnit;
}
/**
 * The share that is paid early in the contract. No steps is a stated "none".
 */
export interface ReductionFact {
  steps: ReductionStep[];
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
export interface ReductionStep {
  within: FactPeriod;
  /**
   * True for 이내, where the share is still paid on the day that ends the period.
   */
  inclusive?: boolean;
  /**
   * The share that is paid.
   */
  percent: number;
  only: FactOnly;
}
/**
 * What the coverage's own words leave out. The policy lists more.
 */
export interface ExclusionsFact {
  items: string[];
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
export interface RenewalFact {
  renews: boolean;
  years?: Count | null;
  text: FactText;
  refs: FactRefs;
  reviewed?: FactReviewed;
}
export interface TermFact {
  years: Count;
  text: FactText;
  refs: FactRefs;
}
export interface PolicyFacts {
  amount?: AmountFact | null;
  payment_type?: PaymentTypeFact | null;
  limit?: LimitFact | null;
  waiting_period?: WaitingPeriodFact | null;
  reduction?: ReductionFact | null;
  exclusions?: ExclusionsFact | null;
  renewal?: RenewalFact | null;
}
export interface MissingFact {
  field: FactField;
  reason: MissingReason;
  /**
   * The passages worth reading. For a conflict, those that disagree.
   */
  refs: Ref[];
}
/**
 * The source text behind one EV ref. A producer may add keys of its own.
 */
export interface EvidenceRecord {
  evidence_ref: EvidenceRef;
  insurer: InsurerKey;
  /**
   * The code that the ref carries.
   */
  coverage_code: string;
  doc_type: DocType;
  page: Page;
  snippet: SourceText;
  /**
   * The word by which the producer found the text.
   */
  match_keyword?: string | null;
  /**
   * The producer's fingerprint of the text. It is never recomputed.
   */
  hash?: string | null;
  [k: string]: unknown;
}
/**
 * The chat message that compares one coverage across insurers. It carries values and refs. The source text behind a ref is fetched only when the customer asks for it.
 */
export interface Ex3CompareMessage {
  message_id: Uuid;
  request_id: Identifier;
  kind: "EX3_COMPARE";
  timestamp: Timestamp;
  title: Heading;
  /**
   * Facts about the comparison.
   *
   * @minItems 2
   * @maxItems 4
   */
  summary_bullets: Bullet[];
  sections: Sections;
  lineage?: Lineage;
}
/**
 * What holds for every insurer in the table. Differences belong in table rows.
 */
export interface KpiSection {
  kind: "kpi_summary";
  title: Heading;
  kpi: Kpi;
}
export interface Kpi {
  payment_type: PaymentType;
  /**
   * Always present. Null is displayed as 한도 표현 없음.
   */
  limit_summary: ShownText | null;
  conditions: KpiConditions;
  refs: KpiRefs;
}
/**
 * Only the conditions that have a value are displayed.
 */
export interface KpiConditions {
  waiting_period?: ShownText | null;
  reduction_condition?: ShownText | null;
  exclusion_condition?: ShownText | null;
  renewal_type?: ShownText | null;
}
/**
 * At least one of the two lists holds a ref.
 */
export interface KpiRefs {
  kpi_evidence_refs: Refs;
  condition_evidence_refs: Refs;
}
/**
 * The first column labels the rows. Each other column is one insurer's.
 */
export interface ComparisonTableSection {
  kind: "comparison_table";
  table_kind: "INTEGRATED_COMPARE";
  title: Heading;
  /**
   * @minItems 2
   */
  columns: ShownText[];
  rows: TableRow[];
}
/**
 * A row has as many cells as its table has columns.
 */
export interface TableRow {
  cells: TableCell[];
  is_header: boolean;
  meta?: TableRowMeta | null;
}
export interface TableCell {
  text: ShownText;
  meta?: CellMeta | null;
}
export interface CellMeta {
  status?: CellStatus | null;
  /**
   * @deprecated
   * Cite from the row's meta instead.
   */
  doc_ref?: Ref | null;
}
/**
 * The refs behind a row's values.
 */
export interface TableRowMeta {
  proposal_detail_ref?: ProposalDetailRef | null;
  evidence_refs?: EvidenceRef[] | null;
  kpi_summary?: KpiSummaryMeta | null;
  kpi_condition?: KpiConditionMeta | null;
}
export interface KpiSummaryMeta {
  payment_type?: PaymentType | null;
  limit_summary?: ShownText | null;
  kpi_evidence_refs?: Refs | null;
  extraction_notes?: ExtractionNotes | null;
}
export interface KpiConditionMeta {
  waiting_period?: ShownText | null;
  reduction_condition?: ShownText | null;
  exclusion_condition?: ShownText | null;
  renewal_condition?: ShownText | null;
  condition_evidence_refs?: Refs | null;
  extraction_notes?: ExtractionNotes | null;
}
/**
 * Notes and caveats. `bullets` is displayed only when there are no `groups`.
 */
export interface FootnotesSection {
  kind: "common_notes";
  title: Heading;
  bullets?: Bullet[] | null;
  groups?: BulletGroup[] | null;
}
export interface BulletGroup {
  title: Heading;
  bullets: Bullet[];
}
/**
 * The proposal's description of a benefit, behind one PD ref. A producer may add keys.
 */
export interface ProposalDetailRecord {
  proposal_detail_ref: ProposalDetailRef;
  insurer: InsurerKey;
  /**
   * The code that the ref carries.
   */
  coverage_code: string;
  doc_type: DocType;
  page: Page;
  benefit_description_text: SourceText;
  /**
   * The producer's fingerprint of the text. It is never recomputed.
   */
  hash?: string | null;
  [k: string]: unknown;
}
/**
 * One coverage of one insurer's proposal, with the evidence that the Step3 gates found for it. Another program writes these records, so keys that are not listed here are allowed.
 */
export interface Step3Coverage {
  insurer_key: InsurerKey;
  product: Step3Product;
  variant: Step3Variant;
  /**
   * The name as the proposal prints it, with its line number and modifiers.
   */
  coverage_name_raw: string;
  coverage_name_normalized?: string | null;
  /**
   * Null when the coverage is not mapped to a canonical code.
   */
  coverage_code?: CanonicalCode | null;
  canonical_name?: string | null;
  proposal_facts?: ProposalFacts | null;
  proposal_detail_facts?: ProposalDetailFacts | null;
  evidence: Step3Evidence[];
  /**
   * The gates' verdict for each slot, by slot name.
   */
  evidence_slots: {
    [k: string]: Step3Slot;
  };
  /**
   * The status of each slot again, by slot name.
   */
  evidence_status: {
    [k: string]: SlotStatus;
  };
  [k: string]: unknown;
}
export interface Step3Product {
  product_key: Identifier;
  [k: string]: unknown;
}
export interface Step3Variant {
  variant_key: Identifier;
  [k: string]: unknown;
}
/**
 * The coverage's own line in the proposal's summary table.
 */
export interface ProposalFacts {
  coverage_amount_text?: string | null;
  period_text?: string | null;
  coverage_semantics?: CoverageSemantics | null;
  evidences?: ProposalLine[] | null;
  [k: string]: unknown;
}
/**
 * Where the proposal prints the line.
 */
export interface ProposalLine {
  doc_type?: DocType | null;
  page?: Page | null;
  [k: string]: unknown;
}
/**
 * The proposal's own description of the benefit.
 */
export interface ProposalDetailFacts {
  benefit_description_text?: SourceText | null;
  detail_page?: Page | null;
  [k: string]: unknown;
}
/**
 * A window of text. It may run into the neighbouring coverages.
 */
export interface Step3Evidence {
  slot_key: Identifier;
  doc_type: DocType;
  page_start: Page;
  page_end?: Page | null;
  excerpt: SourceText;
  locator?: Locator | null;
  gate_status?: SlotStatus | null;
  [k: string]: unknown;
}
export interface Step3Slot {
  status: SlotStatus;
  /**
   * Often a bare list of the numbers near a keyword, which is never shown.
   */
  value?: string | null;
  /**
   * Why a gate failed, or what conflicts.
   */
  reason?: string | null;
  [k: string]: unknown;
}
