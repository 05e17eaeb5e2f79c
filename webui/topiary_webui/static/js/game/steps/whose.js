// The third step: giving each hand to a person, and then starting the count.

import { faceOf } from "../../board/faces.js";
import { button, el, icon, svg } from "../../dom.js";
import { notice } from "../../notice.js";
import { emblem } from "../../players.js";
import { prefers, remember } from "../../preferences.js";
import { once } from "../../taps.js";
import { say } from "../../words.js";
import { finishHand, tileToggle } from "../hands/deck.js";
import { openHand } from "../hands/dialog.js";
import { teachQuietly } from "../lesson.js";
import { openName } from "../names.js";
import { askWhoStarted } from "../order.js";
import { askedPlace, go } from "../route.js";
import { called, calmBoard, face, faultyCells, seated, tileText, wholePhoto, worded } from "../showing.js";
import { edit, view } from "../store.js";

/** @typedef {import("../types.js").Screen} Screen */

/** @param {string} colour */
const renameButton = (colour) =>
  button(
    {
      class: "quiet",
      "data-key": `name ${colour}`,
      "aria-label": say("Change who {name} is", { name: called(colour) }),
      onclick: () => openName(colour),
    },
    icon("pencil"),
  );

/** @type {(index: number, photo: import("../types.js").Photo, colours: string[]) => Screen} */
function claiming(index, photo, colours) {
  const { at, radius, picture } = view.table_hands[index];
  /** @param {string | null} colour */
  const claim = (colour) =>
    edit({ type: "claim", hand: index, colour, name: colour && view.usual_names[colour] }, view);
  /** @param {string} colour */
  const chip = (colour) =>
    el(
      "div",
      { class: "person" },
      button(
        { "data-key": `claim ${colour}`, onclick: () => claim(colour) },
        emblem(colour, view.players),
        called(colour),
      ),
      renameButton(colour),
    );
  return {
    title: say("Whose is this?"),
    kind: "claim",
    picture: wholePhoto(photo, svg("circle", { class: "ringed", cx: at[0], cy: at[1], r: radius * 1.1 })),
    body: [
      el("img", { class: "held", src: picture, alt: say("The three tiles of this hand") }),
      el("div", { class: "people" }, colours.map(chip)),
      button({ class: "quiet", "data-key": "nobody", onclick: () => claim(null) }, say("Nobody's")),
    ],
  };
}

/** For a hand that is not in the photo. @param {import("../../players.js").Player} player @returns {Screen} */
function picking({ colour }) {
  const hand = view.hands[colour];
  const offered = [...new Map([...hand.would_score, ...hand.tiles].map((tile) => [tileText(tile), tile])).values()];
  const choices = offered.map((tile) => tileToggle(colour, tile));
  return {
    title: [emblem(colour, view.players), " ", say("What does {name} hold?", { name: called(colour) })],
    kind: "pick",
    body: [
      el(
        "p",
        {},
        offered.length ? say("Tap any of these in the hand. No other tile would score.") : say("No tile would score."),
      ),
      el("div", { class: "choices", "data-hand": colour }, choices),
      button(
        { class: "primary big", "data-key": "hand done", onclick: () => finishHand(colour) },
        hand.tiles.length ? say("That is all") : say("None of these"),
      ),
      el(
        "div",
        { class: "row even" },
        button({ "data-key": "other ways", onclick: () => openHand(colour) }, say("Other ways")),
        button({ "data-key": `name ${colour}`, onclick: () => openName(colour) }, icon("pencil"), say("Name")),
      ),
    ],
  };
}

const confirm = once(async (/** @type {boolean} */ justScores) => {
  remember("just-scores", justScores);
  if (view.needs_turn_order && !view.faults.length) await askWhoStarted();
  const edits = [{ type: "names", names: view.usual_names }, { type: "confirm" }];
  if (!view.confirmed && !(await edit({ type: "several", edits }, view))) return;
  go("result");
  teachQuietly();
});

/** @param {import("../../players.js").Player} player */
function handRow({ colour }) {
  const { tiles, score } = view.hands[colour];
  const label = say("Hand of {name}", { name: called(colour) });
  const own = view.table_hands.find((hand) => hand.colour === colour)?.pictures ?? [];
  /** A species that is not in the garden has no picture but the hand's own. @type {(tile: import("../types.js").Tile, index: number) => HTMLElement} */
  const shown = (tile, index) =>
    tile.species.startsWith("other")
      ? faceOf(tile, [{ name: tile.species, slot: 0, picture: own[index] }])
      : face(tile);
  const held = tiles.length ? tiles.map(shown) : score === null ? "–" : `${score}`;
  return el(
    "li",
    {},
    button(
      { class: "quiet who", "data-key": `name ${colour}`, onclick: () => openName(colour) },
      emblem(colour, view.players),
      el("span", {}, called(colour)),
      icon("pencil"),
    ),
    button(
      { class: "quiet", "data-key": `hand ${colour}`, "aria-label": label, onclick: () => openHand(colour) },
      held,
    ),
  );
}

/** @returns {Screen} */
function ready() {
  const [trouble] = view.reasons.filter(({ kind }) => kind === "impossible" || kind === "unfinished");
  const headline = trouble?.kind === "impossible" ? say("Something is misread") : say("A visitor is missing");
  const plain = prefers("just-scores");
  const count = { "data-key": "count", onclick: () => confirm(false) };
  const scores = { "data-key": "scores", onclick: () => confirm(true) };
  return {
    title: say("Ready for the count"),
    kind: "ready",
    picture: calmBoard({ conflicts: faultyCells() }),
    body: [
      trouble && notice("warn", headline, worded(trouble.parts)),
      el("ul", { class: "plain roll" }, seated().map(handRow)),
      button(
        { class: "primary big", ...(plain ? scores : count) },
        icon("crown"),
        plain ? say("Show the scores") : say("Start the count"),
      ),
      el(
        "div",
        { class: "row even small" },
        button({ class: "quiet", "data-key": "garden", onclick: () => go("garden") }, say("Check the garden")),
        button(
          { class: "quiet", ...(plain ? count : scores) },
          plain ? say("Watch the count") : say("Just show the scores"),
        ),
      ),
    ],
  };
}

/** @returns {Screen} */
export function whoseScreen() {
  const asked = askedPlace();
  if (view.hands[asked]) {
    history.replaceState(null, "", "#whose");
    openHand(asked);
  }
  const waiting = seated().filter((player) => !player.hand_counted);
  const empty = waiting.filter((player) => !player.asked_again).map(({ colour }) => colour);
  const lying = view.table_hands.findIndex(({ colour, nobodys }) => !colour && !nobodys);
  if (view.photo && empty.length && lying >= 0) return claiming(lying, view.photo, empty);
  return waiting.length ? picking(waiting[0]) : ready();
}
