"""Calls an ASGI app in this process."""

import asyncio
from functools import partialmethod

import httpx


class Client:
    def __init__(self, app, base_url="http://localhost"):
        self._app, self._base_url = app, base_url

    def request(self, method, path, **options):
        async def call():
            transport = httpx.ASGITransport(self._app)
            async with httpx.AsyncClient(transport=transport, base_url=self._base_url) as client:
                return await client.request(method, path, **options)

        return asyncio.run(call())

    get = partialmethod(request, "GET")
    post = partialmethod(request, "POST")
