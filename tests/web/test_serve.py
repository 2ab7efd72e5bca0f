import json
import re
import signal
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from covercheck.samples import STEP3_DIR
from covercheck.step3 import load_step3
from covercheck.web import server
from covercheck.web.answers import Answers
from covercheck.web.playground import playground_app
from tests.examples import NOTE, as_json, message, record
from tests.shared import read_jsonl
from tests.web.added import NH_SETTINGS, with_nh
from tests.web.client import Client

QUESTION = "?code=A4200_1&insurers=samsung&insurers=meritz"
REF = "EV:samsung:A4200_1:01"
OTHER_TEXT = "다른 저장소의 글"


@pytest.fixture(scope="module")
def answers():
    return Answers(load_step3(STEP3_DIR))


@pytest.fixture
def store(write):
    write("store/samsung_evidence_store.jsonl", record(REF, OTHER_TEXT))
    return "store"


@pytest.fixture
def client(answers, folder):
    return Client(playground_app(answers, allowed_hosts=["localhost"]))


@pytest.fixture
def served(cli, monkeypatch):
    """Runs the command up to where it would wait for requests, and gives its app."""

    class Idle:
        def __init__(self, app):
            apps.append(app)

        def run(self, listeners):
            assert [each.getsockname()[0] for each in listeners] == ["127.0.0.1"]

    def run(*options):
        ran = cli("serve", "--port", "0", *options)
        assert (ran.status, ran.err) == (0, "")
        return Client(apps.pop()), ran.out

    apps = []
    monkeypatch.setattr(server, "make_server", Idle)
    return run


def snippet(client, base="store"):
    return client.get(f"/{base}/evidence/{REF}").json()["snippet"]


def own_snippet(answers):
    return next(each["snippet"] for each in answers.records if each.get("evidence_ref") == REF)


def store_of(page):
    return re.search('data-store="(.*?)"', page.text)[1]


def test_without_options_the_samples_are_served(served, answers):
    client, out = served()
    assert out.startswith("Serving invented samples at http://127.0.0.1:")
    assert "This message keeps its contract." in client.get("/").text
    assert snippet(client) == own_snippet(answers)


def test_an_input_folder_alone_gives_the_store_too(served, answers):
    client, _ = served("--input-dir", STEP3_DIR)
    assert snippet(client, store_of(client.get("/"))) == snippet(client) == own_snippet(answers)


def test_a_store_alone_offers_no_answers_of_the_samples(served, store):
    client, _ = served("--store", store)
    home = client.get("/").text
    assert ("<textarea" in home, "<select" in home) == (True, False)
    assert client.get(f"/answer{QUESTION}").status_code == 404
    assert snippet(client) == OTHER_TEXT


def test_with_both_an_answer_never_takes_its_texts_from_the_other_store(served, store, answers):
    client, _ = served("--store", store, "--input-dir", STEP3_DIR)
    picked, pasted = client.get(f"/{QUESTION}"), client.post("/preview", json=message())
    refs = re.findall('data-ref="(EV:.*?)"', picked.text)
    cited = client.post(f"/{store_of(picked)}/evidence/batch", json={"refs": refs}).json()
    texts = [each["snippet"] for each in cited.values()]
    assert (own_snippet(answers) in texts, OTHER_TEXT in texts) == (True, False)
    assert snippet(client, store_of(pasted)) == snippet(client) == OTHER_TEXT
    assert "ref-unresolved" in pasted.text
    assert "ref-unresolved" not in picked.text


def test_an_added_insurer_reaches_the_page_the_store_routes_and_paste(served, write):
    write("covercheck.toml", NH_SETTINGS)
    for path in Path(STEP3_DIR).glob("*.jsonl"):
        write(f"step3/{with_nh(path.name)}", *with_nh(read_jsonl(path)))
    client, _ = served("--input-dir", "step3")
    page = client.get("/?code=A4200_1&insurers=nh&insurers=kb").text
    assert '<option value="nh" selected>NH농협손해보험</option>' in page
    assert "This message keeps its contract." in page
    assert "NH농협손해보험 보장내용 보기" in page
    assert client.get("/store/evidence/EV:nh:A4200_1:01").json()["insurer"] == "nh"
    assert "the store has no" in client.get("/store/evidence/EV:nh:A1:01").json()["detail"]
    pasted = client.post("/preview", json=with_nh(message())).text
    assert ('data-ref="EV:nh:A4200_1:01"' in pasted, "ref-format" in pasted) == (True, False)


