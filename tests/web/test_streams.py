"""Server-sent events and JSON Lines, checked one event at a time."""

import asyncio
import json
import zlib

import pytest
from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware
from fastapi.responses import StreamingResponse
from hypothesis import given, settings
from hypothesis import strategies as st

from covercheck.web import ContractMiddleware
from covercheck.web.events import Splitter
from tests.examples import NOTE, as_json
from tests.web.client import Client
from tests.web.exchange import BAD, GOOD, JSON, PHRASE, Exchange, both_modes, pieces

EVENTS, LINES = {"content-type": "text/event-stream"}, {"content-type": "application/x-ndjson"}
FOUND = [("forbidden-phrase", NOTE)]
BOM = b"\xef\xbb\xbf"


def error(rule="forbidden-phrase"):
    detail = b"the answer breaks its contract, and was withheld"
    return b'{"error":"contract_violation","detail":"%s","rules":["%s"]}' % (detail, rule.encode())


def error_event(rule="forbidden-phrase"):
    return b"event: error\ndata: %s\n\n" % error(rule)


def indented(body):
    return as_json(json.loads(body), 2).encode()


def event(body):
    return b"data: %s\n\n" % body


# Each form: its headers, how it writes a message, and what stands in place of a faulty one.
FORMS = {
    "events": (EVENTS, event, error_event()),
    "cr": (EVENTS, lambda body: b"data: %s\r\r" % body, error_event()),
    "crlf": (EVENTS, lambda body: b"event: answer\r\ndata:%s\r\n\r\n" % body, error_event()),
    "many data lines": (
        EVENTS,
        lambda body: event(indented(body).replace(b"\n", b"\ndata: ")),
        error_event(),
    ),
    "a document a data line": (EVENTS, lambda body: b"data: {}\n" + event(body), error_event()),
    "id": (
        EVENTS,
        lambda body: b"data: %s\n: note\nid: 7\n\n" % body,
        error_event().replace(b"\ndata", b"\nid: 7\ndata"),
    ),
    "events with no type": ({}, event, error_event()),
    "events as json": (JSON, event, error_event()),
    "lines": (LINES, lambda body: body + b"\n", error() + b"\n"),
    "crlf lines": ({"content-type": "application/jsonl"}, lambda b: b + b"\r\n", error() + b"\r\n"),
    "indented lines": (LINES, lambda body: indented(body) + b"\n", error() + b"\n"),
    "json-seq": (
        {"content-type": "application/json-seq"},
        lambda body: b"\x1e%s\n" % body,
        b"\x1e%s\n" % error(),
    ),
    "lines with no type": ({}, lambda body: body + b"\n", error() + b"\n"),
    "lines as json": (JSON, lambda body: body + b"\n", error() + b"\n"),
    "lines as events": (EVENTS, lambda body: body + b"\n", error() + b"\n"),
}
every_form = pytest.mark.parametrize(("headers", "write", "instead"), FORMS.values(), ids=FORMS)


@every_form
def test_a_faulty_event_gives_way_to_an_error_and_nothing_waits(headers, write, instead):
    good = write(GOOD)
    exchange = Exchange("block", [good, write(BAD), good, b""], headers)
    assert exchange.progress[1:4] == [(good, 0), (good + instead, 1), (good + instead + good, 1)]
    assert (exchange.found, exchange.sent[0]["status"]) == (FOUND, 200)
    assert exchange.sent[-1]["more_body"] is False


@every_form
def test_report_mode_sends_everything_and_tells_at_once(headers, write, instead):
    exchange = Exchange("report", [write(BAD), write(BAD), write(GOOD)], headers)
    assert (exchange.is_untouched, exchange.was_held, exchange.found) == (True, False, FOUND * 2)
    assert [told for _, told in exchange.progress] == [0, 1, 2, 2]


@every_form
def test_chunks_may_be_cut_anywhere(headers, write, instead):
    first = BOM + write(b"{}")
    exchange = Exchange("block", pieces(first + write(BAD) + first, 2), headers)
    assert exchange.found == FOUND
    assert exchange.body.split() == (first + instead + first).split()


@every_form
def test_the_last_event_needs_no_ending(headers, write, instead):
    exchange = Exchange("block", [write(GOOD), write(BAD).rstrip()], headers)
    assert exchange.body.split() == (write(GOOD) + instead).split()


@pytest.mark.parametrize(("headers", "write", "instead"), [FORMS["events"], FORMS["lines"]])
def test_a_bom_does_not_hide_the_first_event(headers, write, instead):
    exchange = Exchange("block", pieces(BOM + write(BAD), 1), headers)
    assert exchange.body.removeprefix(BOM) == instead


@pytest.mark.parametrize(("name", "wbits"), [("gzip", 31), ("deflate", 15), ("deflate", -15)])
@pytest.mark.parametrize(
    ("headers", "write", "instead"), [FORMS["events"], FORMS["lines with no type"]]
)
def test_a_compressed_stream_is_checked_and_stays_readable(name, wbits, headers, write, instead):
    packer, good = zlib.compressobj(wbits=wbits), write(GOOD)
    chunks = [packer.compress(t) + packer.flush(zlib.Z_SYNC_FLUSH) for t in (good, write(BAD))]
    chunks, headers = [*chunks, packer.flush()], headers | {"content-encoding": name}
    exchange = Exchange("block", chunks, headers)
    assert zlib.decompressobj(wbits).decompress(exchange.progress[1][0]) == good
    assert zlib.decompress(exchange.body, wbits) == good + instead
    assert Exchange("report", chunks, headers).found == FOUND


