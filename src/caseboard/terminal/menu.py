"""A frame's offers as a numbered list, and what a typed line picks from it."""

import re
from typing import NamedTuple

from caseboard.engine.presentation.artist import Artist
from caseboard.engine.presentation.narrator import Offer
from caseboard.engine.table_rules import ANSWER_OPEN
from caseboard.table.protocol import Frame
from caseboard.table.text import one_line


class Choice(NamedTuple):
    """An offer to take, or else a group to open."""

    label: str
    offer: Offer | None = None
    group: str | None = None

    @property
    def text(self) -> str:
        warning = self.offer and self.offer.warning
        return f"{self.label} ({warning})" if warning else self.label


class Pick(NamedTuple):
    choice: Choice
    answer: str | None = None


class Menu:
    """The offers of one `group`; or with none, the loose offers and a line for each group."""

    def __init__(self, frame: Frame, artist: Artist, group: str | None = None) -> None:
        self.frame = frame
        self.group = group
        self._artist = artist
        self.takes_answer = ANSWER_OPEN in frame.legal
        self.shows_glimpses = len(frame.glimpses) == len(frame.offers) > 1
        """Each choice is one of the frame's glimpses, and is labelled with its description."""
        self.choices = self._listed()

    @property
    def offers(self) -> list[Offer]:
        return [choice.offer for choice in self.choices if choice.offer]

    @property
    def example(self) -> str | None:
        """One of the squares in reach, as it would be typed."""
        for offer in reversed(self.offers):
            if offer.space and (square := self._artist.square(offer.space)):
                row, column = square.row, square.column
                return f"{row},{column}" if column.isdigit() else column + row
        return None

    def numbered(self, typed: str) -> Pick | None:
        if typed == "0" and self.group:
            return Pick(Choice("Back"))
        numbers = {str(number): choice for number, choice in enumerate(self.choices, 1)}
        choice = numbers.get(typed.removesuffix("."))
        return choice and Pick(choice)

    def answered(self, typed: str) -> Pick:
        """A line as the answer to the question. `=` marks an answer that looks like a choice."""
        return Pick(Choice("", Offer(ANSWER_OPEN, "")), typed.removeprefix("=").strip())

    def named(self, typed: str) -> Pick | None:
        """The one choice that has this square (`f7`, `3,14`), or these words in its label."""
        words = _words(typed)
        for fits in (self._is_at, _is_called, _opens, _mentions):
            found = [choice for choice in self.choices if words and fits(choice, words)]
            if len(found) == 1:
                return Pick(found[0])
        return None

    def _is_at(self, choice: Choice, words: list[str]) -> bool:
        if not (choice.offer and choice.offer.space):
            return False
        square = self._artist.square(choice.offer.space)
        at_square = square is not None and words == [square.row, square.column.casefold()]
        return at_square or words == _words(choice.offer.space)

    def _listed(self) -> list[Choice]:
        frame = self.frame
        if self.shows_glimpses:
            pairs = zip(frame.glimpses, frame.offers, strict=True)
            return [Choice(picture.description, offer) for picture, offer in pairs]
        choices = [
            Choice("I don’t know" if offer.action == ANSWER_OPEN else offer.label, offer)
            for offer in frame.offers
            if offer.group == self.group
        ]
        if self.group is None:
            groups = dict.fromkeys(offer.group for offer in frame.offers if offer.group)
            choices += [Choice(f"{group}…", group=group) for group in groups]
        return sorted(choices, key=self._rank)

    def _rank(self, choice: Choice) -> tuple[int, int]:
        """Places with names come first, and the many plain squares last, the farthest leading."""
        offer = choice.offer
        if offer is None:
            return 2, 0
        if offer.space is None:
            return 1, offer.action == ANSWER_OPEN
        plain = self._artist.layout.spaces[offer.space].kind == "plain"
        occupied = any(piece.space == offer.space for piece in self.frame.pieces)
        return (3, -len(offer.path)) if plain and not occupied else (0, plain)


def _is_called(choice: Choice, words: list[str]) -> bool:
    return _words(choice.label.partition(",")[0]) == words


def _opens(choice: Choice, words: list[str]) -> bool:
    return choice.group is not None and _mentions(choice, words)


def _mentions(choice: Choice, words: list[str]) -> bool:
    # A short scrap is more likely a slip of the finger than a name.
    scrap = " ".join(words)
    return len(scrap) > 2 and scrap[0].isalpha() and scrap in " ".join(_words(choice.label))


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", one_line(text).casefold())
