"""Every HTTP route. Each module lists its own."""

from caseboard.server.routes import about, pages, tables

ROUTES = [*tables.ROUTES, *about.ROUTES, *pages.ROUTES]
