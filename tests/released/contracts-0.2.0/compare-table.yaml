$schema: https://json-schema.org/draft/2020-12/schema
title: CompareTable
description: The rows of one or more insurers, in an order that puts like beside like.
x-version: 1.0.0
x-detect:
  - [coverage_rows]
  - [table_id, table_warnings]
x-file-name: compare_tables_v1
x-quotes-sources: true
x-checked-as: slot-table
x-lists: {insurers: insurer_key, product_keys: product_key, variant_keys: variant_key}

type: object
additionalProperties: false
required: [table_id, insurers, product_keys, variant_keys, coverage_rows, table_warnings, meta]
properties:
  table_id: {$ref: common.yaml#/$defs/Identifier}
  insurers:
    type: array
    uniqueItems: true
    items: {$ref: common.yaml#/$defs/InsurerKey}
  product_keys: &identifiers
    type: array
    uniqueItems: true
    items: {$ref: common.yaml#/$defs/Identifier}
  variant_keys: *identifiers
  coverage_rows:
    description: >-
      Canonical codes first, as strings; then line numbers, by insurer and by number; then
      unanchored rows, by title.
    type: array
    items: {$ref: compare-row.yaml}
  table_warnings:
    description: A table with conflicts says so here.
    type: array
    items: {type: string}
    x-warnings:
      conflicts:
        says: CONFLICT detected in {} coverages (문서 불일치)
        counted-by: CONFLICT detected in ([0-9]{1,9}) coverage
        mentioned-by: conflict|불일치|충돌
      unanchored:
        says: "{} coverages without coverage_code (정렬 제한)"
        counted-by: ^([0-9]{1,9}) coverages? without coverage_code
    examples: [[CONFLICT detected in 2 coverages (문서 불일치)]]
  meta: {$ref: "#/$defs/TableMeta"}

$defs:
  TableMeta:
    type: object
    additionalProperties: false
    required: [total_rows, conflict_count, unknown_rate]
    properties:
      total_rows: {$ref: common.yaml#/$defs/Count}
      conflict_count:
        description: How many rows have a slot in CONFLICT.
        $ref: common.yaml#/$defs/Count
      unknown_rate:
        description: The percentage of slots that are UNKNOWN.
        type: number
        minimum: 0
        maximum: 100

# Invented figures.
examples:
  - table_id: compare_kb
    insurers: [kb]
    product_keys: [kb__sample]
    variant_keys: [default]
    coverage_rows:
      - identity:
          insurer_key: kb
          product_key: kb__sample
          variant_key: default
          coverage_code: A4200_1
          coverage_title: 암진단비
          coverage_name_raw: 12. 암진단비(유사암제외)
        slots: &slots
          start_date: &unknown {status: UNKNOWN, evidences: []}
          exclusions: *unknown
          payout_limit: *unknown
          reduction: *unknown
          entry_age: *unknown
          waiting_period: *unknown
        meta: {slot_status_summary: {UNKNOWN: 6}, has_conflict: false, unanchored: false}
      - identity:
          insurer_key: kb
          product_key: kb__sample
          variant_key: default
          coverage_code: "40"
          coverage_title: 깁스치료비
          coverage_name_raw: 40. 깁스치료비
        slots: *slots
        meta: {slot_status_summary: {UNKNOWN: 6}, has_conflict: false, unanchored: false}
    table_warnings: []
    meta: {total_rows: 2, conflict_count: 0, unknown_rate: 100}
