"""Gotham looked back on: the narrowing of the suspects, the moment of proof, and the bluffs."""

from collections.abc import Sequence

from caseboard.engine import State
from caseboard.engine.presentation.debrief import Chapter, Debriefer, Exhibit, Figure, Story
from caseboard.games.gotham.bots.beliefs import believe
from caseboard.games.gotham.content import HERRING
from caseboard.games.gotham.debrief.lanes import Clearing, draw_lanes
from caseboard.games.gotham.debrief.reasons import reason
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import (
    CARRIED,
    ESCAPED,
    ITEMS_TO_WIN,
    SHOWN,
    SMOKED,
    Theft,
    collected,
)
from caseboard.games.gotham.narrator.names import Names, load_names
from caseboard.games.gotham.pieces import PIECE_NAMES, PIECES, VILLAIN_SEAT
from caseboard.games.gotham.state import GothamState
from caseboard.games.gotham.view import GothamView
from caseboard.i18n import marktr, tr

GothamStory = Story[GothamView, GothamEvent]
FATES = {
    CARRIED: marktr("It was still in the backpack at the end."),
    ESCAPED: marktr("It left the city, and the Heroes never knew."),
    SHOWN: marktr("The Heroes seized it, and it cleared nobody."),
    SMOKED: marktr("A Smoke Bomb kept the secret."),
}


class GothamDebriefer(Debriefer[GothamView, GothamEvent]):
    def __init__(self, game: Gotham) -> None:
        self._game = game
        self._content = game.content

    @property
    def _names(self) -> Names:
        return load_names(self._game.content_version)

    def secrets(self, state: State, names: Sequence[str]) -> list[Exhibit]:
        assert isinstance(state, GothamState)
        carried = [
            Figure(
                tr(
                    "{minion}: {item}",
                    minion=tr(PIECE_NAMES[PIECES[theft.minion]]),
                    item=tr(self._content.item_name(theft.card)),
                ),
                f"item-{theft.card}",
            )
            for theft in state.ledger
            if theft.fate == CARRIED
        ]
        hands = [
            Exhibit(
                title,
                "" if hand else tr("None."),
                [Figure(tr(self._content.cards[card].name), f"card-{card}") for card in hand],
            )
            for title, hand in zip(
                (tr("The Villain’s cards"), tr("The Heroes’ cards")), state.hands, strict=True
            )
        ]
        backpacks = Exhibit(tr("In the backpacks"), "" if carried else tr("Nothing."), carried)
        return [self._plot(state), backpacks, *hands]

    def chapters(self, story: GothamStory) -> list[Chapter]:
        end = story.record.final_state(self._game)
        assert isinstance(end, GothamState)
        if not end.mission:
            return []
        plan = tr("The plan: {plot}", plot=tr(self._content.missions[end.mission].plot))
        return [
            Chapter(tr("Unmasked"), plan, [self._plot(end), self._proof(story, end)]),
            self._narrowing(story, end),
            self._bluffs(story, end),
        ]

    def reason(self, before: State, after: State, gainer: tuple[int, ...]) -> str:
        assert isinstance(before, GothamState)
        assert isinstance(after, GothamState)
        return reason(before, after, helps_heroes=VILLAIN_SEAT not in gainer)

    def _plot(self, state: GothamState) -> Exhibit:
        if not state.mission:
            return Exhibit(
                tr("The Villain"), tr("No mission has been chosen yet."), seat=VILLAIN_SEAT
            )
        items = collected(state.ledger)
        return Exhibit(
            tr("The Villain is {foe}", foe=self._names.the[state.mission]),
            tr(
                "{count} of {total, plural, one {# item} other {# items}} collected.",
                count=len(items),
                total=ITEMS_TO_WIN,
            ),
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
                    tr("The Heroes could have known in round {round}", round=state.round),
                    _how_they_could_know(len(view["suspects"]), end.round - state.round),
                    [self._villain(end.mission, lead=True), *map(self._item, view["shown"])],
                    step=step,
                )
        return Exhibit(
            tr("The Heroes could never be sure"),
            tr(
                "At their last decision, {count, plural, one {# villain} other {# villains}} "
                "still fitted the evidence.",
                count=len(possible),
            ),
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
                        tr(
                            "Round {round}: {count, plural, one {# suspect} other {# suspects}} "
                            "left",
                            round=round_number,
                            count=left,
                        ),
                        tr(
                            "The Heroes seized {item}, and that cleared {foes}.",
                            item=self._names.the[card],
                            foes=self._names.each(cleared),
                        ),
                        [self._item(card), *ruled_out],
                        step=step,
                    )
                )
        lanes = Figure(
            tr("Each bar runs until an item cleared that villain."),
            svg=draw_lanes(self._game, end.mission, end.round, clearings),
            description=tr(
                "Still suspected at the end: {foes}.", foes=self._names.each(end.suspects)
            ),
            wide=True,
        )
        text = tr("Each item that the Heroes seize clears the villains who do not need it.")
        return Chapter(
            tr("How the suspects narrowed"),
            text,
            [Exhibit(tr("Round by round"), "", [lanes]), *exhibits],
        )

    def _bluffs(self, story: GothamStory, end: GothamState) -> Chapter:
        steps = [step for step, _, event in story.events() if event.kind == "loot"]
        exhibits = [
            self._bluff(theft, end.mission, step)
            for step, theft in zip(steps, end.ledger, strict=True)
            if theft.card == HERRING
        ]
        text = tr(
            "Red herrings were {count} of the {total, plural, one {# card} other {# cards}} taken.",
            count=len(exhibits),
            total=len(steps),
        )
        return Chapter(
            tr("The bluffs"), text if exhibits else tr("The Villain never bluffed."), exhibits
        )

    def _bluff(self, theft: Theft, mission: str, step: int) -> Exhibit:
        names, needed = self._names, theft.place in self._game.targets[mission]
        deed = tr(
            "{minion} took a red herring from {place}, where the Villain did need an item."
            if needed
            else "{minion} took a red herring from {place}, where the Villain needed nothing.",
            minion=names.the[PIECES[theft.minion]],
            place=names.the[theft.place],
        )
        return Exhibit(
            tr(
                "Round {round}: a decoy" if needed else "Round {round}: a false trail",
                round=theft.round,
            ),
            f"{deed} {tr(FATES[theft.fate])}",
            [Figure(names.label[theft.place], f"place-{theft.place}"), self._item(HERRING)],
            step=step,
        )

    def _villain(self, mission: str, *, cleared: bool = False, lead: bool = False) -> Figure:
        name = tr(self._content.missions[mission].name)
        return Figure(name, f"villain-{mission}", mark="wrong" if cleared else "", lead=lead)

    def _item(self, item: str) -> Figure:
        return Figure(tr(self._content.item_name(item)), f"item-{item}")


def _how_they_could_know(suspects: int, rounds_to_go: int) -> str:
    how = (
        tr("Only one villain needed everything that they had seized.")
        if suspects == 1
        else tr(
            "The Bat-computer still listed {count, plural, one {# suspect} other {# suspects}}, "
            "but only one of them could have taken the cards that had gone from the buildings.",
            count=suspects,
        )
    )
    if not rounds_to_go:
        return how
    after = tr(
        "The game went on for {rounds, plural, one {# more round} other {# more rounds}}.",
        rounds=rounds_to_go,
    )
    return f"{how} {after}"