def test_the_code_sheet_names_the_coverages_on_offer(served, write):
    write("covercheck.toml", 'canonical = "codes.csv"')
    write("codes.csv", "cre_cvr_cd,신정원코드명", "A4200_1,일반암 진단비")
    page = served("--input-dir", STEP3_DIR)[0].get("/").text
    assert re.findall(r">([^<]+ · A\w+)</option>", page) == ["일반암 진단비 · A4200_1"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--store", "absent"], "absent: No such file"),
        (["--input-dir", "absent"], "absent: No such file"),
        (["--store", "."], "is not a store"),
        (["--input-dir", "."], "has no {insurer}_step3"),
        (["--store", ""], "cannot be empty"),
        (["--port", "70000"], "from 0 to 65535"),
        (["--config", "absent.toml"], "absent.toml: No such file"),
    ],
)
def test_a_bad_call_gets_one_line(cli, options, reason):
    status, out, err = cli("serve", "--port", "0", *options)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert reason in err


def test_a_busy_port_gets_one_line(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        status, _, err = cli("serve", "--port", port)
    assert (status, err.count("\n")) == (2, 1)
    assert f"port {port} is in use" in err


def test_a_missing_extra_gets_one_line():
    code = (
        "import sys; sys.modules.update(starlette=None, uvicorn=None);"
        "from covercheck.cli import main; sys.exit(main(['serve']))"
    )
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert "serve needs the web extra" in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl+C cannot be sent to one process")
def test_ctrl_c_stops_the_server_quietly(folder, store):
    command = [sys.executable, "-m", "covercheck", "serve", "--port", "0", "--store", store]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs, such as a test run, with the signal ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            address = re.search(r"http://\S+", process.stdout.readline())[0]
            response = httpx.get(f"{address}store/evidence/{REF}", trust_env=False, timeout=30)
            assert response.json()["snippet"] == OTHER_TEXT
            process.send_signal(signal.SIGINT)
            assert process.communicate(timeout=30) == ("", "")
            assert process.returncode == 0
        finally:
            process.kill()


@pytest.mark.parametrize("path", ["/", "/paste", "/page.css", "/page.js", f"/store/evidence/{REF}"])
def test_nothing_comes_from_the_network(client, path):
    response = client.get(path)
    assert response.status_code == 200
    assert response.headers["content-security-policy"].startswith("default-src 'none'; ")
    assert "unsafe" not in response.headers["content-security-policy"]
    assert not re.search(r"https?:|url\(|@import", response.text)


def test_another_host_name_is_refused(client):
    assert client.get("/", headers={"host": "other.test"}).status_code == 400


def test_the_form_shows_the_question_that_was_answered(client):
    page = client.get("/?code=A4200_1&insurers=KB&insurers=삼성화재&basis=policy").text
    assert re.findall('value="([^"]+)" selected', page) == ["A4200_1", "kb", "samsung", "policy"]
    assert "<h2>KB손해보험 vs 삼성화재 " in page


@pytest.mark.parametrize(
    ("query", "reason"),
    [
        ("insurers=kb&insurers=KB", "two different insurers"),
        ("code=Z9", "there is no canonical code"),
        ("code=<b>", "&lt;b&gt;"),
        ("insurers=nobody", "NOBODY"),
        ("basis=guess", "guess"),
    ],
)
@pytest.mark.parametrize("path", ["/", "/answer"])
def test_a_bad_question_is_told_why(client, path, query, reason):
    response = client.get(f"{path}?{query}")
    assert response.status_code == 400
    assert reason in re.search('class="notice".*?</p>', response.text)[0]


def test_a_pasted_message_is_drawn_beside_its_findings(client):
    pasted = as_json({"message": message({NOTE: "<i>삼성화재를 추천합니다</i>"})}, 2)
    fragment = client.post("/preview", content=pasted).text
    assert "<li>&lt;i&gt;삼성화재를 추천합니다&lt;/i&gt;</li>" in fragment
    assert "forbidden-phrase" in fragment
    line, text = next(each for each in enumerate(pasted.split("\n"), 1) if "추천" in each[1])
    column = int(re.search(rf"line {line}, column (\d+)</code><code>/message{NOTE}<", fragment)[1])
    assert "추천" in text[column - 1 :][:10]


def test_a_paste_that_cannot_be_read_says_where(client):
    fragment = client.post("/preview", content='{\n  "kind": "EX3_COMPARE",\n}').text
    assert "There is no message to draw." in fragment
    assert "line 2, column 24" in fragment


@pytest.mark.parametrize(
    "body", [b" " * (2**21 + 1), json.dumps([message()] * 101)], ids=["bytes", "messages"]
)
def test_too_large_a_paste_is_refused(client, body):
    assert client.post("/preview", content=body).status_code == 413


@pytest.mark.parametrize("choice", ["code=A9999", "insurers=hanwha"])
def test_the_form_shows_a_links_choice_that_is_not_on_offer(client, choice):
    assert f'<option value="{choice.split("=")[1]}" selected>' in client.get(f"/?{choice}").text
