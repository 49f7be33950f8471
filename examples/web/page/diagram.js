// The engine's frames as boards to draw.

/** @import { Drawn } from "./scene.js" */
/** @import { Frame, Place } from "./types.js" */

import { SIDES } from "./text.js";

/**
 * @param {Place[][]} grid
 * @param {Frame} frame
 * @param {(point: string, hasStone: boolean) => Partial<Drawn>} [marks]
 * @returns {Drawn[][]}
 */
export function drawFrame(grid, frame, marks) {
  const [black, white] = [new Set(frame.black), new Set(frame.white)];
  return grid.map((row) =>
    row.map(({ name, star }) => {
      const stone = black.has(name) ? "black" : white.has(name) ? "white" : null;
      return { name, star, stone, ...marks?.(name, stone !== null) };
    }),
  );
}

/**
 * The last of `frames`, with the stones numbered that were played since the first.
 * @param {Place[][]} grid
 * @param {Frame[]} frames
 * @param {string[]} [atStake] points that stay marked after their stones are captured
 * @returns {Drawn[][]}
 */
export function drawLine(grid, frames, atStake = []) {
  const numbers = new Map(frames.map(({ move }, number) => [move, number]));
  return drawFrame(grid, frames[frames.length - 1], (name, hasStone) => ({
    number: hasStone ? numbers.get(name) : undefined,
    atStake: atStake.includes(name),
  }));
}

/**
 * A line of play in words, since passes and captured stones do not show on the board.
 * @param {Frame[]} frames
 * @returns {string}
 */
export function spellLine(frames) {
  const moves = frames.flatMap(({ color, move }, number) =>
    color ? [`${number}.\u00a0${SIDES[color]}\u00a0${move === "pass" ? "passes" : move}`] : [],
  );
  return moves.join(", ");
}
