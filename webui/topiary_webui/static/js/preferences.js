// What this device remembers of its owner's choices. A browser may forbid all storage.

import { readItem, writeItem } from "./site-storage.js";

/** @typedef {"just-scores" | "offered-names" | "live-hides-totals"} Preference */

/** @param {Preference} name */
export function prefers(name) {
  try {
    return readItem(`topiary-${name}`) === "on";
  } catch {
    return false;
  }
}

/** @type {(name: Preference, on: boolean) => void} */
export function remember(name, on) {
  try {
    writeItem(`topiary-${name}`, on ? "on" : "off");
  } catch {}
}
