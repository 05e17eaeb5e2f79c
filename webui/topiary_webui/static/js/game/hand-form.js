// The other ways to give a hand: a photo of it, any tile at all, or just its score.

import { form, openDialog } from "../dialog.js";
import { button, el, fill, icon } from "../dom.js";
import { showError, uploadWithProgress } from "../messages.js";
import { onChosen } from "../photos.js";
import { say } from "../words.js";
import { ask } from "./asking.js";
import { handDoubt, question } from "./questions.js";
import { edit, send, url, view, whileOpen } from "./store.js";
import { face, tileWords } from "./tiles.js";
import { NUMBERS, fullNameOf, playerOf, tileText } from "./words.js";

// The server tells apart the `other` tiles of one number as `other-2` and so on.
const plain = (species) => species.replace(/^other-\d+$/, "other");

export const sameTile = (a, b) => plain(a.species) === plain(b.species) && a.number === b.number;

export function tileToggle(colour, tile) {
  const held = () => playerOf(view, colour).tiles ?? [];
  const holds = held().some((each) => sameTile(each, tile));
  const toggle = () => {
    const tiles = [...held().filter((each) => !sameTile(each, tile)), ...(holds ? [] : [tile])];
    return { type: "hand", colour, tiles: tiles.length ? tiles.map(tileText) : null };
  };
  const faulty = holds && view.faults.some((fault) => fault.places.includes(`hand ${colour}`) && fault.parts.some((part) => part.number && sameTile(part, tile)));
  return el("button", {
    type: "button", class: "choice", title: tileWords(tile), "data-key": `${colour} ${tileText(tile)}`,
    "aria-label": tileWords(tile), "aria-pressed": holds, onclick: () => edit(toggle),
  }, face(tile), faulty && el("span", { class: "flag bad" }, "!"));
}

function photoButtons(colour, done) {
  const input = (label, symbol, capture) => el("label", { class: "button" }, icon(symbol), label,
    el("input", { class: "unseen", type: "file", accept: "image/*", capture }));
  const buttons = el("div", { class: "row even" }, input(say("Take photo"), "camera", "environment"), input(say("Choose photo"), "picture"));
  onChosen(buttons, async ([photo]) => {
    const upload = () => uploadWithProgress(`${url}/hand`, { photo, colour, revision: view.revision }, say("Reading the hand…"));
    done(await send({ type: "hand", colour }, upload));
  });
  return [el("h3", {}, say("Photograph the three tiles")), buttons];
}

function scoreForm(colour, done) {
  let seen = view;
  const { hand_typed: typed, hand } = playerOf(view, colour);
  const save = async (fields) => {
    // An input method gives full-width digits, which a number field would refuse.
    const digits = fields.get("score").normalize("NFKC").trim();
    if (/^\d+$/.test(digits)) done(await edit({ type: "hand", colour, score: Number(digits) }, seen));
    else showError(say("Type the hand's score as a whole number."));
  };
  const input = el("input", { name: "score", inputmode: "numeric", autocomplete: "off", maxlength: 4, value: typed ? hand : null, onfocus: () => (seen = view) });
  return form({ class: "row typed" }, save,
    el("label", { class: "field" }, say("Type the hand's score"), input), button({ type: "submit" }, say("Use this score")));
}

export function openHand(colour) {
  const title = say("Hand of {name}", { name: fullNameOf(playerOf(view, colour)) });
  const close = (saved) => saved && dialog.close();
  const closeAndAsk = (saved) => {
    close(saved);
    if (saved) ask(title, () => handDoubt(colour) && question(handDoubt(colour)));
  };
  const deck = el("div", { class: "deck", role: "group", "aria-label": say("Any tile") });
  const dialog = openDialog(title,
    view.photo?.read && photoButtons(colour, closeAndAsk), scoreForm(colour, close),
    el("h3", {}, say("Pick any tile")), deck,
    el("p", { class: "muted small" }, say("The last row is for a species that is not face up in the garden.")),
    button({ class: "primary", onclick: () => dialog.close() }, say("Done")));
  whileOpen(dialog, () => fill(deck, [...view.species.map(({ name }) => name), "other"].map((species) =>
    NUMBERS.map((number) => tileToggle(colour, { species, number })))));
}
