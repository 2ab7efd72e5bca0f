$schema: https://json-schema.org/draft/2020-12/schema
title: Step3Coverage
description: >-
  One coverage of one insurer's proposal, with the evidence that the Step3 gates found for it.
  Another program writes these records, so keys that are not listed here are allowed.
x-version: 1.0.0
# Earlier steps' records have `evidence` and `evidence_status` too, but nothing by slot.
x-detect:
  - [evidence_slots]
  - [coverage_name_raw, /evidence_status/waiting_period]
  - [coverage_name_raw, /evidence_status/payout_limit]
  - [coverage_name_raw, /evidence/0/slot_key]
x-file-name: "*_step3_evidence_enriched_v1_gated"
x-quotes-sources: true
x-checked-as: step3-record

type: object
required: [insurer_key, product, variant, coverage_name_raw, evidence, evidence_slots, evidence_status]
properties:
  insurer_key: {$ref: common.yaml#/$defs/InsurerKey}
  product: {$ref: "#/$defs/Step3Product"}
  variant: {$ref: "#/$defs/Step3Variant"}
  coverage_name_raw:
    description: The name as the proposal prints it, with its line number and modifiers.
    type: string
    minLength: 1
    examples: [12. 암진단비(유사암제외)]
  coverage_name_normalized: &optional-name
    type: [string, "null"]
    examples: [암진단비(유사암제외)]
  coverage_code:
    description: Null when the coverage is not mapped to a canonical code.
    anyOf: [{$ref: common.yaml#/$defs/CanonicalCode}, {type: "null"}]
  canonical_name: *optional-name
  proposal_facts:
    anyOf: [{$ref: "#/$defs/ProposalFacts"}, {type: "null"}]
  proposal_detail_facts:
    anyOf: [{$ref: "#/$defs/ProposalDetailFacts"}, {type: "null"}]
  evidence:
    type: array
    items: {$ref: "#/$defs/Step3Evidence"}
  evidence_slots:
    description: The gates' verdict for each slot, by slot name.
    type: object
    additionalProperties: {$ref: "#/$defs/Step3Slot"}
  evidence_status:
    description: The status of each slot again, by slot name.
    type: object
    additionalProperties: {$ref: common.yaml#/$defs/SlotStatus}

$defs:
  Step3Product:
    type: object
    required: [product_key]
    properties:
      product_key: {$ref: common.yaml#/$defs/Identifier}

  Step3Variant:
    type: object
    required: [variant_key]
    properties:
      variant_key: {$ref: common.yaml#/$defs/Identifier}

  ProposalFacts:
    description: The coverage's own line in the proposal's summary table.
    type: object
    properties:
      coverage_amount_text:
        type: [string, "null"]
        examples: [2천만원]
      period_text:
        type: [string, "null"]
        examples: [20년/100세]
      coverage_semantics:
        anyOf: [{$ref: common.yaml#/$defs/CoverageSemantics}, {type: "null"}]
      evidences:
        type: [array, "null"]
        items: {$ref: "#/$defs/ProposalLine"}

  ProposalLine:
    description: Where the proposal prints the line.
    type: object
    properties:
      doc_type:
        anyOf: [{$ref: common.yaml#/$defs/DocType}, {type: "null"}]
      page: &optional-page
        anyOf: [{$ref: common.yaml#/$defs/Page}, {type: "null"}]

  ProposalDetailFacts:
    description: The proposal's own description of the benefit.
    type: object
    properties:
      benefit_description_text:
        anyOf: [{$ref: common.yaml#/$defs/SourceText}, {type: "null"}]
      detail_page: *optional-page

  Step3Evidence:
    description: A window of text. It may run into the neighbouring coverages.
    type: object
    required: [slot_key, doc_type, page_start, excerpt]
    properties:
      slot_key: {$ref: common.yaml#/$defs/Identifier}
      doc_type: {$ref: common.yaml#/$defs/DocType}
      page_start: {$ref: common.yaml#/$defs/Page}
      page_end: *optional-page
      excerpt: {$ref: common.yaml#/$defs/SourceText}
      locator:
        anyOf: [{$ref: common.yaml#/$defs/Locator}, {type: "null"}]
      gate_status:
        anyOf: [{$ref: common.yaml#/$defs/SlotStatus}, {type: "null"}]

  Step3Slot:
    type: object
    required: [status]
    properties:
      status: {$ref: common.yaml#/$defs/SlotStatus}
      value:
        description: Often a bare list of the numbers near a keyword, which is never shown.
        type: [string, "null"]
      reason:
        description: Why a gate failed, or what conflicts.
        type: [string, "null"]

# Invented figures.
examples:
  - insurer_key: kb
    product: {product_key: kb__sample}
    variant: {variant_key: default}
    coverage_name_raw: 12. 암진단비(유사암제외)
    coverage_code: A4200_1
    proposal_facts:
      coverage_amount_text: 2천만원
      evidences: [{doc_type: 가입설계서, page: 2}]
    evidence:
      - {slot_key: waiting_period, doc_type: 약관, page_start: 31, excerpt: 암 보장은 90일이 지나야 시작합니다}
    evidence_slots:
      waiting_period: {status: FOUND, value: 90일}
    evidence_status: {waiting_period: FOUND}
