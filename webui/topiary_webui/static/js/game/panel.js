// The correction panel beside the board: for a tile, a visitor or a free place.

import { button, byId, el, fill, icon } from "../dom.js";
import { say, sayIn } from "../words.js";
import { replaceVisitor } from "./markers.js";
import { colours, publishedColours, spots } from "./places.js";
import { isCalm, pick, picked, sameVisitor } from "./selection.js";
import { edit, undo, view } from "./store.js";
import { face, speciesWords, tileInText } from "./tiles.js";
import { NUMBERS, colourLabel, fullNameOf, playerOf, spotWords, swatch, tileText, totals } from "./words.js";

const CLEARANCE_PX = 6;
const panel = byId("panel");

export const undoButton = () =>
  button({ class: "quiet", "data-key": "undo", disabled: !view.can_undo, onclick: undo }, icon("undo"), say("Undo"));

function tileForm(cell) {
  // A face-down tile needs both a number and a species before there is anything to save.
  const laid = view.garden[cell];
  const shown = laid ?? picked.half ?? {};
  const change = (part) => {
    const half = { ...picked.half, ...part };
    if (!laid) pick({ cell, half });
    edit(() => {
      const tile = { ...(view.garden[cell] ?? half), ...part };
      return tile.species && tile.number ? { type: "tile", cell, tile: tileText(tile) } : null;
    });
  };
  const turnDown = () => {
    pick({ cell });
    edit({ type: "tile", cell, tile: null });
  };
  return [say("{cell}: {tile}", { cell, tile: laid ? tileInText(laid) : say("face down") }),
    el("div", { class: "numbers", role: "group", "aria-label": say("Number") },
      NUMBERS.map((number) => button({ "data-key": `n${number}`, "aria-pressed": shown.number === number, onclick: () => change({ number }) }, number)),
      button({ "data-key": "down", "aria-pressed": !shown.number && !shown.species, onclick: turnDown }, say("Face down"))),
    el("div", { class: "choices", role: "group", "aria-label": say("Species") },
      view.species.map(({ name }) => el("button", {
        type: "button", class: "choice", title: speciesWords(name), "data-key": `s ${name}`, "aria-label": speciesWords(name),
        "aria-pressed": shown.species === name, onclick: () => change({ species: name }),
      }, face({ species: name }))),
      view.new_species && button({ class: "small", "data-key": "new", onclick: () => change({ species: view.new_species }) },
        icon("plus"), say("New species")))];
}

function colourButtons(label, current, choose) {
  const playing = view.players.map((player) => player.colour);
  const room = playing.length < publishedColours.length;
  const offered = [...new Set([...publishedColours.filter((colour) => room || playing.includes(colour)), ...playing.sort()])];
  const others = colours.filter((colour) => !offered.includes(colour));
  return el("div", { class: "colours", role: "group", "aria-label": label },
    offered.map((colour) => button({ "data-key": `${label} ${colour}`, "aria-pressed": colour === current, onclick: () => choose(colour) },
      swatch(colour), colourLabel(colour))),
    el("select", { "aria-label": say("Another colour"), onchange: ({ target }) => target.value && choose(target.value) },
      el("option", { value: "" }, sayIn("another colour", "Other")), others.map((colour) => el("option", { value: colour }, colourLabel(colour)))));
}

function placeForm(here) {
  const add = async (visitor) => (await edit({ type: "visitor", add: visitor })) && picked.spots === here && pick({ visitor });
  return [say("Add a visitor"), here.map((spot) => {
    const where = say("At {spot}", { spot: spotWords(spot) });
    return el("div", {}, el("p", { class: "small" }, where), colourButtons(where, null, (colour) => add({ colour, spot })));
  })];
}

function sum({ line, bonus, total }) {
  const sight = line.filter((step) => step.points).map((step) => step.points).join(" + ");
  const sees = bonus ? say("Sees {sight} + {bonus} bonus = {total}", { sight, bonus, total }) : say("Sees {sight} = {total}", { sight, total });
  const hidden = line.filter((step) => step.hidden_by).map(({ tile, cell, hidden_by: screen }) =>
    [say("The {number} at {cell} is hidden by {screen}.", { number: tile.number, cell, screen }), " "]);
  return el("p", { class: "sum spoiler needs-server" },
    el("strong", {}, sight ? sees : say("Sees no face-up tile")), " ", el("span", { class: "muted small" }, hidden));
}

function visitorForm(visitor) {
  const { colour, spot } = visitor;
  const title = say("{name} at {spot}", { name: fullNameOf(playerOf(view, colour)), spot: spot.split(" ")[0] });
  if (isCalm()) return [title, sum(visitor)];
  if (picked.moving) {
    return [title, el("p", {}, say("Tap the arrow where this visitor stands, pointing the way it looks.")),
      button({ "data-key": "move", onclick: () => pick({ visitor }) }, say("Leave it where it is"))];
  }
  const { twin } = spots[spot];
  const twinIsFree = twin && !view.visitors.some((other) => other.spot === twin);
  const remove = () => edit({ type: "visitor", remove: { colour, spot } });
  return [title, sum(visitor),
    colourButtons(say("Colour"), colour, (chosen) => replaceVisitor(visitor, { colour: chosen })),
    el("div", { class: "row actions" },
      button({ "data-key": "move", onclick: () => pick({ visitor, moving: true }) }, sayIn("visitor", "Move")),
      twin && button({ "data-key": "flip", title: spotWords(twin), onclick: () => replaceVisitor(visitor, { spot: twin }) }, sayIn("visitor", "Flip")),
      twinIsFree && button({ onclick: () => pick({ spots: [twin] }) }, say("Add beside")),
      button({ class: "danger", onclick: remove }, say("Remove")))];
}

function content() {
  if (picked.cell && !isCalm()) return tileForm(picked.cell);
  if (picked.spots && !isCalm()) return placeForm(picked.spots);
  const visitor = view.visitors.find((each) => sameVisitor(each, picked.visitor));
  return visitor ? visitorForm(visitor) : [];
}

export function drawPanel() {
  const [title, ...body] = content();
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !title;
  fill(panel, title && [
    el("div", { class: "panel-head" }, el("h2", {}, title), !isCalm() && undoButton(),
      button({ class: "quiet", "data-key": "done", "aria-label": say("Close the correction"), onclick: () => pick() }, icon("close"))),
    body,
    totals(view),
  ]);
  if (hadFocus && !panel.contains(document.activeElement)) {
    (title && !picked.moving ? panel : byId("board").querySelector('[tabindex="0"]'))?.focus({ preventScroll: true });
  }
}

/** Scroll so that the panel covers as little of the board as it can, and never what is picked. */
export function keepPickedInView() {
  if (panel.hidden) return;
  const chosen = byId("board").querySelector('[aria-pressed="true"]');
  const [board, sheet, own] = [byId("board"), panel, chosen ?? byId("board")].map((element) => element.getBoundingClientRect());
  const floor = (sheet.left < board.right - CLEARANCE_PX ? sheet.top : innerHeight) - CLEARANCE_PX;
  const clamp = (px, { top, bottom }) => Math.min(Math.max(px, bottom - floor), top - CLEARANCE_PX);
  scrollBy(0, clamp(clamp(0, board), own));
}
