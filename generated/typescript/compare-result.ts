// Generated from contracts/ by `make generate`. Do not edit.

/**
 * The code that names one coverage across insurers. Whether a code exists is the canonical store's answer, not the schema's.
 */
export type CanonicalCode = string;
/**
 * Which documents may support a value. Policies state terms but not the amount that a customer chose, so amounts usually need `proposal`. 상품요약서 alone never supports a value.
 */
export type Basis = "policy" | "proposal";
export type InsurerResult = SuccessResult | NotCoveredResult | UnknownResult;
export type Currency = "KRW";
/**
 * The kind of document that a piece of evidence comes from.
 */
export type DocType = "약관" | "사업방법서" | "상품요약서" | "가입설계서";
/**
 * A name for programs. No wording rule reads it.
 */
export type Identifier = string;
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
