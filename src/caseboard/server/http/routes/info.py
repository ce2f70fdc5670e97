"""What the server says of itself and of its games."""

import asyncio
from functools import cache

import msgspec
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from caseboard.engine import Game
from caseboard.engine.bot import Bot, Bots, levels
from caseboard.engine.presentation.artist import SEAT_COLOURS
from caseboard.engine.presentation.narrator import with_marks_explained
from caseboard.games import REGISTRY, game_type
from caseboard.i18n import Language, cache_per_language, current_language, languages, tr
from caseboard.quiz import bank
from caseboard.server import errors
from caseboard.server.access.auth import address_of
from caseboard.server.context import app_context
from caseboard.server.http.access_checks import may_use_servers_pack, require_host_key
from caseboard.server.http.requests import read
from caseboard.server.http.responses import JSON, SVG, Resource, reply
from caseboard.server.messages import (
    BoardInfo,
    GameInfo,
    LanguageInfo,
    Rules,
    RulesWanted,
    SiteInfo,
)
from caseboard.server.stored.retention import Retention
from caseboard.table import Refusal
from caseboard.table.seats import lobby

FOR_AN_HOUR = "public, max-age=3600"
_RULES_WANTED = msgspec.json.Decoder(RulesWanted)


async def health(request: Request) -> Response:
    await app_context(request).services.check_store()
    return reply({"status": "ready"})


async def metrics(request: Request) -> Response:
    require_host_key(request)
    figures = generate_latest(app_context(request).services.metrics.registry)
    return Response(figures, media_type=CONTENT_TYPE_LATEST)


async def site_info(request: Request) -> Response:
    config = app_context(request).config
    pack = config.pack[0] if config.pack and may_use_servers_pack(request) else None
    locked, own_bots = config.host_key is not None, tuple(config.own_bots.items())
    info = await asyncio.to_thread(
        _site_info, config.address, locked, pack, own_bots, config.keep_days
    )
    return info.response(request)


async def language_info(request: Request) -> Response:
    return (await asyncio.to_thread(_language_info, current_language())).response(request)


async def rules(request: Request) -> Response:
    app_context(request).auth.by_address.spend(address_of(request.scope))
    return reply(await asyncio.to_thread(_rules, await read(request, _RULES_WANTED)))


async def board(request: Request) -> Response:
    return (await asyncio.to_thread(_board, *_game_named(request))).response(request)


async def art(request: Request) -> Response:
    name = request.path_params["picture"]
    return (await asyncio.to_thread(_picture, *_game_named(request), name)).response(request)


def _rules(wanted: RulesWanted) -> Rules:
    if wanted.game not in REGISTRY:
        raise errors.not_found()
    try:
        game = game_type(wanted.game)(wanted.players, wanted.options, wanted.content)
    except ValueError as error:
        raise Refusal("bad_option", str(error)) from None
    return Rules(with_marks_explained(game.narrator.how_to_play))


def _game_named(request: Request) -> tuple[str, str]:
    return request.path_params["game"], request.path_params["board"]


# A refusal is not cached, so what these keep is bounded by what exists.
@cache
def _game(name: str, board: str) -> Game:
    try:
        return game_type(name).with_board(board)
    except ValueError:
        raise errors.not_found() from None


@cache_per_language
def _board(name: str, board: str) -> Resource:
    artist = _game(name, board).artist
    info = BoardInfo(artist.layout, dict(artist.catalogue()))
    return Resource(msgspec.json.encode(info), JSON)


@cache_per_language
def _picture(name: str, board: str, picture: str) -> Resource:
    if (draw := _game(name, board).artist.gallery.get(picture)) is None:
        raise errors.not_found()
    return Resource(draw().encode(), SVG, FOR_AN_HOUR)


@cache
def _language_info(language: Language) -> Resource:
    phrases = {
        f"{context}\x04{english}" if context else english: translation
        for (context, english), translation in language.phrases("client").items()
        if language.is_usable(translation, english)
    }
    offered = {code: each.name for code, each in languages().items()}
    info = LanguageInfo(language.code, language.grammar, phrases, offered)
    return Resource(msgspec.json.encode(info), JSON)


@cache_per_language
def _site_info(
    address: str | None,
    needs_host_key: bool,
    pack: str | None,
    own_bots: tuple[tuple[str, type[Bot]], ...],
    keep_days: float,
) -> Resource:
    games = [
        _game_info(_game(name, str(game_type(name).latest_content)), dict(own_bots))
        for name in REGISTRY
    ]
    inflect = current_language().grammar.inflect
    topics = {topic: inflect(bank.topic_name(topic), "cap") for topic in bank.TOPICS}
    info = SiteInfo(
        games,
        list(topics),
        topics,
        SEAT_COLOURS,
        address,
        needs_host_key,
        pack,
        Retention.of(keep_days),
    )
    return Resource(msgspec.json.encode(info), JSON)


def _roles(game: Game) -> list[str]:
    return [game.role(seat) for seat in game.seats]


def _game_info(game: Game, own_bots: Bots) -> GameInfo:
    return GameInfo(
        name=game.name,
        title=tr(game.title),
        blurb=tr(game.blurb),
        content=game.latest_content,
        least=game.player_counts[0],
        most=game.player_counts[-1],
        roles={players: _roles(type(game)(players, {})) for players in game.player_counts},
        levels=list(levels(type(game), own_bots)),
        has_questions=lobby.has_questions(game.name),
        options=tuple(option.translated() for option in game.declared_options),
        aim=game.narrator.how_to_play[0].paragraphs,
        tips={phase: tr(tip) for phase, tip in game.narrator.tips.items()},
    )


ROUTES = [
    Route("/api/health", health),
    Route("/api/site", site_info),
    Route("/api/language", language_info),
    Route("/api/rules", rules, methods=["POST"]),
    Route("/api/games/{game}/{board}/board", board),
    Route("/api/games/{game}/{board}/art/{picture:path}.svg", art),
    Route("/metrics", metrics),
]
