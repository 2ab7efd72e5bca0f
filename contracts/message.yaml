$schema: https://json-schema.org/draft/2020-12/schema
title: Message
description: >-
  Any kind of chat message that the `kinds` setting lists, and that has no schema of its own. Every
  shape is valid. The names of its keys tell the rules what each string is.
x-detect:
  - [kind, message_id]
  - [kind, summary_bullets]
  - [kind, sections]
x-message: true

$ref: "#/$defs/Members"

$defs:
  Members:
    items: {$ref: "#/$defs/Members"}
    properties:
      lineage: {x-text: unshown}
    patternProperties:
      # Not `href` or `prefs`.
      "(^|[^hHp])([rR]efs?|ref_ids?|[rR]efIds?)$":
        x-text: ref
        $ref: "#/$defs/Members"
      "^(message_id|request_id|kind|timestamp)$":
        x-text: id
        $ref: "#/$defs/Members"
      "^(text|summary|columns|(.+_)?(title|subtitle|bullets|label|markdown|display|caption))$":
        x-text: customer
        $ref: "#/$defs/Members"
    additionalProperties:
      x-text: unshown
      $ref: "#/$defs/Members"
