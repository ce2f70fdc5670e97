"""Gotham looked back on: the narrowing of the suspects, the moment of proof, and the bluffs."""

from collections.abc import Sequence

from caseboard.engine import State
from caseboard.engine.presentation.debrief import Chapter, Debriefer, Exhibit, Figure, Story
from caseboard.engine.presentation.words import counted
from caseboard.games.gotham.bots.beliefs import believe
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.debrief.lanes import Clearing, draw_lanes
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import CARRIED, ESCAPED, ITEMS_TO_WIN, SHOWN, SMOKED, collected
from caseboard.games.gotham.narrator.names import load_names
from caseboard.games.gotham.pieces import PIECE_NAMES, PIECES, VILLAIN_SEAT
from caseboard.games.gotham.state import GothamState
from caseboard.games.gotham.view import GothamView

GothamStory = Story[GothamView, GothamEvent]
FATES = {
    CARRIED: "It was still in the backpack at the end.",
    ESCAPED: "It left the city, and the Heroes never knew.",
    SHOWN: "The Heroes seized it, and it cleared nobody.",
    SMOKED: "A Smoke Bomb kept the secret.",
}


class GothamDebriefer(Debriefer[GothamView, GothamEvent]):
    def __init__(self, game: Gotham) -> None:
        self._game = game
        self._content = game.content
        self._names = load_names(game.content_version)

    def secrets(self, state: State, names: Sequence[str]) -> list[Exhibit]:
        assert isinstance(state, GothamState)
        carried = [
            Figure(
                f"{PIECE_NAMES[PIECES[theft.minion]]}: {self._content.item_name(theft.card)}",
                f"item-{theft.card}",
            )
            for theft in state.ledger
            if theft.fate == CARRIED
        ]
        hands = [
            Exhibit(
                title,
                "" if hand else "None.",
                [Figure(self._content.cards[card].name, f"card-{card}") for card in hand],
            )
            for title, hand in zip(
                ("The Villain’s cards", "The Heroes’ cards"), state.hands, strict=True
            )
        ]
        backpacks = Exhibit("In the backpacks", "" if carried else "Nothing.", carried)
        return [self._plot(state), backpacks, *hands]

    def chapters(self, story: GothamStory) -> list[Chapter]:
        end = story.record.final_state(self._game)
        assert isinstance(end, GothamState)
        if not end.mission:
            return []
        plot = self._content.missions[end.mission].plot
        return [
            Chapter("Unmasked", f"The plan: {plot}", [self._plot(end), self._proof(story, end)]),
            self._narrowing(story, end),
            self._bluffs(story, end),
        ]

    def _plot(self, state: GothamState) -> Exhibit:
        if not state.mission:
            return Exhibit("The Villain", "No mission has been chosen yet.", seat=VILLAIN_SEAT)
        items = collected(state.ledger)
        return Exhibit(
            f"The Villain is {self._names.villains([state.mission])}",
            f"{len(items)} of {ITEMS_TO_WIN} items collected.",
            [self._villain(state.mission, lead=True), *map(self._item, items)],
            seat=VILLAIN_SEAT,
        )

    def _proof(self, story: GothamStory, end: GothamState) -> Exhibit:
        """The Heroes' first decision at which all that they had seen fitted one mission alone."""
        possible = list(self._content.missions)
        for step, state, _ in story.steps():
            if state.phase not in ("hero", "guess"):
                continue
            view = state.view(None)
            possible = list(believe(self._game, view).odds)
            if len(possible) == 1:
                return Exhibit(
                    f"The Heroes could have known in round {state.round}",
                    _how_they_could_know(len(view["suspects"]), end.round - state.round),
                    [self._villain(end.mission, lead=True), *map(self._item, view["shown"])],
                    step=step,
                )
        return Exhibit(
            "The Heroes could never be sure",
            f"At their last decision, {len(possible)} villains still fitted the evidence.",
            [*map(self._villain, possible)],
        )

    def _narrowing(self, story: GothamStory, end: GothamState) -> Chapter:
        clearings, exhibits = [], []
        for step, round_number, event in story.events():
            if event.kind == "reveal" and (cleared := event.data["cleared"]):
                card, left = event.data["card"], len(event.data["suspects"])
                clearings += [Clearing(mission, round_number, card) for mission in cleared]
                ruled_out = [self._villain(mission, cleared=True) for mission in cleared]
                exhibits.append(
                    Exhibit(
                        f"Round {round_number}: {counted(left, 'suspect')} left",
                        f"The Heroes seized {self._names.loot(card)}, and that cleared "
                        f"{self._names.villains(cleared)}.",
                        [self._item(card), *ruled_out],
                        step=step,
                    )
                )
        lanes = Figure(
            "Each bar runs until an item cleared that villain.",
            svg=draw_lanes(self._game, end.mission, end.round, clearings),
            description=f"Still suspected at the end: {self._names.villains(end.suspects)}.",
            wide=True,
        )
        text = "Each item that the Heroes seize clears the villains who do not need it."
        return Chapter(
            "How the suspects narrowed", text, [Exhibit("Round by round", "", [lanes]), *exhibits]
        )

    def _bluffs(self, story: GothamStory, end: GothamState) -> Chapter:
        steps = [step for step, _, event in story.events() if event.kind == "loot"]
        exhibits = []
        for step, theft in zip(steps, end.ledger, strict=True):
            if theft.card == HERRING:
                needed = theft.place in self._game.targets[end.mission]
                there = "did need an item" if needed else "needed nothing"
                exhibits.append(
                    Exhibit(
                        f"Round {theft.round}: {'a decoy' if needed else 'a false trail'}",
                        f"{PIECE_NAMES[PIECES[theft.minion]]} took a red herring from "
                        f"{self._names.place(theft.place)}, where the Villain {there}. "
                        f"{FATES[theft.fate]}",
                        [
                            Figure(self._names.space(theft.place), f"place-{theft.place}"),
                            self._item(HERRING),
                        ],
                        step=step,
                    )
                )
        text = f"Red herrings were {len(exhibits)} of the {counted(len(steps), 'card')} taken."
        return Chapter("The bluffs", text if exhibits else "The Villain never bluffed.", exhibits)

    def _villain(self, mission: str, *, cleared: bool = False, lead: bool = False) -> Figure:
        name = self._content.missions[mission].name
        return Figure(name, f"villain-{mission}", mark="wrong" if cleared else "", lead=lead)

    def _item(self, item: str) -> Figure:
        return Figure(self._content.item_name(item), f"item-{item}")


def _how_they_could_know(suspects: int, rounds_to_go: int) -> str:
    how = (
        "Only one villain needed everything that they had seized."
        if suspects == 1
        else f"The Bat-computer still listed {suspects} suspects, but only one of them could have "
        "taken the cards that had gone from the buildings."
    )
    if not rounds_to_go:
        return how
    return f"{how} The game went on for {counted(rounds_to_go, 'more round')}."
