"""What a front end draws of a move and of the chase, measured in spaces from the top left."""

from typing import Literal, TypedDict

from caseboard.engine.rulebook import action_id
from caseboard.games.carmen.content import Content
from caseboard.games.carmen.content.grid import Grid
from caseboard.games.carmen.game import Carmen
from caseboard.games.carmen.leads import Lead, LeadKind, leads, pieces_to_move
from caseboard.games.carmen.view import CarmenView, Player, space_of

KeyUse = Literal["helped", "by_hand", "plain"]


class Pool(TypedDict):
    """The spaces within reach, as a box."""

    top: int
    bottom: int
    runs: list[tuple[int, int]]
    """Its left and right sides. A box that goes on at the map's other edge has two runs."""


class Trail(TypedDict):
    """From a piece to one of its leads, the short way round the world."""

    kind: LeadKind
    seat: int | None
    steps: int
    in_reach: bool
    action: str
    """The move that goes furthest along it."""
    across: int
    down: int
    starts: list[tuple[int, int]]
    """The piece's column and row and, if the trail crosses an edge, the same from beyond it."""


class Reach(TypedDict):
    piece: str
    space: str
    pool: Pool
    trails: list[Trail]


class Details(TypedDict):
    key: KeyUse
    """Who crosses suspects off in the viewer's Solution Key: the game, the viewer, or nobody."""
    placing: Pool | None
    """Where the viewer may now put their detective."""
    reaches: list[Reach]
    """One for each piece that the viewer may move now."""
    clues_at_stake: int
    """How many of the caught henchman's clues would be new to its captor."""
    steps_to_hideout: list[int | None]
    """By seat. None without a Warrant."""


def details(view: CarmenView, game: Carmen) -> Details:
    content = game.content
    to_act, crime, players = view["seat"] == view["actor"], view["crime"], view["players"]
    placing = None
    if to_act and crime and view["phase"] == "place":
        placing = _pool(content.grid, content.landmarks[crime].space, 1)
    at_stake = players[view["caught"][0]]["carries"] if view["caught"] else []
    return {
        "key": _key_use(view, game),
        "placing": placing,
        "reaches": [_reach(view, piece, content) for piece in pieces_to_move(view) if to_act],
        "clues_at_stake": sum(trait not in players[view["turn"]]["seen"] for trait in at_stake),
        "steps_to_hideout": [_steps_to_hideout(player, content) for player in players],
    }


def _key_use(view: CarmenView, game: Carmen) -> KeyUse:
    if game.may_tell_suspects(view):
        return "helped"
    # Marks would be a notebook by another name.
    return "by_hand" if game.notebook and view["seat"] is not None else "plain"


def _reach(view: CarmenView, piece: str, content: Content) -> Reach:
    grid = content.grid
    space, steps = space_of(view["players"][view["turn"]], piece), view["steps"]
    trails = [_trail(grid, piece, space, lead, steps) for lead in leads(view, piece, content)]
    return {"piece": piece, "space": space, "pool": _pool(grid, space, steps), "trails": trails}


def _pool(grid: Grid, middle: str, steps: int) -> Pool:
    row, column = grid.spaces[middle]
    left, right = (column - steps) % grid.columns, (column + steps) % grid.columns + 1
    return {
        "top": max(row - steps, 0),
        "bottom": min(row + steps + 1, grid.rows),
        "runs": [(left, right)] if left < right else [(left, grid.columns), (0, right)],
    }


def _trail(grid: Grid, piece: str, start: str, lead: Lead, reach: int) -> Trail:
    (row, column), (down, across) = grid.spaces[start], grid.offset(start, lead.space)
    steps, from_beyond = grid.distance(start, lead.space), grid.spaces[lead.space][1] - across
    return {
        "kind": lead.kind,
        "seat": lead.seat,
        "steps": steps,
        "in_reach": steps <= reach,
        "action": action_id(piece, grid.nearest_within(start, reach, lead.space)),
        "across": across,
        "down": down,
        "starts": [(each, row) for each in dict.fromkeys((column, from_beyond))],
    }


def _steps_to_hideout(player: Player, content: Content) -> int | None:
    if not player["hideout"]:
        return None
    hideout = content.landmarks[player["hideout"]].space
    return content.grid.distance(space_of(player, "detective"), hideout)
