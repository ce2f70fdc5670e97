import { describe, expect, test } from "vitest";
import type { Space } from "../protocol";
import { Camera, FINGER, type Placement } from "./Camera";
import { boardOf, CELL, cell } from "./testBoard";

const PHONE = { width: 360, height: 420, leastCell: FINGER };
const TABLET = { width: 1000, height: 700, leastCell: FINGER };
const LAPTOP = { ...TABLET, leastCell: FINGER / 2 };

function cameraOn(device: typeof PHONE, isOpening = false, habit = { wholeBoard: false }) {
  const screen = { ...device };
  const placed = {} as Placement;
  const camera = new Camera(
    {
      size: () => screen,
      leastCell: () => screen.leastCell,
      place: (to) => Object.assign(placed, to),
    },
    boardOf(),
    habit,
    isOpening,
  );
  const onScreen = ({ x, y }: Space) => [
    placed.left + x * placed.scale,
    placed.top + y * placed.scale,
  ];
  const sees = (space: Space) => {
    const [x = -1, y = -1] = onScreen(space);
    return x > 0 && x < screen.width && y > 0 && y < screen.height;
  };
  return { camera, screen, placed, onScreen, sees };
}

const CORNERS = [cell(0, 0), cell(29, 19)];
const NEIGHBOURS = [cell(20, 5), cell(21, 5), cell(21, 6)];

test("it starts with the whole board, and zooms out no further", () => {
  const { camera, placed, sees } = cameraOn(LAPTOP);
  const { scale } = placed;
  camera.zoom(0.1);
  expect([placed.isWhole, placed.scale, CORNERS.every(sees)]).toEqual([true, scale, true]);
});

test("a pinch keeps its point under the fingers, and has a limit", () => {
  const { camera, placed, onScreen } = cameraOn(PHONE);
  const before = onScreen(cell(14, 9));
  camera.zoom(100, cell(14, 9));
  expect(onScreen(cell(14, 9))).toEqual(before.map((pixels) => expect.closeTo(pixels)));
  expect(placed.scale * CELL).toBe(120);
});

test("a drag moves the board with the finger, as far as its edge", () => {
  const { camera, placed } = cameraOn(PHONE);
  const { left } = placed;
  camera.pan(30, 0);
  expect([placed.left, placed.glide]).toEqual([expect.closeTo(left + 30), false]);
  camera.pan(9999, 9999);
  expect([placed.left, placed.top]).toEqual([expect.closeTo(4), expect.closeTo(4)]);
});

describe("the zoom holds through a game", () => {
  const zoomsThrough = ({ camera, placed }: ReturnType<typeof cameraOn>) => [
    ...new Set(
      [NEIGHBOURS, CORNERS, [cell(3, 3)], []].map((move) => {
        camera.show(move);
        return Math.round(placed.scale * CELL);
      }),
    ),
  ];

  test.each([
    ["a phone", PHONE, FINGER],
    ["a tablet on which the whole board's spaces are too small", TABLET, FINGER],
    ["a larger tablet", { ...TABLET, width: 1508, height: 1100 }, 50],
    ["a laptop", LAPTOP, 33],
    ["a small TV", { width: 608, height: 500, leastCell: 0 }, 20],
  ])("on %s", (_, device, pixels) => expect(zoomsThrough(cameraOn(device))).toEqual([pixels]));

  test("and so does the player's own, until they go back to the playing zoom", () => {
    const phone = cameraOn(PHONE);
    phone.camera.zoom(2);
    expect(zoomsThrough(phone)).toEqual([2 * FINGER]);
    phone.camera.showAll();
    expect([zoomsThrough(phone), CORNERS.every(phone.sees)]).toEqual([[12], true]);
    phone.camera.closeIn();
    expect(zoomsThrough(phone)).toEqual([FINGER]);
  });
});

describe("a game opens on the whole board", () => {
  const cellsThrough = ({ camera, placed }: ReturnType<typeof cameraOn>) => {
    const opening = placed.scale;
    camera.endOpening();
    return [opening, placed.scale].map((scale) => Math.round(scale * CELL));
  };

  test.each([
    ["on a phone, until the first move is to be made", PHONE, [12, FINGER]],
    ["on a tablet too", TABLET, [33, FINGER]],
    ["on a laptop, for good", LAPTOP, [33, 33]],
  ])("%s", (_, device, cells) => expect(cellsThrough(cameraOn(device, true))).toEqual(cells));

  test("it closes in on the move", () => {
    const { camera, sees } = cameraOn(PHONE, true);
    camera.show([cell(29, 19)]);
    camera.endOpening();
    expect(CORNERS.map(sees)).toEqual([false, true]);
  });

  test("and stays there on a device that chose it, until that device zooms in", () => {
    const habit = { wholeBoard: false };
    cellsThrough(cameraOn(PHONE, true, habit));
    expect(habit.wholeBoard).toBe(false);
    cameraOn(PHONE, false, habit).camera.showAll();
    const nextGame = cameraOn(PHONE, true, habit);
    expect(cellsThrough(nextGame)).toEqual([12, 12]);
    nextGame.camera.closeIn();
    expect(cameraOn(PHONE, false, habit).placed.scale * CELL).toBeCloseTo(FINGER);
  });
});

describe("panning by itself", () => {
  test("it stays put for what is in view, even at the very edge", () => {
    const { camera, placed } = cameraOn(PHONE);
    const before = { ...placed };
    camera.show([cell(11, 6), cell(18, 13)]);
    expect([placed.left, placed.top]).toEqual([before.left, before.top]);
  });

  test("it goes only as far as leaves a cell's room, and only along the way that it must", () => {
    const { camera, placed, onScreen } = cameraOn(PHONE);
    const { top } = placed;
    camera.show([cell(22, 10)]);
    expect(onScreen(cell(22, 10))[0]).toBeCloseTo(PHONE.width - 1.5 * FINGER);
    expect(placed.top).toBe(top);
  });

  test("where not all fit, the first do, and as many more as can", () => {
    const { camera, sees } = cameraOn(PHONE);
    const subjects = [cell(3, 1), cell(28, 3), cell(10, 1), cell(0, 1)];
    camera.show(subjects);
    expect(subjects.map(sees)).toEqual([true, false, true, false]);
  });

  test("the board holds still when the bar below it grows", () => {
    const { camera, screen, placed } = cameraOn(PHONE);
    camera.show([cell(15, 8)]);
    const { left, top, scale } = placed;
    screen.height -= 40;
    camera.measure();
    expect([placed.left, placed.top, placed.scale]).toEqual([left, expect.closeTo(top), scale]);
  });

  test("when the screen turns, the move is still in view, and the player's zoom is kept", () => {
    const { camera, screen, placed, sees } = cameraOn(LAPTOP);
    camera.show(NEIGHBOURS);
    screen.width = 400;
    camera.measure();
    expect([placed.scale * CELL, NEIGHBOURS.every(sees)]).toEqual([expect.closeTo(FINGER), true]);
    camera.zoom(2);
    screen.width = 1000;
    camera.measure();
    expect(placed.scale * CELL).toBeCloseTo(2 * FINGER);
  });
});
