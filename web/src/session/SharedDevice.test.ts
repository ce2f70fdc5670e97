import { describe, expect, test } from "vitest";
import type { Frame, PublicTurn } from "../protocol";
import { frameWith, publicTurn, seatsIn } from "../testing/frames";
import { entryOf } from "./display";
import { type Playing, SharedDevice } from "./SharedDevice";

const RIVALS = seatsIn([0], [1], [2]);
const VILLAIN_AND_HEROES = seatsIn([0], [1, 2, 3], [1, 2, 3], [1, 2, 3]);
const PUBLIC = { seat: null, handOver: null };
const showing = (seat: number) => ({ seat, handOver: null });
const passTo = (seat: number) => ({ seat: null, handOver: seat });

interface Position extends Partial<Frame> {
  turns?: PublicTurn[];
  clues?: string[][];
}

const turnOf = (seat: number, more: Partial<PublicTurn> = {}): Position => ({
  waiting_for: seat,
  deciders: [seat],
  turns: [publicTurn(seat, more)],
});
const secretTurnOf = (seat: number) => turnOf(seat, { needs_secrets: true, offers: undefined });
const paused = (position: Position) => ({ ...position, paused: true, turns: [] });

const MOVING: Playing = { busy: true, scene: null };
const scene = (isSecret: boolean): Playing => {
  const entry = entryOf({ kind: "card", text: "", data: {} }, 0);
  return { busy: true, scene: { entry, frame: frameWith(), before: null, isSecret } };
};

let tables = 0;

/** A device that holds these seats, and what it shows as the table goes from state to state. */
function device(seats: Frame["seats"], held: number[], code = `TABLE${tables++}`) {
  const shared = new SharedDevice();
  const framesAt = ({ turns = [], clues = [], ...state }: Position) => {
    const legal = (seat: number) => (turns.some((turn) => turn.seat === seat) ? ["go"] : []);
    const sharing = { turns, secrets_to_show: clues };
    return {
      players: held.map((seat) => frameWith({ seats, seat, legal: legal(seat), ...state })),
      onlooker: frameWith({ seats, seat: null, sharing, ...state }, { code }),
    };
  };
  const view = (...given: Parameters<SharedDevice["viewing"]>) => {
    const { seat, handOver } = shared.viewing(...given);
    return { seat, handOver: handOver?.seat ?? null };
  };
  const at = (position: Position, playing?: Playing) => {
    const { players, onlooker } = framesAt(position);
    return view(players, onlooker, playing);
  };
  return { shared, code, framesAt, view, at, turnOf: (seat: number) => at(turnOf(seat)) };
}

/** Ann and Bob share the device, and one of them has uncovered their secrets here. */
function uncoveredAt(position: Position, seat = 0, isForDecision = false) {
  const sofa = device(RIVALS, [0, 1]);
  sofa.at(position);
  sofa.shared.uncover(seat, isForDecision);
  expect(sofa.at(position)).toEqual(showing(seat));
  return sofa;
}

