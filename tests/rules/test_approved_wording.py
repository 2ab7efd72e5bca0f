"""The approved list. Every sentence here is invented, but for those read from the shared data."""

import pickle
import re
import unicodedata

import pytest

from covercheck import UsageError, Validator, serialize
from covercheck.engine import Ex3Composer
from covercheck.step3 import load_step3
from covercheck.validators.insurers import BUILT_IN_INSURERS
from covercheck.validators.text.sentence_patterns import Patterns, sentences
from tests.examples import NOTE, as_json, message
from tests.shared import DATA, SHARED, needs_shared, read_jsonl

PATTERNS = Patterns(BUILT_IN_INSURERS, ["암진단비", "암진단비(1년50%)", "뇌출혈 진단비"])


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("삼성화재의 암진단비는 1억 2천만원입니다.", ["{보험사}의 {담보}은(는) {금액}입니다"]),
        ("KB손보, 현대해상은  90일", ["{보험사}은(는) {기간}"]),
        ("삼성 vs KB vs DB 암진단비(1년50%) 비교", ["{보험사} vs {보험사} {담보} 비교"]),
        ("12개월 미만 50% 지급, 최초 1회", ["{기간} 미만 {비율} 지급, {횟수}"]),
        ("## 요약\n- 3개입니다. 없습니다\n---", ["요약", "{숫자}개입니다", "없습니다"]),
        ("| 구분 | 뇌출혈 진단비 |\n|:--|--|", ["구분", "{담보}"]),
        ("현대인의 유사암진단비", ["현대인의 유사암진단비"]),
        ("기타피부암·갑상선암은 없음", ["{질병}은(는) 없음"]),
        ("40세 이하, 여성 기준. 여성분의 암보험", ["{대상} 기준", "여성분의 암보험"]),
        ("든든한암·유사암 제외", ["든든한암·{질병} 제외"]),
        ("1. 삼성화재 > KB", ["{숫자}. {보험사} > {보험사}"]),
        ("{보험사} 👍\u202e", ["｛보험사｝ 👍\\u202e"]),
    ],
)
def test_only_closed_classes_become_placeholders(text, lines):
    assert [PATTERNS.of(sentence) for sentence, _ in sentences(text)] == lines


@pytest.fixture
def approved(cli, write, folder):
    write("covercheck.toml", 'approved-wording = "approved.txt"')
    ran = cli("check", write("a.json", message()), "--write-approved", "approved.txt", "--jobs=2")
    assert ran.status == 0
    return folder / "approved.txt"


def check(cli, write, note, *flags):
    return cli("check", write("b.json", message({NOTE: note})), "--format", "json", *flags)


def test_the_list_is_sorted_text_that_passes_its_own_messages(cli, approved):
    heading, *lines = approved.read_text("utf-8").splitlines()
    assert heading.startswith("# ") and lines == sorted(set(lines)) and "{금액}" in lines
    assert cli("check", "a.json").status == 0
    other = as_json(message()).replace("삼성화재", "흥국화재").replace("samsung", "heungkuk")
    validator = pickle.loads(pickle.dumps(Validator(approved_wording=approved)))
    assert validator.validate(other.replace("2,000만원", "1억원")).ok
    assert not validator.validate(message({NOTE: "안내문을 보내 드립니다"})).ok


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_the_finding_gives_the_line_to_add(cli, write, approved, encoding):
    note = "자세한 조건은 약관에서 확인하세요. 삼성화재는 30일 안에 답합니다."
    [finding] = check(cli, write, note).report["findings"]
    line = "{보험사}은(는) {기간} 안에 답합니다"
    assert (finding["rule"], finding["pointer"]) == ("unapproved-wording", NOTE)
    assert finding["message"].endswith(f": {line}")
    text = f"{approved.read_text('utf-8')}\n# 검토함\n  {line}. \n"
    approved.write_text(text, encoding, newline="\r\n")
    assert check(cli, write, unicodedata.normalize("NFD", note)).status == 0


def test_a_line_without_placeholders_approves_only_itself(cli, write, approved):
    approved.write_text(approved.read_text("utf-8") + "삼성화재는 30일 안에 답합니다\n", "utf-8")
    assert check(cli, write, "삼성화재는 30일 안에 답합니다").status == 0
    assert check(cli, write, "메리츠화재는 30일 안에 답합니다").status == 1


def test_a_line_that_spells_out_an_illness_or_a_group_approves_only_that(cli, write, approved):
    approved.write_text(approved.read_text("utf-8") + "{보험사}: 여성 유사암 안내\n", "utf-8")
    assert check(cli, write, "삼성화재: 여성 유사암 안내").status == 0
    [finding] = check(cli, write, "삼성화재: 남성 유사암 안내").report["findings"]
    assert finding["message"].endswith(": {보험사}: {대상} {질병} 안내")


