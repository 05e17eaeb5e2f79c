// What is picked on the board: {cell}, {visitor}, {visitor, moving}, {spots} or nothing.

const listeners = [];

export let picked = {};

export const onPick = (listener) => listeners.push(listener);

export function pick(next = {}) {
  picked = next;
  listeners.forEach((listener) => listener());
}

export const sameVisitor = (a, b) => a?.spot === b?.spot && a?.colour === b?.colour;
