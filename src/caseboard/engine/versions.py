"""The format version that everything stored names."""

import msgspec


class _Versioned(msgspec.Struct):
    format: int


def format_of(document: bytes | str) -> int:
    """Of a JSON object. Ask this first, since a newer format may differ in everything else."""
    return msgspec.json.decode(document, type=_Versioned).format


def other_format(subject: str, found: object, known: int) -> str:
    """Why `subject`, which starts a sentence, cannot be opened."""
    return (
        f"{subject} has format version {found!s:.20}, and this release reads version {known}. "
        "Open it with a newer Caseboard."
    )
