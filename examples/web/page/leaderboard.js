/** @import { View } from "./types.js" */
/** @typedef {{ rank: number, nickname: string, points: number, result: string }} Standing */

import { element, sentence, typed } from "./dom.js";
import { recall, remember } from "./storage.js";

const UNAVAILABLE = "the leaderboard is not available here just now";

/** The Daily's ranking, and the form that enters a finished game. */
export class Leaderboard {
  #day = typed("day", HTMLInputElement);
  #nickname = typed("nickname", HTMLInputElement);
  /** @type {View | undefined} */
  #view;

  constructor() {
    this.#nickname.value = recall("nickname") ?? "";
    this.#day.onchange = () => this.#refresh();
    element("entry").onsubmit = (event) => {
      event.preventDefault();
      this.#submit();
    };
  }

  /** @param {View} view */
  show(view) {
    const before = this.#view;
    this.#view = view;
    element("leaderboard").hidden = !view.date;
    element("entry").hidden = !view.ending?.count;
    if (view.saved !== before?.saved) element("entry-note").textContent = "";
    if (view.date && (view.date !== before?.date || view.ending)) {
      this.#day.value = view.date;
      this.#refresh();
    }
  }

  async #submit() {
    const view = this.#view;
    if (!view?.date) return;
    const [note, button] = [element("entry-note"), typed("submit", HTMLButtonElement)];
    remember("nickname", this.#nickname.value);
    note.className = "";
    note.textContent = "The server is replaying your game…";
    button.disabled = true;
    try {
      /** @type {Standing} */
      const standing = await call("api/entries", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify({ nickname: this.#nickname.value, session: JSON.parse(view.saved) }),
      });
      note.textContent = `Verified: ${standing.points} points, rank ${standing.rank}.`;
      element("entry").hidden = true;
    } catch (error) {
      note.className = "refused";
      note.textContent = sentence(error);
    }
    button.disabled = false;
    this.#day.value = view.date;
    await this.#refresh();
  }

  async #refresh() {
    const day = this.#day.value;
    if (!day) return;
    /** @type {Standing[]} */
    let entries = [];
    let note;
    try {
      /** @type {{ players: number, entries: Standing[] }} */
      const ranking = await call(`api/rankings/${day}`);
      entries = ranking.entries;
      note = ranking.players > entries.length ? `The best ${entries.length} of ${ranking.players} players.` : "";
      if (!entries.length) note = "Nobody has entered this day.";
    } catch (error) {
      note = sentence(error);
    }
    // A slow reply must not cover a newer one.
    if (day !== this.#day.value) return;
    element("ranking-note").textContent = note;
    element("ranking").hidden = !entries.length;
    element("ranks").replaceChildren(...entries.map(tableRow));
  }
}

/**
 * @param {Standing} standing
 * @returns {HTMLTableRowElement}
 */
function tableRow({ rank, nickname, result, points }) {
  const row = document.createElement("tr");
  for (const value of [rank, nickname, result, points]) row.insertCell().textContent = String(value);
  return row;
}

/**
 * @template T
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<T>}
 */
async function call(path, options) {
  const response = await fetch(path, options).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (!response?.ok || !body) throw new Error(body?.error ?? UNAVAILABLE);
  return body;
}
