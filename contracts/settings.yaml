$schema: https://json-schema.org/draft/2020-12/schema
title: Settings
description: >-
  `covercheck.toml`, or `[tool.covercheck]` in `pyproject.toml`. Paths and globs are relative to
  that file.

type: object
additionalProperties: false
properties:
  include:
    description: When given, a folder walk and the hook check only the files that match.
    $ref: "#/$defs/Strings"
  exclude:
    description: A folder walk and the hook pass over the files that match.
    $ref: "#/$defs/Strings"
  contracts:
    description: Binds the files that match a glob to a contract, so that nothing is detected.
    type: object
    additionalProperties: {type: string}
  schemas:
    description: A team's own contracts. Each is named after its file.
    type: array
    items: {$ref: "#/$defs/Path"}
  kinds:
    description: >-
      The kinds of message to check even without a schema, by glob. The most specific glob wins.
    type: object
    additionalProperties:
      type: object
      additionalProperties: false
      properties:
        allow-wording:
          description: The kinds of forbidden wording that this kind of message may use.
          type: array
          items: {x-enum-of: wording}
        severity: {$ref: "#/properties/severity"}
  insurers:
    description: Further insurers, by the key that refs, rows and file names give them.
    type: object
    propertyNames: {pattern: "^[a-z]+$", x-expected: a key of lower-case letters such as nh}
    additionalProperties:
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: {$ref: "#/$defs/Name"}
        aliases:
          type: array
          items: {$ref: "#/$defs/Name"}
  row-labels:
    description: Further labels of table rows, by the field that such a row shows.
    type: object
    propertyNames: {x-enum-of: fields}
    additionalProperties: {$ref: "#/$defs/Strings"}
  canonical:
    description: The team's code sheet, as xlsx or CSV.
    $ref: "#/$defs/Path"
  approved-wording:
    description: The file of sentence patterns that shown text must fit.
    $ref: "#/$defs/Path"
  severity:
    description: The severity of each listed rule.
    type: object
    propertyNames: {type: string, x-enum-of: rules}
    additionalProperties: {type: string, enum: [error, warning, "off"]}
  strict:
    description: Warnings fail the check too.
    type: boolean
  store:
    description: The folder of store files that refs must resolve in.
    $ref: "#/$defs/Path"
  baseline:
    description: The file of accepted findings.
    $ref: "#/$defs/Path"
  extra-keys:
    description: >-
      Keys to tolerate where the schema is closed: a name, for anywhere, or a JSON pointer in which
      `*` is any one step. Their text is still checked.
    $ref: "#/$defs/Strings"
  forbidden-phrases:
    description: Further wording to forbid.
    $ref: "#/$defs/Strings"
  allowed-phrases:
    description: Wording to allow, such as a product's name. It excuses only its own words.
    $ref: "#/$defs/Strings"
  limits:
    type: object
    additionalProperties: false
    properties:
      document-bytes:
        description: The size of one document. A table of four insurers has 2 MB.
        type: integer
        minimum: 1
        default: 268435456
      depth:
        description: Objects and arrays within one another. A table has 8 levels.
        type: integer
        minimum: 1
        maximum: 190
        default: 64
      yaml-alias-nodes:
        description: The values that a YAML document's aliases may expand to.
        type: integer
        minimum: 0
        default: 100000
      gzip-ratio:
        description: How many times larger than its file a gzip may grow. Logs reach 20 to 250.
        type: integer
        minimum: 1
        default: 500
      findings:
        description: The errors, and the warnings, that a report lists. All are counted.
        type: integer
        minimum: 1
        default: 20000

$defs:
  Path:
    type: string
    pattern: ^[^\x00]+$
    x-expected: a path

  Name:
    type: string
    pattern: ^[0-9A-Za-z가-힣][^\x00-\x1f]{1,39}$
    x-expected: a name of 2 to 40 characters that starts with a letter

  Strings:
    type: array
    items:
      type: string
      pattern: "[^ ]"
      x-expected: text that is not blank
