// Generated from contracts/ by `make generate`. Do not edit.

/**
 * Names one record of an insurer's proposal-detail store.
 */
export type ProposalDetailRef = string;
/**
 * An insurer, as rows, refs and file names spell it.
 */
export type InsurerKey = "samsung" | "meritz" | "lotte" | "kb" | "db" | "hanwha" | "heungkuk" | "hyundai";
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
