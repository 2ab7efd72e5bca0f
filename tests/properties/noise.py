"""Arbitrary JSON, made of the contracts' own words often enough to get past their front doors."""

import copy

from hypothesis import strategies as st

from covercheck.validators.catalogue import CONTRACTS
from tests.kit.drawing import root_of, shapes_in

_SHAPES = [shape for name in CONTRACTS for shape in shapes_in(root_of(name))]
_KEYS = sorted({key for shape in _SHAPES for key in shape.listed})
_TOKENS = sorted({token for shape in _SHAPES for token in shape.choices or ()} - {True, False})
_AWKWARD = [
    *("", " ", "0", "01", "-1", "+1", "０", "²", "a/b~", "\n", "\x00", "\u200b", "\ufffd\ufffd"),
    *("\u1100\u1161", "가", "\u110b\u1163\u11a8\u1100\u116a\u11ab", "9" * 30, "가" * 201),
    *("EV:kb:A1:01", "PD:db:A1", "EV:", "삼성화재", "명시 없음", "3천만원", "1, 2", "None"),
    *("llm_used", "raw_text", "010-0000-0000", "추천", "2026-02-30T00:00:00Z"),
]
_NUMBERS = [0, 1, -1, 1.0, -0.0, 0.5, 2**53 + 1, 2**63, 2**64, 10**400, 1e308, 5e-324]

_texts = st.sampled_from(_TOKENS) | st.sampled_from(_AWKWARD) | st.text(max_size=8)
_keys = st.sampled_from(_KEYS) | _texts
_scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.sampled_from(_NUMBERS),
    st.integers(),
    st.floats(allow_nan=False, allow_infinity=False),
    _texts,
)
json_values = st.recursive(
    _scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(_keys, inner, max_size=4),
    max_leaves=8,
)


def members(value):
    """Every (holder, key or index) within a value."""
    if isinstance(value, (dict, list)):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield value, step
            yield from members(value[step])


@st.composite
def damaged(draw, sample):
    """One of these documents after one to three blind edits."""
    document = copy.deepcopy(sample[draw(st.integers(0, len(sample) - 1))])
    for _ in range(draw(st.integers(1, 3))):
        if not (everywhere := list(members(document))):
            break
        holder, step = draw(st.sampled_from(everywhere))
        edit = draw(st.sampled_from(["replace", "replace", "delete", "rename", "transplant"]))
        if edit == "replace":
            holder[step] = draw(json_values)
        elif edit == "transplant":
            donor, its_step = draw(st.sampled_from(everywhere))
            holder[step] = copy.deepcopy(donor[its_step])
        elif edit == "rename" and isinstance(holder, dict):
            holder[draw(_keys)] = holder.pop(step)
        else:
            del holder[step]
    return document
