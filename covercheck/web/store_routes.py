"""The routes from which a front end fetches source texts, when the customer asks for them."""

import os
from collections.abc import Iterable
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from covercheck.errors import UsageError
from covercheck.reading.documents import Unread, json_document
from covercheck.reading.files import StrPath
from covercheck.reading.limits import Limits
from covercheck.reading.stores import load_store
from covercheck.validator import Validator
from covercheck.validators.catalogue import CONTRACTS
from covercheck.validators.insurers import BUILT_IN_INSURERS, Insurers
from covercheck.validators.quoting import quote
from covercheck.validators.refs import parse_ref
from covercheck.validators.store import Record, Store
from covercheck.validators.text.hangul import compose
from covercheck.validators.text.personal_data import mask_excerpt
from covercheck.web.refusals import Refusal, read_body, send_refusal

_EVIDENCE, _DETAIL = "evidence-record", "proposal-detail-record"
_BODY_BYTES_PER_REF = 1024


def store_app(
    store: StrPath | Iterable[Record],
    *,
    prefix: str = "/store",
    max_batch: int = 200,
    validator: Validator | None = None,
) -> Starlette:
    """An ASGI app over a store folder, or over the records themselves, which it reads once.

    The routes stand under `prefix`, below wherever the app is mounted. `validator` makes its added
    insurers known, for the reason of a 404. Raises UsageError for a store that cannot be read.
    """
    if max_batch < 1:
        raise UsageError("max_batch must be at least 1")
    insurers = validator.registry.insurers if validator else BUILT_IN_INSURERS
    routes = _StoreRoutes(_as_store(store), max_batch, insurers)
    base = f"/{prefix.strip('/')}".rstrip("/")
    return Starlette(
        routes=[
            Route(f"{base}/evidence/batch", routes.batch, methods=["POST"]),
            # Live stores have refs with a coverage's name in them, and a name may hold a slash.
            Route(f"{base}/evidence/{{ref:path}}", routes.evidence),
            Route(f"{base}/proposal-detail/{{ref:path}}", routes.detail),
        ],
        exception_handlers={Refusal: send_refusal},
    )


class _StoreRoutes:
    def __init__(self, store: Store, max_batch: int, insurers: Insurers) -> None:
        self._insurers = insurers
        self._store = store
        self._max_batch = max_batch

    async def evidence(self, request: Request) -> Response:
        return self._one(request.path_params["ref"], _EVIDENCE)

    async def detail(self, request: Request) -> Response:
        return self._one(request.path_params["ref"], _DETAIL)

    async def batch(self, request: Request) -> Response:
        body = await read_body(request, self._max_batch * _BODY_BYTES_PER_REF)
        refs = _refs_in(body)
        if len(refs) > self._max_batch:
            detail = f"the batch has {len(refs):,} refs, and at most {self._max_batch:,} are taken"
            raise Refusal(413, "batch_too_large", detail)
        return JSONResponse(self._look_up(refs, _EVIDENCE))

    def _one(self, ref: str, contract: str) -> Response:
        if not (found := self._look_up([ref], contract)):
            raise Refusal(404, "ref_not_found", _why_absent(ref, contract, self._insurers))
        return JSONResponse(found[ref])

    def _look_up(self, refs: list[str], contract: str) -> dict[str, dict[str, Any]]:
        """Refuses the whole look-up for one ambiguous ref: left out, it would pass for absent."""
        keys = CONTRACTS[contract]["x-store"]
        found = {
            ref: records
            for ref in refs
            if (records := [r for r in self._store.records(compose(ref)) if keys["ref"] in r])
        }
        if ambiguous := [ref for ref, records in found.items() if len(records) > 1]:
            reasons = (f"{ref} names {len(found[ref])} different texts" for ref in ambiguous)
            detail = f"{'; '.join(reasons)} in the store, and none can be shown as the source"
            raise Refusal(409, "ref_ambiguous", detail, refs=ambiguous)
        return {
            ref: {**record, keys["text"]: mask_excerpt(record[keys["text"]])}
            for ref, (record,) in found.items()
        }


def _as_store(store: StrPath | Iterable[Record]) -> Store:
    if isinstance(store, (str, os.PathLike)):
        return load_store(store)
    try:
        return Store(store)
    except ValueError as error:
        raise UsageError(str(error)) from error


def _refs_in(body: bytes) -> list[str]:
    if isinstance(read := json_document(body, Limits()), Unread):
        raise Refusal(400, "bad_json", f"the body cannot be read: {read.error.fault.message}")
    if type(read.value) is not dict or type(refs := read.value.get("refs")) is not list:
        raise Refusal(422, "bad_body", 'the body must be an object such as {"refs": ["EV:…"]}')
    for index, ref in enumerate(refs):
        if type(ref) is not str:
            raise Refusal(422, "bad_body", f"refs[{index}] must be a string, not {quote(ref)}")
    return refs


def _why_absent(ref: str, contract: str, insurers: Insurers) -> str:
    if ref == "batch" and contract == _EVIDENCE:
        return "a batch is sent with POST"
    try:
        kind = parse_ref(ref, insurers).kind
    except ValueError as error:
        return str(error)
    if kind == "PD" and contract == _EVIDENCE:
        return "a PD: ref is served by the proposal-detail route"
    if kind == "EV" and contract == _DETAIL:
        return "an EV: ref is served by the evidence route"
    return f"the store has no {ref}"
