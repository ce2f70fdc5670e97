"""`caseboard admin`: the host's commands, which work while the server runs."""

from __future__ import annotations

import json
import sys
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Annotated, TypeVar

from typer import Argument, Option, Typer

from caseboard.cli.options import Db
from caseboard.cli.output import Mistake, plain
from caseboard.cli.serve import split_public_url

if TYPE_CHECKING:
    from caseboard.server.admin.changes import Changes
    from caseboard.server.admin.listing import Item
    from caseboard.store import Store

_Result = TypeVar("_Result")

SECONDS_FOR_THE_SERVER = 15

app = Typer(help="List what is stored, issue a lost link again, or delete.", no_args_is_help=True)


@app.command("list")
def list_stored(
    db: Db = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON.")] = False,
) -> None:
    """List the packs and classes, the most lately used first."""
    import msgspec

    from caseboard.server.admin.listing import listing

    found = _with_store(db, listing)
    if as_json:
        print(json.dumps(msgspec.to_builtins(found)))
    else:
        _print_items("Packs", found.packs)
        print()
        _print_items("Classes", found.classes)


@app.command()
def link(
    id: Annotated[str, Argument(metavar="ID", help="Of a pack or class, as `list` shows it.")],
    db: Db = None,
    public_url: Annotated[
        str,
        Option(metavar="URL", envvar="CASEBOARD_PUBLIC_URL", help="The server's home page."),
    ] = "http://127.0.0.1:8000",
) -> None:
    """Print a new private link for a pack or class. The old one stops working."""
    home = "".join(split_public_url(public_url))

    async def issue(changes: Changes) -> str:
        kind, stored_id = await _find(changes, id)
        if kind == "table":
            raise Mistake("That is a table. A player who has lost a seat asks for it on its page.")
        return await changes.new_link(kind, stored_id)

    print(f"{home}/{_change(db, issue)}")


@app.command()
def delete(
    ids: Annotated[list[str], Argument(metavar="ID...", help="Packs, classes or tables' codes.")],
    db: Db = None,
) -> None:
    """Delete packs, classes with all their tables, or tables. It cannot be undone."""

    async def delete_all(changes: Changes) -> None:
        found = {await _find(changes, typed): typed for typed in ids}
        for (kind, id), typed in found.items():
            await changes.delete(kind, id)
            print(f"Deleted the {kind} {typed}.")

    _change(db, delete_all)


async def _find(changes: Changes, typed: str) -> tuple[str, str]:
    if (found := await changes.find(typed)) is None:
        raise Mistake(f"Nothing has the id {typed!r}. To see the ids, run `caseboard admin list`.")
    return found


def _change(db: str | None, work: Callable[[Changes], Awaitable[_Result]]) -> _Result:
    from caseboard.server.admin.changes import Changes

    async def change(store: Store) -> _Result:
        try:
            return await work(Changes(store))
        finally:
            if not await store.notices.notify_servers(SECONDS_FOR_THE_SERVER):
                warning = "The server has not answered. Its open tables will follow once it does."
                print(warning, file=sys.stderr)

    return _with_store(db, change)


def _with_store(db: str | None, work: Callable[[Store], Awaitable[_Result]]) -> _Result:
    import asyncio

    from caseboard.store import BadDatabase, Store, Unavailable, default_file
    from caseboard.store.opening import visit_database
    from caseboard.table import Refusal

    async def run() -> _Result:
        store = Store(visit_database(str(default_file()) if db is None else db))
        try:
            return await work(store)
        finally:
            await store.close()

    try:
        return asyncio.run(run())
    except (BadDatabase, Refusal) as error:
        raise Mistake(str(error)) from None
    except Unavailable as error:
        raise Mistake(f"The database failed: {error}.") from None


def _print_items(heading: str, items: list[Item]) -> None:
    """One line each, however narrow the terminal, so that they can be searched."""
    from rich.filesize import decimal

    print(f"{heading}: {len(items):,}")
    if items:
        print(f"{'ID':16}  {'Size':>9}  {'Last used':10}  Share  Title")
    for item in items:
        title = "(cannot be read)" if item.title is None else plain(item.title)
        used = item.last_used.astimezone().date()
        print(f"{item.id:16}  {decimal(item.size):>9}  {used}  {item.share or '':5}  {title}")
