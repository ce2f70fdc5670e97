"""LineUp, as the conformance suite sees it."""

from caseboard.games.lineup.content import load_content
from tests.conformance.profile import Profile, Twins, any_action

FURTHEST = 400


def _fork(game, rng, phase):
    """Two games that part at a chance step of this phase, and the seat whose turn it is."""
    first = game.new_state()
    while first.phase != phase or len(first.legal()) < 2:
        first = game.new_state() if first.outcome else first
        first.apply(any_action(first, rng))
    second = first.clone()
    holder = first.turn
    for state, action in zip((first, second), rng.sample(first.legal(), 2), strict=True):
        state.apply(action)
    return first, second, holder


def _play_alike(first, second, rng, until=lambda state: False):
    for _ in range(FURTHEST):
        shared = [action for action in first.legal() if action in second.legal()]
        if not shared or until(first):
            return
        action = rng.choice(shared)
        first.apply(action)
        second.apply(action)


def _twins(secret, first, second, holder):
    blind = [seat for seat in (*first.game.seats, None) if seat != holder]
    return Twins(secret, first.history, second.history, blind)


def _hand(game, rng):
    first, second, holder = _fork(game, rng, "card")
    _play_alike(first, second, rng)
    return _twins("a Lucky Break hand", first, second, holder)


def _faces(game, rng):
    """Games whose suspects differ, and then, if it comes to that, whose lineups look the same."""
    first, second, holder = _fork(game, rng, "suspect")
    scene = first.scene

    def called(state):
        return state.size and (state.turn, state.scene) == (holder, scene)

    _play_alike(first, second, rng, until=called)
    yield _twins("a face-down suspect", first, second, holder)
    if (
        not called(first)
        or (other := f"innocent:{second.face_down[holder][scene]}") not in first.legal()
    ):
        return
    first.apply(other)
    second.apply(f"innocent:{first.face_down[holder][scene]}")
    _play_alike(first, second, rng, until=lambda state: state.phase == "place")
    first.apply("place:0")
    second.apply("place:1")
    yield _twins("the culprit's place", first, second, holder)


def twins(game, rng):
    pairs = [_hand(game, rng)]
    for _ in range(10):
        pairs += _faces(game, rng)
        if pairs[-1].secret == "the culprit's place":
            break
    return pairs


def feats(state, events):
    played = {event.data["card"] for event in events if event.kind == "play"}
    return played | {state.outcome.code}


def sleuth(state, rng):
    """Random, but for going into any building and picking the culprit, so that games are won."""
    if state.phase == "pick" and rng.random() < 0.8:
        return f"pick:{state.line.index(state.face_down[state.turn][state.scene])}"
    keen = [
        action
        for action in state.legal()
        if action.startswith("lineup:") or action.removeprefix("move:") in state.game.town.buildings
    ]
    return rng.choice(keen or state.legal())


PROFILE = Profile(
    twins=twins,
    feats=feats,
    all_feats={*load_content(1).cards, "solved", "round_limit"},
    variants=[
        {},
        {"move": "up_to", "miss_returns": "all", "house_rules": False, "traits": "subtle"},
        {"innocents": "chosen"},
        {"innocents": "random"},
        {"difficulty": "hard", "look_seconds": 9, "cast": 7, "memory": 0.5, "max_rounds": 25},
    ],
    policies=(any_action, sleuth),
)
