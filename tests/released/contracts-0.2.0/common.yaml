$schema: https://json-schema.org/draft/2020-12/schema
title: Common
description: Definitions that several contracts share. marks.yaml explains the `x-` keywords.

$defs:
  Insurer:
    description: An insurer, as compare input and results spell it.
    type: string
    x-insurers: codes

  InsurerKey:
    description: An insurer, as rows, refs and file names spell it.
    type: string
    x-insurers: keys

  CanonicalCode:
    description: >-
      The code that names one coverage across insurers. Whether a code exists is the canonical
      store's answer, not the schema's.
    type: string
    pattern: ^[A-Z][A-Z0-9_]*$
    x-text: id
    x-code: true
    x-expected: a canonical code such as A4200_1
    examples: [A4200_1, A5298_001, A6200]

  ProposalDetailRef:
    description: Names one record of an insurer's proposal-detail store.
    type: string
    pattern: ^PD:[a-z]+:[A-Z][A-Z0-9_]*$
    x-insurers: pattern
    x-text: ref
    x-ref: {prefix: PD, ending: "a PD: ref ends with the code"}
    x-expected: PD:{insurer}:{code}
    examples: ["PD:samsung:A4200_1"]

  EvidenceRef:
    description: Names one record of an insurer's evidence store.
    type: string
    pattern: ^EV:[a-z]+:[A-Z][A-Z0-9_]*:[0-9]{2,}$
    x-insurers: pattern
    x-text: ref
    x-ref: {prefix: EV, ending: "an EV: ref ends with the code and a number of two or more digits"}
    x-expected: EV:{insurer}:{code}:{NN}
    examples: ["EV:samsung:A4200_1:01"]

  Ref:
    description: Names a record of either store.
    type: string
    pattern: ^(PD:[a-z]+:[A-Z][A-Z0-9_]*|EV:[a-z]+:[A-Z][A-Z0-9_]*:[0-9]{2,})$
    x-insurers: pattern
    x-text: ref
    x-expected: PD:{insurer}:{code} or EV:{insurer}:{code}:{NN}
    examples: ["PD:meritz:A4200_1", "EV:meritz:A4200_1:02"]

  Identifier:
    description: A name for programs. No wording rule reads it.
    type: string
    minLength: 1
    x-text: id

  SourceText:
    description: Words quoted from an insurer's document.
    type: string
    x-text: source
    examples: [암으로 진단이 확정되면 한 번만 지급합니다]

  DocType:
    description: The kind of document that a piece of evidence comes from.
    type: string
    enum: [약관, 사업방법서, 상품요약서, 가입설계서]
    x-enum-varnames: [YAKGWAN, SAEOP, SUMMARY, PROPOSAL]

  Page:
    description: A page of the document, counted from 1.
    type: integer
    minimum: 1

  Count:
    type: integer
    minimum: 0

  Basis:
    description: >-
      Which documents may support a value. Policies state terms but not the amount that a customer
      chose, so amounts usually need `proposal`. 상품요약서 alone never supports a value.
    type: string
    enum: [policy, proposal]
    x-enum-varnames: [POLICY, PROPOSAL]
    x-absent-means: policy
    x-doc-types:
      policy: [약관, 사업방법서]
      proposal: [약관, 사업방법서, 가입설계서]

  SlotStatus:
    description: >-
      What the Step3 gates found: evidence for this coverage, only a rule for the whole product,
      documents that disagree, or nothing.
    type: string
    enum: [FOUND, FOUND_GLOBAL, CONFLICT, UNKNOWN]
    x-slot-statuses: {conflict: CONFLICT, unknown: UNKNOWN}

  Locator:
    description: Where the producer found an excerpt. Its keys are the producer's own.
    type: object

  CoverageSemantics:
    description: What an earlier step read from the coverage's own name.
    type: object
    properties:
      exclusions:
        type: [array, "null"]
        items: {type: string}
        examples: [[갑상선암, 전립선암]]
      payout_limit_count:
        type: [integer, "null"]
        minimum: 0
      payout_limit_type:
        type: [string, "null"]
        examples: [per_policy, per_year]
      renewal_flag:
        type: [boolean, "null"]
      renewal_type:
        type: [string, "null"]
        examples: [10년갱신]
