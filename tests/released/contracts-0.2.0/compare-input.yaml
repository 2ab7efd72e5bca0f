$schema: https://json-schema.org/draft/2020-12/schema
title: CompareInput
description: A request to compare one coverage, named by its canonical code, across insurers.
x-version: 1.0.0
x-detect:
  - [canonical_coverage_code, insurers]
  - [canonical_coverage_code, query_context]
  - [coverage_name, insurers]
  - [alias, insurers]
x-quotes-sources: true

type: object
additionalProperties: false
required: [canonical_coverage_code, insurers]
x-refused-keys:
  coverage_name: insurers name one coverage differently, so only its canonical code can be compared
  alias: an alias may stand for several coverages, so only a canonical code can be compared
properties:
  canonical_coverage_code:
    $ref: common.yaml#/$defs/CanonicalCode
  insurers:
    description: The insurers to compare. Results keep this order.
    type: array
    minItems: 1
    uniqueItems: true
    items:
      $ref: common.yaml#/$defs/Insurer
  basis:
    anyOf: [{$ref: common.yaml#/$defs/Basis}, {type: "null"}]
  query_context:
    anyOf: [{$ref: "#/$defs/QueryContext"}, {type: "null"}]

$defs:
  QueryContext:
    type: object
    additionalProperties: false
    properties:
      optional_slots:
        anyOf: [{$ref: "#/$defs/OptionalSlots"}, {type: "null"}]

  OptionalSlots:
    description: What else the caller knows. The engine reads `variant` and passes over the rest.
    type: object
    properties:
      variant:
        description: Narrows the comparison to this variant, for the insurers that have it.
        anyOf: [{$ref: common.yaml#/$defs/Identifier}, {type: "null"}]
        examples: [over41, female]

examples:
  - canonical_coverage_code: A4200_1
    insurers: [SAMSUNG, MERITZ]
    basis: proposal
