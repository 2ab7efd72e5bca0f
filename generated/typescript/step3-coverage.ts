// Generated from contracts/ by `make generate`. Do not edit.

/**
 * An insurer, as rows, refs and file names spell it.
 */
export type InsurerKey = "samsung" | "meritz" | "lotte" | "kb" | "db" | "hanwha" | "heungkuk" | "hyundai";
/**
 * A name for programs. No wording rule reads it.
 */
export type Identifier = string;
/**
 * The code that names one coverage across insurers. Whether a code exists is the canonical store's answer, not the schema's.
 */
export type CanonicalCode = string;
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
/**
 * What the Step3 gates found: evidence for this coverage, only a rule for the whole product, documents that disagree, or nothing.
 */
export type SlotStatus = "FOUND" | "FOUND_GLOBAL" | "CONFLICT" | "UNKNOWN";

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
/**
 * Where the producer found an excerpt. Its keys are the producer's own.
 */
export interface Locator {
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
