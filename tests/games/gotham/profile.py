"""What the conformance suite needs to know of Gotham."""

from caseboard import CHANCE
from caseboard.engine.play import draw
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots import Normal
from caseboard.games.gotham.pieces import HERO_SIDE, VILLAIN_SIDE
from caseboard.games.gotham.rules.turns import drawing_side
from tests.conformance.profile import Profile, Twins, any_action

TWIN_STEPS = 250
SECRETS = {
    "the mission": VILLAIN_SIDE,
    "the backpacks, the shelves and the tally": VILLAIN_SIDE,
    "the Villain's hand": VILLAIN_SIDE,
    "the Heroes' hand": HERO_SIDE,
}


def no_guess(legal):
    return [action for action in legal if not action.startswith("guess:")]


def advised(state, rng, legal):
    return Normal(state.game, state.actor, rng).choose(state.view(state.actor), legal)


def holding_the_guess(state, rng):
    """Plays well, with a random action now and then, and lets the Villain finish."""
    legal = no_guess(state.legal())
    return rng.choice(legal) if rng.random() < 0.15 else advised(state, rng, legal)


def playing_to_win(state, rng):
    return advised(state, rng, state.legal())


def next_pair(first, second, secret, rng):
    """An action for each twin: its own where that is the secret, and otherwise the same."""
    twins = first, second
    if first.phase in ("deal", "draw"):
        if secret.endswith("hand") and drawing_side(first) == SECRETS[secret]:
            return [draw(twin, rng) for twin in twins]
    elif first.phase == "mission" and secret == "the mission":
        return rng.sample(first.legal(), 2)
    elif first.phase == "take" and not secret.endswith("hand"):
        shelves = [twin.legal()[:-1] for twin in twins]
        return [rng.choice(shelf) if all(shelves) else "take:nothing" for shelf in shelves]
    if first.actor == CHANCE:
        return [draw(first, rng)] * 2
    legal = no_guess(first.legal())
    if first.actor in first.game.sides[SECRETS[secret]]:
        legal = [action for action in legal if action in second.legal()]
    return [advised(first, rng, legal)] * 2


def twins_for(game, rng, secret):
    """Two games, until a capture shows different cards or one of them ends."""
    twins = game.new_state(), game.new_state()
    for _ in range(TWIN_STEPS):
        ahead = [twin.clone() for twin in twins]
        shown = [
            [event.data["card"] for event in twin.apply(action) if event.kind == "reveal"]
            for twin, action in zip(ahead, next_pair(*twins, secret, rng), strict=True)
        ]
        if (all(shown) and shown[0] != shown[1]) or any(twin.outcome for twin in ahead):
            break
        twins = ahead
    blind = [seat for seat in game.seats if seat not in game.sides[SECRETS[secret]]]
    return Twins(secret, twins[0].history, twins[1].history, [*blind, None])


def twins(game, rng):
    pairs = [twins_for(game, rng, secret) for secret in SECRETS]
    return [pair for pair in pairs if pair.first != pair.second]


def feats(state, events):
    cards = {f"{e.data['side']} {e.data['card']}" for e in events if e.kind == "card"}
    return {state.outcome.code, *cards, *(event.kind for event in events)}


PROFILE = Profile(
    twins=twins,
    feats=feats,
    all_feats={
        *("right_guess", "wrong_guess", "all_items", "round_limit"),
        *("escape", "browse", "capture", "reveal", "rescue", "skip"),
        *(f"heroes {card}" for card in ("rooftop", "reroll", "batwing", "batmobile")),
        "heroes interrogation",
        *(f"villain {card}" for card in ("jetpack", "reroll", "alarm", "hostage", "smoke-bomb")),
    },
    variants=[
        {},
        {"share_nightwing": True, "house_rules": False, "max_rounds": 6},
        {"must_escape": True, "max_rounds": 20},
        Gotham.options_under(1) | {"max_rounds": 12},
    ],
    policies=(any_action, holding_the_guess, playing_to_win),
)
