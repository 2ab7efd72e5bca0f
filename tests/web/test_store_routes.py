import json
import unicodedata
from collections import defaultdict
from urllib.parse import quote

import pytest
from fastapi import FastAPI

from covercheck import UsageError
from covercheck.web import store_app
from tests.examples import example, record
from tests.shared import DATA, needs_shared, read_jsonl
from tests.web.client import Client

EVIDENCE, DETAIL = example("evidence-record"), example("proposal-detail-record")
EV, PD = EVIDENCE["evidence_ref"], DETAIL["proposal_detail_ref"]
NAMED = "EV:kb:입원/통원(20%):01"
RECORDS = [
    EVIDENCE,
    EVIDENCE,
    DETAIL,
    record("EV:kb:A1:01", "첫째 글"),
    record("EV:kb:A1:01", "둘째 글"),
    record("PD:kb:A1", "첫째 글"),
    record("PD:kb:A1", "둘째 글"),
    record("EV:kb:A2:01", "담당 010-2345-6789 암진단비"),
    record(NAMED, "이름이 든 번호"),
]
BATCH = "/store/evidence/batch"

client = Client(store_app(RECORDS, max_batch=3))


def test_each_route_gives_its_record():
    assert client.get(f"/store/evidence/{EV}").json() == EVIDENCE
    assert client.get(f"/store/proposal-detail/{quote(PD)}").json() == DETAIL


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_a_malformed_ref_that_the_store_holds_is_served(form):
    ref = quote(unicodedata.normalize(form, NAMED), safe="")
    assert client.get(f"/store/evidence/{ref}").json()["snippet"] == "이름이 든 번호"


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("evidence/EV:kb:A9:01", "the store has no EV:kb:A9:01"),
        (f"evidence/{PD}", "proposal-detail route"),
        (f"proposal-detail/{EV}", "evidence route"),
        ("evidence/EV:SAMSUNG:A4200_1:01", 'spelt "samsung"'),
        ("evidence/", "is not a ref"),
        ("evidence/batch", "POST"),
    ],
)
def test_an_absent_ref_is_a_404_with_the_reason(path, reason):
    response = client.get(f"/store/{path}")
    assert (response.status_code, response.json()["error"]) == (404, "ref_not_found")
    assert reason in response.json()["detail"]


def test_a_batch_gives_the_evidence_that_is_found():
    assert client.post(BATCH, json={"refs": [EV, "EV:kb:A9:01", PD]}).json() == {EV: EVIDENCE}
    assert client.post(BATCH, json={"refs": []}).json() == {}


@pytest.mark.parametrize(
    ("ref", "ask"),
    [
        ("EV:kb:A1:01", lambda ref: client.get(f"/store/evidence/{ref}")),
        ("PD:kb:A1", lambda ref: client.get(f"/store/proposal-detail/{ref}")),
        ("EV:kb:A1:01", lambda ref: client.post(BATCH, json={"refs": [EV, ref, ref]})),
    ],
    ids=["evidence", "detail", "batch"],
)
def test_an_ambiguous_ref_is_refused_with_the_reason(ref, ask):
    response = ask(ref)
    assert (response.status_code, response.json()["refs"]) == (409, [ref])
    assert f"{ref} names 2 different texts" in response.json()["detail"]
    assert "째 글" not in response.text


def test_personal_data_is_masked():
    found = client.get("/store/evidence/EV:kb:A2:01").json()
    assert found["snippet"] == "담당 [개인정보 삭제] 암진단비"


@pytest.mark.parametrize(
    ("body", "status", "reason"),
    [
        (b"", 400, "empty"),
        (b"refs=a", 400, "not JSON"),
        (b'{"refs": ["\xff\xff"]}', 400, "cannot be decoded"),
        (b'{"refs": ["\\ud800"]}', 400, "lone surrogate"),
        (b'{"refs": [], "refs": []}', 400, "duplicate key"),
        (b"[" * 1000, 400, "nested"),
        (b'["EV:kb:A1:01"]', 422, "must be an object"),
        (b"{}", 422, "must be an object"),
        (b'{"refs": "EV:kb:A1:01"}', 422, "must be an object"),
        (b'{"refs": ["a", null]}', 422, "refs[1] must be a string, not null"),
        (b'{"refs": [["a"]]}', 422, "refs[0] must be a string, not an array"),
        (json.dumps({"refs": [EV] * 4}).encode(), 413, "has 4 refs, and at most 3"),
        (b" " * 4000, 413, "larger than 3,072 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_body_gets_a_4xx_with_the_reason(body, status, reason):
    response = client.post(BATCH, content=body)
    assert response.status_code == status
    assert reason in response.json()["detail"]


def test_a_body_without_a_length_is_read_no_further_than_the_limit():
    sent = []

    async def chunks():
        for number in range(100):
            sent.append(number)
            yield b" " * 1000

    assert client.post(BATCH, content=chunks()).status_code == 413
    assert len(sent) == 4


@pytest.mark.parametrize(
    ("mount", "options", "base"),
    [("/api", {}, "/api/store"), ("/store", {"prefix": ""}, "/store"), ("/", {}, "/store")],
)
def test_the_routes_mount_in_fastapi(mount, options, base):
    app = FastAPI()
    app.mount(mount, store_app(RECORDS, **options))
    mounted = Client(app)
    assert mounted.get(f"{base}/proposal-detail/{PD}").json() == DETAIL
    assert mounted.post(f"{base}/evidence/batch", json={"refs": [EV]}).json() == {EV: EVIDENCE}
    assert mounted.post(f"{base}/evidence/batch", json={}).json()["error"] == "bad_body"


def test_an_unusable_store_is_refused_at_once(tmp_path):
    with pytest.raises(UsageError, match="is not a store"):
        store_app(tmp_path)
    with pytest.raises(UsageError, match="needs a ref and its text"):
        store_app([{"page": 1}])


@needs_shared
def test_every_real_ref_gives_its_one_text_or_is_refused():
    real, refused = Client(store_app(DATA / "stores")), 0
    for route, ref_key, text_key in [
        ("evidence", "evidence_ref", "snippet"),
        ("proposal-detail", "proposal_detail_ref", "benefit_description_text"),
    ]:
        texts = defaultdict(set)
        for path in (DATA / "stores").glob(f"*_{route.replace('-', '_')}_store.jsonl"):
            for each in read_jsonl(path):
                texts[each[ref_key]].add(each[text_key])
        for ref, its_texts in texts.items():
            response = real.get(f"/store/{route}/{quote(ref, safe='')}")
            if response.status_code == 409:
                refused += 1
                assert len(its_texts) > 1
            else:
                assert {response.json()[text_key]} == its_texts
    assert refused == 12 + 6
