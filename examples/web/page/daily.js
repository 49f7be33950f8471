// The Daily's calendar, in UTC.

import { counted } from "./text.js";

const MINUTE = 60_000;
/** The server takes a day's entries until an hour after its end. */
const OPEN_FOR = 25 * 60 * MINUTE;

/** @returns {string} such as "2027-01-01" */
export function today() {
  return new Date().toISOString().slice(0, 10);
}

/**
 * @param {string} date
 * @returns {number}
 */
function minutesLeft(date) {
  return Math.ceil((Date.parse(date) + OPEN_FOR - Date.now()) / MINUTE);
}

/**
 * @param {string} date
 * @returns {boolean} whether that day's Daily can still be entered
 */
export function isOpen(date) {
  return minutesLeft(date) > 0;
}

/**
 * @param {string} date
 * @returns {string}
 */
export function deadline(date) {
  if (!isOpen(date)) return `Entries for ${date} are closed.`;
  const minutes = minutesLeft(date);
  const left = minutes < 120 ? counted(minutes, "minute") : counted(Math.floor(minutes / 60), "hour");
  return `Entries for ${date} close in ${left}, at 01:00 UTC.`;
}
