- id: covercheck
  name: covercheck
  description: Checks insurance-comparison messages and data files against their contracts.
  entry: covercheck check --only-ours
  language: python
  files: (?i)\.(json|jsonl|ndjson|ya?ml)(\.gz)?$
  # One report, and one start-up, in place of one for each core.
  require_serial: true

- id: covercheck-wording
  name: covercheck wording
  description: Checks the wording of the Korean strings in source, template and text files.
  entry: covercheck wording --only-ours
  language: python
  files: (?i)\.(pyi?|[cm]?[jt]s|[jt]sx|html?|vue|svelte|jinja2?|j2|md|markdown|mdx|txt)$
