// Generated from contracts/ by `make generate`. Do not edit.

/**
 * A name for programs. No wording rule reads it.
 */
export type Identifier = string;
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
export type Count = number;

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
export interface TableMeta {
  total_rows: Count;
  conflict_count: Count;
  /**
   * The percentage of slots that are UNKNOWN.
   */
  unknown_rate: number;
}
