"""What the conformance suite needs to know of Carmen."""

from caseboard import CHANCE
from caseboard.engine.play import draw
from caseboard.games.carmen.bots.normal import Normal
from caseboard.games.carmen.content import TRAITS
from tests.conformance.profile import Profile, Twins, any_action

TWIN_STEPS = 300


def purposeful(state, rng):
    """Random play seldom catches a henchman or finds a hideout."""
    bot = Normal(state.game, state.actor, rng)
    return bot.choose(state.view(state.actor), state.legal())


def careless(state, rng):
    """Chases well, but gives up clues and accuses at random."""
    policy = any_action if state.phase in ("caught", "accuse") else purposeful
    return policy(state, rng)


def other_value(action, trait):
    if not action.startswith(f"deal:{trait}:"):
        return action
    return next(
        card for value in TRAITS[trait].values if (card := f"deal:{trait}:{value}") != action
    )


def twins_for(game, rng, trait, watcher):
    """Two games with opposite values of one clue, until `watcher` would learn it."""
    first, second = game.new_state(), game.new_state()
    for _ in range(TWIN_STEPS):
        action = draw(first, rng) if first.actor == CHANCE else careless(first, rng)
        ahead = first.clone(), second.clone()
        ahead[0].apply(action)
        ahead[1].apply(other_value(action, trait))
        if any(trait in state.view(watcher)["clues"] for state in ahead):
            break
        first, second = ahead
    blind = [seat for seat in game.seats if trait not in first.seen[seat]]
    return Twins(f"the {trait} clue", first.history, second.history, [*blind, None])


def twins(game, rng):
    pairs = [
        twins_for(game, rng, trait, watcher)
        for trait in TRAITS
        for watcher in (rng.choice(game.seats), None)
    ]
    return [pair for pair in pairs if pair.first != pair.second]


def feats(state, events):
    found = {state.outcome.code}
    for event in events:
        if event.kind in ("capture", "escape", "report", "skip"):
            found.add(event.kind)
        elif event.kind == "accusation":
            found.add("right accusation" if event.data["right"] else "false accusation")
    return found


PROFILE = Profile(
    twins=twins,
    feats=feats,
    all_feats={
        "arrest",
        "round_limit",
        "capture",
        "escape",
        "report",
        "skip",
        "right accusation",
        "false accusation",
    },
    variants=[
        {},
        {"notebook": False, "question_set": "green", "easy_questions": True, "knowledge": 0.9},
        {"key_help": True, "always_report": True, "house_rules": False, "max_rounds": 12},
        {"map": "quick", "house_rules": False, "question_set": "black", "max_rounds": 12},
    ],
    policies=(any_action, purposeful, careless),
)
