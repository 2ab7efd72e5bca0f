"""What `covercheck serve` serves: the store routes, and two pages to try answers on."""

import io
from collections.abc import Sequence
from itertools import islice

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders, QueryParams
from starlette.middleware import Middleware
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from covercheck.display.markup import Html, join, read_asset
from covercheck.display.page import stylesheet
from covercheck.display.previews import Preview, read_previews
from covercheck.display.rules import view_message
from covercheck.engine import InvalidInputError
from covercheck.reading.batches import read_batches
from covercheck.reading.files import StrPath
from covercheck.reading.limits import Limits
from covercheck.reading.stores import load_store
from covercheck.validator import Validator
from covercheck.validators.findings import ContractError
from covercheck.web import pages
from covercheck.web.answers import Answers, Question
from covercheck.web.refusals import Refusal, read_body, send_refusal
from covercheck.web.store_routes import store_app

_MAX_PASTED_BYTES = 2 * 1024 * 1024
_MAX_PASTED_MESSAGES = 100
_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self';"
        " connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-store",
}


def playground_app(
    answers: Answers | None,
    store: StrPath | None = None,
    *,
    origin: str = "",
    config: StrPath | None = None,
    allowed_hosts: Sequence[str] = ("*",),
) -> Starlette:
    """Takes answers to pick from, a store folder, or both. `origin` names them on the pages.

    A ref's number means something only in the store that it was made for. So /store and pasted
    messages use `store` where there is one, while a picked answer always uses its own records.
    """
    own = answers.records if answers else []
    served = own if store is None else list(load_store(store))
    site = pages.Site(origin, answers is not None, pages.variant_labels([*own, *served]))
    validator = Validator.from_config(config, store=served)
    pasting = _Pasting(site, validator)
    routes: list[BaseRoute] = [
        Mount("/store", store_app(served, prefix="", validator=validator)),
        Route("/paste", pasting.page),
        Route("/preview", pasting.fragment, methods=["POST"]),
        *_assets(),
    ]
    if answers is None:
        routes.append(Route("/", pasting.page))
    else:
        store_url = "store"
        if store is not None:
            store_url, validator = "answer/store", Validator.from_config(config, store=own)
            routes.append(Mount(f"/{store_url}", store_app(own, prefix="", validator=validator)))
        picking = _Picking(site, answers, validator, store_url)
        routes += [Route("/", picking.page), Route("/answer", picking.fragment)]
    middleware = [
        Middleware(_with_safety_headers),
        Middleware(TrustedHostMiddleware, allowed_hosts=allowed_hosts, www_redirect=False),
    ]
    return Starlette(
        routes=routes, middleware=middleware, exception_handlers={Refusal: send_refusal}
    )


class _Picking:
    def __init__(
        self, site: pages.Site, answers: Answers, validator: Validator, store_url: str
    ) -> None:
        self._site = site
        self._answers = answers
        self._validator = validator
        self._store_url = store_url

    def page(self, request: Request) -> Response:
        question = self._question(request.query_params)
        result, status = self._result(question)
        return HTMLResponse(pages.picking(self._site, self._answers, question, result), status)

    def fragment(self, request: Request) -> Response:
        question = self._question(request.query_params)
        result, status = self._result(question)
        return HTMLResponse(join(pages.form(self._answers, question), result), status)

    def _question(self, query: QueryParams) -> Question:
        return self._answers.question(
            query.get("code"), query.getlist("insurers"), query.get("basis"), query.get("variant")
        )

    def _result(self, question: Question) -> tuple[Html, int]:
        try:
            message = self._answers.answer(question)
        except InvalidInputError as error:
            return pages.notice(str(error)), 400
        except ContractError as error:
            return pages.notice(f"The answer was withheld: {error.findings[0]}"), 500
        view = view_message(message, validator=self._validator)
        preview = Preview(view, self._validator.validate(message))
        drawn = pages.results([preview], self._store_url, sent=message)
        return join(pages.basis_note(question), drawn), 200


class _Pasting:
    def __init__(self, site: pages.Site, validator: Validator) -> None:
        self._site = site
        self._validator = validator

    def page(self, request: Request) -> Response:
        return HTMLResponse(pages.pasting(self._site, request.url.query))

    async def fragment(self, request: Request) -> Response:
        body = await read_body(request, _MAX_PASTED_BYTES)
        batches = read_batches(io.BytesIO(body), "", Limits(document_bytes=_MAX_PASTED_BYTES))
        previews = list(islice(read_previews(batches, self._validator), _MAX_PASTED_MESSAGES + 1))
        if len(previews) > _MAX_PASTED_MESSAGES:
            detail = f"at most {_MAX_PASTED_MESSAGES} messages are drawn: use `covercheck render`"
            raise Refusal(413, "batch_too_large", detail)
        return HTMLResponse(pages.results(previews, "store"))


def _assets() -> list[Route]:
    css = stylesheet() + read_asset("covercheck.web", "page.css")
    script = read_asset("covercheck.web", "page.js")
    return [
        Route("/page.css", lambda _: Response(css, media_type="text/css")),
        Route("/page.js", lambda _: Response(script, media_type="text/javascript")),
        Route("/favicon.ico", lambda _: Response(status_code=204)),
    ]


def _with_safety_headers(app: ASGIApp) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
