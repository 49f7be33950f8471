// Joins the engine, the board, the cards and the browser's storage. Each mode keeps its own game.

/** @import { Mode, Request, View } from "./types.js" */

import { Board } from "./board.js";
import { confirmed, element, sentence } from "./dom.js";
import { Engine } from "./engine.js";
import { Leaderboard } from "./leaderboard.js";
import { showPanel } from "./panel.js";
import { onChangeElsewhere, recall, remember } from "./storage.js";

/** @type {Mode[]} */
const MODES = ["easy", "medium", "hard", "daily"];

const engine = new Engine();
const leaderboard = new Leaderboard();
const board = new Board(act, (point) => {
  element("problem").textContent = "";
  element("status").textContent = `Tap ${point} again to place your stone.`;
});
const modeButtons = [...element("modes").querySelectorAll("button")];

let mode = toMode(recall("mode"));
/** @type {View | undefined} the game of this mode, once it is open */
let view;

/**
 * @param {string | null} name
 * @returns {Mode}
 */
function toMode(name) {
  return MODES.find((known) => known === name) ?? "easy";
}

/** @returns {string} */
function today() {
  return new Date().toISOString().slice(0, 10);
}

/**
 * Sends a request and shows its outcome; then the same for the computer's answer, if one is due.
 * @param {Request} request
 */
async function send(request) {
  try {
    const next = await engine.ask(request);
    if (!next) return;
    view = next;
    const kept = request.do === "open" || remember(mode, next.saved);
    element("problem").textContent = kept ? "" : "This browser is not storing the game, so a reload will lose it.";
    board.show(next);
    showPanel(next, today());
    leaderboard.show(next);
    if (next.thinking) await send({ do: "answer", saved: next.saved });
  } catch (error) {
    if (view) showPanel(view, today());
    else element("status").textContent = "The game could not be opened.";
    element("problem").textContent = sentence(error);
  }
}

/** @param {string} action a point, "pass", "undo", "play-on" or "resign" */
function act(action) {
  // Only these two are worth interrupting the computer for.
  const interrupts = action === "resign" || (action === "undo" && view?.canUndo);
  if (view && (!view.thinking || interrupts)) send({ do: "act", saved: view.saved, action });
}

/** @returns {Promise<void>} */
function start() {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return send(mode === "daily" ? { do: "daily", date: today() } : { do: "start", level: mode, seed });
}

/** @param {Mode} next */
async function open(next) {
  mode = next;
  view = undefined;
  remember("mode", mode);
  for (const button of modeButtons) button.setAttribute("aria-pressed", String(button.value === mode));
  const saved = recall(mode);
  await (saved ? send({ do: "open", saved }) : start());
}

/** @returns {boolean} whether the person has a game under way */
function underWay() {
  return Boolean(view?.canUndo && !view.ending);
}

for (const button of modeButtons) {
  button.onclick = async () => {
    await open(toMode(button.value));
    if (view?.date && view.date < today() && !underWay()) await start();
  };
}
for (const action of ["pass", "undo", "play-on"]) element(action).onclick = () => act(action);
element("resign").onclick = async () => {
  if (await confirmed("Resign? The game then scores no points.", "Resign")) act("resign");
};
element("new-game").onclick = async () => {
  // A stored game that would not open is replaced only with the person's consent, too.
  const losesGame = view ? underWay() : recall(mode) !== null;
  if (!losesGame || (await confirmed("Give up this game and start another?", "Start again"))) await start();
};
element("download").onclick = () => {
  if (!view) return;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([view.sgf], { type: "application/x-go-sgf" }));
  link.download = `go9-${mode}-${view.date ?? today()}.sgf`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
};
element("board").onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key.toLowerCase() === "p") act("pass");
  if (event.key.toLowerCase() === "u") act("undo");
};
onChangeElsewhere((key) => {
  if (key === mode) open(mode);
});

open(mode);
