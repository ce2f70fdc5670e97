"""The rules on one sheet, as a game's options make them, and a tip for each kind of decision."""

from __future__ import annotations

from typing import TYPE_CHECKING

from caseboard.engine.presentation.narrator import Section
from caseboard.i18n import marktr, tr

if TYPE_CHECKING:
    from caseboard.games.carmen.game import Carmen


def how_to_play(game: Carmen) -> tuple[Section, ...]:
    return (
        Section.of(
            tr("The case"),
            tr(
                "One of 16 suspects has stolen a landmark. Four clues tell who: eye colour, "
                "gender, favourite food and shoes. See all four, name the thief, and be first to "
                "the hideout that your Warrant names."
            ),
            tr(
                "You have two pieces. Your detective catches rival henchmen and makes the arrest. "
                "Your henchman carries your clues, and picks up one that lies at a landmark by "
                "stopping there."
            ),
        ),
        Section.of(
            tr("Your turn"),
            tr(
                "Answer a geography question. If you are right, move one of your pieces up to 5 "
                "spaces, or up to 3 if you asked for the choices first. You may stop short, or "
                "stay. If you are wrong, you do not move."
            ),
            tr(
                "Go straight or diagonally. The left and right edges of the map join, but the top "
                "and bottom do not. Ruling: sea counts as land, and pieces never block each other."
            ),
        ),
        Section.of(
            tr("Getting clues"),
            tr(
                "End your turn with your detective on a rival’s henchman to take every clue that "
                "it has. A clue counts once you have seen it, even if you lose it later. Ruling: "
                "you catch every henchman there, even after a wrong answer, and the clues go to "
                "your own henchman, wherever it is."
            ),
            tr(
                "Once a game, a caught henchman may play its Escape card. It keeps its clues "
                "unseen, and flees to a spun landmark."
            ),
        ),
        Section.of(
            tr("Accusing"),
            _finding_the_thief(game),
            tr(
                "When you have seen all four clues, take your detective to a Police Station, and "
                "accuse as you arrive. Get it wrong and you miss three turns. Ruling: on a later "
                "turn there, you may accuse in place of the question."
            ),
            tr(
                "House rule: once ten rounds go by without a new clue for anyone, a player in a "
                "Police Station may accuse, with or without all four."
            )
            if game.house_rules
            else "",
        ),
        Section.of(
            tr("The arrest"),
            tr(
                "A right accusation clears the henchmen away. The accuser gets a Warrant and spins "
                "a hideout, which ends the turn."
            ),
            tr(
                "Everyone else can still win. Report to a Police Station, and on your next turn "
                "answer a question with choices. If you are right, you get a Warrant and spin a "
                "hideout of your own, but do not move yet. If not, try again next turn."
            ),
            tr("House rule: reporting takes a turn even if you are in a Police Station already.")
            if game.reporting_takes_a_turn
            else tr(
                "If you are in a Police Station already, you get that question on your next turn."
            ),
            tr(
                "The first detective to reach their own hideout wins, with no need of an exact "
                "count."
            ),
            tr(
                "House rule: with no arrest after "
                "{rounds, plural, one {# round} other {# rounds}}, nobody wins.",
                rounds=game.max_rounds,
            ),
        ),
    )


def _finding_the_thief(game: Carmen) -> str:
    if not game.notebook:
        return tr(
            "You see only the clues that you carry, so remember those that you lose. One suspect "
            "in the Solution Key fits all four."
        )
    if all(map(game.helps, game.seats)):
        return tr(
            "Your notebook lists your clues, and crosses off the suspects who do not fit them, "
            "until one is left."
        )
    return tr(
        "Your notebook lists your clues. Cross off the suspects in the Solution Key who do not "
        "fit them, until one is left."
    )


TIPS = {
    "place": marktr("Tap a lit space."),
    "question": marktr("Small typos are fine."),
    "move": marktr("Henchmen pick up clues. Detectives catch henchmen."),
    "caught": marktr("You can escape only once in a game."),
    "accuse": marktr("Tap the suspect who fits all your clues."),
    "warrant": marktr("A right answer gets you a Warrant."),
}
