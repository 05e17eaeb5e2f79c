// Who plays each colour: those of the last game, until somebody taps a row and says otherwise.

import { openNameDialog } from "../name-dialog.js";
import { readItem, writeItem } from "../site-storage.js";
import { colourName, say } from "../words.js";

const KEY = "topiary-live-names";
const ONE_EVENING_MS = 6 * 60 * 60 * 1000;

/** @type {Record<string, string>} */
let usual = {};
/** @type {Record<string, string> | null} */
let given = null;

try {
  const { at, names } = JSON.parse(readItem(KEY) ?? "{}");
  if (Date.now() - at < ONE_EVENING_MS) given = names;
} catch {}

/** @param {Record<string, string>} names */
export function noteUsual(names) {
  usual = names;
}

/** @param {string} colour */
export const nameFor = (colour) => (given ?? usual)[colour];

/** For the game that a table becomes. The last game's names are offered there anyway. */
export const nameFields = () =>
  Object.fromEntries(Object.entries(given ?? {}).map(([colour, name]) => [`name ${colour}`, name]));

/** Somebody who had another colour gives it up. @type {(colour: string, name: string) => void} */
function give(colour, name) {
  const others = Object.entries(given ?? usual).filter(([, other]) => other.toLowerCase() !== name.toLowerCase());
  given = { ...Object.fromEntries(others), [colour]: name };
  try {
    writeItem(KEY, JSON.stringify({ at: Date.now(), names: given }));
  } catch {}
}

/** @type {(colour: string, done: () => void) => void} */
export function askName(colour, done) {
  /** @param {string} name */
  const choose = (name) => {
    give(colour, name.trim());
    dialog.close();
    done();
  };
  const title = say("Who plays {colour}?", { colour: colourName(colour) });
  const { dialog } = openNameDialog(title, nameFor(colour), choose);
}
