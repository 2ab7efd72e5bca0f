import asyncio
import gzip
import json
import logging
import zlib

import pytest
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import HTMLResponse, StreamingResponse
from pydantic import BaseModel

import covercheck
from covercheck.web import ContractMiddleware
from tests.examples import NOTE, ROW, as_json, message, store
from tests.shared import DATA, needs_shared
from tests.web.added import NH, with_nh
from tests.web.client import Client
from tests.web.exchange import BAD, GOOD, JSON, PHRASE, Exchange, both_modes, pieces, raw_deflate


class Cell(BaseModel):
    text: str


class RowWithoutMeta(BaseModel):
    cells: list[Cell]
    is_header: bool


class Table(BaseModel):
    kind: str
    table_kind: str
    title: str
    columns: list[str]
    rows: list[RowWithoutMeta]


class Answer(BaseModel):
    message_id: str
    request_id: str
    kind: str
    timestamp: str
    title: str
    summary_bullets: list[str]
    sections: list[Table]


class ChatResponse(BaseModel):
    message: Answer


def service():
    answer = message({"/sections": [message()["sections"][1]]})
    app = FastAPI()

    @app.post("/chat", response_model=ChatResponse)
    def chat():
        covercheck.ensure_valid(answer)
        return {"message": answer}

    @app.post("/intact")
    def intact():
        return {"message": answer}

    @app.post("/feedback")
    def feedback(about: ChatResponse):
        return {}

    @app.post("/streamed")
    def streamed():
        return StreamingResponse(iter(pieces(BAD)), media_type="application/json")

    return app


@both_modes
def test_a_fastapi_response_model_that_drops_the_refs_is_caught(mode):
    app, violations = service(), []
    app.add_middleware(GZipMiddleware, minimum_size=1)
    app.add_middleware(ContractMiddleware, mode=mode, on_violation=violations.append)

    intact = Client(app).post("/intact")
    assert (intact.status_code, intact.headers["content-encoding"]) == (200, "gzip")
    assert violations == []

    response = Client(app).post("/chat")
    [(method, path, [finding], blocked)] = violations
    assert (method, path, blocked) == ("POST", "/chat", mode == "block")
    assert (finding.rule, finding.pointer) == ("ref-missing", "/message/sections/0/rows/0")
    assert response.status_code == (500 if blocked else 200)
    assert ("2,000만원" in response.text) is not blocked


def test_fastapi_schema_and_validation_errors_pass():
    app = service()
    app.add_middleware(ContractMiddleware, mode="block")
    assert "summary_bullets" in Client(app).get("/openapi.json").text
    assert Client(app).post("/feedback", content=BAD, headers=JSON).status_code == 422


@both_modes
def test_an_async_callback_hears_of_a_streaming_response(mode):
    app, heard = service(), []

    async def callback(violation):
        await asyncio.sleep(0)
        heard.append(violation.findings[0].rule)

    app.add_middleware(ContractMiddleware, mode=mode, on_violation=callback)
    Client(app).post("/streamed")
    assert heard == ["forbidden-phrase"]


def test_a_blocked_response_can_be_read_across_origins():
    app = service()
    app.add_middleware(CORSMiddleware, allow_origins=["http://localhost:3000"])
    app.add_middleware(ContractMiddleware, mode="block")
    response = Client(app).post("/chat", headers={"origin": "http://localhost:3000"})
    assert response.json()["rules"] == ["ref-missing"]
    assert response.headers["access-control-allow-origin"] == "http://localhost:3000"


FORMS = {
    "whole": lambda body: ([body], JSON),
    "in chunks": lambda body: ([*pieces(body), b""], JSON),
    "ascii escapes": lambda body: ([json.dumps(json.loads(body), indent=1).encode()], JSON),
    "bom": lambda body: ([b"\xef\xbb\xbf" + body], JSON),
    "utf-16": lambda body: ([body.decode().encode("utf-16")], JSON),
    "gzip": lambda body: (pieces(gzip.compress(body)), JSON | {"content-encoding": "gzip"}),
    "deflate": lambda body: ([zlib.compress(body)], JSON | {"content-encoding": "deflate"}),
    "vendor type": lambda body: ([body], {"Content-Type": "Application/x.y+JSON; charset=utf-8"}),
    "no type": lambda body: ([body], {"content-length": str(len(body))}),
    "raw deflate": lambda body: (pieces(raw_deflate(body)), JSON | {"content-encoding": "deflate"}),
    "two gzip members": lambda body: (
        [gzip.compress(body[:99]) + gzip.compress(body[99:])],
        JSON | {"content-encoding": "gzip"},
    ),
    "streamed with no type": lambda body: (pieces(body), {}),
    "streamed as text": lambda body: (pieces(b"\n" + body), {"content-type": "text/plain"}),
    "streamed on many lines": lambda body: (pieces(body.replace(b', "', b',\n"')), {}),
    "streamed utf-16": lambda body: (pieces(body.decode().encode("utf-16"), 33), {}),
    "with a line end": lambda body: ([body + b"\n", b""], JSON),
}


