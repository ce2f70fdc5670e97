"""The rules of LineUp: what each phase offers, and what each action does."""

from caseboard.engine import Rulebook, Verb
from caseboard.engine.rulebook import Phase, named
from caseboard.games.lineup.content import FACES, Content
from caseboard.games.lineup.rules import cards, innocents, moving, scenes, station, turns
from caseboard.games.lineup.state import LineUpState


def _before_the_roll(state: LineUpState) -> list[str]:
    return [*station.lineups(state), "end" if state.stuck else "roll", *cards.plays(state)]


def _after_the_move(state: LineUpState) -> list[str]:
    return [*station.lineups(state), "end", *cards.plays(state)]


PHASES: dict[str, Phase] = {
    "turn": _before_the_roll,
    "die": lambda state: moving.DIE,
    "move": moving.moves,
    "lucky": lambda state: ("draw", "decline"),
    "card": cards.top_card,
    "cards": _after_the_move,
    "short-cut": moving.moves,
    "detour": moving.moves,
    "suspect": scenes.suspects,
    "ready": lambda state: ("look:start",),
    "look": lambda state: ("look:done",),
    "station": _after_the_move,
    "innocents": innocents.innocents,
    "place": station.places,
    "pick": station.picks,
    "reveal": lambda state: ("reveal:done",),
}
CHOOSING: dict[str, Phase] = {"shortlist": innocents.candidates, "choose": innocents.choices}


def build_rulebook(content: Content, seats: range, *, with_chooser: bool) -> Rulebook:
    every_scene, positions = named(content.scenes), named(range(station.MOST_FACES))
    choose = Verb("choose", innocents.choose, named(range(innocents.SHORTLIST)))
    shortlist = Verb("shortlist", innocents.add_candidate, named(FACES))
    return Rulebook(
        phases=PHASES | CHOOSING if with_chooser else PHASES,
        choices=[
            Verb("roll", moving.roll),
            Verb("move", moving.move, named(content.town.neighbours)),
            Verb("draw", cards.reach_for_deck),
            Verb("decline", turns.carry_on),
            Verb("end", turns.end_turn),
            Verb("look:start", scenes.start_look),
            Verb("look:done", scenes.finish_look),
            Verb("lineup", station.call_lineup, every_scene),
            Verb("pick", station.pick, positions),
            Verb("reveal:done", station.finish_reveal),
            Verb("play:short-cut", cards.short_cut),
            Verb("play:second-wind", cards.second_wind),
            Verb("play:squad-car", cards.squad_car),
            Verb("play:hot-tip", cards.hot_tip, every_scene),
            Verb("play:second-look", cards.second_look, every_scene),
            Verb("play:alibi", cards.alibi),
            Verb("play:flat-tyre", cards.flat_tyre, named(seats)),
            Verb("play:look-alike", cards.look_alike, named(seats)),
            Verb("play:detour", cards.detour, named(seats)),
            *([choose] if with_chooser else []),
        ],
        chances=[
            Verb("die", moving.read_die, named(moving.PIPS)),
            Verb("card", cards.draw_card, named(content.cards)),
            Verb("suspect", scenes.draw_suspect, named(FACES)),
            Verb("innocent", innocents.add_innocent, named(FACES)),
            Verb("place", station.place_culprit, positions),
            *([shortlist] if with_chooser else []),
        ],
    )
