// The buttons round the garden: visitors with their points, and the places where one could stand.

import { el, icon } from "../dom.js";
import { colourName, oneOf, say } from "../words.js";
import { degreesOf, markerAt, percent, pointsBeside, spots, stands } from "./places.js";
import { isCalm, pick, picked, sameVisitor } from "./selection.js";
import { edit, view } from "./store.js";
import { fullNameOf, initials, isHidden, playerOf, points, spotWords } from "./words.js";

/** Put `visitor` on another spot or in another colour, and keep it picked. */
export async function replaceVisitor({ colour, spot }, change) {
  const next = { colour, spot, ...change };
  if (await edit({ type: "visitor", remove: { colour, spot }, add: next })) pick({ visitor: next });
}

/** A button at a place on the board. */
export function control([x, y], attributes, ...children) {
  const style = { left: percent(x), top: percent(y), ...attributes.style };
  return el("button", { type: "button", ...attributes, style }, children);
}

/** A place's label and its flag, where it is in conflict or in doubt. */
export function troubles(about, what) {
  if (view.faults.some((fault) => fault.places.includes(about))) {
    return { label: say("{what}, in conflict", { what }), flag: el("span", { class: "flag bad" }, "!") };
  }
  if (!isCalm() && view.doubts.some((doubt) => doubt.about === about)) {
    return { label: say("{what}, in doubt", { what }), flag: el("span", { class: "flag" }, "?") };
  }
  return { label: what };
}

function visitorButton(visitor, lane, lit) {
  const { colour, spot } = visitor;
  const facts = { name: fullNameOf(playerOf(view, colour)), spot: spotWords(spot), points: points(visitor.total) };
  const { label, flag } = troubles(spot, isHidden(view) ? say("{name} at {spot}", facts) : say("{name} at {spot}: {points}", facts));
  const chosen = sameVisitor(visitor, lit);
  const [x, y] = pointsBeside(spot, lane);
  return control(markerAt(spot, lane), {
    class: "marker visitor",
    "data-key": `${colour} ${spot}`,
    "data-colour": colour,
    "aria-label": label,
    "aria-pressed": chosen,
    style: { "--out-x": x, "--out-y": y },
    onclick: () => pick(chosen ? {} : { visitor: { colour, spot } }),
  }, initials(colour, view.players.map((player) => player.colour)),
  el("span", { class: "worth spoiler needs-server" }, visitor.total), flag);
}

function flipButton(visitor) {
  const { twin } = spots[visitor.spot];
  return control(markerAt(visitor.spot, 1), {
    class: "marker flip",
    "data-key": `flip ${[visitor.spot, twin].sort()}`,
    "aria-label": say("Flip {colour} to {spot}", { colour: colourName(visitor.colour), spot: spotWords(twin) }),
    onclick: () => replaceVisitor(visitor, { spot: twin }),
  }, icon("flip"));
}

function targetButtons(here, standing, lit) {
  const taken = standing.filter((visitor) => !sameVisitor(visitor, lit));
  const free = here.filter((spot) => !taken.some((visitor) => visitor.spot === spot));
  return [taken.map((visitor, lane) => visitorButton(visitor, lane, lit)), free.map((spot, lane) =>
    control(markerAt(spot, taken.length + lane), {
      class: "marker target",
      "data-key": `to ${spot}`,
      "aria-label": say("Move to {spot}", { spot: spotWords(spot) }),
      style: { "--turn": `${degreesOf(spot) + 90}deg` },
      onclick: () => replaceVisitor(lit, { spot }),
    }, icon("up")))];
}

const freeButton = (here) => control(markerAt(here[0]), {
  class: "marker free",
  "data-key": `add ${here[0]}`,
  "aria-label": say("Add a visitor at {spots}", { spots: oneOf(here.map(spotWords)) }),
  "aria-pressed": picked.spots?.[0] === here[0],
  onclick: () => pick({ spots: here }),
});

export const visitorControls = (lit) => stands.map((here) => {
  const standing = view.visitors.filter((visitor) => here.includes(visitor.spot));
  // The inner marker comes last, so that its points lie over the outer one.
  const buttons = () => standing.map((visitor, lane) => visitorButton(visitor, lane, lit)).reverse();
  if (isCalm()) return buttons();
  if (picked.moving && lit) return targetButtons(here, standing, lit);
  if (!standing.length) return freeButton(here);
  return [here.length > 1 && standing.length === 1 && flipButton(standing[0]), buttons()];
});
