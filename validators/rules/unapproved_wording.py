"""Shown text that fits no line of a team's approved list."""

from collections.abc import Iterator

from covercheck.validators.findings import Fault
from covercheck.validators.rule import Rule, Setup
from covercheck.validators.rules import forbidden_phrase, personal_data, raw_text
from covercheck.validators.text.sentence_patterns import sentences

rule = Rule("unapproved-wording")

_MORE_SPECIFIC = [
    check.run
    for module in (forbidden_phrase, raw_text, personal_data)
    for check in module.rule.text_checks
    if "customer" in check.reads
]
_ADD_IT = "Use approved wording, or have that line approved and added to the list."


@rule.on_text("customer", needs="approved")
def unapproved(text: str, setup: Setup) -> Iterator[Fault]:
    approved = setup.settings.approved
    assert approved is not None
    missing = [
        (line, span) for each, span in sentences(text) if (line := approved.missing_line(each))
    ]
    others = [fault for check in _MORE_SPECIFIC for fault in check(text, setup)] if missing else []
    severities = {**setup.settings.severities, **dict(setup.kind.severities)}
    for line, (start, end) in missing:
        causes = {
            fault.rule: severities.get(fault.rule) or fault.default_severity
            for fault in others
            if fault.span is None or (fault.span[0] < end and start < fault.span[1])
        }
        if "error" in causes.values():
            continue  # It fails already, and its line must not be offered for approval.
        if raw_text.rule.id in causes:
            message = "no approved line fits, and source text cannot be approved"
            yield rule.fault((), message, "Use approved wording.", span=(start, end))
        elif not approved.approves(line):
            yield rule.fault((), f"the approved list lacks: {line}", _ADD_IT, span=(start, end))
