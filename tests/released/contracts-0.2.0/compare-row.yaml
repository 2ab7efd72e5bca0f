$schema: https://json-schema.org/draft/2020-12/schema
title: CompareRow
description: One coverage of one insurer's product and variant, with the evidence for each slot.
x-version: 1.0.0
x-detect:
  - [identity, slots]
x-file-name: compare_rows_v1
x-quotes-sources: true
x-checked-as: slot-row

type: object
additionalProperties: false
required: [identity, slots, meta]
x-refused-keys:
  premium: a row compares what is covered, never what it costs
properties:
  identity: {$ref: "#/$defs/CoverageIdentity"}
  semantics:
    anyOf: [{$ref: common.yaml#/$defs/CoverageSemantics}, {type: "null"}]
  slots: {$ref: "#/$defs/Slots"}
  renewal_condition:
    type: [string, "null"]
    examples: [갱신형 (10년갱신)]
  meta: {$ref: "#/$defs/RowMeta"}

$defs:
  LineNumber:
    description: Numbers a line of one insurer's proposal. It never aligns rows across insurers.
    type: string
    pattern: ^[0-9]+$
    x-text: id
    x-expected: a line number such as 206
    examples: ["12", "206"]

  CoverageCode:
    description: The canonical code if the coverage has one, else its line number.
    type: string
    pattern: ^([A-Z][A-Z0-9_]*|[0-9]+)$
    x-text: id
    x-code: true
    x-expected: a canonical code such as A4200_1, or a line number
    examples: [A4200_1, "206"]

  CoverageIdentity:
    type: object
    additionalProperties: false
    required: [insurer_key, product_key, variant_key, coverage_title, coverage_name_raw]
    properties:
      insurer_key: {$ref: common.yaml#/$defs/InsurerKey}
      product_key: {$ref: common.yaml#/$defs/Identifier}
      variant_key: {$ref: common.yaml#/$defs/Identifier}
      coverage_code:
        description: Absent on an unanchored row.
        anyOf: [{$ref: "#/$defs/CoverageCode"}, {type: "null"}]
      line_number:
        anyOf: [{$ref: "#/$defs/LineNumber"}, {type: "null"}]
      coverage_title:
        description: The name without its line number and modifiers.
        type: string
        minLength: 1
        examples: [암진단비]
      coverage_name_raw:
        type: string
        minLength: 1
        examples: [12. 암진단비(유사암제외)]

  Slots:
    description: The six slots of every row, and any further ones that Step3 found.
    type: object
    required: [start_date, exclusions, payout_limit, reduction, entry_age, waiting_period]
    properties:
      start_date: {description: 보장개시일, $ref: "#/$defs/SlotValue"}
      exclusions: {description: 면책사항, $ref: "#/$defs/SlotValue"}
      payout_limit: {description: 지급한도와 횟수, $ref: "#/$defs/SlotValue"}
      reduction: {description: 감액기간과 비율, $ref: "#/$defs/SlotValue"}
      entry_age: {description: 가입나이, $ref: "#/$defs/SlotValue"}
      waiting_period: {description: 면책기간, $ref: "#/$defs/SlotValue"}
    additionalProperties: {$ref: "#/$defs/SlotValue"}

  SlotValue:
    description: Step3's status, value and evidence, unchanged. Other producers may add keys.
    type: object
    required: [status, evidences]
    properties:
      status: {$ref: common.yaml#/$defs/SlotStatus}
      value:
        type: [string, "null"]
      evidences:
        type: array
        items: {$ref: "#/$defs/EvidenceReference"}
      notes:
        description: Why a gate failed, or what conflicts.
        type: [string, "null"]

  EvidenceReference:
    type: object
    required: [doc_type, page, excerpt]
    properties:
      doc_type: {$ref: common.yaml#/$defs/DocType}
      page: {$ref: common.yaml#/$defs/Page}
      excerpt: {$ref: common.yaml#/$defs/SourceText}
      locator:
        anyOf: [{$ref: common.yaml#/$defs/Locator}, {type: "null"}]
      gate_status:
        anyOf: [{$ref: common.yaml#/$defs/SlotStatus}, {type: "null"}]

  RowMeta:
    type: object
    additionalProperties: false
    required: [slot_status_summary, has_conflict, unanchored]
    properties:
      slot_status_summary:
        description: How many slots have each status. A status that none has may be left out.
        type: object
        propertyNames: {$ref: common.yaml#/$defs/SlotStatus}
        additionalProperties: {$ref: common.yaml#/$defs/Count}
      has_conflict: {type: boolean}
      unanchored:
        description: True when the row has no coverage_code.
        type: boolean

# Invented figures.
examples:
  - identity:
      insurer_key: kb
      product_key: kb__sample
      variant_key: default
      coverage_code: A4200_1
      line_number: "12"
      coverage_title: 암진단비
      coverage_name_raw: 12. 암진단비(유사암제외)
    slots:
      start_date: &unknown {status: UNKNOWN, evidences: []}
      exclusions: *unknown
      payout_limit: *unknown
      reduction: *unknown
      entry_age: *unknown
      waiting_period:
        status: FOUND
        value: 90일
        evidences: [{doc_type: 약관, page: 31, excerpt: 암 보장은 90일이 지나야 시작합니다}]
    meta:
      slot_status_summary: {FOUND: 1, UNKNOWN: 5}
      has_conflict: false
      unanchored: false
