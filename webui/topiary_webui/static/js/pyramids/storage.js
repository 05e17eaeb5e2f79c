// A game's steps, oldest first, kept in the browser. Each step holds the whole table after it.

import { ownName, readItem, writeItem } from "../site-storage.js";

const MOST_STEPS = 400;

/** Steps of another shape get the next version, and those stored under this one must still open. */
const storageKey = (game) => `topiary-${game}-v2`;
export const holdsSteps = (key, game) => key === ownName(storageKey(game));
/** The first release kept the table alone. */
const firstKey = (game) => `topiary-${game}-v1`;

function read(key) {
  try {
    return JSON.parse(readItem(key));
  } catch {
    return null;
  }
}

/** `upgrade(table)` brings a table of the first release up to date. */
export function loadSteps(game, upgrade) {
  const kept = read(storageKey(game));
  if (Array.isArray(kept?.steps) && kept.steps.length) {
    return JSON.parse(JSON.stringify(kept.steps), (name, value) => (name === "picture" ? kept.pictures?.[value] : value));
  }
  const table = read(firstKey(game));
  return table && [{ state: upgrade(table) }];
}

/** Whether they were kept. Where there is too little room, the oldest are left out. */
export function saveSteps(game, steps) {
  for (let most = MOST_STEPS; most >= 1; most >>= 1) {
    // Every step has the same few pictures, so each is written once.
    const pictures = new Map();
    const numbered = (picture) => pictures.get(picture) ?? pictures.set(picture, pictures.size).size - 1;
    const text = JSON.stringify(steps.slice(-most), (name, value) => (name === "picture" && value ? numbered(value) : value));
    try {
      writeItem(storageKey(game), `{"steps":${text},"pictures":${JSON.stringify([...pictures.keys()])}}`);
      return true;
    } catch {
      continue;
    }
  }
  return false;
}
