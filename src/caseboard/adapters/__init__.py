"""The games in research frameworks: `pettingzoo`, `gymnasium` and `openspiel`."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from types import ModuleType


@contextmanager
def research_extra() -> Iterator[None]:
    """Goes round the imports of packages that a plain install leaves out."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"This adapter needs the package {error.name}. In Caseboard's folder, install the "
            'research extra: pip install ".[research]"',
            name=error.name,
        ) from None


def __getattr__(name: str) -> ModuleType:
    # Each loads only when used, so that one framework does not need the others.
    if name in ("gymnasium", "openspiel", "pettingzoo"):
        return import_module(f"{__name__}.{name}")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
