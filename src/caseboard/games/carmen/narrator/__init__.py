"""Carmen in plain words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Final

from caseboard.engine.presentation.narrator import Narrator, Notable, Offer, Section, Standing
from caseboard.games.carmen.content import TRAITS
from caseboard.games.carmen.events import CarmenEvent
from caseboard.games.carmen.narrator.guide import TIPS, how_to_play
from caseboard.games.carmen.narrator.log import log_line
from caseboard.games.carmen.narrator.names import suspect_name, the_landmark
from caseboard.games.carmen.narrator.offers import offers
from caseboard.games.carmen.narrator.refusals import refusal
from caseboard.games.carmen.narrator.summary import progress, summary
from caseboard.games.carmen.rules.moving import ARREST
from caseboard.games.carmen.rules.questions import LONG_MOVE, SHORT_MOVE
from caseboard.games.carmen.view import CarmenView
from caseboard.i18n import marktr, tr

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen

# By phase: what to tell the actor, and what to tell everyone else.
PROMPTS: Final = {
    "place": (
        marktr("Put your detective next to {crime}."),
        marktr("{name} is placing a detective next to {crime}."),
    ),
    "question": (
        marktr("Answer to move {long}, or {short} with the choices."),
        marktr("{name} is answering a question."),
    ),
    "warrant": (
        marktr("Answer right to get your Warrant."),
        marktr("{name} is answering a question for a Warrant."),
    ),
    "caught": (
        marktr("{captor} has your henchman! Will you escape?"),
        marktr("{name}’s henchman is caught, and may play an Escape card."),
    ),
    "accuse": (
        marktr("You may accuse a suspect."),
        marktr("{name} is in a Police Station, and may accuse a suspect."),
    ),
}
CHANCE_PROMPTS: Final = {
    "deal": marktr("The clues are being dealt."),
    "verdict": marktr("Is the answer right?"),
}


class CarmenNarrator(Narrator[CarmenView, CarmenEvent]):
    tips = TIPS

    def __init__(self, game: Carmen) -> None:
        self.game = game
        self.content = game.content

    @property
    def how_to_play(self) -> tuple[Section, ...]:
        return how_to_play(self.game)

    def tell(self, event: CarmenEvent, names: Sequence[str]) -> str:
        return log_line(self.content, event, names)

    def prompt(self, view: CarmenView, names: Sequence[str]) -> str:
        if outcome := view["outcome"]:
            if outcome["code"] != ARREST:
                return self.ending(view, tr(outcome["reason"]))
            winner = names[outcome["winners"][0]]
            return tr("{name} has arrested {thief}!", name=winner, thief=self._thief(view))
        actor, crime = view["actor"], view["crime"]
        if view["phase"] == "move":
            return self._move_prompt(view, names)
        if actor is None or crime is None or view["phase"] not in PROMPTS:
            return tr(CHANCE_PROMPTS.get(view["phase"], marktr("The spinner is spinning.")))
        yours, theirs = PROMPTS[view["phase"]]
        return tr(
            yours if view["seat"] == actor else theirs,
            name=names[actor],
            captor=names[view["turn"]],
            crime=the_landmark(self.content, crime),
            long=LONG_MOVE,
            short=SHORT_MOVE,
        )

    def choices_prompt(self, *, asked_for: bool) -> str:
        if asked_for:
            return tr("Pick the right answer to move {steps}.", steps=SHORT_MOVE)
        return tr("Free choices! Pick the right answer to move {steps}.", steps=LONG_MOVE)

    def _move_prompt(self, view: CarmenView, names: Sequence[str]) -> str:
        """It names the goal when there is only one."""
        player, steps = view["players"][view["turn"]], view["steps"]
        if view["seat"] != view["turn"]:
            return tr(
                "{name} is moving up to {steps, plural, one {# space} other {# spaces}}.",
                name=names[view["turn"]],
                steps=steps,
            )
        if hideout := player["hideout"]:
            return tr(
                "Race to {place}. Move up to {steps, plural, one {# space} other {# spaces}}.",
                place=the_landmark(self.content, hideout),
                steps=steps,
            )
        if view["part"] == 2:
            errand = marktr(
                "Head for a Police Station. "
                "Move up to {steps, plural, one {# space} other {# spaces}}."
            )
        elif len(player["seen"]) == len(TRAITS):
            errand = marktr(
                "Accuse at a Police Station. "
                "Move up to {steps, plural, one {# space} other {# spaces}}."
            )
        else:
            errand = marktr(
                "Move either piece up to {steps, plural, one {# space} other {# spaces}}."
            )
        return tr(errand, steps=steps)

    def secret(self, view: CarmenView) -> str:
        return tr("The thief was {thief}.", thief=self._thief(view))

    def _thief(self, view: CarmenView) -> str:
        return suspect_name(self.content, view["suspects"][0])

    def offers(self, view: CarmenView, legal: Sequence[str], names: Sequence[str]) -> list[Offer]:
        return offers(self.content, view, legal, names)

    def refusal(self, view: CarmenView, action: str) -> str:
        return refusal(self.game, view, action)

    def summary(self, view: CarmenView, names: Sequence[str]) -> list[str]:
        return summary(self.game, view, names)

    def standings(self, view: CarmenView) -> list[Standing]:
        return [
            Standing(seat, *progress(self.game, view, player))
            for seat, player in enumerate(view["players"])
        ]

    def notable(self, event: CarmenEvent) -> Notable | None:
        if event.kind == "clue":
            return Notable(event.data["seat"], "The first clue", TRAITS[event.data["trait"]].name)
        if event.kind == "escape":
            return Notable(event.data["seat"], "The Escape card", "Played")
        if event.kind == "warrant":
            return Notable(event.data["seat"], "The Warrant", "Won")
        return None
