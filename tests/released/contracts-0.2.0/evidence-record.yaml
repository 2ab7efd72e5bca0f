$schema: https://json-schema.org/draft/2020-12/schema
title: EvidenceRecord
description: The source text behind one EV ref. A producer may add keys of its own.
x-version: 1.0.0
x-detect:
  - [evidence_ref, snippet]
  - [evidence_ref, insurer]
x-file-name: "*_evidence_store"
x-store: {ref: evidence_ref, text: snippet}
x-quotes-sources: true

type: object
required: [evidence_ref, insurer, coverage_code, doc_type, page, snippet]
properties:
  evidence_ref: {$ref: common.yaml#/$defs/EvidenceRef}
  insurer: {$ref: common.yaml#/$defs/InsurerKey}
  coverage_code:
    description: The code that the ref carries.
    type: string
  doc_type: {$ref: common.yaml#/$defs/DocType}
  page: {$ref: common.yaml#/$defs/Page}
  snippet: {$ref: common.yaml#/$defs/SourceText}
  match_keyword:
    description: The word by which the producer found the text.
    type: [string, "null"]
  hash:
    description: The producer's fingerprint of the text. It is never recomputed.
    type: [string, "null"]
    x-text: id

# Invented figures.
examples:
  - evidence_ref: EV:samsung:A4200_1:01
    insurer: samsung
    coverage_code: A4200_1
    doc_type: 가입설계서
    page: 2
    snippet: 암진단비(유사암제외) 2,000만원
