$schema: https://json-schema.org/draft/2020-12/schema
title: ProposalDetailRecord
description: The proposal's description of a benefit, behind one PD ref. A producer may add keys.
x-version: 1.0.0
x-detect:
  - [proposal_detail_ref, benefit_description_text]
  - [proposal_detail_ref, insurer]
x-file-name: "*_proposal_detail_store"
x-store: {ref: proposal_detail_ref, text: benefit_description_text}
x-quotes-sources: true

type: object
required: [proposal_detail_ref, insurer, coverage_code, doc_type, page, benefit_description_text]
properties:
  proposal_detail_ref: {$ref: common.yaml#/$defs/ProposalDetailRef}
  insurer: {$ref: common.yaml#/$defs/InsurerKey}
  coverage_code:
    description: The code that the ref carries.
    type: string
  doc_type: {$ref: common.yaml#/$defs/DocType}
  page: {$ref: common.yaml#/$defs/Page}
  benefit_description_text: {$ref: common.yaml#/$defs/SourceText}
  hash:
    description: The producer's fingerprint of the text. It is never recomputed.
    type: [string, "null"]
    x-text: id

# Invented figures.
examples:
  - proposal_detail_ref: PD:samsung:A4200_1
    insurer: samsung
    coverage_code: A4200_1
    doc_type: 가입설계서
    page: 5
    benefit_description_text: 보장이 시작된 뒤에 암으로 진단이 확정되면 가입금액을 한 번만 드리며 그 뒤에 이 특약은 효력을 잃고 보험료도 더 받지 않습니다
