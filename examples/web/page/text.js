// Small pieces of wording that several parts share.

/** @import { Color } from "./types.js" */

/** @type {Record<Color, string>} */
export const SIDES = { black: "Black", white: "White" };

/**
 * "1 point" or "2.5 points".
 * @param {number} number
 * @param {string} noun
 * @returns {string}
 */
export function counted(number, noun) {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/**
 * An estimate, without the digits that mean nothing.
 * @param {number} points
 * @returns {string}
 */
export function roughly(points) {
  return `about ${counted(Math.max(1, Math.round(Math.abs(points))), "point")}`;
}

/**
 * "12k" as "12 kyu". A level stays as it is.
 * @param {string} level
 * @returns {string}
 */
export function spelled(level) {
  return level.replace(/^(\d+)k$/, "$1 kyu").replace(/^(\d+)d$/, "$1 dan");
}

/**
 * Joins the parts that are there.
 * @param {unknown[]} parts
 * @returns {string}
 */
export function joined(...parts) {
  return parts.filter(Boolean).join(" ");
}

/**
 * An error's message, or a phrase, as a sentence.
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}