def test_a_chunk_that_expands_a_long_way_is_read_to_its_end():
    text = (b" " * 65535 + b"\n") * 3 + BAD
    exchange = Exchange("block", [zlib.compress(text)], LINES | {"content-encoding": "deflate"})
    assert zlib.decompress(exchange.body) == text.replace(BAD, error() + b"\n")


def test_a_length_is_kept_only_while_it_is_true():
    def exchange(body):
        return Exchange("block", pieces(body), LINES | {"content-length": str(len(body))})

    assert exchange(GOOD + b"\n" + GOOD).is_untouched
    changed = exchange(BAD + b"\n" + GOOD)
    assert changed.body == error() + b"\n" + GOOD
    assert b"content-length" not in dict(changed.sent[0]["headers"])


@pytest.mark.parametrize("write", [event, lambda body: body + b"\n"])
def test_events_that_do_not_say_so_get_a_500_if_nothing_has_left(write):
    assert Exchange("block", [write(BAD), write(GOOD)], {}).is_blocked
    assert Exchange("block", [write(GOOD) + write(BAD)], {"content-length": "1"}).is_blocked


@pytest.mark.parametrize("headers", [EVENTS, {}])
def test_heartbeats_and_bare_tokens_leave_at_once(headers, caplog):
    chunks = [b"[1] x\n", b": ping\n", "암".encode(), b" data", b"\n", event(b"[DONE]"), b"end"]
    exchange = Exchange("block", chunks, headers)
    assert [sent for sent, _ in exchange.progress[1:]] == [
        b"".join(chunks[:n]) for n in range(1, 8)
    ]
    assert (exchange.found, caplog.records) == ([], [])


@pytest.mark.parametrize(
    "text",
    [event(BAD[:-9]), event(indented(BAD)), event(b"answer: " + BAD)],
    ids=["truncated", "lines without data:", "prefixed"],
)
def test_a_message_that_cannot_be_parsed_gives_way_too(text):
    assert Exchange("block", [text], EVENTS).body == error_event("syntax")


@pytest.mark.parametrize(
    "text", [b"2:[%s]\n" % BAD, b"event: a\n%s\n\n" % BAD, BAD.decode().encode("utf-16")]
)
def test_a_message_outside_any_event_is_logged_or_withheld(text, caplog):
    exchange = Exchange("block", pieces(text, 9), EVENTS)
    assert exchange.found or len(caplog.records) == 1


def test_an_endless_event_that_is_a_message_is_withheld_at_the_limit():
    chunks = [b"data: " + BAD, *[b" " * 1000] * 9, b"\r\n", b"\r\n" + event(GOOD)]
    exchange = Exchange("block", chunks, EVENTS, max_body_bytes=3000)
    assert exchange.progress[3] == (error_event("limit"), 1)
    assert exchange.body == error_event("limit") + event(GOOD)


def test_another_endless_event_flows_on_and_the_next_is_checked(caplog):
    chunks = [b"data: ", *[b"x" * 1000] * 9, b"\n", b"\n" + event(BAD)]
    exchange = Exchange("block", chunks, EVENTS, max_body_bytes=3000)
    assert len(exchange.progress[10][0]) > 9000
    assert exchange.body == event(b"x" * 9000) + error_event()
    assert ["larger than 3,000 bytes" in entry.message for entry in caplog.records] == [True]


@settings(max_examples=150)
@given(
    st.lists(st.sampled_from([b"data:", b"id", b"\r", b"\n", b"{", b"}", b":", b" ", BOM])),
    st.integers(1, 5),
    st.sampled_from([4, 1000]),
)
def test_the_splitter_loses_nothing_and_finds_the_same_events_in_any_chunks(words, size, limit):
    def split(chunks):
        splitter = Splitter(limit)
        records = [each for chunk in chunks for each in splitter.records(chunk)]
        return records + list(splitter.records(b"", is_last=True))

    def held(records):
        return [each.data.strip() for each in records if each.form != "text" and each.data.strip()]

    text = b"".join(words)
    cut = split(pieces(text, size))
    assert b"".join(each.data for each in cut) == text
    assert limit == 4 or held(cut) == held(split([text]))


@both_modes
def test_a_fastapi_stream_behind_gzip(mode):
    app, heard = FastAPI(), []

    async def callback(violation):
        await asyncio.sleep(0)
        heard.append(violation.findings[0].pointer)

    @app.post("/chat")
    def chat():
        lines = (b'{"message": %s}\n' % body for body in (GOOD, BAD, GOOD))
        return StreamingResponse(lines, media_type="application/x-ndjson")

    app.add_middleware(GZipMiddleware, minimum_size=1)
    app.add_middleware(ContractMiddleware, mode=mode, on_violation=callback)
    response = Client(app).post("/chat")
    assert (response.headers["content-encoding"], heard) == ("gzip", ["/message" + NOTE])
    second = "error" if mode == "block" else "message"
    keys = [next(iter(json.loads(line))) for line in response.text.splitlines()]
    assert keys == ["message", second, "message"]
    assert (PHRASE in response.text) == (mode == "report")
