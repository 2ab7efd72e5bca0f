"""The store routes and the middleware. They need the `web` extra."""

from covercheck.web.middleware import ContractMiddleware, Violation
from covercheck.web.store_routes import store_app

__all__ = ["ContractMiddleware", "Violation", "store_app"]
