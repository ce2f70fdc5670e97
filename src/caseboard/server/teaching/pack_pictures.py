"""Moving pictures between a pack's body and the store. A stored body holds only their ids."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from caseboard import workers
from caseboard.quiz import image_sources
from caseboard.quiz.formats import BadQuestion, limits
from caseboard.quiz.formats.pictures.embedded import too_many_pictures
from caseboard.quiz.formats.pictures.reencoding import reencoded
from caseboard.server.jobs.file_jobs import FileJobs
from caseboard.store.attachments import ATTACHMENT, Attachments
from caseboard.store.documents import Documents
from caseboard.table import Refusal

_Result = TypeVar("_Result")

# Bodies are encoded here, where a quote within a text is escaped, so this finds only the field.
# Decoding a large pack just to list its pictures would hold up every table.
_FIELD = b'"source":"'
_SOURCE = re.compile(_FIELD + rb'([^"]*+)')


class PackPictures:
    def __init__(self, documents: Documents, file_jobs: FileJobs) -> None:
        self._documents = documents
        self._file_jobs = file_jobs

    async def prepared(self, file: bytes) -> str:
        """A picture as a question would keep it, for the editor. Nothing is stored."""
        return image_sources.data_url(await self._in_worker(partial(reencoded, file)))

    async def taken_out(self, body: bytes, secret: bytes) -> tuple[bytes, dict[str, bytes]]:
        if _FIELD + b"data:" not in body:
            return body, {}
        return await self._in_worker(partial(split, body, secret))

    async def attachments(self, body: bytes, new: Mapping[str, bytes]) -> Attachments:
        """What a body holds, if that is within the limits and all of it is there."""
        ids = _sources_in(body)
        sizes = await self._documents.attachment_sizes(set(ids) - new.keys())
        sizes |= {id: len(picture) for id, picture in new.items()}
        if not sizes.keys() >= set(ids):
            raise Refusal("bad_question", "A picture is no longer on this server. Add it again.")
        # Each use counts, as it does in an export, which must be small enough to read back.
        if sum(sizes[id] for id in ids) > limits.MAX_PICTURE_BYTES:
            raise Refusal("too_big", too_many_pictures())
        return {id: new.get(id) for id in ids}

    async def get(self, id: str) -> bytes | None:
        return await self._documents.get(ATTACHMENT, id)

    async def all_of(self, body: bytes) -> dict[str, bytes]:
        return {id: found for id in set(_sources_in(body)) if (found := await self.get(id))}

    async def _in_worker(self, work: Callable[[], _Result]) -> _Result:
        try:
            async with self._file_jobs.turn():
                return await workers.run(work, seconds=limits.MAX_SECONDS, memory=limits.MAX_MEMORY)
        except BadQuestion as error:
            raise Refusal("bad_picture", str(error)) from None
        except (TimeoutError, ChildProcessError):
            raise Refusal("too_big", "A picture takes too much work. Use a smaller one.") from None


def split(body: bytes, secret: bytes) -> tuple[bytes, dict[str, bytes]]:
    """The body with ids in place of its pictures, and those by id, each re-encoded afresh."""
    ids: dict[str, str] = {}
    pictures: dict[str, bytes] = {}
    for source in dict.fromkeys(_sources_in(body)):
        if (file := image_sources.file_in(source)) is not None:
            picture = reencoded(file)
            ids[source] = image_sources.id_of(picture, secret)
            pictures[ids[source]] = picture
    return _with_sources(body, ids), pictures


def joined(body: bytes, pictures: Mapping[str, bytes]) -> bytes:
    """The body with its pictures in it, for a file or a printer."""
    return _with_sources(body, {id: image_sources.data_url(each) for id, each in pictures.items()})


def _sources_in(body: bytes) -> list[str]:
    return [each.decode() for each in _SOURCE.findall(body)]


def _with_sources(body: bytes, instead: Mapping[str, str]) -> bytes:
    def replaced(found: re.Match[bytes]) -> bytes:
        return _FIELD + instead.get(old := found[1].decode(), old).encode()

    return _SOURCE.sub(replaced, body)
