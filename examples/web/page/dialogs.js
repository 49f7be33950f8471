import { element, typed } from "./dom.js";

/**
 * Shows a dialog until it is closed.
 * @param {string} id
 * @returns {Promise<boolean>} whether the person chose to go ahead
 */
export function agreed(id) {
  const dialog = typed(id, HTMLDialogElement);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}

/**
 * Asks before something that is hard to take back.
 * @param {string} question
 * @param {string} agree the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(question, agree) {
  element("question").textContent = question;
  element("agree").textContent = agree;
  // The second half of a double tap was meant for whatever the dialog now covers.
  element("agree").onclick = ({ detail }) => detail < 2;
  return agreed("confirm");
}
