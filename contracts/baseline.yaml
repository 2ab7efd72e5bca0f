$schema: https://json-schema.org/draft/2020-12/schema
title: Baseline
description: Findings that a team has accepted for now. `check --write-baseline` writes it.

type: object
additionalProperties: false
required: [covercheck_baseline, accepted]
properties:
  covercheck_baseline:
    description: The version of this format.
    type: integer
    const: 1
  accepted:
    description: By file (relative to the baseline), rule and fingerprint, how many are accepted.
    type: object
    additionalProperties:
      type: object
      additionalProperties:
        type: object
        additionalProperties: {type: integer, minimum: 1}
