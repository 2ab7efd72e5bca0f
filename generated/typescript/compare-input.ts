// Generated from contracts/ by `make generate`. Do not edit.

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