@both_modes
@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_the_final_bytes_are_checked_in_any_form(mode, form):
    good, bad = Exchange(mode, *form(GOOD)), Exchange(mode, *form(BAD))
    assert (good.is_untouched, good.found) == (True, [])
    assert bad.found == [("forbidden-phrase", NOTE)]
    assert bad.is_blocked if mode == "block" else (bad.is_untouched and not bad.was_held)


@pytest.mark.parametrize(
    ("envelope", "prefix"),
    [
        (b'{"message": %s}', "/message"),
        (b'{"kind": "EX3_COMPARE", "data": {"answer": %s}}', "/data/answer"),
        (b'{"history": [' + GOOD.replace(b"%", b"%%") + b", %s]}", "/history/1"),
        (b"[%s]", "/0"),
    ],
    ids=["message", "labelled", "history", "array"],
)
def test_a_message_is_found_in_an_envelope(envelope, prefix):
    assert Exchange("block", [envelope % GOOD]).is_untouched
    assert Exchange("block", [envelope % BAD]).found == [("forbidden-phrase", prefix + NOTE)]


@pytest.mark.parametrize(
    ("wrap", "prefix"),
    [(lambda text: text, ""), (lambda text: {"data": as_json({"message": text})}, "/data/message")],
)
def test_a_message_written_as_a_json_string_is_checked(wrap, prefix):
    good, bad, cut = (as_json(wrap(body.decode())).encode() for body in (GOOD, BAD, GOOD[:-2]))
    assert Exchange("block", [good]).is_untouched
    assert Exchange("block", [bad]).found == [("forbidden-phrase", prefix + NOTE)]
    assert Exchange("block", pieces(bad), {}).is_blocked
    assert Exchange("block", [b"data: %s\n\n" % bad], {"content-type": "text/event-stream"}).found
    assert Exchange("block", [cut]).found == [("syntax", prefix)]


def test_keys_written_as_escapes_hide_nothing():
    body = BAD
    for key in ("kind", "message_id", "summary_bullets", "sections"):
        body = body.replace(key.encode(), b"\\u%04x%s" % (ord(key[0]), key[1:].encode()))
    assert Exchange("block", [body]).found == [("forbidden-phrase", NOTE)]


@pytest.mark.parametrize(
    "send",
    [
        lambda body: ([b'{"message": %s}' % body], JSON),
        lambda body: ([b"data: %s\n\n" % body], {"content-type": "text/event-stream"}),
    ],
    ids=["json", "events"],
)
def test_every_kind_that_the_validator_knows_is_guarded_and_no_other(send, write):
    def rules(document, cut=0, **settings):
        body = as_json(document).encode()
        validator = covercheck.Validator(**settings)
        exchange = Exchange("block", *send(body[: len(body) - cut]), validator=validator)
        assert exchange.is_untouched == (not exchange.found)
        return [rule for rule, _ in exchange.found]

    other = {"kind": "EX2_DETAIL", "message_id": "m", "title": PHRASE}
    assert rules(other) == rules(other, 2) == rules(other, kinds={"EX4*": {}}) == []
    assert rules(other, kinds={"*": {}}) == ["forbidden-phrase"]
    assert rules(other, 2, kinds={"*": {}}) == ["syntax"]

    schema = {"x-detect": [["견적"]], "properties": {"견적": {"type": "integer"}}}
    schemas = [write("quote.json", schema)]
    assert (rules({"견적": 1}, schemas=schemas), rules({"견적": "x"})) == ([], [])
    assert rules({"견적": "x"}, schemas=schemas) == ["schema"]

    assert "ref-format" in rules(with_nh(message()))
    assert rules(with_nh(message()), insurers=NH) == []


