# The hooks use the environment that `make test` sets up, so they agree with CI.
repos:
  - repo: local
    hooks:
      - id: lint
        name: ruff, mypy and the import rules
        entry: make lint
        language: system
        types: [python]
        pass_filenames: false
      - id: drift
        name: generated/ follows contracts/
        entry: make drift
        language: system
        files: ^(contracts|generated|tools/generate)/
        pass_filenames: false
      - id: covercheck
        name: the samples keep their contracts
        entry: .venv/bin/covercheck check --only-ours
        language: system
        files: ^covercheck/samples/.*\.jsonl?$
