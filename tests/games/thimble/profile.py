from tests.conformance.profile import Profile, Twins


def twins(game, rng):
    peeks = ["peek:A", *["peek:C"] * (game.players - 1)]
    others = [*game.seats[1:], None]
    return [Twins("the cup", ["hide:A", *peeks], ["hide:B", *peeks], blind=others)]


PROFILE = Profile(
    twins=twins,
    feats=lambda state, events: {state.outcome.code},
    all_feats={"found", "round_limit"},
    variants=[{}, {"max_rounds": 2}],
    registry_line="tests.games.thimble.game:Thimble",
)
