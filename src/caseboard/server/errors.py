"""The server's own refusals, and the status that each refusal has."""

from caseboard.table import Refusal

_STATUSES = {
    "bad_token": 401,
    "bad_host_key": 401,
    "forbidden": 403,
    "not_over": 403,
    "other_site": 403,
    "unknown_host": 403,
    "no_table": 404,
    "no_player": 404,
    "not_found": 404,
    "bad_method": 405,
    "too_slow": 408,
    "stale": 409,
    "full": 409,
    "moved": 409,
    "name_taken": 409,
    "started": 409,
    "newer_release": 409,
    "damaged": 409,
    "no_hint": 409,
    "too_big": 413,
    "too_fast": 429,
    "too_many": 429,
    "fault": 500,
    "unavailable": 503,
}


def status_of(refusal: Refusal) -> int:
    return _STATUSES.get(refusal.code, 400)


def no_table() -> Refusal:
    return Refusal("no_table", "There is no table with that code. Check it with your host.")


def damaged() -> Refusal:
    return Refusal(
        "damaged", "This table cannot be read. It is damaged, or from a newer Caseboard."
    )


def damaged_copy() -> Refusal:
    return Refusal("damaged", "That cannot be read. The server’s copy is damaged.")


def not_found() -> Refusal:
    return Refusal("not_found", "There is nothing at this address.")


def rewritten() -> Refusal:
    """For those at a table from which a pupil was erased. They must read its log afresh."""
    return Refusal(
        "unavailable", "Your teacher has changed this table. It will be back in a moment."
    )


def unavailable() -> Refusal:
    return Refusal(
        "unavailable", "The server cannot reach or write to its database. Try again in a moment."
    )
