// One player's hand: why each tile scores or not, and every way to give or change it.

import { form, openDialog } from "../../dialog.js";
import { button, el, fill } from "../../dom.js";
import { showError, uploadWithProgress } from "../../messages.js";
import { say } from "../../words.js";
import { called, photoButtons, worded } from "../showing.js";
import { edit, send, url, view, whileOpen } from "../store.js";
import { deck, finishHand, pickHandTile, tileToggle } from "./deck.js";

/** @type {(colour: string, done: (saved: boolean) => void) => HTMLElement} */
function scoreForm(colour, done) {
  const seen = view;
  /** @param {FormData} fields */
  const save = async (fields) => {
    // An input method gives full-width digits, which a number field would refuse.
    const digits = `${fields.get("score")}`.normalize("NFKC").trim();
    if (/^\d+$/.test(digits)) done(await edit({ type: "hand", colour, score: Number(digits) }, seen));
    else showError(say("Type the hand's score as a whole number."));
  };
  const value = view.hands[colour].score;
  const input = el("input", { name: "score", inputmode: "numeric", autocomplete: "off", maxlength: 4, size: 4, value });
  const field = el("label", { class: "field" }, say("Type the hand's score"), input);
  return form({ class: "row typed" }, save, field, button({ type: "submit" }, say("Use this score")));
}

/** @param {string} colour */
function openDeck(colour) {
  const tiles = el("div", { class: "stack" });
  const done = async () => (await finishHand(colour)) && dialog.close();
  const title = say("Hand of {name}", { name: called(colour) });
  const dialog = openDialog(title, tiles, button({ class: "primary", onclick: done }, say("That is all")));
  whileOpen(
    dialog,
    () =>
      view.hands[colour] &&
      fill(
        tiles,
        deck((tile) => tileToggle(colour, tile)),
      ),
  );
}

/** @param {string} colour */
export function openHand(colour) {
  /** @param {boolean} saved */
  const done = (saved) => saved && dialog.close();
  /** @param {() => void} open */
  const instead = (open) => () => [dialog.close(), open()];
  /** @param {File} photo */
  const photograph = async (photo) => {
    const upload = () =>
      uploadWithProgress(`${url}/hand`, { photo, colour, revision: view.revision }, say("Reading the hand…"));
    done(await send({ type: "hand", colour }, upload));
  };
  const reasons = view.hands[colour].tiles.map(({ reason }, index) =>
    el(
      "li",
      {},
      el("p", { class: "small" }, worded(reason)),
      button({ class: "quiet", onclick: instead(() => pickHandTile(colour, index)) }, say("Change")),
    ),
  );
  const claimed = view.table_hands.some((hand) => hand.colour === colour);
  const giveBack = async () => done(await edit({ type: "hand", colour, tiles: null }));
  const dialog = openDialog(
    say("Hand of {name}", { name: called(colour) }),
    reasons.length > 0 && el("ul", { class: "plain roll" }, reasons),
    el(
      "div",
      { class: "row even" },
      claimed && button({ "data-key": "give back", onclick: giveBack }, say("It is somebody else's")),
      button({ "data-key": "any tile", onclick: instead(() => openDeck(colour)) }, say("Pick any tile")),
    ),
    view.photo?.read && photoButtons(say("Photograph the hand"), "", photograph),
    scoreForm(colour, done),
  );
}
