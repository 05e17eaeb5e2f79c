// The other ways to give a hand: a photo of it, any tile at all, or just its score.

import { form, openDialog } from "../dialog.js";
import { button, el, fill, icon } from "../dom.js";
import { uploadWithProgress } from "../messages.js";
import { onChosen } from "../photos.js";
import { edit, send, url, view } from "./store.js";
import { face } from "./tiles.js";
import { NUMBERS, fullNameOf, playerOf, tileText } from "./words.js";

export const sameTile = (a, b) => a.species === b.species && a.number === b.number;

export function tileToggle(colour, tile, after) {
  const held = () => playerOf(view, colour).tiles;
  const holds = () => held().some((each) => sameTile(each, tile));
  const toggle = () => {
    const tiles = holds() ? held().filter((each) => !sameTile(each, tile)) : [...held(), tile];
    return { type: "hand", colour, tiles: tiles.length ? tiles.map(tileText) : null };
  };
  const faulty = holds() && view.faults.some((fault) => fault.places.includes(`hand ${colour}`));
  return el("button", {
    type: "button", class: "choice", title: tileText(tile), "data-key": `${colour} ${tileText(tile)}`,
    "aria-label": tileText(tile), "aria-pressed": holds(), onclick: () => edit(toggle).then(after),
  }, face(tile), faulty && el("span", { class: "flag bad" }, "!"));
}

function photoButtons(colour, done) {
  const input = (label, symbol, capture) => el("label", { class: "button" }, icon(symbol), label,
    el("input", { class: "unseen", type: "file", accept: "image/*", capture }));
  const buttons = el("div", { class: "row even" }, input("Take photo", "camera", "environment"), input("Choose photo", "picture"));
  onChosen(buttons, ([photo]) =>
    send(() => uploadWithProgress(`${url}/hand`, { photo, colour, revision: view.revision }, "Reading the hand…")).then(done));
  return [el("h3", {}, "Photograph the three tiles"), buttons];
}

export function openHand(colour) {
  const deck = el("div", { class: "deck", role: "group", "aria-label": "Any tile" });
  const draw = () => fill(deck, [...new Set([...view.species.map(({ name }) => name), "other"])].map((species) =>
    [el("span", { class: "small" }, species), NUMBERS.map((number) => tileToggle(colour, { species, number }, draw))]));
  const done = (saved) => saved && dialog.close();
  const player = playerOf(view, colour);
  draw();
  const dialog = openDialog(`Hand of ${fullNameOf(player)}`,
    view.photo?.garden && photoButtons(colour, done),
    form({ class: "row typed" }, (fields) => edit({ type: "hand", colour, score: Number(fields.get("score")) }).then(done),
      el("label", { class: "field" }, "Type the hand's score",
        el("input", { name: "score", type: "number", inputmode: "numeric", min: 0, max: 12, required: true, value: player.hand_typed ? player.hand : null })),
      button({ type: "submit" }, "Use this score")),
    el("h3", {}, "Pick any tile"), deck,
    button({ class: "primary", onclick: () => dialog.close() }, "Done"));
}
