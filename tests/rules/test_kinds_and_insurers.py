"""Kinds of message without a schema, and insurers that a team adds. The samples are invented."""

import json
from collections import Counter

import pytest

import covercheck
from tests.examples import ROW, TABLE, found, message, only, store
from tests.shared import DATA, needs_shared

EVERY = {"*": {}}
NH = {"nh": {"name": "NH농협손해보험", "aliases": ["농협손보"]}}
RANKING = "보험료가 가장 저렴한 상품입니다"


def other(kind="EX2_DETAIL", **members):
    return {"kind": kind, "message_id": "m-1", **members}


@pytest.mark.parametrize(
    ("members", "expected"),
    [
        ({"a": {"b": ["가입을 추천합니다"]}}, ("forbidden-phrase", "/a/b/0")),
        ({"a": "문의 010-0000-0000"}, ("personal-data", "/a")),
        ({"a": [{"raw_text": "진단 시 지급"}]}, ("raw-text", "/a/0/raw_text")),
        ({"lineage": {"llm_used": True}}, ("llm-used", "/lineage/llm_used")),
        ({"title": "samsung 암진단비"}, ("internal-text", "/title")),
        ({"a": [{"cells": [{"text": "PER_DAY"}]}]}, ("internal-text", "/a/0/cells/0/text")),
        ({"a": {"evidence_refs": ["약관 p.3"]}}, ("ref-format", "/a/evidence_refs/0")),
        ({"evidence_refs": [{"ref": "p.3", "page": "3"}]}, ("ref-format", "/evidence_refs/0/ref")),
        ({"evidence_ref_id": "EV:kb:A1:01"}, ("ref-unresolved", "/evidence_ref_id")),
    ],
)
def test_a_listed_kind_gets_the_rules_that_need_no_schema(members, expected):
    assert found(other(**members), kinds=EVERY, store=store()) == [expected]


@pytest.mark.parametrize(
    "members",
    [
        {"items": [{"snippet": None}, {"snippet": ""}, {"excerpts": []}]},
        {"insurer": "samsung", "status": "ALL_SAME", "href": "/terms", "doc_ref": None},
        {"bubble_markdown": "<!-- PRODUCT_HEADER -->\n**KB손해보험**"},
        {"lineage": {"title": "EX2_DETAIL", "git_ref": "main"}},
    ],
)
def test_what_is_not_plainly_wrong_passes(members):
    assert found(other(**members), kinds=EVERY) == []


def test_kinds_are_opt_in_and_other_files_are_left_alone(cli, write):
    write("logs/ex2.json", other(title="가입을 추천합니다"))
    write("logs/pod.yaml", "apiVersion: v1\nkind: Pod\nmetadata: {name: best}\n")
    write("logs/ex3.json", message())
    assert cli("check", "logs").status == 0
    write("covercheck.toml", '[kinds."*"]\n')
    report = json.loads(cli("check", "logs", "--format", "json").out)
    assert [(f["file"], f["rule"]) for f in report["findings"]] == [
        ("logs/ex2.json", "forbidden-phrase")
    ]


def test_the_most_specific_glob_wins():
    kinds = {"*": {}, "Q*": {"severity": {"forbidden-phrase": "warning"}}}
    kinds["Q1"] = {"allow-wording": ["ranking"]}
    assert found(other("Q1", title=RANKING), kinds=kinds) == []
    assert only(other("Q1", title="가입을 추천합니다"), kinds=kinds).severity == "error"
    assert only(other("Q2", title=RANKING), kinds=kinds).severity == "warning"
    assert only(other("EX4", title=RANKING), kinds=kinds).severity == "error"


def test_settings_for_every_other_kind_leave_ex3_as_it_was():
    lenient = {"allow-wording": ["ranking"]}
    document = message({"/sections/2/bullets/0": RANKING})
    assert only(document, kinds={"*": lenient}).rule == "forbidden-phrase"
    assert found(document, kinds={"EX3_COMPARE": lenient}) == []


def test_a_source_key_that_may_stay_does_not_hide_what_it_holds():
    document = other(raw_text="문의 010-0000-0000")
    assert found(document, kinds=EVERY) == [("raw-text", "/raw_text")]
    assert found(document, kinds={"*": {"severity": {"raw-text": "warning"}}}) == [
        ("personal-data", "/raw_text"),
        ("raw-text", "/raw_text"),
    ]


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"kinds": {"Q1": {"allow-wording": ["rankings"]}}}, 'Did you mean "ranking"'),
        ({"kinds": {"Q1": {"severity": {"rawtext": "off"}}}}, 'Did you mean "raw-text"'),
        ({"insurers": {"NH": {"name": "농협손보"}}}, "lower-case letters"),
        ({"insurers": {"nh": {}}}, '"name" is missing'),
        ({"insurers": {"life": {"name": "삼성생명", "aliases": ["삼성"]}}}, "both called 삼성"),
    ],
)
def test_a_bad_setting_is_named(settings, cause):
    with pytest.raises(covercheck.UsageError, match=cause):
        covercheck.Validator(**settings)


def with_nh(edits=None):
    text = json.dumps(message(), ensure_ascii=False)
    text = text.replace("메리츠화재", "NH농협손해보험").replace("meritz", "nh")
    return message({f"/{key}": value for key, value in json.loads(text).items()} | (edits or {}))


def test_an_added_insurer_is_known_only_to_its_own_validator():
    request = {"canonical_coverage_code": "A4200_1", "insurers": ["SAMSUNG", "NH"]}
    assert found(with_nh(), insurers=NH, request=request) == found(request, insurers=NH) == []
    assert {rule for rule, _ in found(with_nh())} == {"ref-format"}
    assert found(request) == [("schema", "/insurers/1")]


def test_an_added_insurer_gets_the_rules_that_ours_do():
    uncited = {f"{ROW}/meta/evidence_refs": ["EV:samsung:A4200_1:01"]}
    assert found(with_nh(uncited), insurers=NH) == [("ref-attribution", f"{ROW}/cells/2/text")]
    assert "Write NH농협손해보험" in only(with_nh({f"{TABLE}/title": "nh 비교"}), insurers=NH).hint


@needs_shared
def test_every_kind_of_the_origin_service_is_read():
    kinds = EVERY | {"Q1": {"allow-wording": ["ranking"]}}
    summary = covercheck.Validator(kinds=kinds).check(DATA / "kinds")
    rules = Counter((f.file.rpartition("/")[2], f.rule) for f in summary.findings)
    assert summary.documents == 116
    assert {key: n for key, n in rules.items() if key[0] != "EX3_COMPARE.jsonl"} == {
        ("EX2_DETAIL.jsonl", "internal-text"): 36,
        ("EX2_DETAIL.jsonl", "raw-text"): 12,
        ("EX2_DETAIL_DIFF.jsonl", "raw-text"): 75,
        ("EX2_LIMIT_FIND.jsonl", "raw-text"): 75,
        ("EX2_LIMIT_FIND_table.jsonl", "internal-text"): 17,
    }
