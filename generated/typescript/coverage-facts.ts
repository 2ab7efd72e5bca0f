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
 * Names a record of either store.
 */
export type Ref = string;
/**
 * The passages that state the value between them.
 *
 * @minItems 1
 */
export type FactRefs = Ref[];
export type Count = number;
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
 * What the Step3 gates found: evidence for this coverage, only a rule for the whole product, documents that disagree, or nothing.
 */
export type SlotStatus = "FOUND" | "FOUND_GLOBAL" | "CONFLICT" | "UNKNOWN";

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
