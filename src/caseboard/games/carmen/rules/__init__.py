"""The index of the rules: each phase with what it offers, and each action with its rule."""

from functools import cache

from caseboard.engine import Rulebook, Verb
from caseboard.engine.rulebook import named
from caseboard.games.carmen.content import TRAITS, load_content
from caseboard.games.carmen.rules import accusing, catching, moving, questions, setup, spinner


@cache
def build_rulebook(content_version: int, map_name: str) -> Rulebook:
    content = load_content(content_version, map_name)
    grid, places = content.grid, content.landmarks.values()
    spaces, landmarks = named(grid.spaces), named(content.landmarks)
    scenes = named(space for place in places for space in grid.reach(place.space, 1))
    cards = {
        f"{trait}:{value}": (trait, value) for trait in TRAITS for value in TRAITS[trait].values
    }
    return Rulebook(
        phases={
            "deal": setup.cards_left,
            "hide": setup.hiding_places,
            "start": setup.starting_places,
            "crime": setup.crime_scenes,
            "place": setup.spaces_by_the_crime,
            "question": questions.ways_to_answer,
            "warrant": questions.warrant_question,
            "verdict": questions.verdicts,
            "move": moving.moves,
            "caught": catching.ways_out,
            "flee": spinner.free_spin,
            "accuse": accusing.accusations,
            "hideout": spinner.free_spin,
        },
        choices=(
            Verb("place", setup.place_detective, scenes),
            Verb("answer", questions.answer, questions.STEPS),
            Verb("detective", moving.move_detective, spaces),
            Verb("henchman", moving.move_henchman, spaces),
            Verb("stay", moving.stay),
            Verb("escape", catching.escape),
            Verb("surrender", catching.surrender),
            Verb("accuse", accusing.accuse, named(content.suspects)),
            Verb("wait", accusing.wait),
        ),
        chances=(
            Verb("deal", setup.deal, cards),
            Verb("hide", setup.hide_clue, landmarks),
            Verb("start", setup.start_henchman, landmarks),
            Verb("crime", setup.steal, landmarks),
            Verb("verdict", questions.judge, {"right": True, "wrong": False}),
            Verb("flee", catching.flee, landmarks),
            Verb("hideout", accusing.find_hideout, landmarks),
        ),
    )
