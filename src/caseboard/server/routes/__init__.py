"""Every HTTP route. Each module lists its own."""

from caseboard.server.routes import about, casefile, classes, packs, pages, printing, tables

ROUTES = [
    *tables.ROUTES,
    *classes.ROUTES,
    *packs.ROUTES,
    *casefile.ROUTES,
    *printing.ROUTES,
    *about.ROUTES,
    *pages.ROUTES,
]
