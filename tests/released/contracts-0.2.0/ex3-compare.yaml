$schema: https://json-schema.org/draft/2020-12/schema
title: Ex3CompareMessage
description: >-
  The chat message that compares one coverage across insurers. It carries values and refs. The
  source text behind a ref is fetched only when the customer asks for it.
x-version: 1.0.0
x-detect:
  - [kind=EX3_COMPARE]
  - [summary_bullets, sections]
# A service sends other kinds of message in the same envelope. Those are not this contract's.
x-foreign-unless: {key: kind, starts-with: EX3}
x-message: true
x-no-raw-text:
  # The longest field of a real message has 69 characters; a quoted clause has hundreds.
  max-characters: 200
  # Spaces are not counted, so this is about 40 characters as printed.
  copied-characters: 30
  # Compared without case, `_` or `-`, and with or without a plural s.
  source-keys:
    - raw_text
    - benefit_description
    - benefit_description_text
    - excerpt
    - snippet
    - source_text
    - original_text
    - full_text
    - evidence_text
    - detail_text
    - clause_text
    - policy_text
    - page_text
    - ocr_text
    - raw_row
    - raw_content
    - context_block_raw
    - passage
    - 원문

type: object
additionalProperties: false
required: [message_id, request_id, kind, timestamp, title, summary_bullets, sections]
properties:
  message_id: {$ref: "#/$defs/Uuid"}
  request_id:
    description: The id of the request that this message answers.
    $ref: common.yaml#/$defs/Identifier
  kind: {type: string, const: EX3_COMPARE}
  timestamp: {$ref: "#/$defs/Timestamp"}
  title: {$ref: "#/$defs/Heading"}
  summary_bullets:
    description: Facts about the comparison.
    type: array
    minItems: 2
    maxItems: 4
    items: {$ref: "#/$defs/Bullet"}
  sections: {$ref: "#/$defs/Sections"}
  lineage: {$ref: "#/$defs/Lineage"}