describe("rivals on one device", () => {
  test("public turns follow each other with no screen between them", () => {
    expect([0, 1, 2, 0].map(device(RIVALS, [0, 1]).turnOf)).toEqual(Array(4).fill(PUBLIC));
  });

  test("a decision that needs a secret is handed over, if its seat is here", () => {
    const { at } = device(RIVALS, [0, 1]);
    expect([1, 2].map((seat) => at(secretTurnOf(seat)))).toEqual([passTo(1), PUBLIC]);
    expect(at({ ...secretTurnOf(1), timed_out: true })).toEqual(PUBLIC);
  });

  test("what was uncovered for a decision is covered once it is made", () => {
    const { at } = uncoveredAt(secretTurnOf(0), 0, true);
    expect(at({ ...secretTurnOf(0), step: 2 })).toEqual(showing(0));
    expect(at({ ...turnOf(0), step: 3 })).toEqual(PUBLIC);
  });

  test("what was asked for stays up through the turn, and no longer", () => {
    const { at, turnOf: turn } = uncoveredAt(turnOf(0));
    expect([at(secretTurnOf(0)), turn(0)]).toEqual([showing(0), showing(0)]);
    expect([2, 0].map(turn)).toEqual([PUBLIC, PUBLIC]);
  });

  test("playing a card covers the hand, and a public move does not", () => {
    const sofa = uncoveredAt(turnOf(0));
    sofa.shared.noteAction("go");
    expect(sofa.turnOf(0)).toEqual(showing(0));
    sofa.shared.noteAction("play:alibi");
    expect(sofa.turnOf(0)).toEqual(PUBLIC);
  });

  test("a look out of turn lasts while others play elsewhere, until a rival here is wanted", () => {
    const sofa = device(seatsIn([0], [1], [2], [3]), [0, 1]);
    sofa.turnOf(2);
    sofa.shared.uncover(1);
    expect([2, 3, 0].map(sofa.turnOf)).toEqual([showing(1), showing(1), PUBLIC]);
  });

  test("the lobby has no secrets, and gives nobody the device", () => {
    const sofa = device(RIVALS, [0, 1]);
    expect(sofa.at({ status: "lobby" })).toEqual(showing(0));
    expect(sofa.at(secretTurnOf(0))).toEqual(passTo(0));
  });

  test("the end of a turn, or of a secret decision, is played out under cover", () => {
    expect(uncoveredAt(turnOf(0)).at(turnOf(1), MOVING)).toEqual(PUBLIC);
    expect(uncoveredAt(secretTurnOf(0), 0, true).at(turnOf(0), MOVING)).toEqual(PUBLIC);
  });

  test("a public scene covers the holder, even in the middle of their turn", () => {
    const { at } = uncoveredAt(turnOf(0));
    expect([at(turnOf(0), MOVING), at(turnOf(0), scene(false))]).toEqual([showing(0), PUBLIC]);
  });

  test("the holder sees a scene with their own secret to its end", () => {
    const { at } = uncoveredAt(turnOf(0));
    expect([at(turnOf(1), scene(true)), at(turnOf(1))]).toEqual([showing(0), PUBLIC]);
  });

  test("asking for secrets shows none, and comes before the hand-over that the game needs", () => {
    const { at, shared } = device(RIVALS, [0, 1]);
    shared.request(1);
    expect([at(turnOf(0)), at(secretTurnOf(0))]).toEqual([passTo(1), passTo(1)]);
    shared.cover();
    expect(at(secretTurnOf(0))).toEqual(passTo(0));
  });

  test.each([
    ["lapses as a rival here gets the turn", 1, PUBLIC],
    ["stands as its owner gets the turn", 0, passTo(0)],
    ["stands as the turn goes to another device", 3, passTo(0)],
  ])("a request for secrets %s", (_, next, shown) => {
    const { at, shared } = device(seatsIn([0], [1], [2], [3]), [0, 1]);
    at(turnOf(2));
    shared.request(0);
    expect([at(turnOf(2)), at(turnOf(next))]).toEqual([passTo(0), shown]);
  });

  test("a frame that is a step behind decides nothing", () => {
    const { framesAt, view } = uncoveredAt(secretTurnOf(0), 0, true);
    const ahead = framesAt({ ...turnOf(1), step: 2 }).onlooker;
    expect(view(framesAt(secretTurnOf(0)).players, ahead)).toEqual(showing(0));
  });

  test("a seat that is still connecting may be a rival's", () => {
    const { framesAt, view } = device(RIVALS, [0]);
    expect(view([...framesAt(turnOf(0)).players, null], null)).toEqual(PUBLIC);
  });

  test("an appeal covers the one who made it, so that its judge can rule", () => {
    const appeal = { waiting_for: 0, deciders: [1], turns: [publicTurn(0), publicTurn(1)] };
    expect(uncoveredAt(turnOf(0)).at(appeal)).toEqual(PUBLIC);
  });

  test("a pause covers the seat, and whoever resumes does not uncover it", () => {
    const sofa = uncoveredAt(secretTurnOf(0));
    expect(sofa.at(paused(secretTurnOf(0)))).toEqual(PUBLIC);
    expect(sofa.at(secretTurnOf(0))).toEqual(passTo(0));
  });

  test("what is uncovered in a pause is covered as play goes on", () => {
    expect(uncoveredAt(paused(turnOf(0)), 1).turnOf(0)).toEqual(PUBLIC);
  });

  test("a look loses no time to a hand-over after a pause", () => {
    const look = { ...secretTurnOf(0), countdown: 3 };
    const { at } = uncoveredAt(look, 0, true);
    expect([at(paused(look)), at(look)]).toEqual([PUBLIC, showing(0)]);
  });

  test("when the holder's seat moves to another device, the one that is left stays covered", () => {
    const { shared, framesAt, view } = uncoveredAt(turnOf(0));
    const { players, onlooker } = framesAt(turnOf(0));
    const onlyBob = () => view(players.slice(1), onlooker);
    expect(onlyBob()).toEqual(PUBLIC);
    shared.uncover(1);
    expect([onlyBob(), shared.hadRivals]).toEqual([showing(1), false]);
  });

  test("when the holder's seat moves away, the team-mate's view that they had is covered", () => {
    const { at, shared, framesAt, view } = device(VILLAIN_AND_HEROES, [0, 1, 2]);
    at(turnOf(2));
    shared.uncover(2);
    expect(at(turnOf(1))).toEqual(showing(1));
    const { players, onlooker } = framesAt(turnOf(1));
    expect(view(players.slice(0, 2), onlooker)).toEqual(PUBLIC);
    shared.uncover(1);
    expect(view(players.slice(0, 2), onlooker)).toEqual(showing(1));
  });

  test("the result is everyone's", () => {
    expect(uncoveredAt(turnOf(2)).at({ status: "over" })).toEqual(PUBLIC);
  });
});

