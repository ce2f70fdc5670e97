"""LineUp in plain words. Only the prompt after a wrong pick speaks of a face, never the log."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from caseboard.engine.presentation.narrator import Narrator, Notable, Offer, Section, Standing
from caseboard.games.lineup.content import STATION
from caseboard.games.lineup.content.cast import features
from caseboard.games.lineup.content.town import approaches
from caseboard.games.lineup.events import LineUpEvent
from caseboard.games.lineup.narrator.guide import TIPS, how_to_play
from caseboard.games.lineup.narrator.log import tell
from caseboard.games.lineup.narrator.names import Names, names_in
from caseboard.games.lineup.narrator.refusals import refusal
from caseboard.games.lineup.narrator.warnings import is_new, warning
from caseboard.games.lineup.rules.moving import HAND_LIMIT, pawn, reach_in
from caseboard.games.lineup.rules.station import lineup_size
from caseboard.games.lineup.view import LineUpView, mistaken_faces
from caseboard.i18n import cache_per_language, marktr, tr

if TYPE_CHECKING:
    from caseboard.games.lineup.game import LineUp

# By phase: what the player is told, and what everyone else is.
PROMPTS = {
    "turn": (marktr("Your turn to roll."), marktr("{name} is about to roll.")),
    "turn at the station": (
        marktr("Hold a lineup, or roll."),
        marktr("{name} is at the station."),
    ),
    "stuck": (marktr("A flat tyre! You cannot roll this turn."), marktr("{name} has a flat tyre.")),
    "die": (marktr("You are rolling."), marktr("{name} is rolling.")),
    "move": (
        marktr("You rolled {roll}. Choose where to go."),
        marktr("{name} rolled {roll} and is moving."),
    ),
    "forced move": (
        marktr("You rolled {roll}. There is only one way to go."),
        marktr("{name} rolled {roll} and is moving."),
    ),
    "lucky": (
        marktr("A Lucky Break earns you a card."),
        marktr("{name} has landed on a Lucky Break."),
    ),
    "card": (marktr("You are drawing a card."), marktr("{name} is drawing a card.")),
    "cards": (marktr("Play a card, or end your turn."), marktr("{name} may play a card.")),
    "short-cut": (
        marktr("Choose where your short cut goes."),
        marktr("{name} is taking a short cut."),
    ),
    "detour": (
        marktr("Choose where you send {rival}."),
        marktr("{name} is sending {rival} on a detour."),
    ),
    "suspect": (marktr("You are searching {place}."), marktr("{name} is searching {place}.")),
    "ready": (
        marktr("Ready? Look at the suspect from {place}."),
        marktr("{name} is about to see a face."),
    ),
    "look": (
        marktr("Learn this face while you can!"),
        marktr("{name} is looking at the suspect from {place}."),
    ),
    "station": (marktr("Hold a lineup, or end your turn."), marktr("{name} may hold a lineup.")),
    "shortlist": (
        marktr("Your lineup is being called."),
        marktr("{name}’s lineup is being called."),
    ),
    "choose": (
        marktr("{chooser} is choosing your innocents. No peeking!"),
        marktr("{chooser} is choosing the innocents for {name}’s lineup."),
    ),
    "innocents": (marktr("Your lineup is filing in."), marktr("{name}’s lineup is filing in.")),
    "place": (marktr("Your lineup is filing in."), marktr("{name}’s lineup is filing in.")),
    "pick": (
        marktr("Who did you see at {place}?"),
        marktr("{name} is picking the culprit from {place}."),
    ),
    "reveal": (
        marktr("You missed. The culprit had {features}."),
        marktr("{name} missed. The culprit had {features}."),
    ),
}

LABELS = {
    "roll": marktr("Roll the die"),
    "draw": marktr("Draw a card"),
    "decline": marktr("Leave it"),
    "end": marktr("End my turn"),
    "look:start": marktr("Show me the face"),
    "look:done": marktr("Done looking"),
    "reveal:done": marktr("Carry on"),
}


class LineUpNarrator(Narrator[LineUpView, LineUpEvent]):
    tips = TIPS

    def __init__(self, game: LineUp) -> None:
        self.game = game

    @property
    def called(self) -> Names:
        return names_in(self.game.content_version)

    def space_name(self, space: str) -> str:
        """A building by its name, and a street by its square and the nearest building."""
        return self.called.spaces[space]

    @property
    def how_to_play(self) -> tuple[Section, ...]:
        return how_to_play(self.game)

    def tell(self, event: LineUpEvent, names: Sequence[str]) -> str:
        return tell(self.game.content, self.called, event, names)

    def prompt(self, view: LineUpView, names: Sequence[str]) -> str:
        if outcome := view["outcome"]:
            if not outcome["winners"]:
                return tr(outcome["reason"])
            winner = outcome["winners"][0]
            return tr(
                "{name} is the first to solve {count, plural, one {# crime} other {# crimes}}!",
                name=names[winner],
                count=len(view["solved"][winner]),
            )
        seat, moment = view["turn"], view["phase"]
        if moment == "turn" and view["spaces"][seat] == STATION and view["face_down"][seat]:
            moment = "station" if view["stuck"] else "turn at the station"
        elif moment == "turn" and view["stuck"]:
            moment = "stuck"
        elif moment == "move" and self._has_one_way(view):
            moment = "forced move"
        if (lineup := view["lineup"]) and lineup["choice"]:
            return tr(
                "Choose {count, plural, one {# more innocent} other {# more innocents}} "
                "to stand beside {name}’s culprit.",
                count=lineup["size"] - 1 - len(lineup["choice"]["chosen"]),
                name=names[seat],
            )
        shown = view["look"] or view["lineup"]
        return tr(
            PROMPTS[moment][view["seat"] != seat],
            name=names[seat],
            chooser=names[(seat + 1) % len(names)],
            roll=view["roll"],
            rival="" if view["rival"] is None else names[view["rival"]],
            place=shown and self.called.the[shown["scene"]],
            features=self._missed(view),
        )

    def _has_one_way(self, view: LineUpView) -> bool:
        return (
            len(reach_in(self.game, "move", view["spaces"][view["turn"]], view["roll"]).paths) == 1
        )

    def _missed(self, view: LineUpView) -> str:
        lineup = view["lineup"]
        if not lineup or not (mistaken := mistaken_faces(lineup)):
            return ""
        differences = self.game.deck(lineup["scene"], view["turn"]).differences(*mistaken)
        return features(difference.first for difference in differences)

    def offers(self, view: LineUpView, legal: Sequence[str], names: Sequence[str]) -> list[Offer]:
        if legal and legal[0].startswith("move:"):
            return self._moves(view, legal, names)
        return [self._offer(view, action, names) for action in legal]

    def _moves(self, view: LineUpView, legal: Sequence[str], names: Sequence[str]) -> list[Offer]:
        seat = view["turn"] if view["rival"] is None else view["rival"]
        start = view["spaces"][seat]
        paths = reach_in(self.game, view["phase"], start, view["roll"]).paths
        towards = approaches(self.game.town, start, tuple(paths))
        called, piece, offers = self.called, pawn(seat), []
        for action in legal:
            space = action.removeprefix("move:")
            label = called.move(space, len(paths[space]) - 1)
            risk = warning(self.game, view, action, names) if view["phase"] == "short-cut" else None
            offers.append(
                Offer(
                    action,
                    label,
                    space,
                    piece,
                    paths[space],
                    warning=risk,
                    fruitless=not self._gives(view, space),
                    towards=towards.get(space, ()),
                )
            )
        return offers

    def _gives(self, view: LineUpView, space: str) -> bool:
        """Whether a move that ends there brings a card, a lineup or a suspect."""
        seat = view["turn"]
        if view["phase"] == "detour":
            return False
        if space in self.game.town.lucky:
            return view["hand_sizes"][seat] < HAND_LIMIT
        return bool(view["face_down"][seat]) if space == STATION else is_new(self.game, view, space)

    def _offer(self, view: LineUpView, action: str, names: Sequence[str]) -> Offer:
        if action in LABELS:
            return Offer(action, tr(LABELS[action]))
        verb, _, rest = action.partition(":")
        if verb == "lineup":
            return Offer(action, tr("{scene} lineup", scene=self.called.places[rest]))
        if verb == "play":
            return self._card_offer(view, action, names)
        return Offer(action, _number(rest))

    def _card_offer(self, view: LineUpView, action: str, names: Sequence[str]) -> Offer:
        key, _, target = action.removeprefix("play:").partition(":")
        called = self.called
        card, risk = called.cards[key], warning(self.game, view, action, names)
        if not target:
            return Offer(action, tr("Play {card}", card=card), warning=risk)
        if target.isdigit():
            label = tr("{card} on {rival}", card=card, rival=names[int(target)])
        else:
            label = tr("{card}: {place}", card=card, place=called.the[target])
        return Offer(action, label, group=card, warning=risk)

    def refusal(self, view: LineUpView, action: str) -> str:
        return refusal(self.game, view, action)

    def summary(self, view: LineUpView, names: Sequence[str]) -> list[str]:
        lines = [self._seat_summary(view, seat, names[seat]) for seat in self.game.seats]
        if view["hand"]:
            hand = [self.called.cards[card] for card in view["hand"]]
            lines.append(tr("Your cards: {cards}.", cards=hand))
        return lines

    def _seat_summary(self, view: LineUpView, seat: int, name: str) -> str:
        solved, carried = (
            [self.called.places[scene] for scene in view[pile][seat]]
            for pile in ("solved", "face_down")
        )
        size = lineup_size(view["markers"][seat], view["alibis"][seat], view["look_alikes"][seat])
        sentences = [
            tr("{name}: {space}.", name=name, space=self.space_name(view["spaces"][seat])),
            tr("Solved: {scenes}.", scenes=solved) if solved else tr("Solved: none."),
            tr("Face down: {scenes}.", scenes=carried) if carried else tr("Face down: none."),
            tr("Next lineup: {size, plural, one {# face} other {# faces}}.", size=size),
            tr("{count, plural, one {# card} other {# cards}}.", count=view["hand_sizes"][seat]),
        ]
        if view["flat_tyres"][seat]:
            sentences.append(tr("A flat tyre is waiting."))
        return " ".join(sentences)

    def standings(self, view: LineUpView) -> list[Standing]:
        standings = []
        for seat, goal in enumerate(view["goals"]):
            solved, carried = len(view["solved"][seat]), len(view["face_down"][seat])
            # Face-down suspects only break ties: all of them are worth less than one solved.
            progress = min(1.0, (solved + carried / len(self.game.content.places)) / goal)
            standings.append(Standing(seat, progress, _standing(solved, goal, carried)))
        return standings

    def notable(self, event: LineUpEvent) -> Notable | None:
        if event.kind != "card":
            return None
        card = self.game.content.cards[event.data["card"]]
        return Notable(event.data["seat"], "The first Lucky Break card", card.name)


@cache_per_language
def _number(position: str) -> str:
    return tr("Number {number}", number=int(position) + 1)


@cache_per_language
def _standing(solved: int, goal: int, carried: int) -> str:
    if not carried:
        return tr(
            "{solved} of {goal, plural, one {# crime} other {# crimes}} solved",
            solved=solved,
            goal=goal,
        )
    return tr(
        "{solved} of {goal, plural, one {# crime} other {# crimes}} solved, "
        "{carried, plural, one {# face} other {# faces}} carried",
        solved=solved,
        goal=goal,
        carried=carried,
    )
