import pytest

from tests.examples import NOTE, ROW, as_json, message

OLD_FAULTS = {"/extra": 1, f"{ROW}/meta": None, NOTE: "가입을 추천합니다"}


@pytest.fixture
def new_rules(cli, write):
    """Accepts one faulty message; then gives the rules that other content of its file breaks."""
    write("logs/a.jsonl", message(OLD_FAULTS))
    assert cli("check", "logs", "--write-baseline", "baseline.json").status == 0

    def check(*documents):
        write("logs/a.jsonl", *documents)
        ran = cli("check", "./logs/a.jsonl", "--baseline", "baseline.json", "--format=json")
        assert ran.status == bool(ran.rules)
        return sorted(ran.rules)

    return check


def test_it_survives_moved_lines_and_reformatting(new_rules):
    assert new_rules(message(), "", message(OLD_FAULTS)) == []
    assert new_rules(as_json(message(OLD_FAULTS), indent=4)) == []


def test_it_survives_edits_that_leave_the_fault_as_it_was(new_rules):
    edits = {"/sections/2/bullets": ["새 안내", "암보험 가입을 추천합니다"], "/request_id": "req-2"}
    assert new_rules(message(OLD_FAULTS | edits)) == []


@pytest.mark.parametrize(
    ("edits", "rule"),
    [
        ({NOTE: "메리츠화재가 더 유리합니다"}, "forbidden-phrase"),
        ({"/title": "가입을 추천합니다"}, "forbidden-phrase"),
        ({"/another": 1}, "schema"),
    ],
)
def test_a_new_fault_fails(new_rules, edits, rule):
    assert new_rules(message(OLD_FAULTS | edits)) == [rule]


def test_one_more_of_the_same_fault_is_new(new_rules):
    assert new_rules(*2 * [message(OLD_FAULTS)]) == ["forbidden-phrase", "ref-missing", "schema"]


def test_it_holds_no_text_of_the_documents(new_rules, folder):
    assert (folder / "baseline.json").read_text("ascii").count("\\u") == 0


def test_it_never_overwrites_a_file_that_is_not_a_baseline(cli, write, folder):
    write("a.json", message(OLD_FAULTS))
    status, _, err = cli("check", "--write-baseline", "a.json", write("b.json", message()))
    assert (status, (folder / "a.json").read_text("utf-8")) == (2, as_json(message(OLD_FAULTS)))
    assert "is not a baseline" in err
