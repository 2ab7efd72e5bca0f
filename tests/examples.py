"""The contracts' own invented examples, and a way to vary them by JSON pointer."""

import json

import covercheck
from covercheck.validators.catalogue import load_generated

REMOVED = object()
KPI = "/sections/0/kpi"
TABLE = "/sections/1"
ROW = "/sections/1/rows/0"
NOTE = "/sections/2/bullets/0"
USUAL_TEXT = "암진단비 2천만원 또는 4천만원, 면책기간 90일"


def example(contract, edits=None):
    return edited(load_generated(f"schemas/{contract}.json")["examples"][0], edits or {})


def message(edits=None):
    return example("ex3-compare", edits)


def edited(document, edits):
    """A copy with the value at each pointer set, or removed."""
    document = json.loads(json.dumps(document))
    for pointer, value in edits.items():
        above, _, last = pointer.rpartition("/")
        holder = value_at(document, above)
        step = int(last) if isinstance(holder, list) else last
        if value is REMOVED:
            del holder[step]
        elif isinstance(holder, list) and step == len(holder):
            holder.append(value)
        else:
            holder[step] = value
    return document


def value_at(document, pointer):
    for step in pointer.split("/")[1:]:
        key = step.replace("~1", "/").replace("~0", "~")
        document = document[int(key) if isinstance(document, list) else key]
    return document


def as_json(document, indent=None):
    return json.dumps(document, ensure_ascii=False, indent=indent)


def findings(document, contract=None, **settings):
    """The findings, on which the two backends must agree."""
    fast, reference = (
        covercheck.Validator(backend=backend, **settings).validate(document, contract).findings
        for backend in ("fast", "jsonschema")
    )
    assert fast == reference
    assert all(each.message and each.hint for each in fast)
    return fast


def found(document, contract=None, **settings):
    return [(each.rule, each.pointer) for each in findings(document, contract, **settings)]


def only(document, contract=None, **settings):
    [finding] = findings(document, contract, **settings)
    return finding


def record(ref, text):
    if ref.startswith("PD:"):
        return {"proposal_detail_ref": ref, "benefit_description_text": text}
    return {"evidence_ref": ref, "snippet": text}


def store(texts=None):
    """Records for every ref of the example message, with the given texts in place of the usual."""
    refs = [
        ref.format(insurer)
        for insurer in ("samsung", "meritz")
        for ref in ("PD:{}:A4200_1", "EV:{}:A4200_1:01", "EV:{}:A4200_1:02")
    ]
    by_ref = {ref: [USUAL_TEXT] for ref in refs} | (texts or {})
    return [record(ref, text) for ref, its_texts in by_ref.items() for text in its_texts]
