"""A ref with the wrong prefix, shape or insurer."""

from collections.abc import Iterator
from typing import Any

from covercheck.validators.catalogue import REF_FORMS
from covercheck.validators.findings import Fault
from covercheck.validators.quoting import quote
from covercheck.validators.refs import diagnose
from covercheck.validators.rule import Context, Rule
from covercheck.validators.shapes import as_object, as_text
from covercheck.validators.survey import DOCUMENT, Node, String

rule = Rule("ref-format")

_ANY_FORM = " or ".join(form["x-expected"] for form in REF_FORMS.values())


@rule.on(DOCUMENT)
def malformed(document: Node, context: Context) -> Iterator[Fault]:
    read = context.setup.ref
    if not context.broken and all(map(read, context.survey.texts["ref"])):
        return
    for node in context.survey.strings("ref"):
        ref, expected = read(node.value), node.plan.keywords.get("x-expected", _ANY_FORM)
        if ref is None:
            why = diagnose(node.value, context.setup.insurers)
        elif node.path in context.broken and _takes_only_others(node, ref.kind):
            why = f"this field takes no {ref.kind}: ref"
        else:
            continue
        message = f"{quote(node.value)} is not a valid ref: {why}"
        about: Any = "key" if node.is_key else "value"
        yield rule.fault(node.path, message, f"Write {expected}.", about, replaces_schema=True)


def _takes_only_others(node: String, prefix: str) -> bool:
    taken = [schema["x-ref"]["prefix"] for schema in node.plan.schemas if "x-ref" in schema]
    return bool(taken) and prefix not in taken


@rule.on("x-store")
def at_odds_with_its_record(record: Node, context: Context) -> Iterator[Fault]:
    ref_key, fields = record.plan.keywords["x-store"]["ref"], as_object(record.value)
    if (ref := context.setup.ref(as_text(fields.get(ref_key)))) is None:
        return
    for key, in_ref in (("insurer", ref.insurer), ("coverage_code", ref.code)):
        stated = fields.get(key)
        if type(stated) is str and stated != in_ref and (*record.path, key) not in context.broken:
            message = f'the ref names {quote(in_ref)}, but the record\'s "{key}" is {quote(stated)}'
            hint = "Build the ref from the record's fields."
            yield rule.fault((*record.path, ref_key), message, hint)
            return
