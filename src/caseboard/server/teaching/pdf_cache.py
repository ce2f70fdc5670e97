"""Sets to print. Each is made once, in another process, and the latest are kept."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from hashlib import sha256

from caseboard.games import game_type
from caseboard.i18n import current_language
from caseboard.paper import Unprintable, require_extra
from caseboard.quiz import formats
from caseboard.server.jobs.file_jobs import FileJobs
from caseboard.server.services import Services
from caseboard.server.stored.formats import opened
from caseboard.server.teaching.messages import Pack
from caseboard.server.teaching.pack_pictures import PackPictures, joined
from caseboard.table import Refusal

MOST_KEPT = 16


class PdfCache:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._file_jobs = FileJobs()
        self._pictures = PackPictures(services.store.documents, self._file_jobs)
        self._sets: OrderedDict[tuple[object, ...], asyncio.Task[bytes]] = OrderedDict()

    async def pdf(
        self, game: str, board: str, paper: str, pack: bytes, admit: Callable[[], None]
    ) -> bytes:
        """`pack` is empty for the built-in questions. `admit` may refuse a set that is new."""
        digest = (await asyncio.to_thread(sha256, pack)).digest()
        key = game, board, paper, digest, current_language().code
        if key not in self._sets:
            admit()
            self._sets[key] = self._services.spawn(self._made(game, board, paper, pack))
            if len(self._sets) > MOST_KEPT:
                self._sets.popitem(last=False)
        self._sets.move_to_end(key)
        try:
            # Others may be waiting for the same set, so one who leaves must not stop it.
            return await asyncio.shield(self._sets[key])
        except Exception:
            self._sets.pop(key, None)
            raise

    async def _made(self, game: str, board: str, paper: str, pack: bytes) -> bytes:
        most, pictures = self._services.limits.questions_to_print, await self._pictures.all_of(pack)
        work = partial(_make, game, board, paper, pack, pictures, most)
        return await self._file_jobs.do_aside(work)


def _make(
    game: str, board: str, paper: str, pack: bytes, pictures: dict[str, bytes], most: int
) -> bytes:
    questions = opened(joined(pack, pictures), Pack).questions if pack else []
    if pack and not 0 < len(questions) <= most:
        raise Refusal(
            "unprintable",
            "This server prints packs of 1 to {most, plural, one {# question} "
            "other {# questions}}, not {given, number}.",
            most=most,
            given=len(questions),
        )
    try:
        require_extra()
        from caseboard.paper.booklet import make_pdf

        return make_pdf(game_type(game).with_board(board), paper, formats.complete(questions))
    except Unprintable as error:
        raise Refusal("unprintable", str(error)) from None
