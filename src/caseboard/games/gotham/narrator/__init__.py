"""Gotham in words."""

from collections.abc import Sequence

from caseboard.engine import CHANCE
from caseboard.engine.presentation.narrator import Narrator, Notable, Offer, Section, Standing
from caseboard.games.gotham.content import MINIONS
from caseboard.games.gotham.events import GothamEvent
from caseboard.games.gotham.game import Gotham
from caseboard.games.gotham.ledger import CARRIED, ITEMS_TO_WIN
from caseboard.games.gotham.narrator.guide import TIPS, how_to_play
from caseboard.games.gotham.narrator.log import load_log
from caseboard.games.gotham.narrator.names import load_names
from caseboard.games.gotham.narrator.offers import load_offers
from caseboard.games.gotham.narrator.refusals import Refusals
from caseboard.games.gotham.narrator.summary import summarise
from caseboard.games.gotham.pieces import VILLAIN_SEAT
from caseboard.games.gotham.view import GothamView, is_leaving, mover_space
from caseboard.i18n import cache_per_language, marktr, tr

CHANCE_PROMPTS = {
    "deal": marktr("The Command cards are being dealt."),
    "draw": marktr("A Command card is being drawn."),
    "roll": marktr("The die is rolling."),
}
# What to tell the actor, and what to tell everyone else.
PROMPTS = {
    "mission": (
        marktr("You are the Villain. Choose your secret mission."),
        marktr("{name} is choosing a mission."),
    ),
    "minion": (
        marktr("Move {piece} up to {steps, plural, one {# step} other {# steps}}."),
        marktr("{name} is moving {piece}."),
    ),
    "laden": (
        marktr("Run {piece} to an exit, up to {steps, plural, one {# step} other {# steps}}."),
        marktr("{name} is moving {piece}."),
    ),
    "laden afar": (
        marktr("Run {piece} towards an exit, up to {steps, plural, one {# step} other {# steps}}."),
        marktr("{name} is moving {piece}."),
    ),
    "take": (
        marktr("Choose what {piece} takes."),
        marktr("{name} is searching {place} with {piece}."),
    ),
    "getaway": (
        marktr(
            "Run {piece} up to {steps, plural, one {# more step} other {# more steps}}, or stay."
        ),
        marktr("{name} is planning {piece}’s getaway."),
    ),
    "hero": (
        marktr("Move {piece} up to {steps, plural, one {# step} other {# steps}}."),
        marktr("{name} is moving {piece}."),
    ),
    "smoke": (
        marktr("Captured! The Heroes look, unless you play a Smoke Bomb."),
        marktr("{name} may play a Smoke Bomb."),
    ),
    "guess": (
        marktr("Name the Villain now, or keep investigating."),
        marktr("The Heroes are deciding whether to name the Villain."),
    ),
    "leaving": (
        marktr("{piece} may have the tenth item! Name the Villain, or let it go."),
        marktr("{piece} is leaving the city. The Heroes may name the Villain first."),
    ),
    "last out": (
        marktr(
            "{piece} is the last to leave, which could end the game. Name the Villain, or let it "
            "go."
        ),
        marktr("{piece} is the last to leave the city. The Heroes may name the Villain first."),
    ),
    "outside": (
        marktr(
            "Bring {piece} back with up to {steps, plural, one {# step} other {# steps}}, or stay "
            "outside."
        ),
        marktr("{name} is moving {piece}."),
    ),
}
TALLY = marktr("{count} of {total, plural, one {# item} other {# items}} collected")
TALLY_AT_MOST = marktr("At most {count} of {total, plural, one {# item} other {# items}} collected")
SUSPECTS_LEFT = marktr("{count, plural, one {# suspect} other {# suspects}} left")

# For what every frame says, and has only so many values: never a person's name.
_say = cache_per_language(tr)


class GothamNarrator(Narrator[GothamView, GothamEvent]):
    tips = TIPS

    def __init__(self, game: Gotham) -> None:
        self.game = game
        self._version = game.content_version

    @property
    def how_to_play(self) -> tuple[Section, ...]:
        return how_to_play(self.game)

    def tell(self, event: GothamEvent, names: Sequence[str]) -> str:
        return load_log(self._version).line(event)

    def prompt(self, view: GothamView, names: Sequence[str]) -> str:
        if outcome := view["outcome"]:
            return self.ending(view, tr(outcome["reason"]))
        phase, actor, mover = view["phase"], view["actor"], view["mover"]
        if actor is None or actor == CHANCE:
            return tr(CHANCE_PROMPTS[phase])
        to_act, to_wait = PROMPTS[self._decision(view)]
        the = load_names(self._version).the
        piece = the[mover] if mover else ""
        if view["seat"] == actor:
            return _say(to_act, piece=piece, steps=view["steps"])
        place = the[mover_space(view)] if phase == "take" else ""
        return tr(to_wait, piece=piece, place=place, name=names[actor])

    def secret(self, view: GothamView) -> str:
        if not (mission := view["mission"]):
            return tr("The Villain had not yet chosen a mission.")
        return tr("The foe was {foe}.", foe=load_names(self._version).the[mission])

    def _decision(self, view: GothamView) -> str:
        """The phase, or the special case of it that has its own prompt."""
        game, positions = self.game, view["positions"]
        if is_leaving(view):
            all_out = game.must_escape and game.have_escaped(positions[each] for each in MINIONS)
            return "last out" if all_out else "leaving"
        if view["phase"] != "minion":
            return view["phase"]
        if game.must_escape and mover_space(view) in game.content.city.exits:
            return "outside"
        if view["mover"] not in view["backpacks"]:
            return "minion"
        paths = game.roads.minions.paths(mover_space(view))
        to_exit = min(len(paths[way_out]) - 1 for way_out in game.content.city.exits)
        return "laden" if to_exit <= view["steps"] else "laden afar"

    def offers(self, view: GothamView, legal: Sequence[str], names: Sequence[str]) -> list[Offer]:
        return load_offers(self._version).offers(view, legal)

    def refusal(self, view: GothamView, action: str) -> str:
        return Refusals(self.game, load_names(self._version)).reason(view, action)

    def summary(self, view: GothamView, names: Sequence[str]) -> list[str]:
        return summarise(view, self.game)

    def standings(self, view: GothamView) -> list[Standing]:
        if view["collected"] is None:
            # Any card that has left play may have been an item, unless it was shown not to be.
            unseen = sum(line["fate"] != CARRIED and not line["card"] for line in view["ledger"])
            items, tally = min(unseen + len(view["shown"]), ITEMS_TO_WIN), TALLY_AT_MOST
        else:
            items, tally = len(view["collected"] or ()), TALLY
        villain = (items / ITEMS_TO_WIN, _say(tally, count=items, total=ITEMS_TO_WIN))
        left, foes = len(view["suspects"]), len(self.game.content.missions)
        heroes = ((foes - left) / (foes - 1), _say(SUSPECTS_LEFT, count=left))
        return [
            Standing(seat, *(villain if seat == VILLAIN_SEAT else heroes))
            for seat in self.game.seats
        ]

    def notable(self, event: GothamEvent) -> Notable | None:
        content = self.game.content
        if event.kind == "plan":
            return Notable(VILLAIN_SEAT, "Missions", content.missions[event.data["mission"]].name)
        if event.kind == "drawn" and event.audience:
            whose = "Villain's" if VILLAIN_SEAT in event.audience else "Heroes'"
            card = content.cards[event.data["card"]]
            return Notable(event.audience[0], f"The {whose} first card", card.name)
        return None
