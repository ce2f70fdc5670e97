"""Every HTTP route. Each module lists its own."""

from caseboard.server.routes import (
    about,
    casefile,
    classes,
    packs,
    pages,
    printing,
    seat_requests,
    tables,
)

ROUTES = [
    *tables.ROUTES,
    *classes.ROUTES,
    *seat_requests.ROUTES,
    *packs.ROUTES,
    *casefile.ROUTES,
    *printing.ROUTES,
    *about.ROUTES,
    *pages.ROUTES,
]
