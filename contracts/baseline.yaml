$schema: https://json-schema.org/draft/2020-12/schema
title: Baseline
description: Findings that a team has accepted for now. `check --write-baseline` writes it.

type: object
additionalProperties: false
required: [covercheck_baseline, accepted]
properties:
  covercheck_baseline:
    description: >-
      The version of this format. In 2, a fingerprint also covers the content of a key that carries
      source text, the text that could not be read, and the keys of a document with no contract.
    type: integer
    enum: [1, 2]
  accepted:
    description: By file (relative to the baseline), rule and fingerprint, how many are accepted.
    type: object
    additionalProperties:
      type: object
      additionalProperties:
        type: object
        additionalProperties: {type: integer, minimum: 1}
