$schema: https://json-schema.org/draft/2020-12/schema
title: Marks
description: >-
  The keywords by which a schema tells the rules what a value is. Every subschema of every contract,
  ours or a team's, is held to this. Other JSON Schema tools ignore them.

properties:
  # What text is. These hold for the value, and for all that is within it.
  x-text:
    description: >-
      Shown to the customer; sent but not shown; quoted from a document; a PD: or EV: ref; a name
      for programs; an ISO 8601 time.
    enum: [customer, unshown, source, ref, id, timestamp]
  x-message:
    description: A customer receives this, so every key and unmarked string in it is `unshown` text.
    type: boolean
  x-quotes-sources:
    description: This stands behind the service, and every unmarked string in it is `source` text.
    type: boolean

  # What a value is.
  x-checked-as:
    description: The object has this part's keys, and gets its rules.
    enum: [table, row, kpi, response, success, step3-record, slot-row, slot-table]
  x-cites:
    description: The key under which this object must hold a ref.
    type: string
  x-shows:
    description: >-
      On a `row` or a `kpi`, the field (a key of labels.yaml) whose value stands under each key. A
      key that holds an object has such a table of its own.
    $ref: "#/$defs/Shown"
  x-sequence:
    description: The `kind` of each item, in their order. There is at most one of each.
    type: object
    additionalProperties: {enum: [optional, required]}
  x-store:
    description: The keys of a store record's ref and text.
    type: object
    additionalProperties: false
    required: [ref, text]
    properties: {ref: {type: string}, text: {type: string}}
  x-code:
    description: A canonical code here must be in the team's code sheet.
    const: true
  x-ref:
    description: One kind of ref, and how its end is put in words.
    type: object
    additionalProperties: false
    required: [prefix, ending]
    properties: {prefix: {type: string}, ending: {type: string}}
  x-insurers:
    description: The enum, or the `[a-z]+` of the pattern, is filled with the insurers in force.
    enum: [codes, keys, pattern]

  # How a contract is recognised. These stand at its root.
  x-version:
    description: MAJOR.MINOR.PATCH.
  x-detect: {$ref: "#/$defs/Signatures"}
  x-part:
    description: A definition that may stand alone as a document.
    type: object
    additionalProperties: false
    required: [definition, detect]
    properties: {definition: {type: string}, detect: {$ref: "#/$defs/Signatures"}}
  x-file-name:
    description: A glob for the names, without their suffix, of the files that hold such documents.
    type: string
  x-foreign-unless:
    description: A document whose string under `key` lacks this text is of another kind.
    type: object
    additionalProperties: false
    required: [key, starts-with]
    properties: {key: {type: string}, starts-with: {type: string}}

  # The words of a finding, and the names of generated constants.
  x-expected:
    description: What the value must be, as a finding says it.
    type: string
  x-refused-keys:
    description: Why each of these keys has no place here.
    type: object
    additionalProperties: {type: string}
  x-enum-varnames: {$ref: "#/$defs/Words"}
  x-enum-of:
    description: In our settings, the enum is filled from a catalogue.
    enum: [rules, wording, fields]

  # The data of rules. Each holds for a whole contract, and one that lacks it takes ours.
  x-no-raw-text:
    description: What counts as source text in a message.
    type: object
    additionalProperties: false
    required: [max-characters, copied-characters, source-keys]
    properties:
      max-characters: {type: integer, minimum: 1}
      copied-characters: {type: integer, minimum: 10}
      source-keys: {$ref: "#/$defs/Words"}
  x-must-be:
    description: Wherever a message gives one of these keys a value, it must be this one.
    type: object
  x-not-stated:
    description: The words by which a cell calls the documents silent.
    type: string
    pattern: ^\S
  x-no-value:
    description: The texts that show no value, and so need no ref. Spacing is ignored.
    $ref: "#/$defs/Words"
  x-without-value:
    description: The statuses of a cell that shows no value, unless it has digits.
    $ref: "#/$defs/Words"
  x-warnings:
    description: What a table says of its conflicts and its unanchored rows, and how that is read back.
    type: object
    additionalProperties: false
    required: [conflicts, unanchored]
    properties:
      conflicts: {$ref: "#/$defs/Warning"}
      unanchored: {$ref: "#/$defs/Warning"}

  # These are read from our contracts alone, since the engine writes by them too.
  x-absent-means:
    description: The basis of a request or a response that names none.
    type: string
  x-doc-types:
    description: The documents that may support a value on each basis.
    type: object
    additionalProperties: {$ref: "#/$defs/Words"}
  x-counts:
    description: The status of the results that each key counts. Null counts them all.
    type: object
    additionalProperties: {type: [string, "null"]}
  x-slot-statuses:
    description: The statuses that mean a conflict, and that nothing was found.
    type: object
    required: [conflict, unknown]
  x-lists:
    description: Each list of a table, and the key of its rows' identities whose values it holds.
    type: object
    additionalProperties: {type: string}

$defs:
  Words:
    type: array
    items: {type: string}

  Shown:
    type: object
    additionalProperties:
      anyOf: [{type: string, x-enum-of: fields}, {$ref: "#/$defs/Shown"}]

  Signatures:
    description: >-
      A document is of this contract if it has every `key` or `key=value` of one list. A key that
      starts with `/` is a JSON pointer.
    type: array
    items:
      type: array
      minItems: 1
      items: {type: string, minLength: 1}

  Warning:
    type: object
    additionalProperties: false
    required: [says, counted-by]
    properties:
      says: {type: string}
      counted-by: {type: string}
      mentioned-by: {type: string}
