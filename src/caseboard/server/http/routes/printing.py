"""A game as a PDF to print and play."""

from functools import partial

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from caseboard.engine import Game
from caseboard.games import REGISTRY, game_type
from caseboard.paper import PAPERS
from caseboard.server import errors
from caseboard.server.access.auth import address_of
from caseboard.server.context import app_context
from caseboard.server.http.requests import bearer
from caseboard.server.http.responses import attachment
from caseboard.table import Refusal
from caseboard.table.seats import lobby


async def print_set(request: Request) -> Response:
    """With a pack's token, its questions take the place of the built-in ones."""
    app, address = app_context(request), address_of(request.scope)
    game, paper = request.path_params["game"], request.path_params["paper"]
    app.auth.by_address.spend(address)
    if game not in REGISTRY or paper not in PAPERS:
        raise errors.not_found()
    board = _board_asked_for(request, game_type(game))
    pack = b""
    if token := bearer(request):
        if not lobby.has_questions(game):
            raise Refusal("unprintable", "This game asks no questions, so it takes no pack.")
        with app.auth.counting_guesses(address):
            pack = await app.packs.get(token)
    admit = partial(app.auth.prints.spend, address)
    pdf = await app.pdf_cache.pdf(game, board, paper, pack, admit)
    return attachment(pdf, f"{game}-{paper}.pdf", "application/pdf")


def _board_asked_for(request: Request, kind: type[Game]) -> str:
    """The query may give the option that picks a board: `?map=quick`."""
    names = (option.name for option in kind.declared_options if option.picks_board)
    options = {name: request.query_params[name] for name in names if name in request.query_params}
    try:
        return kind(kind.player_counts[0], options).board
    except ValueError as error:
        raise Refusal("bad_option", str(error)) from None


ROUTES = [Route("/api/print/{game}/{paper}.pdf", print_set)]
