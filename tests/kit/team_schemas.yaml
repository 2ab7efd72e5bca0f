# A team's schemas that must be drawn. Each stands under the key `value` of a document.
enum: {enum: [가, 1, null, [2], {a: 1}]}
any: true
never: {properties: {a: false, b: {}}, required: [b]}
untyped: {minimum: 3, maximum: 4}
types: {type: [string, integer, "null"], minLength: 30, maximum: -1}
pattern: {type: string, pattern: "^[a-c]{3}-\\d+$"}
long pattern: {type: string, pattern: "^[A-Z]+_[0-9]{1,3}$", minLength: 40, maxLength: 41}
open pattern: {type: string, pattern: "^id-", minLength: 12}
hangul: {type: string, pattern: "^[가-힣]{2,4} \\p{L}+$"}
lookahead: {type: string, pattern: "^(?=.*[0-9])(?=.*[a-z])[a-z0-9]{8}$"}
short: {type: string, maxLength: 2}
formats:
  type: array
  minItems: 3
  items: false
  prefixItems: [{type: string, format: date}, {type: string, format: uuid}, {type: string, format: uri}]
rate: {type: number, exclusiveMinimum: 0, exclusiveMaximum: 0.001}
cents: {type: number, multipleOf: 0.01, minimum: 1.5}
steps: {type: integer, allOf: [{multipleOf: 4}, {multipleOf: 6}], exclusiveMinimum: 12, maximum: 1.0e+3}
set: {type: array, minItems: 6, uniqueItems: true, items: {type: string}}
flags: {type: array, minItems: 2, uniqueItems: true, items: {type: boolean}}
contains: {type: array, items: {type: integer}, contains: {const: 7}, minContains: 2, maxContains: 2}
unevaluated items: {prefixItems: [{type: string}], unevaluatedItems: false}
map: {type: object, minProperties: 6, additionalProperties: {type: boolean}}
keys: {type: object, minProperties: 1, propertyNames: {pattern: "^[a-z]{2}$"}}
pattern keys:
  type: object
  minProperties: 1
  additionalProperties: false
  patternProperties: {"^n_": {type: integer}, "_s$": {type: string}}
few keys: {properties: {a: {}, b: {}, c: {}}, minProperties: 2, maxProperties: 2, additionalProperties: false}
all of:
  unevaluatedProperties: false
  allOf:
    - {type: object, required: [a], properties: {a: {type: integer, minimum: 5}}}
    - {required: [b], properties: {a: {maximum: 6}, b: {$ref: "covercheck:common#/$defs/Insurer"}}}
any of: {anyOf: [{type: string, maxLength: 1}, {type: array, items: {type: "null"}}, false]}
one of: {type: integer, oneOf: [{multipleOf: 2}, {multipleOf: 3}]}
either key:
  properties: {a: {type: string}, b: {type: string}}
  oneOf: [{required: [a]}, {required: [b]}]
not: {type: string, not: {enum: [근거를 찾지 못했습니다]}}
condition:
  type: object
  required: [paid]
  properties: {paid: {type: boolean}, won: {type: integer}}
  if: {properties: {paid: {const: true}}}
  then: {required: [won], properties: {won: {minimum: 10000}}}
  else: {not: {required: [won]}}
dependent:
  properties: {a: {type: string}, b: {type: string}}
  dependentRequired: {a: [b]}
  dependentSchemas: {b: {required: [c], properties: {c: {const: 1}}}}
tree:
  type: object
  required: [children]
  properties: {children: {type: array, items: {$ref: "#/properties/value"}}, top: {$ref: "#"}}
expression:
  oneOf:
    - {type: object, required: [l, r], properties: {l: &expression {$ref: "#/properties/value"}, r: *expression}}
    - {type: integer}
by example: {type: string, pattern: "^(.{9})\\1$", examples: [abcdefghiabcdefghi]}
marks:
  x-message: true
  required: [ref, text, time]
  properties:
    ref: {x-text: ref}
    refs: {type: array, x-text: ref, items: {type: string}}
    text: {x-text: customer}
    time: {x-text: timestamp}
    snippet: {type: [string, "null"]}
    llm_used: {type: boolean}
    old: {type: integer, minimum: 9, deprecated: true}
row: {$ref: "covercheck:ex3-compare#/$defs/TableRow"}
kpi: {$ref: "covercheck:ex3-compare#/$defs/KpiSection"}
sections: {$ref: "covercheck:ex3-compare#/$defs/Sections"}
narrow table:
  $ref: "covercheck:ex3-compare#/$defs/ComparisonTableSection"
  properties: {columns: {minItems: 3, maxItems: 3}, rows: {minItems: 2}}
tables: {type: array, minItems: 2, items: {$ref: "covercheck:ex3-compare#/$defs/ComparisonTableSection"}}
result: {$ref: "covercheck:compare-result#/$defs/InsurerResult"}
whole row: {$ref: "covercheck:compare-row"}
