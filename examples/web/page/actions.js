// The four buttons by the board. They keep their places, and only their meanings change.

/** @import { Action } from "./scene.js" */

import { element, enable, write } from "./dom.js";

/** The usual limit for a double tap or click, in milliseconds. */
const DOUBLE_TAP = 500;

const buttons = [...element("actions").querySelectorAll("button")];
/** @type {(Action | undefined)[]} */
let actions = [];

/** @param {(Action | undefined)[]} next */
export function showActions(next) {
  actions = next;
  buttons.forEach((button, place) => {
    const action = actions[place];
    write(button, action?.label ?? "");
    enable(button, Boolean(action?.run));
    button.className = action ? (action.isMain ? "main" : "") : "unused";
    button.setAttribute("aria-label", action?.name ?? action?.label ?? "Nothing");
    // One that falls out of use keeps the focus if it has it, but cannot be reached.
    button.tabIndex = action ? 0 : -1;
    button.setAttribute("aria-hidden", String(!action && button !== document.activeElement));
  });
}

export function suspendActions() {
  actions = [];
}

/** @param {Action | undefined} action */
function run(action) {
  if (action?.run) action.run();
}

buttons.forEach((button, place) => {
  let earlier = { label: "", time: -Infinity };
  button.onclick = ({ detail, timeStamp }) => {
    const label = actions[place]?.label ?? "";
    // The second half of a double tap was meant for what the button said before. Keys have no detail.
    if (detail > 0 && label !== earlier.label && timeStamp - earlier.time < DOUBLE_TAP) return;
    earlier = { label, time: timeStamp };
    run(actions[place]);
  };
});

element("board").onkeydown = (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  run(actions.find((action) => action?.key === event.key.toLowerCase()));
};