describe("a new clue", () => {
  const holding = (seat: number, ...clues: string[][]) => ({ ...turnOf(seat), clues });

  test("reaches each owner in turn, and once, even across a reload", () => {
    const sofa = device(RIVALS, [0, 1]);
    const dealt = holding(0, ["eyes"], ["food"], ["shoes"]);
    expect(sofa.at(dealt)).toEqual(passTo(0));
    sofa.shared.uncover(0, true);
    expect(sofa.at(dealt)).toEqual(showing(0));
    const reloaded = device(RIVALS, [0, 1], sofa.code);
    expect(reloaded.at(dealt)).toEqual(passTo(1));
    reloaded.shared.uncover(1, true);
    reloaded.shared.cover();
    expect(reloaded.at(dealt)).toEqual(PUBLIC);
  });

  test("stays up as the turn passes, if its owner was looking as it came", () => {
    const { at, shared, framesAt } = uncoveredAt(holding(0, [], []));
    expect([2, 1].map((seat) => at(holding(seat, ["eyes"], [])))).toEqual([0, 0].map(showing));
    const { players, onlooker } = framesAt(holding(1, ["eyes"], []));
    expect(shared.viewing(players, onlooker).newSecrets).toEqual(["eyes"]);
  });

  test("stays up through a public scene, until its owner plays on", () => {
    const position = holding(0, ["eyes"], []);
    const { at, shared } = uncoveredAt(position);
    expect(at(position, scene(false))).toEqual(showing(0));
    shared.noteAction("go");
    expect(at(position, scene(false))).toEqual(PUBLIC);
  });

  test("is new again if it was lost meanwhile", () => {
    const { at, shared } = uncoveredAt(holding(2, ["eyes"], []));
    shared.cover();
    expect([at(holding(2, [], [])), at(holding(2, ["eyes"], []))]).toEqual([PUBLIC, passTo(0)]);
  });

  test("holds nobody up while a bot stands in for its owner", () => {
    const seats = RIVALS.map((card, seat) => ({ ...card, stand_in: seat === 0 }));
    expect(device(seats, [0, 1]).at(holding(1, ["eyes"], []))).toEqual(PUBLIC);
  });
});

describe("team-mates", () => {
  test("beside a rival, they keep the view for as long as the turn is their team's", () => {
    const sofa = device(VILLAIN_AND_HEROES, [0, 1, 3]);
    sofa.turnOf(1);
    sofa.shared.uncover(1);
    expect([1, 2, 3, 0].map(sofa.turnOf)).toEqual([showing(1), showing(1), showing(3), PUBLIC]);
  });

  test("alone on a device, they never lose their team's view", () => {
    const laptop = device(VILLAIN_AND_HEROES, [1, 2]);
    expect([0, 1, 2, 3, 0].map(laptop.turnOf)).toEqual([1, 1, 2, 2, 2].map(showing));
    expect(laptop.at(paused(turnOf(0)))).toEqual(showing(2));
  });

  test("the view between turns is that of someone who still plays", () => {
    const seats = VILLAIN_AND_HEROES.map((card, seat) => ({ ...card, replaced: seat === 1 }));
    expect(device(seats, [1, 2]).turnOf(0)).toEqual(showing(2));
  });

  test("one player alone always has their own view", () => {
    expect([0, 1, 2].map(device(RIVALS, [1]).turnOf)).toEqual([1, 1, 1].map(showing));
  });
});
