"""A finding's column is at the very words or key at fault."""

import pytest

from tests.examples import NOTE, ROW, as_json, example, findings, message, store

PASSAGE = "회사는 피보험자가 보장이 시작된 날 뒤에 암으로 진단을 받으면 증권에 적힌 돈을 드립니다"
UNKNOWN = {"status": "unknown", "reason": "store_error"}


@pytest.mark.parametrize(
    ("document", "pointed_at"),
    [
        (message({NOTE: "이 상품을 추천합니다"}), ["추천합니다"]),
        (message({NOTE: '"안내"\n담당 010-0000-0000'}), ["010-"]),
        (message({NOTE: "안내: ì•½ê´€"}), ["ì•½"]),
        (message({NOTE: f"안내: {PASSAGE}"}), ["회사는"]),
        (
            message({"/lineage": {"메모": "추천합니다", "더 유리함": 1}}),
            ["추천합니다", '"더 유리함"'],
        ),
        (message({f"{ROW}/cells/1/meta": {"doc_ref": "PD:samsung:A4200_1"}}), ['"doc_ref"']),
        (example("compare-result", {"/results/Kb": UNKNOWN}), ['"Kb"']),
    ],
)
def test_the_column(document, pointed_at):
    text = as_json(document)
    reported = findings(text, store=store({"EV:kb:A1:01": [PASSAGE]}))
    starts = [text[each.column - 1 :] for each in reported]
    assert len(starts) == len(pointed_at)
    assert all(map(str.startswith, starts, pointed_at)), starts


def test_a_finding_prints_as_one_line_with_whatever_place_it_has():
    [finding] = findings(as_json(message({"/title": ""}), indent=2))
    said = 'error[schema]: "title" is empty'
    assert str(finding._replace(file="a.json")) == f"a.json:6:12: {said} (at /title)"
    assert str(finding._replace(line=None, column=None, pointer="")) == said
