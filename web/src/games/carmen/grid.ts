/** The map's squares. Its left and right edges join, and a diagonal is one step. */

import type { Point } from "../../board/geometry";
import type { Grid } from "./types";

/** A space's column and row, from 0. Its id is like "r3c14", and counts from 1. */
export function squareOf(space: string): Point {
  const [row = 1, column = 1] = space.slice(1).split("c").map(Number);
  return { x: column - 1, y: row - 1 };
}

export function centreOf({ cell, margin }: Grid, space: string): Point {
  const { x, y } = squareOf(space);
  return { x: margin + (x + 0.5) * cell, y: margin + (y + 0.5) * cell };
}

/** Columns to the right and rows down, the short way round the world. */
export function offset({ columns }: Grid, from: string, to: string): Point {
  const [start, end] = [squareOf(from), squareOf(to)];
  const across = ((end.x - start.x + 1.5 * columns) % columns) - columns / 2;
  return { x: across, y: end.y - start.y };
}

export function distance(grid: Grid, from: string, to: string): number {
  const { x, y } = offset(grid, from, to);
  return Math.max(Math.abs(x), Math.abs(y));
}
