// Finished Dailies. They are stored apart from the game on the board, until their day closes.

/** @import { Standing } from "./api.js" */
/** @import { View } from "./types.js" */

import { isOpen } from "./daily.js";
import { recallList, remember } from "./storage.js";

/**
 * @typedef {object} Entry
 * @property {string} saved the session, which also tells entries apart
 * @property {string} date
 * @property {number} points
 * @property {string} result
 * @property {string} [nickname] under which it was last sent
 * @property {Standing} [standing] that player's place, once the server has taken the game
 */

/** @returns {Entry[]} the newest first */
export function entries() {
  return recallList("entries").filter((entry) => typeof entry?.saved === "string" && isOpen(entry.date));
}

/** @param {View} view kept if it is a counted Daily that can be entered */
export function keepEntry({ saved, date, ending }) {
  const kept = entries();
  if (!date || !ending?.count || !isOpen(date) || kept.some((entry) => entry.saved === saved)) return;
  const all = [{ saved, date, points: ending.points, result: ending.result }, ...kept];
  // Only a player's best game counts, so the earlier ones that were never sent give way to it.
  const best = all.filter((entry) => entry.date === date).reduce((a, b) => (b.points > a.points ? b : a));
  const stays = (/** @type {Entry} */ entry) =>
    entry.saved === saved || entry === best || entry.nickname || entry.date !== date;
  remember("entries", JSON.stringify(all.filter(stays)));
}

/**
 * @param {string} saved
 * @param {Partial<Entry>} change
 */
export function amendEntry(saved, change) {
  remember(
    "entries",
    JSON.stringify(entries().map((entry) => (entry.saved === saved ? { ...entry, ...change } : entry))),
  );
}

/**
 * @param {View} view
 * @returns {boolean} whether it is a finished Daily that can still be entered
 */
export function awaitsEntry(view) {
  return entries().some(({ saved, standing }) => saved === view.saved && !standing);
}
