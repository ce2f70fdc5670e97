"""Hunt the Thimble: the smallest whole game, as a pattern for a new one.

A thimble is hidden under one of five cups. In turn, a player peeks under a cup in private, or
lifts one for all to see. Whoever lifts the thimble's cup wins.
"""

from functools import cached_property

from caseboard.engine import CHANCE, EVERYONE, Event, Game, Lottery, Rulebook, State, Verb
from caseboard.engine.bot import Advice, ReasoningBot
from caseboard.engine.options import round_limit
from tests.games.thimble.telling import CUPS, ThimbleArtist, ThimbleNarrator


class ThimbleState(State):
    __slots__ = ("cup", "peeked")

    def __init__(self, game):
        super().__init__(game, "hide", CHANCE)
        self.cup = None
        self.peeked = [() for _ in game.seats]

    def _copy_into(self, twin):
        twin.cup, twin.peeked = self.cup, self.peeked[:]

    def _describe(self, seat):
        found = seat is not None and self.cup in self.peeked[seat]
        return {"peeked": [list(cups) for cups in self.peeked], "cup": self.cup if found else None}


def hide(state, cup):
    state.cup, state.phase, state.actor = cup, "search", 0
    return []


def peek(state, cup):
    seat = state.actor
    state.peeked[seat] += (cup,)
    return [Event("peek", (seat,), {"cup": cup, "there": cup == state.cup}), *end_turn(state)]


def lift(state, cup):
    lifted = Event("lift", EVERYONE, {"cup": cup, "there": cup == state.cup})
    if cup == state.cup:
        return [lifted, state.finish([state.actor], "The thimble is found.", "found")]
    state.peeked = [(*cups, cup) for cups in state.peeked]
    return [lifted, *end_turn(state)]


def end_turn(state):
    state.actor = (state.actor + 1) % state.game.players
    if state.actor == 0:
        if state.round == state.game.options["max_rounds"]:
            return [state.finish([], "Time is up.", "round_limit")]
        state.round += 1
    return []


class Seeker(ReasoningBot):
    def advise(self, view, legal):
        if view["cup"]:
            return Advice(f"lift:{view['cup']}", "You have seen it there.")
        untried = [cup for cup in CUPS if cup not in view["peeked"][self.seat]]
        return Advice(f"lift:{self.rng.choice(untried)}", "It may be there.")


class Thimble(Game):
    name = "thimble"
    title = "Hunt the Thimble"
    blurb = "Five cups and one thimble."
    player_counts = range(2, 4)
    declared_options = (round_limit(10, "nobody wins"),)
    rulebook = Rulebook(
        phases={
            "hide": lambda state: Lottery.even(f"hide:{cup}" for cup in CUPS),
            "search": lambda state: state.game.rulebook.actions,
        },
        choices=[Verb("peek", peek, CUPS), Verb("lift", lift, CUPS)],
        chances=[Verb("hide", hide, CUPS)],
    )
    max_chances = 1

    @property
    def max_choices(self):
        return self.players * self.options["max_rounds"]

    def new_state(self):
        return ThimbleState(self)

    def imagine(self, view, rng, events=()):
        state = self.new_state()
        state.resume_from(view)
        state.peeked = [tuple(cups) for cups in view["peeked"]]
        if state.phase != "hide":
            empty = () if view["seat"] is None else state.peeked[view["seat"]]
            state.cup = view["cup"] or rng.choice([cup for cup in CUPS if cup not in empty])
        return state

    @classmethod
    def bots(cls):
        return dict.fromkeys(("easy", "normal", "hard"), Seeker)

    @cached_property
    def narrator(self):
        return ThimbleNarrator()

    @cached_property
    def artist(self):
        return ThimbleArtist()
