from itertools import combinations, product

import pytest

import caseboard
from caseboard.games.carmen import Carmen
from tests.test_records import SAMPLES

BOARDS = ["1", "2", "2-quick"]


@pytest.fixture(params=BOARDS)
def game(request):
    return Carmen.with_board(request.param)


@pytest.mark.parametrize(
    ("board", "sizes"),
    [("1", (36, 20, 12, 6)), ("2", (28, 20, 12, 6)), ("2-quick", (20, 12, 9, 5))],
)
def test_each_map_has_its_size_and_its_places(board, sizes):
    game = Carmen.with_board(board)
    assert (game.grid.columns, game.grid.rows, len(game.landmarks), len(game.stations)) == sizes
    assert set(game.artist.layout.spaces) == set(game.grid.spaces)


def test_the_option_picks_the_board_and_the_first_content_has_one_alone():
    assert [caseboard.load("carmen", map=name).board for name in ("full", "quick")] == BOARDS[1:]
    with pytest.raises(ValueError, match="has no quick map"):
        Carmen(2, {"map": "quick"}, content=1)


@pytest.mark.parametrize("name", ["", "3", "02", "2-", "2-full", "2-tiny", "1-quick", "quick"])
def test_a_board_has_one_name_alone(name):
    with pytest.raises(ValueError, match=r"has no (board|quick map)"):
        Carmen.with_board(name)


def test_landmarks_are_spread_out_and_clear_of_the_stations(game):
    distance, spaces = game.grid.distance, game.landmarks.values()
    assert min(distance(*pair) for pair in combinations(spaces, 2)) >= 4
    assert min(distance(*pair) for pair in product(spaces, game.stations)) >= 2


def test_a_detective_can_start_on_every_side_of_every_landmark(game):
    assert {len(game.grid.reach(space, 1)) for space in game.landmarks.values()} == {8}


def test_the_map_is_cut_at_the_bering_strait(game):
    nome, provideniya = (game.grid.space_at(*at) for at in ((64.5, -165.4), (64.4, -173.2)))
    assert [game.grid.spaces[space][1] for space in (nome, provideniya)] == [
        0,
        game.grid.columns - 1,
    ]


@pytest.mark.parametrize(
    ("position", "terrain"),
    [
        *[(at, "land") for at in ((23, 10), (-8, -58), (-25, 134), (62, 100), (42, -100))],
        *[(at, "water") for at in ((0, -140), (-35, -15), (-30, 80), (30, 170))],
    ],
)
def test_the_coastlines_fit_the_grid(game, position, terrain):
    assert game.artist.square(game.grid.space_at(*position)).terrain == terrain


@pytest.mark.rule(9)
@pytest.mark.parametrize("steps", [1, 5, 30])
def test_reach_distance_and_route_agree_across_the_edge(game, steps):
    grid = game.grid
    for start in ("r1c1", "r6c10", f"r{grid.rows}c{grid.columns}"):
        near = [space for space in grid.spaces if 0 < grid.distance(start, space) <= steps]
        assert sorted(grid.reach(start, steps)) == sorted(near)
        assert all(len(grid.route(start, end)) == grid.distance(start, end) + 1 for end in near)
    assert grid.distance("r1c1", f"r2c{grid.columns}") == 1


def test_every_landmark_reads_well_in_a_sentence():
    game = caseboard.load("carmen")
    state = game.new_state()
    while state.phase != "crime":
        state.apply(state.legal()[0])
    told = {game.narrator.tell(state.clone().apply(spin)[0], []) for spin in state.legal()}
    assert {"Mount Fuji", "Borobudur", "Christ the Redeemer", "the Taj Mahal"} <= {
        line.removeprefix("Thieves have made off with ").removesuffix("!") for line in told
    }


@pytest.mark.parametrize(
    ("sample", "board", "key_help"),
    [("1", "1", {True}), ("1-edition-2", "2-quick", {True, False})],
)
def test_a_stored_game_opens_on_its_own_map_with_its_own_help(sample, board, key_help):
    state = caseboard.load_record(SAMPLES / f"carmen-record-{sample}.json")
    assert (state.game.board, set(state.game.options["key_help"])) == (board, key_help)
    assert state.outcome.code == "arrest"
