"""Deals questions into like sets, keeping apart those that give each other away."""

import random
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from caseboard.quiz import Question
from caseboard.quiz.bank import SETS
from tools.question_bank.facts import mentions
from tools.question_bank.generated import CONTINENTS


class Card(NamedTuple):
    question: Question
    subjects: frozenset[str]
    """The names in its text."""

    def tells(self, other: "Card") -> bool:
        """Whether it puts the other's answer together with something that the other asks about."""
        named = self.subjects | {self.question.answer}
        # So many questions name a continent that sharing one tells nothing.
        shared = (named & other.subjects).difference(CONTINENTS)
        return other.question.answer in named and bool(shared)

    def clashes(self, other: "Card") -> bool:
        return self.tells(other) or other.tells(self)


def cards(questions: Iterable[Question], names: Sequence[str]) -> list[Card]:
    return [
        Card(question, frozenset(name for name in names if mentions(question.text, name)))
        for question in questions
    ]


def deal(deck: Sequence[Card]) -> list[Question]:
    """Each card goes to the set with fewest of its kind. One that fits no set is left out."""
    clashes = {card: [o for o in deck if o is not card and card.clashes(o)] for card in deck}
    order = random.Random(0).sample(deck, len(deck))
    # The awkward ones go first, while there is room, and the free ones even things out.
    order.sort(key=lambda card: -len(clashes[card]))
    placed: dict[Card, str] = {}
    counts: Counter[tuple[object, ...]] = Counter()
    for card in order:
        question = card.question
        kinds = [(question.topic, question.easy), (question.topic,), (question.easy,), ()]
        free = [name for name in SETS if name not in map(placed.get, clashes[card])]
        if free:
            placed[card] = min(free, key=lambda name: [counts[name, *kind] for kind in kinds])
            counts.update((placed[card], *kind) for kind in kinds)
    return [replace(card.question, set=placed[card]) for card in deck if card in placed]
