"""Opening a class, joining it, and all that its teacher sees and does."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from caseboard.server import refusals
from caseboard.server.classes import Register
from caseboard.server.door import address_of
from caseboard.server.idempotency import token_for
from caseboard.server.messages import Join
from caseboard.server.reading import bearer, read
from caseboard.server.replies import attachment, reply
from caseboard.server.routes.admission import admit_host
from caseboard.server.routes.links import page_address, qr_code
from caseboard.server.site import site_of
from caseboard.server.teaching import ClassInfo, ClassOpened, ClassOrder, NewClass, Overview
from caseboard.table import Refusal, keys, report
from caseboard.table.progress import progress_of

_NEW_CLASS = msgspec.json.Decoder(NewClass)
_JOIN = msgspec.json.Decoder(Join)
_ORDER = msgspec.json.Decoder(ClassOrder)


async def open_class(request: Request) -> Response:
    site, address = site_of(request), address_of(request.scope)
    admit_host(request)
    wanted = await read(request, _NEW_CLASS)
    token = token_for(request, wanted)
    for _ in range(1, min(wanted.tables, site.config.limits.tables_per_class)):
        site.door.tables.spend(address)
    with site.door.counting_guesses(address):
        code = await site.classes.open(wanted, keys.key_of(token))
    site.door.remember(address, code)
    return reply(ClassOpened(code, token))


async def show(request: Request) -> Response:
    return reply(_info(await class_for_anyone(request)))


async def join_code(request: Request) -> Response:
    return qr_code(page_address(request, f"c/{(await class_for_anyone(request)).code}"))


async def join(request: Request) -> Response:
    site, name = site_of(request), (await read(request, _JOIN)).name
    code = (await class_for_anyone(request)).code
    enrolled = await site.classes.enrol(code, name, token_for(request, name))
    site.door.remember(address_of(request.scope), enrolled.table)
    return reply(enrolled)


async def overview(request: Request) -> Response:
    classes, register = site_of(request).classes, await _for_teacher(request)
    await classes.keep(register)
    rooms = sorted((await classes.present_rooms(register)).items())
    tables = [progress_of(number, room.table, room.scene()) for number, room in rooms]
    pack = register.setup.pack
    return reply(Overview(_info(register), pack.title if pack else None, tables))


async def order(request: Request) -> Response:
    wanted = await read(request, _ORDER)
    await site_of(request).classes.order(await _for_teacher(request), wanted.do)
    return await overview(request)


async def show_report(request: Request) -> Response:
    return reply(await _report(request))


async def export_report(request: Request) -> Response:
    if (sheet := request.path_params["sheet"]) not in report.SHEETS:
        raise refusals.not_found()
    return attachment(report.as_csv(await _report(request), sheet), f"{sheet}.csv", "text/csv")


async def delete(request: Request) -> Response:
    await site_of(request).classes.delete(await _for_teacher(request))
    return reply({})


def _info(register: Register) -> ClassInfo:
    return ClassInfo(register.code, register.title, register.setup.game, register.over)


async def _report(request: Request) -> report.Report:
    rooms = await site_of(request).classes.rooms(await _for_teacher(request))
    return report.report_on([(number, room.table) for number, room in rooms])


async def class_for_anyone(request: Request) -> Register:
    site, address = site_of(request), address_of(request.scope)
    code = keys.read_code(request.path_params["code"])
    site.door.admit_stranger(address, code)
    with site.door.counting_guesses(address):
        register = await site.classes.get(code)
    site.door.remember(address, code)
    return register


async def _for_teacher(request: Request) -> Register:
    site, address = site_of(request), address_of(request.scope)
    key = keys.key_of(bearer(request) or "")
    with site.door.counting_guesses(address):
        register = await site.classes.get(keys.read_code(request.path_params["code"]))
        if key != register.setup.host_key:
            raise Refusal("bad_token", "That takes the teacher’s own link to this class.")
    site.door.by_token.spend(key)
    site.door.remember(address, register.code)
    return register


ROUTES = [
    Route("/api/classes", open_class, methods=["POST"]),
    Route("/api/classes/{code}", show),
    Route("/api/classes/{code}/qr.svg", join_code),
    Route("/api/classes/{code}/join", join, methods=["POST"]),
    Route("/api/classes/{code}/overview", overview),
    Route("/api/classes/{code}/orders", order, methods=["POST"]),
    Route("/api/classes/{code}/report", show_report),
    Route("/api/classes/{code}/report/{sheet}.csv", export_report),
    Route("/api/classes/{code}/delete", delete, methods=["POST"]),
]