$defs:
  Uuid:
    type: string
    pattern: ^[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}$
    x-text: id
    x-expected: a whole UUID
    examples: [7b0c5e0a-3f1d-4c62-9a55-0d2f6e8b1c34]

  Timestamp:
    description: When the message was composed. Without a UTC offset it gets a warning.
    type: string
    pattern: ^[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])T([01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9](\.[0-9]{1,9})?(Z|[+-]([01][0-9]|2[0-3]):?[0-5][0-9])?$
    x-text: timestamp
    x-expected: an ISO 8601 time such as 2026-03-02T09:30:00Z
    examples: ["2026-03-02T09:30:00Z", "2026-03-02T18:30:00+09:00"]

  Heading:
    description: A title that the customer reads.
    type: string
    minLength: 1
    x-text: customer
    examples: [암진단비 비교, 유의사항]

  Bullet:
    description: One sentence that the customer reads.
    type: string
    minLength: 1
    x-text: customer
    examples: [가입설계서에 적힌 금액입니다, 자세한 조건은 약관에서 확인하세요]

  ShownText:
    description: A label or a value that the customer reads.
    type: string
    x-text: customer
    examples: [90일, 최초 1회, 유사암 제외]

  ExtractionNotes:
    description: Why a value is missing or unconfirmed. It is for engineers, and is not displayed.
    type: string
    x-message: true
    examples: [근거에서 값을 읽지 못했습니다]

  PaymentType:
    description: How the benefit is paid. UNKNOWN is displayed as 표현 없음.
    type: string
    enum: [정액형, 일당형, 건별, 실손, UNKNOWN]
    x-enum-varnames: [LUMP_SUM, PER_DAY, PER_EVENT, REIMBURSEMENT, UNKNOWN]
    x-text: customer

  Refs:
    type: array
    items: {$ref: common.yaml#/$defs/Ref}

  Sections:
    type: array
    minItems: 1
    maxItems: 3
    items: {$ref: "#/$defs/Section"}
    # In this order, and at most one of each.
    x-sequence:
      kpi_summary: optional
      comparison_table: required
      common_notes: optional

  Section:
    oneOf:
      - $ref: "#/$defs/KpiSection"
      - $ref: "#/$defs/ComparisonTableSection"
      - $ref: "#/$defs/FootnotesSection"
    discriminator: {propertyName: kind}

  KpiSection:
    description: What holds for every insurer in the table. Differences belong in table rows.
    type: object
    additionalProperties: false
    required: [kind, title, kpi]
    properties:
      kind: {type: string, const: kpi_summary}
      title: {$ref: "#/$defs/Heading"}
      kpi: {$ref: "#/$defs/Kpi"}

  Kpi:
    type: object
    x-cites: refs
    x-checked-as: kpi
    x-shows:
      payment_type: payment_type
      limit_summary: limit
      conditions:
        waiting_period: waiting_period
        reduction_condition: reduction
        exclusion_condition: exclusions
        renewal_type: renewal
    additionalProperties: false
    required: [payment_type, limit_summary, conditions, refs]
    properties:
      payment_type: {$ref: "#/$defs/PaymentType"}
      limit_summary:
        description: Always present. Null is displayed as 한도 표현 없음.
        anyOf: [{$ref: "#/$defs/ShownText"}, {type: "null"}]
      conditions: {$ref: "#/$defs/KpiConditions"}
      refs: {$ref: "#/$defs/KpiRefs"}

  KpiConditions:
    description: Only the conditions that have a value are displayed.
    type: object
    additionalProperties: false
    properties:
      waiting_period: &optional-text
        anyOf: [{$ref: "#/$defs/ShownText"}, {type: "null"}]
      reduction_condition: *optional-text
      exclusion_condition: *optional-text
      renewal_type: *optional-text

  KpiRefs:
    description: At least one of the two lists holds a ref.
    type: object
    additionalProperties: false
    required: [kpi_evidence_refs, condition_evidence_refs]
    properties:
      kpi_evidence_refs: {$ref: "#/$defs/Refs"}
      condition_evidence_refs: {$ref: "#/$defs/Refs"}

  ComparisonTableSection:
    description: The first column labels the rows. Each other column is one insurer's.
    type: object
    x-checked-as: table
    additionalProperties: false
    required: [kind, table_kind, title, columns, rows]
    properties:
      kind: {type: string, const: comparison_table}
      table_kind: {type: string, const: INTEGRATED_COMPARE}
      title: {$ref: "#/$defs/Heading"}
      columns:
        type: array
        minItems: 2
        items: {$ref: "#/$defs/ShownText"}
        examples: [[구분, 삼성화재, 메리츠화재]]
      rows:
        type: array
        items: {$ref: "#/$defs/TableRow"}

  TableRow:
    description: A row has as many cells as its table has columns.
    type: object
    x-checked-as: row
    x-shows:
      meta:
        kpi_summary: {payment_type: payment_type, limit_summary: limit}
        kpi_condition:
          waiting_period: waiting_period
          reduction_condition: reduction
          exclusion_condition: exclusions
          renewal_condition: renewal
    additionalProperties: false
    required: [cells, is_header]
    properties:
      cells:
        type: array
        items: {$ref: "#/$defs/TableCell"}
      is_header: {type: boolean}
      meta:
        anyOf: [{$ref: "#/$defs/TableRowMeta"}, {type: "null"}]

  TableCell:
    type: object
    additionalProperties: false
    required: [text]
    properties:
      text: {$ref: "#/$defs/ShownText"}
      meta:
        anyOf: [{$ref: "#/$defs/CellMeta"}, {type: "null"}]
    x-not-stated: 명시 없음
    x-no-value: ["", "-", –, —, 명시 없음, 표현 없음, 한도 표현 없음, 정보 없음, 자료 없음, 근거 없음,
                 담보 없음, 해당 없음, 확인 불가, 확인 필요, 확인되지 않음, 미확인, N/A]

  CellMeta:
    type: object
    additionalProperties: false
    x-refused-keys:
      proposal_detail_ref: &row-level the front end reads it from the row's meta
      evidence_refs: *row-level
      kpi_summary: *row-level
      kpi_condition: *row-level
    properties:
      status:
        anyOf: [{$ref: "#/$defs/CellStatus"}, {type: "null"}]
      doc_ref:
        description: Cite from the row's meta instead.
        deprecated: true
        anyOf: [{$ref: common.yaml#/$defs/Ref}, {type: "null"}]

  CellStatus:
    type: string
    enum: [CONFIRMED, UNCONFIRMED, NOT_AVAILABLE]
    x-without-value: [UNCONFIRMED, NOT_AVAILABLE]

  TableRowMeta:
    description: The refs behind a row's values.
    type: object
    additionalProperties: false
    properties:
      proposal_detail_ref:
        anyOf: [{$ref: common.yaml#/$defs/ProposalDetailRef}, {type: "null"}]
      evidence_refs:
        type: [array, "null"]
        items: {$ref: common.yaml#/$defs/EvidenceRef}
      kpi_summary:
        anyOf: [{$ref: "#/$defs/KpiSummaryMeta"}, {type: "null"}]
      kpi_condition:
        anyOf: [{$ref: "#/$defs/KpiConditionMeta"}, {type: "null"}]

  KpiSummaryMeta:
    type: object
    additionalProperties: false
    properties:
      payment_type:
        anyOf: [{$ref: "#/$defs/PaymentType"}, {type: "null"}]
      limit_summary: *optional-text
      kpi_evidence_refs: &optional-refs
        anyOf: [{$ref: "#/$defs/Refs"}, {type: "null"}]
      extraction_notes: &optional-notes
        anyOf: [{$ref: "#/$defs/ExtractionNotes"}, {type: "null"}]

  KpiConditionMeta:
    type: object
    additionalProperties: false
    properties:
      waiting_period: *optional-text
      reduction_condition: *optional-text
      exclusion_condition: *optional-text
      renewal_condition: *optional-text
      condition_evidence_refs: *optional-refs
      extraction_notes: *optional-notes

  FootnotesSection:
    description: Notes and caveats. `bullets` is displayed only when there are no `groups`.
    type: object
    additionalProperties: false
    required: [kind, title]
    properties:
      kind: {type: string, const: common_notes}
      title: {$ref: "#/$defs/Heading"}
      bullets:
        type: [array, "null"]
        items: {$ref: "#/$defs/Bullet"}
      groups:
        type: [array, "null"]
        items: {$ref: "#/$defs/BulletGroup"}

  BulletGroup:
    type: object
    additionalProperties: false
    required: [title, bullets]
    properties:
      title: {$ref: "#/$defs/Heading"}
      bullets:
        type: array
        items: {$ref: "#/$defs/Bullet"}

  Lineage:
    description: Audit data of any shape. Its text is checked like the rest of the message.
    x-message: true
    x-must-be: {llm_used: false, deterministic: true}
    examples:
      - {handler: Ex3Composer, llm_used: false, deterministic: true}

# Invented figures.
examples:
  - message_id: 7b0c5e0a-3f1d-4c62-9a55-0d2f6e8b1c34
    request_id: req-1
    kind: EX3_COMPARE
    timestamp: "2026-03-02T09:30:00Z"
    title: 삼성화재 vs 메리츠화재 암진단비 비교
    summary_bullets: [두 보험사의 암진단비를 나란히 놓았습니다, 가입설계서에 적힌 금액입니다]
    sections:
      - kind: kpi_summary
        title: 공통 조건
        kpi:
          payment_type: 정액형
          limit_summary: null
          conditions: {waiting_period: 90일}
          refs:
            kpi_evidence_refs: ["PD:samsung:A4200_1", "PD:meritz:A4200_1"]
            condition_evidence_refs: ["EV:samsung:A4200_1:02", "EV:meritz:A4200_1:02"]
      - kind: comparison_table
        table_kind: INTEGRATED_COMPARE
        title: 암진단비 비교표
        columns: [구분, 삼성화재, 메리츠화재]
        rows:
          - cells: [{text: 보장금액}, {text: "2,000만원"}, {text: "4,000만원"}]
            is_header: false
            meta:
              evidence_refs: ["EV:samsung:A4200_1:01", "EV:meritz:A4200_1:01"]
      - kind: common_notes
        title: 유의사항
        bullets: [자세한 조건은 약관에서 확인하세요]
    lineage: {llm_used: false, deterministic: true}
