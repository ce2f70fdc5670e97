"""In Gotham, the Heroes can sometimes know more than the Bat-computer does."""

from msgspec.structs import replace

from caseboard.engine import Outcome
from caseboard.engine.record import Record
from caseboard.games.gotham import Gotham
from caseboard.games.gotham.bots.atlas import load_atlas
from caseboard.games.gotham.bots.player import walks
from tests.casefile.cases import chapters_of

ATLAS = load_atlas(1)
CAUGHT = "minion-5"
JOBS = {
    "minion-1": ("airport", "helicopter"),
    "minion-2": ("power-plant", "fuel-rod"),
    CAUGHT: ("wharf", "speedboat"),
}


def scripted(state, jobs):
    """Every roll is a 6. Each Minion does its job and leaves, but one stays to be caught."""
    view, legal = state.view(0), state.legal()
    piece, ends = view["mover"], walks(view, legal)
    if state.phase == "take":
        return f"take:{jobs[piece][1]}"
    if not ends:
        return "roll:6" if state.phase == "roll" else legal[0]
    done = {line["minion"] for line in view["ledger"]}
    if state.phase == "hero":
        quarry = view["positions"][CAUGHT]
        if done == jobs.keys() and quarry in ends:
            return ends[quarry]
        empty = ends.keys() - set(view["positions"].values())
        return ends[min(sorted(empty), key=ATLAS.hero[quarry].get)]
    if piece in jobs and piece not in done and jobs[piece][0] in ends:
        return ends[jobs[piece][0]]
    outside = [space for space in ends if space not in ATLAS.city.buildings]
    if piece == CAUGHT:
        return ends[min(outside, key=ATLAS.minion["wharf"].get)]
    return ends[min(outside, key=ATLAS.to_exit.get)]


def proof_after(jobs):
    """The debrief's verdict on a game that is called off once the speedboat has been shown."""
    state = Gotham(2, {}, content=1).new_state()
    state.apply("mission:riddler")
    while state.phase != "guess":
        state.apply(scripted(state, jobs))
    assert (state.view(1)["shown"], len(state.suspects)) == (["speedboat"], 4)
    called_off = replace(Record.of(state), outcome=Outcome((), "Called off."), ended_early=True)
    return state, chapters_of(called_off)["Unmasked"].exhibits[1]


def test_one_card_from_a_building_proves_nothing():
    _, proof = proof_after(JOBS)
    assert proof.title == "The Heroes could never be sure"
    assert proof.text == "At their last decision, 4 villains still fitted the evidence."


def test_more_cards_than_a_building_has_herrings_prove_what_the_bat_computer_cannot():
    # Of the four who need the speedboat, only the Riddler needs both of these buildings.
    herrings = {"minion-3": ("airport", "herring"), "minion-4": ("power-plant", "herring")}
    state, proof = proof_after(JOBS | herrings)
    assert proof.title == f"The Heroes could have known in round {state.round}"
    assert proof.text.startswith("The Bat-computer still listed 4 suspects, but only one of them")
    assert proof.step == len(state.history)
    assert [figure.art for figure in proof.figures] == ["villain-riddler", "item-speedboat"]
