- id: covercheck
  name: covercheck
  description: Checks insurance-comparison messages and data files against their contracts.
  entry: covercheck check --only-ours
  language: python
  files: (?i)\.(json|jsonl|ndjson|ya?ml)(\.gz)?$
  # One process sees every file, so that a ref which is ambiguous across two of them is found.
  require_serial: true
