/** @import { Spot, View } from "./types.js" */

import { element, typed } from "./dom.js";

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
  /** @type {View | undefined} */
  #view;
  /** @type {HTMLButtonElement | undefined} */
  #previewed;
  #touched = false;
  #place;
  #hint;

  /**
   * @param {(point: string) => void} place the person has chosen this point
   * @param {(point: string) => void} hint a first tap has previewed this point
   */
  constructor(place, hint) {
    this.#place = place;
    this.#hint = hint;
  }

  /** @param {View} view */
  show(view) {
    if (this.#buttons.length !== view.rows.length) this.#build(view.rows);
    this.#view = view;
    this.#preview(undefined);
    view.rows.forEach((row, y) =>
      row.forEach((spot, x) => {
        const button = this.#buttons[y][x];
        const last = !view.ending && view.last === spot.name;
        const marks = [spot.stone, last && "last", spot.dead && "dead", spot.unsettled && "unsettled"];
        button.className = ["point", ...marks].filter(Boolean).join(" ");
        if (spot.territory) button.dataset.territory = spot.territory;
        else delete button.dataset.territory;
        button.setAttribute("aria-label", describe(spot, last));
      }),
    );
  }

  /** @param {Spot[][]} rows */
  #build(rows) {
    drawLines(rows);
    this.#buttons = rows.map((row, y) => row.map((spot, x) => this.#button(spot.name, x, y)));
    element("board").replaceChildren(
      ...this.#buttons.map((buttons) => {
        const row = document.createElement("div");
        row.setAttribute("role", "row");
        row.append(...buttons);
        return row;
      }),
    );
    const middle = rows.length >> 1;
    this.#buttons[middle][middle].tabIndex = 0;
  }

  /**
   * @param {string} name
   * @param {number} x
   * @param {number} y
   * @returns {HTMLButtonElement}
   */
  #button(name, x, y) {
    const button = document.createElement("button");
    button.setAttribute("role", "gridcell");
    button.dataset.point = name;
    button.tabIndex = -1;
    const playable = () => this.#view?.rows[y][x].playable;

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
        this.#hint(name);
      } else {
        this.#preview(undefined);
        this.#place(name);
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
 * @param {Spot} spot
 * @param {boolean} last
 * @returns {string} what a screen reader says
 */
function describe(spot, last) {
  const facts = [
    spot.stone ? `${spot.stone} stone` : "empty",
    last && "last move",
    spot.dead && "lifted",
    spot.territory && `${spot.territory} territory`,
    spot.unsettled && "unsettled",
  ];
  return [spot.name, ...facts].filter(Boolean).join(", ");
}

/**
 * Draws the lines, star points and coordinates of a square board, one unit to a point.
 * @param {Spot[][]} rows
 */
function drawLines(rows) {
  const svg = typed("lines", SVGSVGElement);
  /** @type {(tag: string, attributes: Record<string, string | number>, text?: string) => void} */
  const add = (tag, attributes, text = "") => {
    const shape = document.createElementNS(svg.namespaceURI, tag);
    for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
    shape.textContent = text;
    svg.append(shape);
  };
  const last = rows.length - 1;
  // The buttons take the middle nine tenths, as #board says in style.css.
  const width = rows.length / 0.9;
  const edge = (last - width) / 2;
  svg.replaceChildren();
  svg.setAttribute("viewBox", `${edge} ${edge} ${width} ${width}`);
  rows.forEach((row, y) => {
    add("path", { d: `M0 ${y}H${last}M${y} 0V${last}` });
    add("text", { x: -0.72, y }, row[0].name.slice(1));
    add("text", { x: y, y: last + 0.72 }, row[y].name[0]);
    row.forEach((spot, x) => spot.star && add("circle", { cx: x, cy: y, r: 0.075 }));
  });
}