def test_a_message_that_lost_its_kind_or_all_else_is_still_ours():
    without_kind = {key: value for key, value in message().items() if key != "kind"}
    assert Exchange("block", [as_json({"message": without_kind}).encode()]).is_blocked
    assert Exchange("block", [b'{"kind": "EX3_COMPARE"}']).is_blocked


@pytest.mark.parametrize(
    ("body", "headers"),
    [
        (GOOD[:-20], JSON),
        (GOOD + b"\nmore", JSON),
        (GOOD.replace(b'"limit_summary": null', b'"limit_summary": NaN'), JSON),
        (GOOD.replace(b'"title"', b'"title": "x", "title"', 1), JSON),
        (gzip.compress(GOOD)[:-8], JSON | {"content-encoding": "gzip"}),
    ],
    ids=["truncated", "trailing text", "nan", "duplicate key", "truncated gzip"],
)
def test_a_message_that_cannot_be_parsed_is_blocked(body, headers):
    exchange = Exchange("block", [body], headers)
    assert (exchange.found, exchange.is_blocked) == ([("syntax", "")], True)


def test_block_mode_leaks_nothing_of_the_response():
    body = as_json(message({NOTE: PHRASE, f"{ROW}/secret_key": "secret value"})).encode()
    exchange = Exchange("block", pieces(body), JSON | {"x-title": "secret", "etag": "secret"})
    start, sent = exchange.sent
    assert json.loads(sent["body"]) == {
        "error": "contract_violation",
        "detail": "the answer breaks its contract, and was withheld",
        "rules": ["forbidden-phrase", "schema"],
    }
    assert dict(start["headers"]) == {
        b"cache-control": b"no-store",
        b"content-type": b"application/json",
        b"content-length": str(len(sent["body"])).encode(),
    }


@both_modes
@pytest.mark.parametrize("kind", ["early_hint", "push"])
def test_a_hint_or_a_push_before_the_body_does_not_end_the_check(mode, kind):
    between = [{"type": f"http.response.{kind}"}]
    assert Exchange(mode, pieces(GOOD), between=between).is_untouched
    bad = Exchange(mode, pieces(BAD), between=between)
    assert bad.found == [("forbidden-phrase", NOTE)]
    assert bad.is_blocked if mode == "block" else bad.is_untouched


@both_modes
@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"headers": {"content-type": "text/html"}}, "Content-Type 'text/html'"),
        ({"headers": {"content-type": "application/octet-stream"}}, "octet-stream"),
        ({"headers": JSON | {"content-encoding": "br"}}, "'br' are not checked"),
        ({"headers": JSON | {"content-encoding": "gzip"}}, "damaged gzip"),
        ({"status": 206}, "status 206"),
        ({"status": 422}, "status 422"),
        ({"between": [{"type": "http.response.pathsend"}]}, "files that the server sends"),
        ({"max_body_bytes": 10}, "larger than 10 bytes"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_what_cannot_be_checked_passes_with_one_log_line(mode, options, reason, caplog):
    exchange = Exchange(mode, pieces(BAD, 7), **options)
    assert (exchange.is_untouched, exchange.found) == (True, [])
    [entry] = caplog.records
    assert (reason in entry.message, "/chat" in entry.message) == (True, True)


def test_a_reason_is_logged_for_the_first_response_only(caplog):
    app = ContractMiddleware(HTMLResponse(BAD), "block")
    assert [Client(app).get(path).content for path in ("/a", "/b")] == [BAD, BAD]
    assert len(caplog.records) == 1


@pytest.mark.parametrize("media_type", ["text/html", "image/png", "text/plain", ""])
def test_a_body_without_a_message_is_not_held_or_logged(media_type, caplog):
    exchange = Exchange("block", ["안녕".encode(), b"EX3_COMPARE"], {"content-type": media_type})
    assert (exchange.is_untouched, exchange.progress[1][0]) == (True, "안녕".encode())
    assert caplog.records == []


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b'{"ok": true}',
        GOOD + b"\n" + GOOD,
        b'{"kinds": ["EX3_COMPARE"], "route": {"kind": "EX3_COMPARE"}}',
        b'{"note": "EX3_COMPARE", "broken": ',
        BAD.replace(b"EX3_COMPARE", b"EX2_DETAIL"),
    ],
    ids=["empty", "other", "valid lines", "mentions", "broken other", "other kind"],
)
def test_other_json_passes_untouched(body):
    exchange = Exchange("block", [body])
    assert (exchange.is_untouched, exchange.found) == (True, [])


