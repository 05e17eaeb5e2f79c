// The correction panel under the board: for a tile, a visitor or a free place.

import { button, byId, capital, el, fill, icon } from "../dom.js";
import { replaceVisitor } from "./board.js";
import { colours, spots } from "./places.js";
import { pick, picked, sameVisitor } from "./selection.js";
import { edit, view } from "./store.js";
import { face } from "./tiles.js";
import { DIRECTIONS, NUMBERS, facingOf, fullNameOf, playerOf, spotWords, swatch, tileText, totals } from "./words.js";

const BOX_COLOURS = ["red", "yellow", "green", "blue"];
const panel = byId("panel");

export const undoButton = () =>
  button({ class: "quiet", "data-key": "undo", disabled: !view.can_undo, onclick: () => edit({ type: "undo" }) }, icon("undo"), "Undo");

function tileForm(cell) {
  // A face-down tile needs both a number and a species before there is anything to save.
  const shown = view.garden[cell] ?? picked.half ?? {};
  const change = (part) => {
    const half = { ...picked.half, ...part };
    if (!view.garden[cell]) pick({ cell, half });
    edit(() => {
      const tile = { ...(view.garden[cell] ?? half), ...part };
      return tile.species && tile.number ? { type: "tile", cell, tile: tileText(tile) } : null;
    });
  };
  const turnDown = () => {
    pick({ cell });
    edit({ type: "tile", cell, tile: null });
  };
  return [`${cell}: ${tileText(view.garden[cell])}`,
    el("div", { class: "numbers", role: "group", "aria-label": "Number" },
      NUMBERS.map((number) => button({ "data-key": `n${number}`, "aria-pressed": shown.number === number, onclick: () => change({ number }) }, number)),
      button({ "data-key": "down", "aria-pressed": !shown.number && !shown.species, onclick: turnDown }, "Face down")),
    el("div", { class: "choices", role: "group", "aria-label": "Species" },
      view.species.map(({ name }) => el("button", {
        type: "button", class: "choice", title: name, "data-key": `s ${name}`, "aria-label": name,
        "aria-pressed": shown.species === name, onclick: () => change({ species: name }),
      }, face({ species: name }))),
      view.new_species && button({ class: "small", "data-key": "new", onclick: () => change({ species: view.new_species }) }, icon("plus"), "New species"))];
}

function colourButtons(label, current, choose) {
  const playing = view.players.map((player) => player.colour);
  const offered = [...new Set([...BOX_COLOURS.filter((colour) => playing.length < 4 || playing.includes(colour)), ...playing.sort()])];
  const others = colours.filter((colour) => !offered.includes(colour));
  return el("div", { class: "colours", role: "group", "aria-label": label },
    offered.map((colour) => button({ "data-key": `${label} ${colour}`, "aria-pressed": colour === current, onclick: () => choose(colour) },
      swatch(colour), capital(colour))),
    el("select", { "aria-label": "Another colour", onchange: ({ target }) => target.value && choose(target.value) },
      el("option", { value: "" }, "Other"), others.map((colour) => el("option", { value: colour }, capital(colour)))));
}

function placeForm(here) {
  const add = async (visitor) => (await edit({ type: "visitor", add: visitor })) && picked.spots === here && pick({ visitor });
  return ["Add a visitor", here.map((spot) => el("div", {},
    el("p", { class: "small" }, `At ${spotWords(spot)}`),
    colourButtons(`At ${spotWords(spot)}`, null, (colour) => add({ colour, spot }))))];
}

function sum(visitor) {
  const seen = visitor.line.filter((step) => step.points).map((step) => step.tile.number);
  const hidden = visitor.line.filter((step) => step.hidden_by);
  const parts = [...seen, ...(visitor.bonus ? [`${visitor.bonus} bonus`] : [])];
  return el("p", { class: "sum" },
    el("strong", {}, seen.length ? `Sees ${parts.join(" + ")} = ${visitor.total}` : "Sees no face-up tile"), " ",
    el("span", { class: "muted small" }, hidden.map((step) => `The ${step.tile.number} at ${step.cell} is hidden by ${step.hidden_by}. `)));
}

function visitorForm(visitor) {
  const { colour, spot } = visitor;
  const title = `${fullNameOf(playerOf(view, colour))} at ${spot.split(" ")[0]}`;
  if (picked.moving) {
    return [title, el("p", {}, "Tap the arrow where this visitor stands, pointing the way it looks."),
      button({ "data-key": "move", onclick: () => pick({ visitor }) }, "Leave it where it is")];
  }
  const { twin } = spots[spot];
  const twinIsFree = twin && !view.visitors.some((other) => other.spot === twin);
  const remove = () => edit({ type: "visitor", remove: { colour, spot } });
  return [title, sum(visitor),
    colourButtons("Colour", colour, (chosen) => replaceVisitor(visitor, { colour: chosen })),
    el("div", { class: "row actions" },
      button({ "data-key": "move", onclick: () => pick({ visitor, moving: true }) }, "Move"),
      twin && button({ "data-key": "flip", title: `Look ${DIRECTIONS[facingOf(twin)]}`, onclick: () => replaceVisitor(visitor, { spot: twin }) }, "Flip"),
      twinIsFree && button({ onclick: () => pick({ spots: [twin] }) }, "Add beside"),
      button({ class: "danger", onclick: remove }, "Remove"))];
}

function content() {
  if (picked.cell) return tileForm(picked.cell);
  if (picked.spots) return placeForm(picked.spots);
  const visitor = view.visitors.find((each) => sameVisitor(each, picked.visitor));
  return visitor ? visitorForm(visitor) : [];
}

export function drawPanel() {
  const [title, ...body] = content();
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !title;
  fill(panel, title && [
    el("div", { class: "panel-head" }, el("h2", {}, title), undoButton(),
      button({ class: "quiet", "data-key": "done", "aria-label": "Close the correction", onclick: () => pick() }, icon("close"))),
    body,
    totals(view),
  ]);
  if (hadFocus && !panel.contains(document.activeElement)) {
    (title && !picked.moving ? panel : byId("board").querySelector('[tabindex="0"]')).focus({ preventScroll: true });
  }
}

/** Scroll so that the panel covers none of the board. */
export function keepBoardInView() {
  if (panel.hidden) return;
  const [board, sheet] = [byId("board"), panel].map((element) => element.getBoundingClientRect());
  if (sheet.left < board.right && board.bottom > sheet.top) scrollBy(0, Math.min(board.bottom - sheet.top + 4, board.top));
}
