/** A plain grid, for the tests of this folder. */

import type { Layout, Space } from "../protocol";

export const CELL = 40;

export const cell = (column: number, row: number): Space => ({
  name: "",
  kind: "plain",
  x: (column + 0.5) * CELL,
  y: (row + 0.5) * CELL,
  width: CELL,
  height: CELL,
});

export const boardOf = (spaces: Record<string, Space> = {}): Layout => ({
  width: 30 * CELL,
  height: 20 * CELL,
  cell: CELL,
  spaces,
  lap: 0,
});
