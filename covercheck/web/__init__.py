"""The store routes and the middleware. They need the `web` extra."""
