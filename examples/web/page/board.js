/** @import { Drawn } from "./scene.js" */

import { element, make } from "./dom.js";
import { drawLines } from "./lines.js";

/** @type {Record<string, [number, number] | undefined>} */
const STEPS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-Infinity, 0],
  End: [Infinity, 0],
  PageUp: [0, -Infinity],
  PageDown: [0, Infinity],
};

/** The board: a grid of buttons for mouse, touch, keyboard and screen readers. */
export class Board {
  /** @type {HTMLButtonElement[][]} */
  #buttons = [];
  /** @type {Drawn[][]} */
  #rows = [];
  /** @type {HTMLButtonElement | undefined} */
  #previewed;
  #touched = false;
  #onChoice;
  #onPreview;

  /**
   * @param {(point: string) => void} onChoice the person has chosen this point
   * @param {(point: string) => void} onPreview a first tap has previewed this point
   */
  constructor(onChoice, onPreview) {
    this.#onChoice = onChoice;
    this.#onPreview = onPreview;
  }

  /** @param {Drawn[][]} rows with none, the board keeps its size and is emptied */
  show(rows) {
    if (!rows.length) rows = this.#rows.map((row) => row.map(({ name, star }) => ({ name, star })));
    if (rows.length !== this.#rows.length || rows[0]?.length !== this.#rows[0]?.length) this.#build(rows);
    this.#rows = rows;
    this.#preview(undefined);
    rows.forEach((row, y) =>
      row.forEach((point, x) => {
        dress(this.#buttons[y][x], point);
        this.#buttons[y][x].setAttribute("aria-label", describe(point));
      }),
    );
  }

  /** @param {Drawn[][]} rows */
  #build(rows) {
    drawLines(rows);
    this.#buttons = rows.map((row, y) => row.map(({ name }, x) => this.#button(name, x, y)));
    element("board").replaceChildren(
      ...this.#buttons.map((buttons) => {
        const row = make("div", {}, ...buttons);
        row.setAttribute("role", "row");
        return row;
      }),
    );
    this.#buttons[rows.length >> 1][rows[0].length >> 1].tabIndex = 0;
  }

  /**
   * @param {string} name
   * @param {number} x
   * @param {number} y
   * @returns {HTMLButtonElement}
   */
  #button(name, x, y) {
    const button = make("button", { tabIndex: -1 });
    button.setAttribute("role", "gridcell");
    button.dataset.point = name;
    const playable = () => this.#rows[y][x].playable;

    button.onpointerdown = (event) => {
      this.#touched = event.pointerType !== "mouse";
    };
    button.onpointermove = (event) => {
      if (event.pointerType === "mouse") this.#preview(playable() ? button : undefined);
    };
    button.onpointerleave = (event) => {
      if (event.pointerType === "mouse") this.#preview(undefined);
    };
    button.onclick = (event) => {
      // A finger hides the point under it. Clicks from keys and screen readers have no detail.
      if (this.#touched && event.detail > 0 && playable() && this.#previewed !== button) {
        this.#preview(button);
        this.#onPreview(name);
      } else {
        this.#preview(undefined);
        this.#onChoice(name);
      }
    };
    // The board is a single stop for the Tab key.
    button.onfocus = () => {
      for (const other of this.#buttons.flat()) other.tabIndex = other === button ? 0 : -1;
    };
    button.onkeydown = (event) => {
      const step = STEPS[event.key];
      if (!step || event.altKey || event.metaKey) return;
      event.preventDefault();
      const row = this.#buttons[clamp(y + step[1], this.#buttons.length)];
      row[clamp(x + step[0], row.length)].focus();
    };
    return button;
  }

  /** @param {HTMLButtonElement | undefined} button */
  #preview(button) {
    this.#previewed?.classList.remove("preview");
    this.#previewed = button;
    button?.classList.add("preview");
  }
}

/**
 * @param {number} index
 * @param {number} length
 * @returns {number}
 */
function clamp(index, length) {
  return Math.max(0, Math.min(index, length - 1));
}

/**
 * Makes an element look like a point.
 * @param {HTMLElement} target
 * @param {Partial<Drawn>} point
 */
export function dress(target, { stone, last, dead, unsettled, advised, atStake, territory, number }) {
  const marks = Object.entries({ last, dead, unsettled, advised, "at-stake": atStake });
  target.className = ["point", stone, ...marks.map(([name, isOn]) => isOn && name)].filter(Boolean).join(" ");
  if (territory) target.dataset.territory = territory;
  else delete target.dataset.territory;
  // It holds a ring or a number.
  (target.firstElementChild ?? target.appendChild(make("span"))).textContent = String(number ?? "");
}

/**
 * @param {Drawn} point
 * @returns {string} what a screen reader says
 */
function describe(point) {
  const facts = [
    point.stone ? `${point.stone} stone` : "empty",
    point.last && "last move",
    point.number && `move ${point.number}`,
    point.advised && "a good place to play",
    point.atStake && "in question",
    point.dead && "lifted",
    point.territory && `${point.territory} territory`,
    point.unsettled && "unsettled",
  ];
  return [point.name, ...facts].filter(Boolean).join(", ");
}
