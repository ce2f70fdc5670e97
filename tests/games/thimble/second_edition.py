"""Hunt the Thimble with a changed rule: players no longer peek, unless they choose to."""

from caseboard.engine import Rulebook, Verb
from caseboard.engine.options import Added, Option
from tests.games.thimble.game import Thimble, ThimbleState, hide, lift, peek
from tests.games.thimble.telling import CUPS

PEEKING = Option(
    "peeking",
    False,
    "Peeking",
    "A player may peek under a cup in place of lifting one.",
    added=Added(version=2, before=True),
)


def search(state: ThimbleState) -> list[str]:
    verbs = ("peek", "lift") if state.game.options["peeking"] else ("lift",)
    return [f"{verb}:{cup}" for verb in verbs for cup in CUPS]


class SecondThimble(Thimble):
    rules_version = 2
    declared_options = (*Thimble.declared_options, PEEKING)
    rulebook = Rulebook(
        phases={**Thimble.rulebook.phases, "search": search},
        choices=[Verb("peek", peek, CUPS), Verb("lift", lift, CUPS)],
        chances=[Verb("hide", hide, CUPS)],
    )
