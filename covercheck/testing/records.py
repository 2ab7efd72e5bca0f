"""Recipes for compare results, store records and coverage facts."""

from functools import partial
from typing import Any

from covercheck.extraction import read_value
from covercheck.testing import vocabulary
from covercheck.testing.messages import Sketch
from covercheck.testing.shapes import Shape
from covercheck.testing.writer import ABSENT, ANY, Empty, Maybe, Writer
from covercheck.validators.catalogue import DOC_TYPES_BY_BASIS
from covercheck.validators.derived import result_summary
from covercheck.validators.refs import Ref


def response(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    scene = writer.scene
    basis = writer.pick((ABSENT, None, *DOC_TYPES_BY_BASIS))
    scene.basis = basis if isinstance(basis, str) else scene.basis
    statuses: list[str] = []

    def results(shape: Shape) -> Sketch:
        everyone, statuses[:] = [key.upper() for key in scene.names], []

        def result() -> tuple[str, Any]:
            insurer = everyone.pop(writer.number(0, len(everyone) - 1))
            sketch = {"status": "success"} if writer.with_values and not statuses else ANY
            statuses.append((value := writer.value(shape.member(insurer), sketch))["status"])
            return insurer, value

        return dict(writer.several(result, 1, len(everyone)))

    sketch = {
        "canonical_coverage_name": Maybe(scene.coverage.name),
        "basis": basis,
        "results": results,
        "summary": Maybe(lambda shape: writer.object(shape, result_summary(statuses))),
    }
    return writer.object(shape, given | sketch)


def success(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    won, fact = vocabulary.amount(writer)
    of_value = shape.member("value")
    quantities = [key for key in of_value.listed if of_value.member(key).fits(1)]
    certain = "amount" if writer.with_values else writer.pick(quantities or ["amount"])
    value: Sketch = {"amount": Maybe(won), certain: won if certain == "amount" else ANY}
    evidence = {
        "doc_type": writer.pick(DOC_TYPES_BY_BASIS[writer.scene.basis]),
        "excerpt": fact.source if writer.with_values else Maybe(fact.source),
    }
    return writer.object(shape, given | {"value": value, "evidence": evidence})


def store_record(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    keys, scene = shape.keywords["x-store"], writer.scene
    if not isinstance(text := given.get(keys["ref"]), str):
        ref = Ref("EV", scene.insurer(), scene.coverage.code, f"{writer.number(1, 120):02}")
        is_evidence = shape.member(keys["ref"]).fits(str(ref))
        text = str(ref if is_evidence else ref._replace(kind="PD", number=None))
    kind, insurer, code = text.split(":")[:3]
    sketch = {"insurer": Maybe(insurer), "coverage_code": Maybe(code), keys["ref"]: text}
    return writer.object(
        shape, given | sketch | ({"doc_type": Maybe("가입설계서")} if kind == "PD" else {})
    )


def coverage_facts(writer: Writer, shape: Shape, given: Sketch) -> Sketch:
    """Each fact is what extraction reads from its own text."""
    coverage = writer.scene.coverage

    def fact(field: str, shape: Shape) -> Sketch:
        if field == "amount":
            shown = vocabulary.amount(writer)[1].shown
            text = writer.pick((shown, f"가입금액 {shown} (지급액은 다를 수 있음)"))
        else:
            usual = [each.shown for each in vocabulary.FIELDS[field].facts]
            text = writer.pick([*usual, *vocabulary.QUALIFIED.get(field, ())])
        unsaid = {key: Empty() for key in shape.listed if key not in ("refs", "reviewed")}
        return writer.object(shape, unsaid | (read_value(field, text) or {}))

    def term(shape: Shape) -> Sketch:
        years = writer.pick((10, 20, 30))
        return writer.object(shape, {"years": years, "text": f"{years}년"})

    facts = {field: Maybe(partial(fact, field)) for field in vocabulary.FIELDS}
    sketch = {
        "canonical_name": Maybe(coverage.name),
        "coverage_name_raw": f"{writer.number(1, 300)}. {coverage.name}",
        "name": Maybe({"text": coverage.name}),
        "variant": writer.pick(vocabulary.VARIANTS),
        "term": Maybe(term),
        "policy": Maybe(facts),
    }
    document = writer.object(shape, given | sketch | facts)
    if "missing" in document:
        reasons = {each["field"]: each for each in document["missing"]}
        document["missing"] = [each for field, each in reasons.items() if document[field] is None]
    return document
