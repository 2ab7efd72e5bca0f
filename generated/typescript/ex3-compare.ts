// Generated from contracts/ by `make generate`. Do not edit.

export type Uuid = string;
/**
 * A name for programs. No wording rule reads it.
 */
export type Identifier = string;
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
/**
 * Names a record of either store.
 */
export type Ref = string;
export type Refs = Ref[];
export type CellStatus = "CONFIRMED" | "UNCONFIRMED" | "NOT_AVAILABLE";
/**
 * Names one record of an insurer's proposal-detail store.
 */
export type ProposalDetailRef = string;
/**
 * Names one record of an insurer's evidence store.
 */
export type EvidenceRef = string;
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
