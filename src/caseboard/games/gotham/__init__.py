"""Batman: Gotham City Mystery."""

from caseboard.games.gotham.game import Gotham

__all__ = ["Gotham"]