@pytest.mark.parametrize(
    ("root_path", "path", "glob", "is_skipped"),
    [
        ("", "/export/all", "/export/*", True),
        ("/api", "/api/export/all", "/export/*", True),
        ("/api/", "/api/export/all", "/export/*", True),
        ("/api", "/api/export/all", "/api/export/*", True),
        ("/api", "/export/all", "/export/*", True),
        ("/api", "/export/all", "/api/export/*", True),
        ("/api", "/api", "/", True),
        ("/api", "/api/chat", "/export/*", False),
        ("/ex", "/export/all", "port/*", False),
    ],
)
def test_skipped_paths_are_not_held(root_path, path, glob, is_skipped):
    scope = {"root_path": root_path, "path": path}
    exchange = Exchange("block", pieces(BAD), scope=scope, skip_paths=[glob])
    assert (exchange.is_untouched, exchange.was_held) == (is_skipped, not is_skipped)


@pytest.mark.parametrize("encode", [FORMS["in chunks"], FORMS["gzip"], FORMS["deflate"]])
def test_past_the_size_limit_a_message_is_blocked_and_other_json_flows_on(encode):
    padded = Exchange("block", *encode(GOOD + b" " * 5000), max_body_bytes=2000)
    assert (padded.found, padded.is_blocked) == ([("limit", "")], True)
    other = Exchange("block", *encode(b"[" + b"1," * 5000 + b"1]"), max_body_bytes=2000)
    assert (other.found, other.is_untouched) == ([], True)


@both_modes
def test_without_a_callback_violations_are_logged(mode, caplog):
    Exchange(mode, [BAD], on_violation=None)
    [entry] = caplog.records
    assert entry.levelno == (logging.ERROR if mode == "block" else logging.WARNING)
    assert "POST /chat" in entry.message
    assert "forbidden-phrase" in entry.message


@both_modes
def test_a_callback_that_raises_changes_nothing(mode, caplog):
    exchange = Exchange(mode, [BAD], on_violation=lambda violation: 1 / 0)
    assert exchange.is_blocked if mode == "block" else exchange.is_untouched
    assert "ZeroDivisionError" in caplog.text
    assert "forbidden-phrase" in caplog.text


def test_the_validator_sets_the_bar():
    warned = as_json(message({"/timestamp": "2026-03-02T09:30:00"})).encode()
    assert Exchange("block", [warned]).is_untouched
    assert Exchange("block", [warned], validator=covercheck.Validator(strict=True)).is_blocked
    lacking = covercheck.Validator(store=store({"PD:meritz:A4200_1": []}))
    assert Exchange("block", [GOOD], validator=lacking).found[0][0] == "ref-unresolved"


@both_modes
def test_an_app_that_fails_midway_raises_as_before(mode):
    sent, violations = [], []

    async def app(scope, receive, send):
        headers = iter([(b"content-type", b"application/json")])
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": BAD[:200], "more_body": True})
        raise OSError("gone")

    async def send(each):
        sent.append(each)

    middleware = ContractMiddleware(app, mode, on_violation=violations.append)
    with pytest.raises(OSError, match="gone"):
        asyncio.run(middleware({"type": "http", "method": "GET", "path": "/"}, None, send))
    assert violations == []
    starts = [each["headers"] for each in sent[:1]]
    assert starts == ([] if mode == "block" else [[(b"content-type", b"application/json")]])


@pytest.mark.parametrize("kind", ["lifespan", "websocket"])
def test_other_protocols_get_the_servers_own_send(kind, caplog):
    given = []

    async def app(*arguments):
        given.extend(arguments)

    asyncio.run(ContractMiddleware(app, "block")({"type": kind}, input, print))
    assert given == [{"type": kind}, input, print]
    assert ("WebSockets are not checked" in caplog.text) == (kind == "websocket")


def test_a_misspelt_mode_is_refused():
    with pytest.raises(covercheck.UsageError, match="choose from report, block"):
        ContractMiddleware(service(), "blocking")


@needs_shared
def test_real_messages_that_lost_their_refs_on_the_wire_are_blocked():
    lines = (DATA / "ex3" / "wire_late.jsonl").read_bytes().splitlines()
    assert len(lines) == 74
    for line in lines[::6]:
        exchange = Exchange("block", [b'{"message": %s}' % line])
        assert exchange.is_blocked
        assert "ref-missing" in dict(exchange.found)
