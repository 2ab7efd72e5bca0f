$schema: https://json-schema.org/draft/2020-12/schema
title: CompareResponse
description: What each insurer's documents say about one coverage, or that they say nothing.
x-version: 1.0.0
x-detect:
  - [canonical_coverage_code, results]
# One insurer's result, on its own, is checked as that part of a response.
x-part:
  definition: InsurerResult
  detect:
    - [status=success, value, evidence]
    - [status=not_covered]
    - [status=unknown, reason]
x-quotes-sources: true
x-checked-as: response

type: object
additionalProperties: false
required: [canonical_coverage_code, results]
properties:
  canonical_coverage_code:
    $ref: common.yaml#/$defs/CanonicalCode
  canonical_coverage_name:
    type: [string, "null"]
    examples: [암진단비(유사암제외)]
  basis:
    anyOf: [{$ref: common.yaml#/$defs/Basis}, {type: "null"}]
  results:
    description: One result for each insurer, in the order of the request.
    type: object
    minProperties: 1
    propertyNames:
      $ref: common.yaml#/$defs/Insurer
    additionalProperties:
      $ref: "#/$defs/InsurerResult"
  summary:
    anyOf: [{$ref: "#/$defs/CompareSummary"}, {type: "null"}]

$defs:
  InsurerResult:
    oneOf:
      - $ref: "#/$defs/SuccessResult"
      - $ref: "#/$defs/NotCoveredResult"
      - $ref: "#/$defs/UnknownResult"
    discriminator: {propertyName: status}

  SuccessResult:
    description: A value, and the evidence that it stands on.
    type: object
    x-checked-as: success
    additionalProperties: false
    required: [status, value, evidence]
    properties:
      status: {type: string, const: success}
      value: {$ref: "#/$defs/CompareValue"}
      evidence: {$ref: "#/$defs/Evidence"}

  NotCoveredResult:
    description: The insurer's data is loaded, and lacks this code.
    type: object
    additionalProperties: false
    required: [status, reason]
    properties:
      status: {type: string, const: not_covered}
      reason: {type: string, const: coverage_not_found}

  UnknownResult:
    description: No value can be given without guessing.
    type: object
    additionalProperties: false
    required: [status, reason]
    properties:
      status: {type: string, const: unknown}
      reason: {$ref: "#/$defs/UnknownReason"}

  UnknownReason:
    type: string
    enum:
      - canonical_resolved_but_no_authoritative_evidence
      - conflicting_values
      - no_data_for_insurer
      - store_error
    x-enum-varnames: [NO_AUTHORITATIVE_EVIDENCE, CONFLICTING_VALUES, NO_DATA_FOR_INSURER, STORE_ERROR]

  Currency: {type: string, const: KRW}

  CompareValue:
    description: The quantities that can be compared. At least one is given.
    type: object
    additionalProperties: false
    properties:
      amount:
        description: The benefit, in whole won.
        type: [integer, "null"]
        minimum: 0
        examples: [30000000]
      currency:
        anyOf: [{$ref: "#/$defs/Currency"}, {type: "null"}]
      max_count:
        description: How many times the benefit is paid at most.
        type: [integer, "null"]
        minimum: 0
      duration_years:
        type: [integer, "null"]
        minimum: 0
      duration_count:
        type: [integer, "null"]
        minimum: 0
    not:
      description: it gives none of amount, max_count, duration_years and duration_count
      type: object
      properties:
        amount: {type: "null"}
        max_count: {type: "null"}
        duration_years: {type: "null"}
        duration_count: {type: "null"}

  Evidence:
    description: The place in an insurer's document that states a value.
    type: object
    additionalProperties: false
    required: [doc_type, doc_id]
    properties:
      doc_type: {$ref: common.yaml#/$defs/DocType}
      doc_id: {$ref: common.yaml#/$defs/Identifier}
      page:
        anyOf: [{$ref: common.yaml#/$defs/Page}, {type: "null"}]
      excerpt:
        anyOf: [{$ref: common.yaml#/$defs/SourceText}, {type: "null"}]

  CompareSummary:
    description: How many results there are of each status.
    type: object
    x-counts:
      total_insurers: null
      success_count: success
      not_covered_count: not_covered
      unknown_count: unknown
    additionalProperties: false
    required: [total_insurers, success_count, not_covered_count, unknown_count]
    properties:
      total_insurers: {$ref: common.yaml#/$defs/Count}
      success_count: {$ref: common.yaml#/$defs/Count}
      not_covered_count: {$ref: common.yaml#/$defs/Count}
      unknown_count: {$ref: common.yaml#/$defs/Count}

# Invented figures.
examples:
  - canonical_coverage_code: A4200_1
    results:
      SAMSUNG:
        status: success
        value: {amount: 20000000, currency: KRW}
        evidence: {doc_type: 약관, doc_id: sample-policy, page: 12, excerpt: 진단이 확정되면 2천만원을 드립니다}
      MERITZ: {status: not_covered, reason: coverage_not_found}
    summary: {total_insurers: 2, success_count: 1, not_covered_count: 1, unknown_count: 0}
