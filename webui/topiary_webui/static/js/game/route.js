// Which screen is shown. The address keeps it, so that Back and reloading work.

import { view } from "./store.js";

/** @typedef {import("./types.js").Step} Step */

/** @type {Record<Step, () => boolean>} */
const AVAILABLE = {
  photo: () => Boolean(view.photo),
  garden: () => !view.problem,
  questions: () => !view.problem,
  whose: () => view.players.length > 0,
  result: () => view.players.length > 0 && !view.hide_totals,
};

/** The address is `#garden`, or `#garden/C3` with a place that is picked. */
const asked = () => location.hash.slice(1).replace("%20", " ").split("/");

/** @returns {Step} */
export function currentStep() {
  const step = /** @type {Step} */ (asked()[0]);
  return Object.hasOwn(AVAILABLE, step) && AVAILABLE[step]() ? step : view.step;
}

export const askedPlace = () => asked()[1] ?? "";

/** @type {(step: Step, place?: string) => void} */
export function go(step, place) {
  const hash = `#${step}${place ? `/${encodeURIComponent(place)}` : ""}`;
  if (hash !== location.hash) history.pushState(null, "", hash);
  dispatchEvent(new Event("popstate"));
}

/** To whatever the game needs next. A garden that is left unfinished goes on to its players. */
export const goOn = () => go(view.step === "garden" && view.players.length ? "whose" : view.step);
