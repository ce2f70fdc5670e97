"""Links for another device to open, as QR codes."""

from io import BytesIO

import segno
from starlette.requests import Request
from starlette.responses import Response

from caseboard.server.access.origins import is_loopback, split_authority
from caseboard.server.context import app_context
from caseboard.server.http.responses import SVG


def page_address(request: Request, page: str) -> str:
    """The whole address of a page, for another device to open."""
    config, host = app_context(request).config, request.headers.get("host", "localhost")
    if config.address and (config.public_origin or is_loopback(split_authority(host)[0])):
        return config.address + page
    return f"{request.scope['scheme']}://{host}{config.base_path}/{page}"


def qr_code(address: str) -> Response:
    picture = BytesIO()
    segno.make_qr(address, error="m").save(picture, "svg", light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type=SVG)
