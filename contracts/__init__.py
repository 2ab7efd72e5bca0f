"""The source of every shape, rule and phrase, as YAML. This package holds no code."""
