/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function element(id) {
  return typed(id, HTMLElement);
}

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 * @returns {T}
 */
export function typed(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

/**
 * An error's message as a sentence.
 * @param {unknown} error
 * @returns {string}
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;
}

/**
 * Asks before something that cannot be taken back.
 * @param {string} question
 * @param {string} agree the label of the button that goes ahead
 * @returns {Promise<boolean>}
 */
export function confirmed(question, agree) {
  const dialog = typed("confirm", HTMLDialogElement);
  element("question").textContent = question;
  element("agree").textContent = agree;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "yes");
  });
}
