// localStorage, falling back to memory where the browser refuses it or it is full.

const PREFIX = "go9:";

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} key
 * @returns {string | null}
 */
export function recall(key) {
  try {
    return unsaved.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/**
 * A list that was stored as JSON. The caller checks its items.
 * @param {string} key
 * @returns {any[]} empty if there is none, or it is damaged
 */
export function recallList(key) {
  try {
    const list = JSON.parse(recall(key) ?? "");
    return Array.isArray(list) ? list : [];
  } catch {
    return [];
  }
}

/**
 * @param {string} key
 * @param {string} value
 * @returns {boolean} whether it will survive a reload
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}

/** @param {(key: string) => void} listener called when another tab stores something */
export function onChangeElsewhere(listener) {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
