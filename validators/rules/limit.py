"""Input past a limit. The readers and the survey find it, and stop before any rule runs."""

from covercheck.validators.rule import Rule

rule = Rule("limit")
