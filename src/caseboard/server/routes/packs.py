"""Reading question files, keeping packs, and giving one to a table."""

from functools import partial

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from caseboard.quiz import formats
from caseboard.quiz.formats.isolation import read_in_worker
from caseboard.quiz.question import Question
from caseboard.server import packing, refusals
from caseboard.server.door import address_of
from caseboard.server.idempotency import token_for
from caseboard.server.reading import bearer, decoded, read, read_bytes
from caseboard.server.replies import JSON, attachment, reply
from caseboard.server.routes.admission import admitted, require_host_key, require_space
from caseboard.server.site import site_of
from caseboard.server.teaching import PackChoice, PackEdit, PackSaved
from caseboard.table import Refusal, keys, lobby

MEDIA_TYPES = {"csv": "text/csv", "gift": "text/plain", "json": JSON}

_COLUMNS = msgspec.json.Decoder(formats.Columns)
_QUESTION = msgspec.json.Decoder(Question)
_EDIT = msgspec.json.Decoder(PackEdit)
_CHOICE = msgspec.json.Decoder(PackChoice)


async def preview(request: Request) -> Response:
    site, columns = site_of(request), None
    _admit_upload(request)
    if given := request.query_params.get("columns"):
        columns = decoded(given.encode(), _COLUMNS, site.config.limits.nesting)
    file = await read_bytes(request, formats.MAX_BYTES)
    try:
        async with site.packs.clerk.turn():
            reading = await read_in_worker(partial(packing.preview, columns), file)
    except formats.NotAPack as error:
        raise Refusal("not_a_pack", str(error)) from None
    return Response(reading, media_type=JSON)


async def check(request: Request) -> Response:
    """For a question that is being mended in a preview."""
    site_of(request).door.by_address.spend(address_of(request.scope))
    return reply(packing.checked(await read(request, _QUESTION)))


async def save(request: Request) -> Response:
    site = site_of(request)
    _admit_upload(request)
    body = await read_bytes(request, site.config.limits.pack_bytes)
    await site.packs.save(body, token := token_for(request, body))
    return reply(PackSaved(token))


async def show(request: Request) -> Response:
    return Response((await _held(request))[1], media_type=JSON)


async def edit(request: Request) -> Response:
    change, (token, _) = await read(request, _EDIT), await _held(request)
    return Response(await site_of(request).packs.edit(token, change), media_type=JSON)


async def delete(request: Request) -> Response:
    await site_of(request).packs.delete((await _held(request))[0])
    return reply({})


async def export(request: Request) -> Response:
    if (kind := request.path_params["kind"]) not in MEDIA_TYPES:
        raise refusals.not_found()
    file = await site_of(request).packs.clerk.do(packing.exported, (await _held(request))[1], kind)
    return attachment(file, f"questions.{kind}", MEDIA_TYPES[kind])


async def use(request: Request) -> Response:
    site, choice = site_of(request), await read(request, _CHOICE)
    room, key = await admitted(request)
    # Whoever may not change the pack is refused before an edition is stored.
    lobby.use_pack(room.table, room.table.viewer(key), None, room.scene())
    require_space(request, room.table)
    site.door.uploads.spend(address := address_of(request.scope))
    with site.door.counting_guesses(address):
        edition = await site.packs.edition(choice)
    await room.change(lambda table, scene: lobby.use_pack(table, table.viewer(key), edition, scene))
    return reply(room.frame(room.table.viewer(key)))


def _admit_upload(request: Request) -> None:
    require_host_key(request)
    site_of(request).door.uploads.spend(address_of(request.scope))


async def _held(request: Request) -> tuple[str, bytes]:
    """The bearer's token, and the pack that it opens."""
    site, token = site_of(request), bearer(request) or ""
    with site.door.counting_guesses(address_of(request.scope)):
        site.door.by_token.spend(keys.key_of(token))
        return token, await site.packs.get(token)


ROUTES = [
    Route("/api/packs/preview", preview, methods=["POST"]),
    Route("/api/packs/check", check, methods=["POST"]),
    Route("/api/packs", save, methods=["POST"]),
    Route("/api/pack", show),
    Route("/api/pack/edits", edit, methods=["POST"]),
    Route("/api/pack/delete", delete, methods=["POST"]),
    Route("/api/pack/export.{kind}", export),
    Route("/api/tables/{code}/pack", use, methods=["POST"]),
]
