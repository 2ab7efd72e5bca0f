"""Whole proposals of invented descriptions, in several layouts and cut into Step3's windows."""

import re
from itertools import cycle
from pathlib import Path

import pytest
import yaml

from covercheck.extraction import extract
from tests.extraction.reading import record, shown, texts

CASES = yaml.safe_load(Path(__file__).with_name("phrasings.yaml").read_text("utf-8"))
HEADER = [
    "3 / 12",
    "가입제안서",
    "홍길동 고객님(30세)",
    "담보명 및 보장내용",
    "가입금액",
    "보험료(원)",
]


def expected(case):
    facts = dict(case["facts"])
    amount = "가입금액 2,000만원 (지급액은 다를 수 있음)" if facts.pop("caveat", 0) else "2,000만원"
    return {"담보명": case["name"], "보장금액": amount, **facts}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_description(case):
    excerpt = f"{case['name']}\n{case['text'].strip()}\n2,000만원"
    assert shown(record(case["name"], excerpt, period=case.get("period"))) == expected(case)


def wrapped(text, width):
    return [piece for line in text.splitlines() for piece in re.findall(f".{{1,{width}}}", line)]


LAYOUTS = {
    "number, name, text, figures": lambda n, name, text, cells: [f"{n}.", name, *text, *cells],
    "figures first": lambda n, name, text, cells: ["선택", f"{n} {name}", *cells, *text],
    "narrow name": lambda n, name, text, cells: [*wrapped(name, 12), *text, *cells],
    "text above its name": lambda n, name, text, cells: [*text, f"{n}. {name}", *cells],
    "figures above the name": lambda n, name, text, cells: [*cells, f"- {name}", *text],
    "page header inside": lambda n, name, text, cells: [name, *cells, *HEADER, *text],
    "tag and number": lambda n, name, text, cells: [f"선택 {n}. <{name}>", *text, *cells],
    "figures inside": lambda n, name, text, cells: [name, *text[:1], *cells, *text[1:]],
    "title inside": lambda n, name, text, cells: [name, *cells, "[지급사유]", *text],
}


def windows(lines):
    """As Step3 cuts them: five lines on either side of a keyword, and at most 200 characters."""
    for number, line in enumerate(lines, 1):
        for keyword in re.findall("지급|개시일|계약일|1회", line)[:1]:
            text = "\n".join(lines[max(0, number - 6) : number + 5])
            yield {
                "slot_key": "start_date",
                "doc_type": "가입설계서",
                "page_start": 5,
                "excerpt": text if len(text) <= 200 else text[:200] + "...",
                "locator": {"keyword": keyword, "line_num": number},
            }


def proposal(lines):
    records = [record(case["name"], period=case.get("period")) for case in CASES]
    records[0]["evidence"] = list(windows(lines))
    return [texts(each.facts) for each in extract(records)]


def printed(layout, width):
    lines = list(HEADER)
    for number, case in enumerate(CASES, 1):
        cells = ["20년납100세만기", "2천만원", f"1,{number:03}"]
        lines += LAYOUTS[layout](number, case["name"], wrapped(case["text"], width), cells)
    return lines


def compare(read):
    """The share of the facts that were read, and those that were read wrongly."""
    right, wrong = 0, []
    for case, facts in zip(CASES, read, strict=True):
        truth = expected(case)
        right += len(facts.items() & truth.items())
        # A cut may hide a caveat, a remark on a wait, or 각각. It may not change a value.
        wrong += [
            (case["name"], text)
            for label, text in facts.items()
            if text.partition(" (")[0] not in truth.get(label, "")
        ]
    return right / sum(len(expected(case)) for case in CASES), wrong


@pytest.mark.parametrize(("layout", "width"), list(zip(LAYOUTS, cycle([23, 41]))))
def test_a_layout(layout, width):
    share, wrong = compare(proposal(printed(layout, width)))
    assert wrong == []
    assert share > 0.9


@pytest.mark.parametrize("width", range(12, 56, 3))
def test_a_line_may_break_anywhere(width):
    records = [record(case["name"], period=case.get("period")) for case in CASES]
    page = "\n".join(printed("number, name, text, figures", width))
    records[0] = record(CASES[0]["name"], page)
    share, wrong = compare([texts(each.facts) for each in extract(records)])
    assert (wrong, share > 0.98) == ([], True)


def test_all_the_names_and_then_all_the_descriptions():
    names = [line for case in CASES for line in [case["name"], "2천만원", "1,234"]]
    descriptions = [line for case in CASES for line in wrapped(case["text"], 41)]
    share, wrong = compare(proposal([*HEADER, *names, *descriptions]))
    assert wrong == []
    assert share > 0.65
