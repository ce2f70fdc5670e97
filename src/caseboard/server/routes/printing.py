"""A game as a PDF to print and play."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from caseboard.games import REGISTRY
from caseboard.paper import PAPERS
from caseboard.server import refusals
from caseboard.server.door import address_of
from caseboard.server.reading import bearer
from caseboard.server.replies import attachment
from caseboard.server.site import site_of
from caseboard.table import Refusal, lobby


async def print_set(request: Request) -> Response:
    """With a pack's token, its questions take the place of the built-in ones."""
    site, address = site_of(request), address_of(request.scope)
    game, paper = request.path_params["game"], request.path_params["paper"]
    site.door.by_address.spend(address)
    if game not in REGISTRY or paper not in PAPERS:
        raise refusals.not_found()
    pack = b""
    if token := bearer(request):
        if not lobby.has_questions(game):
            raise Refusal("unprintable", "This game asks no questions, so it takes no pack.")
        with site.door.counting_guesses(address):
            pack = await site.packs.get(token)
    pdf = await site.printer.pdf(game, paper, pack, partial(site.door.prints.spend, address))
    return attachment(pdf, f"{game}-{paper}.pdf", "application/pdf")


ROUTES = [Route("/api/print/{game}/{paper}.pdf", print_set)]
