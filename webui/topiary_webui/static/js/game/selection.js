// What is picked on the board: {cell}, {visitor}, {visitor, moving}, {spots} or nothing.

import { view } from "./store.js";

const listeners = [];
let correcting = false;

export let picked = {};

export const onPick = (listener) => listeners.push(listener);

export function pick(next = {}) {
  picked = next;
  listeners.forEach((listener) => listener());
}

/** A confirmed garden is there to be looked at, until somebody asks to correct it. */
export const isCalm = () => view.confirmed && !view.faults.length && !correcting;

export function correct(wanted, choice) {
  correcting = wanted;
  pick(choice);
}

export const sameVisitor = (a, b) => a?.spot === b?.spot && a?.colour === b?.colour;
