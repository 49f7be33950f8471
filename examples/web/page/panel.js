// The card beside the board: whose turn it is, what just happened, the result and the buttons.

/** @import { Ending, View } from "./types.js" */

import { element, typed } from "./dom.js";

/**
 * @param {View} view
 * @param {string} today
 */
export function showPanel(view, today) {
  const { ending, captures } = view;
  element("person").classList.toggle("to-play", !ending && !view.thinking);
  element("computer").classList.toggle("to-play", view.thinking);
  element("person-note").textContent = `${captures.black} captured`;
  element("computer-note").textContent = `${captures.white} captured`;
  const stale = view.date && view.date < today ? ` This is the Daily of ${view.date}; New game starts today’s.` : "";
  element("status").textContent = (ending ? verdict(view, ending) : progress(view)) + stale;

  element("result").hidden = !ending;
  element("points").textContent = String(ending?.points ?? "");
  element("breakdown").textContent = ending ? breakdown(view, ending) : "";

  const counted = Boolean(ending?.count);
  element("pass").hidden = counted;
  element("play-on").hidden = !counted;
  element("undo-cost").textContent = `−${view.undoCost}`;
  element("undo").setAttribute("aria-label", `Undo, costs ${view.undoCost} points`);
  const enabled = { pass: !ending, undo: view.canUndo, resign: !ending, download: true };
  for (const [id, on] of Object.entries(enabled)) typed(id, HTMLButtonElement).disabled = !on;
}

/**
 * @param {View} view
 * @returns {string}
 */
function progress(view) {
  const spent = view.undos ? ` ${undoNote(view)}.` : "";
  if (view.thinking) return "The computer is thinking…";
  if (!view.last) return `${view.date ? `The Daily of ${view.date}. ` : ""}Your move, as Black.${spent}`;
  if (view.last === "pass") return `The computer passed. Play a stone, or pass to count.${spent}`;
  return `The computer played ${view.last}. Your move.${spent}`;
}

/**
 * @param {View} view
 * @param {Ending} ending
 * @returns {string}
 */
function verdict(view, { count, winner }) {
  if (!count) return "You resigned.";
  const who = winner === "black" ? "You win" : "The computer wins";
  const unsettled = view.rows.flat().some((spot) => spot.unsettled);
  const advice = unsettled ? "The dashed points are unsettled: you can play on." : "If you disagree with the count, play on.";
  return `${winner ? `${who} by ${count.margin}` : "A draw"}. ${advice}`;
}

/**
 * @param {View} view
 * @param {Ending} ending
 * @returns {string}
 */
function breakdown(view, { count, result }) {
  if (!count) return result;
  const lifted = view.rows.flat().filter((spot) => spot.dead).length;
  return [
    `${result}: Black ${count.black}, White ${count.white}`,
    `White’s total includes ${view.komi} komi`,
    lifted && `${lifted} ${lifted === 1 ? "stone" : "stones"} lifted`,
    view.undos && undoNote(view),
  ].filter(Boolean).join("\n");
}

/**
 * @param {View} view
 * @returns {string}
 */
function undoNote({ undos, undoCost }) {
  return `${undos} ${undos === 1 ? "undo" : "undos"}: −${undos * undoCost} points`;
}
