import { describe, expect, test } from "vitest";
import type { Frame } from "../protocol";
import { frameWith, seatsIn } from "../testing/frames";
import { SharedDevice } from "./SharedDevice";

const RIVALS = seatsIn([0], [1], [2]);
const VILLAIN_AND_HEROES = seatsIn([0], [1, 2, 3], [1, 2, 3], [1, 2, 3]);
const PUBLIC = { seat: null, handOver: null };
const showing = (seat: number) => ({ seat, handOver: null });
const passTo = (seat: number) => ({ seat: null, handOver: seat });

/** A device that holds these seats, and what it shows as the table goes from state to state. */
function device(seats: Frame["seats"], held: number[]) {
  const holder = new SharedDevice();
  const framesAt = (state: Partial<Frame>, acting = state.deciders ?? []) =>
    held.map((seat) =>
      frameWith({ seats, seat, legal: acting.includes(seat) ? ["go"] : [], ...state }),
    );
  const at = (state: Partial<Frame>, acting?: number[]) =>
    holder.viewing(framesAt(state, acting), null, false);
  return { holder, framesAt, at, turnOf: (seat: number) => at(turnOf(seat)) };
}

const turnOf = (seat: number) => ({ waiting_for: seat, deciders: [seat] });

describe("rivals on one device", () => {
  function inAnnsHands(held = [0, 1]) {
    const sofa = device(RIVALS, held);
    sofa.holder.handTo(0);
    return sofa;
  }

  test("nothing secret is up until its owner has the device", () => {
    const sofa = device(RIVALS, [0, 1]);
    expect(sofa.turnOf(0)).toEqual(passTo(0));
    sofa.holder.handTo(0);
    expect(sofa.turnOf(0)).toEqual(showing(0));
    expect(sofa.turnOf(1)).toEqual(passTo(1));
  });

  test("the lobby has no secrets, and gives nobody the device", () => {
    const sofa = device(RIVALS, [0, 1]);
    expect(sofa.at({ status: "lobby" })).toEqual(showing(0));
    expect(sofa.turnOf(0)).toEqual(passTo(0));
  });

  test("after someone else's turn, even the last holder is asked for", () => {
    const sofa = inAnnsHands();
    expect(sofa.turnOf(2)).toEqual(PUBLIC);
    expect(sofa.turnOf(0)).toEqual(passTo(0));
  });

  test("the holder sees the end of their own turn played out", () => {
    const { holder, framesAt } = inAnnsHands();
    expect(holder.viewing(framesAt(turnOf(1)), null, true)).toEqual(showing(0));
    expect(holder.viewing(framesAt(turnOf(1)), null, false)).toEqual(passTo(1));
  });

  test("a frame that is a step behind decides nothing", () => {
    const { holder, framesAt } = inAnnsHands();
    const [annBefore = null] = framesAt(turnOf(0));
    const [, bobAfter = null] = framesAt({ ...turnOf(1), step: 2 });
    expect(holder.viewing([annBefore, bobAfter], null, false)).toEqual(showing(0));
    holder.handTo(null);
    expect(holder.viewing([annBefore, bobAfter], null, false)).toEqual(passTo(1));
  });

  test("a seat that is still connecting may be a rival's", () => {
    const { holder, framesAt } = device(RIVALS, [0]);
    expect(holder.viewing([...framesAt(turnOf(0)), null], null, false)).toEqual(PUBLIC);
  });

  test.each([
    [0, 1],
    [1, 0],
  ])("the appeal of seat %i reaches seat %i, and the device goes back", (asker, judge) => {
    const sofa = device(RIVALS, [0, 1]);
    const appeal = () => sofa.at({ waiting_for: asker, deciders: [judge] }, [0, 1]);
    sofa.holder.handTo(asker);
    expect(appeal()).toEqual(passTo(judge));
    sofa.holder.handTo(judge);
    expect(appeal()).toEqual(showing(judge));
    expect(sofa.turnOf(asker)).toEqual(passTo(asker));
  });

  test("of two judges, the one who has the device keeps it", () => {
    const sofa = device(RIVALS, [0, 1]);
    sofa.holder.handTo(1);
    expect(sofa.at({ waiting_for: 2, deciders: [0, 1] })).toEqual(showing(1));
  });

  test("an appeal to a judge elsewhere can still be dropped, even after a reload", () => {
    const appeal = { waiting_for: 0, deciders: [2] };
    expect(inAnnsHands().at(appeal, [0])).toEqual(showing(0));
    expect(device(RIVALS, [0, 1]).at(appeal, [0])).toEqual(passTo(0));
  });

  test.each([[[0]], [[0, 1]]])("a host with no seat judges, beside seats %j", (held) => {
    const { holder, framesAt } = inAnnsHands(held);
    const host = frameWith({ seat: null, host: true, legal: ["appeal:grant"] });
    expect(holder.viewing(framesAt({ waiting_for: 0 }, [0]), host, false)).toEqual(PUBLIC);
  });

  test("a pause covers the seat, and whoever resumes does not uncover it", () => {
    const sofa = inAnnsHands();
    expect(sofa.at({ ...turnOf(0), paused: true }, [])).toEqual(PUBLIC);
    expect(sofa.turnOf(0)).toEqual(passTo(0));
  });

  test("a look loses no time to a hand-over after a pause", () => {
    const sofa = inAnnsHands();
    expect(sofa.at({ ...turnOf(0), paused: true, countdown: 3 }, [])).toEqual(PUBLIC);
    expect(sofa.turnOf(0)).toEqual(showing(0));
  });

  test("when the holder's seat moves to another device, the one that is left stays covered", () => {
    const sofa = inAnnsHands();
    sofa.turnOf(0);
    const onlyBob = () => sofa.holder.viewing(sofa.framesAt(turnOf(0)).slice(1), null, false);
    expect(onlyBob()).toEqual(passTo(1));
    sofa.holder.handTo(1);
    expect([onlyBob(), sofa.holder.hadRivals]).toEqual([showing(1), false]);
  });

  test("the result is everyone's", () => {
    expect(inAnnsHands().at({ status: "over" })).toEqual(PUBLIC);
  });
});

describe("team-mates", () => {
  test("beside a rival, they keep the view for as long as the turn is their team's", () => {
    const sofa = device(VILLAIN_AND_HEROES, [0, 1, 3]);
    sofa.holder.handTo(1);
    expect([1, 2, 3, 0].map(sofa.turnOf)).toEqual([showing(1), showing(1), showing(3), passTo(0)]);
  });

  test("alone on a device, they never lose their team's view", () => {
    const laptop = device(VILLAIN_AND_HEROES, [1, 2]);
    expect([0, 1, 2, 3, 0].map(laptop.turnOf)).toEqual([1, 1, 2, 2, 2].map(showing));
    expect(laptop.at({ ...turnOf(0), paused: true })).toEqual(showing(2));
  });

  test("the view between turns is that of someone who still plays", () => {
    const seats = VILLAIN_AND_HEROES.map((card, seat) => ({ ...card, replaced: seat === 1 }));
    expect(device(seats, [1, 2]).turnOf(0)).toEqual(showing(2));
  });

  test("one player alone always has their own view", () => {
    expect([0, 1, 2].map(device(RIVALS, [1]).turnOf)).toEqual([1, 1, 1].map(showing));
  });
});
