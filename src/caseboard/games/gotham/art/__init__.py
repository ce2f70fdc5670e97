"""Gotham in pictures: a city at night."""

from caseboard.games.gotham.art.artist import GothamArtist

__all__ = ["GothamArtist"]
