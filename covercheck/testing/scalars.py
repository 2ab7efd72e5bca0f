"""Writes strings and numbers. The writer tests each, and asks again for one that does not fit."""

from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from fractions import Fraction
from math import ceil, floor, lcm
from uuid import UUID

from covercheck.testing import vocabulary
from covercheck.testing.choices import Choices
from covercheck.testing.patterns import matching
from covercheck.testing.scene import Scene
from covercheck.testing.shapes import Shape

_USUAL_RANGE = 300
_TWENTY_YEARS = 20 * 365 * 24 * 3600 * 10**6


def string(choices: Choices, scene: Scene, shape: Shape, is_hard: bool) -> str:
    """`is_hard` says that the usual texts have been tried."""
    if shape.scope.role == "ref":
        insurer = scene.insurer()
        if ref := ref_of(choices, scene, shape, insurer):
            return ref
    for texts in () if is_hard else _usual_texts(choices, scene, shape):
        if fitting := list(filter(shape.fits, texts)):
            text = choices.pick([each for each in fitting if each not in scene.said] or fitting)
            scene.said.add(text)
            return text
    least, most = shape.sizes("Length")
    if patterns := shape.all("pattern"):
        return matching(choices, choices.pick(patterns), least)
    text = choices.pick(_texts_of_role(shape))
    text = f"{choices.number(1, 999)} {text}" if is_hard else text
    return " ".join([text] * (least // (len(text) + 1) + 1))[:most]


def ref_of(choices: Choices, scene: Scene, shape: Shape, insurer: str) -> str | None:
    kinds = [kind for kind in ("PD", "EV") if shape.fits(str(scene.next_ref(kind, insurer)))]
    return scene.cite(choices.pick(kinds), insurer) if kinds else None


def _usual_texts(choices: Choices, scene: Scene, shape: Shape) -> Iterator[Sequence[str]]:
    """In order of preference."""
    role, keywords = shape.scope.role, shape.keywords
    form, has_pattern = keywords.get("format"), "pattern" in keywords
    if "x-code" in keywords:
        yield [scene.coverage.code]
    if role == "timestamp" or form in ("date-time", "date", "time"):
        day, time = _timestamp(choices).split("T")
        yield [{"date": day, "time": time}.get(str(form), f"{day}T{time}")]
        yield [f"{day}T{time[:8]}{offset}" for offset in ("Z", "+09:00")]
    if form == "uuid" or (role == "id" and has_pattern and shape.fits(str(UUID(int=0, version=4)))):
        yield [str(UUID(int=choices.number(0, 2**128 - 1), version=4))]
    examples = [each for each in keywords.get("examples", ()) if type(each) is str]
    if has_pattern or form:
        yield examples
    yield vocabulary.TEXTS_BY_FORMAT.get(str(form), ())
    if shape.key == "title" and scene.is_comparison and _title(scene) not in scene.said:
        yield [_title(scene)]
    if not has_pattern or role == "customer":
        yield vocabulary.TEXTS_BY_KEY.get(shape.key, ())
        yield examples
        yield _texts_of_role(shape)


def _texts_of_role(shape: Shape) -> Sequence[str]:
    role = shape.scope.role
    is_quoted = shape.keywords.get("x-text") == "source"
    return (
        vocabulary.CLAUSES if is_quoted else vocabulary.TEXTS_BY_ROLE.get(role, vocabulary.REMARKS)
    )


def _title(scene: Scene) -> str:
    return f"{' vs '.join(map(scene.names.__getitem__, scene.insurers))} {scene.coverage.name} 비교"


def _timestamp(choices: Choices) -> str:
    time = datetime(2020, 1, 1) + timedelta(microseconds=choices.number(0, _TWENTY_YEARS))
    precision = choices.pick(("seconds", "milliseconds", "microseconds"))
    return time.isoformat(timespec=precision) + choices.pick(("Z", "+09:00", "+00:00", "-05:00"))


def number(choices: Choices, shape: Shape) -> int | float:
    """A whole number of steps, so that it meets `multipleOf` and reads well."""

    def exact(keyword: str) -> list[Fraction]:
        return [Fraction(str(each)) for each in shape.all(keyword)]

    lower, upper = exact("minimum") + exact("exclusiveMinimum"), exact("maximum")
    upper += exact("exclusiveMaximum")
    if steps := exact("multipleOf") + [Fraction(1)] * shape.is_whole_number:
        scale = lcm(*(each.denominator for each in steps))
        step = Fraction(lcm(*(int(each * scale) for each in steps)), scale)
    else:
        step = Fraction(1, 100)
        while lower and upper and 0 < min(upper) - max(lower) < 10 * step:
            step /= 10
    lows = [ceil(each / step) for each in exact("minimum")]
    lows += [floor(each / step) + 1 for each in exact("exclusiveMinimum")]
    highs = [floor(each / step) for each in exact("maximum")]
    highs += [ceil(each / step) - 1 for each in exact("exclusiveMaximum")]
    least = max(lows, default=0 if min(highs, default=1) > 0 else min(highs) - _USUAL_RANGE)
    most = min(highs, default=least + _USUAL_RANGE)
    if least > most:
        return float(max(lower))
    count = choices.number(least, most)
    if step.denominator == 1:
        return int(count * step)
    # Some validators divide floats, and so refuse 0.07 as a multiple of 0.01.
    near = (float(each * step) for each in range(count, least - 1, -1)[:_USUAL_RANGE])
    safe = (value for value in near if not any(value / m % 1 for m in shape.all("multipleOf")))
    return next(safe, float(count * step))
