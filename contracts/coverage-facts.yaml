$schema: https://json-schema.org/draft/2020-12/schema
title: CoverageFacts
description: >-
  What one insurer's documents state about one coverage, as typed values with the refs behind them.
  A fact is null when it was not read, which never means that the condition does not exist.
x-version: 1.1.0
x-detect:
  - [coverage_name_raw, insurer, payment_type]
  - [coverage_name_raw, insurer, waiting_period]
  - [coverage_name_raw, insurer, amount]
x-file-name: "coverage_facts_v1"
x-quotes-sources: true

type: object
additionalProperties: false
required:
  - insurer
  - variant
  - coverage_code
  - coverage_name_raw
  - amount
  - payment_type
  - limit
  - waiting_period
  - reduction
  - exclusions
  - renewal
properties:
  insurer: {$ref: common.yaml#/$defs/InsurerKey}
  variant: {$ref: common.yaml#/$defs/Identifier}
  product_key:
    anyOf: [{$ref: common.yaml#/$defs/Identifier}, {type: "null"}]
  coverage_code: {$ref: common.yaml#/$defs/CanonicalCode}
  canonical_name:
    description: The name of the code, across insurers.
    type: [string, "null"]
    examples: [암진단비(유사암제외)]
  coverage_name_raw:
    description: The name as the proposal prints it, with its line number and modifiers.
    type: string
    minLength: 1
    examples: [12. 암진단비(유사암제외)]
  name:
    description: The name as a customer reads it, on one line and without its number or bullet.
    anyOf: [{$ref: "#/$defs/NameFact"}, {type: "null"}]
  amount: &amount
    anyOf: [{$ref: "#/$defs/AmountFact"}, {type: "null"}]
  payment_type: &payment-type
    anyOf: [{$ref: "#/$defs/PaymentTypeFact"}, {type: "null"}]
  limit: &limit
    anyOf: [{$ref: "#/$defs/LimitFact"}, {type: "null"}]
  waiting_period: &waiting-period
    anyOf: [{$ref: "#/$defs/WaitingPeriodFact"}, {type: "null"}]
  reduction: &reduction
    anyOf: [{$ref: "#/$defs/ReductionFact"}, {type: "null"}]
  exclusions: &exclusions
    anyOf: [{$ref: "#/$defs/ExclusionsFact"}, {type: "null"}]
  renewal: &renewal
    anyOf: [{$ref: "#/$defs/RenewalFact"}, {type: "null"}]
  term:
    description: The term of cover, where the proposal gives it in years.
    anyOf: [{$ref: "#/$defs/TermFact"}, {type: "null"}]
  policy:
    description: The facts again, as the documents of the policy basis state them on their own.
    anyOf: [{$ref: "#/$defs/PolicyFacts"}, {type: "null"}]
  missing:
    description: Why each null fact is null.
    type: array
    items: {$ref: "#/$defs/MissingFact"}
  gates:
    description: The status that Step3 gave each slot. It is no fact about the insurance.
    type: object
    additionalProperties: {$ref: common.yaml#/$defs/SlotStatus}

$defs:
  FactField:
    type: string
    enum: [amount, payment_type, limit, waiting_period, reduction, exclusions, renewal]

  FactText:
    description: The value in our own words. Equal values have equal words.
    type: string
    minLength: 1
    x-text: customer
    examples: [최초 1회]

  FactRefs:
    description: The passages that state the value between them.
    type: array
    minItems: 1
    items: {$ref: common.yaml#/$defs/Ref}

  FactOnly:
    description: The illnesses that a condition is confined to.
    type: [string, "null"]
    examples: [소액암]

  FactReviewed:
    description: True when the value comes from a reviewer's sheet.
    type: boolean

  NameFact:
    type: object
    additionalProperties: false
    required: [text, refs]
    properties:
      text:
        description: The insurer's own words, which a composer screens before it shows them.
        type: string
        minLength: 1
        examples: [암진단비(유사암제외)]
      refs: &refs {$ref: "#/$defs/FactRefs"}

  AmountFact:
    description: The sum insured.
    type: object
    additionalProperties: false
    required: [won, varies, text, refs]
    properties:
      won: {$ref: common.yaml#/$defs/Count}
      varies:
        description: True when the payout can differ from the amount. The text then says so.
        type: boolean
      text: &text {$ref: "#/$defs/FactText"}
      refs: *refs
      reviewed: &reviewed {$ref: "#/$defs/FactReviewed"}

  PaymentTypeFact:
    type: object
    additionalProperties: false
    required: [value, text, refs]
    properties:
      value: {$ref: "#/$defs/FactPayment"}
      text: *text
      refs: *refs
      reviewed: *reviewed

  FactPayment:
    type: string
    enum: [정액형, 일당형, 건별, 실손]
    x-enum-varnames: [LUMP_SUM, PER_DAY, PER_EVENT, REIMBURSEMENT]

  LimitFact:
    description: How many times, or for how many days, the benefit is paid.
    type: object
    additionalProperties: false
    required: [per, count, days, text, refs]
    properties:
      per:
        anyOf: [{$ref: "#/$defs/LimitBasis"}, {type: "null"}]
      count: &optional-count
        anyOf: [{$ref: common.yaml#/$defs/Count}, {type: "null"}]
      days: *optional-count
      of:
        description: What a count is for, as in 수술 1회당 and 동일 질병당 1회.
        anyOf: [{$ref: "#/$defs/LimitOccasion"}, {type: "null"}]
      per_day:
        description: How many times a day at most.
        anyOf: [{$ref: common.yaml#/$defs/Count}, {type: "null"}]
      from_day:
        description: The first day of a stay that is paid, if it is not the first.
        anyOf: [{$ref: common.yaml#/$defs/Count}, {type: "null"}]
      every_years:
        description: The years that must pass between two payments.
        anyOf: [{$ref: common.yaml#/$defs/Count}, {type: "null"}]
      each:
        description: True when the limit holds for each illness or treatment separately (각각).
        type: boolean
      text: *text
      refs: *refs
      reviewed: *reviewed

  LimitOccasion:
    type: string
    enum: [수술, 사고, 질병]
    x-enum-varnames: [SURGERY, ACCIDENT, ILLNESS]

  LimitBasis:
    description: An event is one surgery, accident, stay or visit.
    type: string
    enum: [lifetime, year, event]

  WaitingPeriodFact:
    description: The days between the contract and the start of cover. 0 is a stated "none".
    type: object
    additionalProperties: false
    required: [days, only, text, refs]
    properties:
      days: {$ref: common.yaml#/$defs/Count}
      only: &only {$ref: "#/$defs/FactOnly"}
      none_for:
        description: The illnesses that are covered from the first day.
        type: [string, "null"]
        examples: [유사암]
      none_under_age: *optional-count
      after_diagnosis:
        description: >-
          For a recurrence, the time from the previous diagnosis. Where the documents give no wait
          from the contract, `days` is this time.
        anyOf: [{$ref: "#/$defs/FactPeriod"}, {type: "null"}]
      text: *text
      refs: *refs
      reviewed: *reviewed

  ReductionFact:
    description: The share that is paid early in the contract. No steps is a stated "none".
    type: object
    additionalProperties: false
    required: [steps, text, refs]
    properties:
      steps:
        type: array
        items: {$ref: "#/$defs/ReductionStep"}
      text: *text
      refs: *refs
      reviewed: *reviewed

  ReductionStep:
    type: object
    additionalProperties: false
    required: [within, percent, only]
    properties:
      within: {$ref: "#/$defs/FactPeriod"}
      inclusive:
        description: True for 이내, where the share is still paid on the day that ends the period.
        type: boolean
      percent:
        description: The share that is paid.
        type: integer
        minimum: 0
        maximum: 100
      only: *only

  FactPeriod:
    type: object
    additionalProperties: false
    required: [value, unit]
    properties:
      value: {$ref: common.yaml#/$defs/Count}
      unit: {$ref: "#/$defs/PeriodUnit"}

  PeriodUnit:
    type: string
    enum: [days, months, years]

  ExclusionsFact:
    description: What the coverage's own words leave out. The policy lists more.
    type: object
    additionalProperties: false
    required: [items, text, refs]
    properties:
      items:
        type: array
        items: {type: string, minLength: 1, examples: [유사암]}
      text: *text
      refs: *refs
      reviewed: *reviewed

  RenewalFact:
    type: object
    additionalProperties: false
    required: [renews, text, refs]
    properties:
      renews: {type: boolean}
      years: *optional-count
      text: *text
      refs: *refs
      reviewed: *reviewed

  TermFact:
    type: object
    additionalProperties: false
    required: [years, text, refs]
    properties:
      years: {$ref: common.yaml#/$defs/Count}
      text: *text
      refs: *refs

  PolicyFacts:
    type: object
    additionalProperties: false
    properties:
      amount: *amount
      payment_type: *payment-type
      limit: *limit
      waiting_period: *waiting-period
      reduction: *reduction
      exclusions: *exclusions
      renewal: *renewal

  MissingFact:
    type: object
    additionalProperties: false
    required: [field, reason, refs]
    properties:
      field: {$ref: "#/$defs/FactField"}
      reason: {$ref: "#/$defs/MissingReason"}
      refs:
        description: The passages worth reading. For a conflict, those that disagree.
        type: array
        items: {$ref: common.yaml#/$defs/Ref}

  MissingReason:
    description: >-
      no_text: the record has no text at all. no_description: none of its text describes this
      coverage. not_mentioned: the description, as far as it is held, does not speak of the fact.
      not_understood: it does, in words that could not be read safely. conflicting_texts: two texts
      about this coverage state different values.
    type: string
    enum: [no_text, no_description, not_mentioned, not_understood, conflicting_texts]

# Invented figures.
examples:
  - insurer: kb
    variant: default
    coverage_code: A4200_1
    coverage_name_raw: 12. 암진단비(유사암제외)
    name: {text: 암진단비(유사암제외), refs: ["EV:kb:A4200_1:01"]}
    amount: {won: 25000000, varies: false, text: "2,500만원", refs: ["EV:kb:A4200_1:01"]}
    payment_type: {value: 정액형, text: 정액형, refs: ["EV:kb:A4200_1:02"]}
    limit: {per: lifetime, count: 1, days: null, text: 최초 1회, refs: ["EV:kb:A4200_1:02"]}
    waiting_period: {days: 90, only: null, text: 90일, refs: ["EV:kb:A4200_1:02"]}
    reduction:
      steps: [{within: {value: 1, unit: years}, percent: 50, only: 소액암}]
      text: 소액암에 한해 1년 미만 50% 지급
      refs: ["EV:kb:A4200_1:02"]
    exclusions: {items: [유사암], text: 유사암 제외, refs: ["EV:kb:A4200_1:01"]}
    renewal: null
    missing: [{field: renewal, reason: not_mentioned, refs: ["EV:kb:A4200_1:02"]}]