def test_coverage_names_come_from_the_code_sheet(cli, write, approved):
    write("codes.csv", "code,name", "A4200_1,암진단비", "A4102,뇌출혈진단비")
    sheet = "--canonical", "codes.csv"
    assert cli("check", "a.json", *sheet).status == 0  # The list spells the name out.
    assert check(cli, write, "뇌출혈진단비 비교표", *sheet).status == 1
    cli("check", "a.json", *sheet, "--write-approved", approved)
    assert check(cli, write, "뇌출혈진단비 비교표", *sheet).status == 0
    assert check(cli, write, "새로 나온 진단비 비교표", *sheet).rules == ["unapproved-wording"]


@pytest.mark.parametrize(
    ("note", "rule"),
    [
        ("가입을 추천합니다", "forbidden-phrase"),
        ("비밀 조항 " * 40, "raw-text"),
        ("담당 010-0000-0000", "personal-data"),
    ],
)
def test_what_another_rule_refuses_is_never_listed_or_excused(cli, write, approved, note, rule):
    assert check(cli, write, note, "--write-approved", approved).rules == [rule]
    assert not re.search("추천|비밀|담당", approved.read_text("utf-8"))
    assert check(cli, write, note).rules == [rule]
    write("covercheck.toml", 'approved-wording = "approved.txt"', f'severity.{rule} = "off"')
    ran = check(cli, write, note)
    assert ran.rules == ["unapproved-wording"] and not re.search("비밀|0000", ran.out)
    write("covercheck.toml", 'approved-wording = "approved.txt"')
    approved.write_text(approved.read_text("utf-8") + note, "utf-8")
    assert check(cli, write, note).rules == [rule]


def test_a_teams_own_kind_is_held_to_the_list(tmp_path):
    (tmp_path / "list.txt").write_text("{보험사} 안내", "utf-8")
    validator = Validator(kinds={"*": {}}, approved_wording=tmp_path / "list.txt")
    document = {"kind": "Q1", "message_id": "m", "summary_bullets": ["KB 안내", "그 밖의 안내"]}
    assert [each.pointer for each in validator.validate(document).findings] == [
        "/summary_bullets/1"
    ]


def test_a_call_at_fault_loses_nothing(cli, write, folder, approved):
    before = approved.read_bytes()
    write("request.json", {"canonical_coverage_code": "A4200_1", "insurers": ["KB"]})
    assert cli("check", "request.json", "--write-approved", approved).status == 2
    assert cli("check", "--write-approved", "a.json", "a.json").status == 2
    assert approved.read_bytes() == before and cli("check", "a.json").status == 0
    with pytest.raises(UsageError, match=r"typed.txt:2: \{아무 말\} is no placeholder"):
        Validator(approved_wording=write("typed.txt", "구분", "{아무 말}입니다"))
    with pytest.raises(UsageError, match=r"absent\.txt"):
        Validator(approved_wording="absent.txt")


@needs_shared
@pytest.mark.slow
def test_the_composers_answers_need_a_short_list_that_no_forbidden_sentence_fits(write, folder):
    for path in DATA.glob("step3*/*.jsonl"):
        (folder / path.name).symlink_to(path)
    data = load_step3(folder)
    store, composer = list(data.store_records()), Ex3Composer(data)
    codes = {
        each["proposal_detail_ref"].split(":")[2] for each in store if "coverage_names" in each
    }
    six = ["SAMSUNG", "MERITZ", "KB", "DB", "HEUNGKUK", "LOTTE"]
    answers = [
        serialize(
            composer.compose({"canonical_coverage_code": code, "insurers": six}, request_id="r")
        )
        for code in sorted(codes)
    ]
    assert len(answers) > 30
    assert Validator(store).write_approved("list.txt", write("a.jsonl", *answers)).ok
    assert len((folder / "list.txt").read_text("utf-8").splitlines()) < 150

    validator = Validator(store, approved_wording="list.txt", severity={"forbidden-phrase": "off"})

    def is_approved(answer):
        return all(
            each.rule != "unapproved-wording" for each in validator.validate(answer).findings
        )

    for answer in map(as_json, answers):
        other = answer.replace("삼성화재", "한화손해보험").replace("메리츠화재", "현대해상")
        assert is_approved(re.sub("[0-9,]+만원", "7억 70만원", other))
    labelled = [each for path in SHARED.glob("phrases/*.jsonl") for each in read_jsonl(path)]
    forbidden = [each["text"] for each in labelled if each["forbidden"]]
    assert len(forbidden) > 160
    bare = {"kind": "EX3_COMPARE", "title": "구분"}
    assert is_approved(bare)
    assert [text for text in forbidden if is_approved(bare | {"title": text})] == []
