# Edits to a copy of contracts/, and what `diff` must say about one contract. See edits.yaml.
#
#   set     values to put at FILE#POINTER; a last step of `-` appends to a list
#   remove  what to take out at FILE#POINTER: the key itself, or the list's item that has this value
#   rename  a text to replace in every file

basis becomes required:
  contract: compare-input
  set: {compare-input.yaml#/required/-: basis}
  breaks: ['the key "basis" is now required']
a request takes one insurer at most:
  contract: compare-input
  set: {compare-input.yaml#/properties/insurers/maxItems: 1}
  breaks: ["/insurers: must now have at most 1 item"]
a request may repeat an insurer:
  contract: compare-input
  remove: [compare-input.yaml#/properties/insurers/uniqueItems]
  notes: ["/insurers: need no longer have unique items"]
codes get a fixed length, in another file:
  contract: compare-input
  set: {common.yaml#/$defs/CanonicalCode/pattern: "^[A-Z][0-9]{4}(_[0-9]+)?$"}
  breaks: ["/canonical_coverage_code: must now match"]
an insurer joins:
  contract: compare-input
  set: {insurers.yaml#/insurers/-: {code: NEWCO, name: 새손해보험, aliases: []}}
  notes: ['/insurers/*: "NEWCO" is now allowed']
an insurer joins, which widens the patterns of refs:
  contract: evidence-record
  set: {insurers.yaml#/insurers/-: {code: NEWCO, name: 새손해보험, aliases: []}}
  notes: ["/evidence_ref: need no longer match", '/insurer: "newco" is now allowed']
a reason is withdrawn:
  contract: compare-result
  remove: [compare-result.yaml#/$defs/UnknownReason/enum/store_error]
  breaks: ['/results/*/reason: "store_error" is no longer allowed']
an amount must be positive:
  contract: compare-result
  set: {compare-result.yaml#/$defs/CompareValue/properties/amount/minimum: 1}
  breaks: ["/results/*/value/amount: must now be at least 1 (was 0)"]
a basis admits fewer documents:
  contract: compare-result
  set: {common.yaml#/$defs/Basis/x-doc-types/policy: [약관]}
  unconfirmed: ['/basis: `x-doc-types` lost "사업방법서" under "policy"']
the definition that x-part names is renamed:
  contract: compare-result
  rename: {InsurerResult: Outcome}
fewer bullets:
  contract: ex3-compare
  set: {ex3-compare.yaml#/properties/summary_bullets/maxItems: 3}
  breaks: ["/summary_bullets: must now have at most 3 items (was 4)"]
a kind of section is withdrawn:
  contract: ex3-compare
  remove: [ex3-compare.yaml#/$defs/Section/oneOf/2]
  breaks: ['/sections/*: the branch whose "kind" is "common_notes" is no longer allowed']
the limit may not be null:
  contract: ex3-compare
  set: {ex3-compare.yaml#/$defs/Kpi/properties/limit_summary: {$ref: "#/$defs/ShownText"}}
  breaks: ["/sections/*/kpi/limit_summary: null is no longer allowed"]
a cell gains an optional key:
  contract: ex3-compare
  set: {ex3-compare.yaml#/$defs/TableCell/properties/hint: {$ref: "#/$defs/ShownText"}}
  notes: ['/sections/*/rows/*/cells/*: the key "hint" is now allowed']
the longest string gets shorter:
  contract: ex3-compare
  set: {ex3-compare.yaml#/x-no-raw-text/max-characters: 100}
  unconfirmed: ["`x-no-raw-text` changed from"]
sections change their order:
  contract: ex3-compare
  set:
    ex3-compare.yaml#/$defs/Sections/x-sequence:
      {comparison_table: required, kpi_summary: optional, common_notes: optional}
  unconfirmed: ["/sections: `x-sequence` changed"]
notes become text that the customer reads:
  contract: ex3-compare
  set: {ex3-compare.yaml#/$defs/ExtractionNotes/x-text: customer}
  unconfirmed: ["/sections/*/rows/*/meta/kpi_summary/extraction_notes: `x-text` is new"]
a description and the wording of a hint change:
  contract: ex3-compare
  set:
    ex3-compare.yaml#/description: Another description.
    common.yaml#/$defs/Ref/x-expected: a ref
a shared definition is renamed:
  contract: compare-table
  rename: {$defs/Identifier: $defs/Key, " Identifier:": " Key:"}
a row changes under its table:
  contract: compare-table
  set: {compare-row.yaml#/$defs/SlotValue/required/-: value}
  breaks: ['/coverage_rows/*/slots/start_date: the key "value" is now required']
an open record gains an optional key:
  contract: step3-coverage
  set: {step3-coverage.yaml#/properties/reviewed: {type: boolean}}
  breaks: ["/reviewed: this key now has a schema"]
an open record closes:
  contract: proposal-detail-record
  set: {proposal-detail-record.yaml#/additionalProperties: false}
  breaks: [an unlisted key is no longer allowed]
