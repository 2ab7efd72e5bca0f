import json
import subprocess
import sys

import pytest
import yaml

from covercheck.cli import main
from tests.examples import NOTE, ROW, as_json, example, message
from tests.shared import DATA, needs_shared, read_jsonl
from tests.web.added import NH_SETTINGS, with_nh

TITLE = message()["title"]


@pytest.fixture
def render(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(content, *options, name="answer.json"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["render", name, *options]), *capsys.readouterr()

    return run


@pytest.mark.parametrize("format_", ["text", "html"])
def test_a_valid_message_is_drawn_without_comment(render, format_):
    status, out, err = render(as_json(message()), "--format", format_)
    assert (status, err) == (0, "")
    assert TITLE in out
    assert "contract" not in out


@pytest.mark.parametrize("format_", ["text", "html"])
def test_a_faulty_message_is_drawn_and_said_to_be_faulty(render, format_):
    status, out, err = render(as_json(message({f"{ROW}/meta": None})), "--format", format_)
    assert (status, err) == (1, "answer.json: 1 of 1 message breaks the contract\n")
    assert "2,000만원" in out
    assert "This message breaks its contract: 1 error." in out
    assert "ref-missing" in out


def test_a_warning_is_shown_and_does_not_fail(render):
    status, out, _ = render(as_json(message({"/timestamp": "2026-03-02T09:30:00"})))
    assert status == 0
    assert "This message keeps its contract: 1 warning." in out


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.json", as_json(message(), 2).replace("\n", "\r\n").encode("utf-16")),
        ("a.json", as_json(message()).encode("cp949")),
        ("a.json", as_json({"request_id": "r", "message": message()})),
        ("a.json", as_json({"body": as_json(message())})),
        ("a.yaml", yaml.safe_dump(message(), allow_unicode=True)),
    ],
    ids=["utf-16", "cp949", "envelope", "string", "yaml"],
)
def test_other_ways_to_save_a_message_draw_the_same(render, name, content):
    assert render(content, name=name) == render(as_json(message()))


def test_a_broken_line_does_not_hide_the_others(render):
    lines = [as_json(message()), '{"kind": ', as_json(message({"/title": "둘째 비교"}))]
    status, out, err = render("\n".join(lines), name="log.jsonl")
    assert status == 1
    assert out.index("Line 1") < out.index(TITLE) < out.index("Line 3") < out.index("둘째 비교")
    assert err.startswith("log.jsonl:2:9: error[syntax]: the document is truncated")


def test_a_long_run_of_other_documents_is_counted(render):
    _, _, err = render('{"n": 1}\n' * 25, name="log.jsonl")
    assert err.splitlines()[10:] == ["log.jsonl: and 15 more that cannot be drawn"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "the input is empty"),
        ('{"name": "x"}', "is not an EX3 message, and holds none"),
        (json.dumps(example("compare-input")), "follows compare-input"),
    ],
)
@pytest.mark.parametrize("format_", ["text", "html"])
def test_without_a_message_nothing_is_drawn(render, content, cause, format_):
    status, out, err = render(content, "--format", format_)
    assert (status, out) == (1, "")
    assert cause in err


def test_a_missing_file_is_the_call_at_fault(capsys, tmp_path):
    assert main(["render", str(tmp_path / "absent.json")]) == 2
    assert "absent.json: No such file" in capsys.readouterr().err


def test_the_nearest_settings_count(render, tmp_path):
    (tmp_path / "covercheck.toml").write_text('forbidden-phrases = ["특가"]', encoding="utf-8")
    status, out, _ = render(as_json(message({NOTE: "특가 안내"})))
    assert status == 1
    assert "forbidden-phrase" in out


def test_an_added_insurers_refs_enable_their_buttons(render, tmp_path):
    content = as_json(with_nh(message({f"{ROW}/meta/proposal_detail_ref": "PD:meritz:A4200_1"})))
    assert "(보장내용 보기 불가)" in render(content)[1]
    (tmp_path / "covercheck.toml").write_text(NH_SETTINGS, encoding="utf-8")
    status, out, _ = render(content)
    assert (status, "[보장내용 보기]" in out) == (0, True)


def test_a_listed_kind_is_drawn_and_checked(render, tmp_path):
    content = as_json(message({"/kind": "EX2_DETAIL", NOTE: "가입을 추천합니다"}))
    assert "a kind that the settings list" in render(content)[2]
    (tmp_path / "covercheck.toml").write_text('[kinds."*"]', encoding="utf-8")
    status, out, _ = render(content)
    assert (status, TITLE in out, "forbidden-phrase" in out) == (1, True, True)


def test_render_needs_no_web_extra():
    code = (
        "import sys; sys.modules.update(starlette=None, uvicorn=None);"
        "from covercheck.cli import main; sys.exit(main(['render', '-', '--format', 'html']))"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], input=as_json(message()).encode(), capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert TITLE in done.stdout.decode()


@needs_shared
@pytest.mark.parametrize("format_", ["text", "html"])
def test_real_messages_are_drawn_and_found_faulty(render, format_):
    messages = [each for path in (DATA / "ex3").glob("*.jsonl") for each in read_jsonl(path)[::8]]
    assert len(messages) > 30
    status, out, _ = render("\n".join(map(as_json, messages)), "--format", format_, name="a.jsonl")
    assert (status, out.count("This message breaks its contract")) == (1, len(messages))
    assert all(each["title"].split()[0] in out for each in messages)
