// The hands that lie beside the garden: each is ringed on the photo, and one tap says whose it is.

import { button, byId, el, fill, svg } from "../dom.js";
import { say } from "../words.js";
import { ask, fresh } from "./asking.js";
import { edit, view } from "./store.js";
import { fullNameOf, initials, seated, swatch } from "./words.js";

const LABEL_SHARE = 0.045; // of the photo's long side

const owners = () => view.table_hands.map((hand) => hand.colour).filter(Boolean);

export const isClaimed = (colour) => owners().includes(colour);

const waiting = () => seated(view).filter((player) => !player.hand_counted && !isClaimed(player.colour));

/** The index of the next hand to ask about, or -1. */
const unclaimed = () => (waiting().length ? view.table_hands.findIndex((hand) => !hand.colour && !hand.nobodys) : -1);

export const isClaiming = () => owners().length > 0 && unclaimed() >= 0;

function ringedPhoto(current) {
  const { size, whole } = view.photo;
  const colours = view.players.map((player) => player.colour);
  const em = Math.max(...size) * LABEL_SHARE;
  const ring = ({ at: [cx, cy], radius: r, colour }, index) =>
    svg("g", { class: `ring ${index === current ? "" : "faint"}`, "data-colour": colour },
      svg("circle", { cx, cy, r }), svg("circle", { cx, cy, r }),
      svg("text", { x: cx, y: cy, "font-size": em * 1.6 }, colour ? initials(colour, colours) : index === current ? "?" : ""));
  return el("div", { class: "ringed", style: { "--shape": size[0] / size[1] } },
    el("img", { src: whole, alt: say("The whole photo, with a ring round each hand"), width: size[0], height: size[1] }),
    svg("svg", { viewBox: `0 0 ${size.join(" ")}`, "aria-hidden": true }, view.table_hands.map(ring)));
}

function ownerButtons(index, players) {
  const { colour: owner, nobodys } = view.table_hands[index];
  const choose = (colour) => edit({ type: "claim", hand: index, colour });
  return el("div", { class: "row even answers" },
    players.map((player) => button({ "data-answer": player.colour, "aria-pressed": player.colour === owner, onclick: () => choose(player.colour) }, swatch(player.colour), fullNameOf(player))),
    button({ class: "quiet", "data-answer": "", "aria-pressed": nobodys, onclick: () => choose(null) }, say("Nobody's")));
}

const tilesOf = ({ picture }) => picture && el("div", { class: "cut-out wide" }, el("img", { src: picture, alt: say("The hand's three tiles") }));

/** The question about the next hand on the table, if one is still to be claimed. */
export function whoseQuestion() {
  const index = unclaimed();
  return index >= 0 && fresh(`hand ${index} ${owners()}`, el("div", { class: "beside" },
    ringedPhoto(index),
    el("div", { class: "stack" },
      el("div", { class: "row spread" }, el("h2", {}, say("Whose is this?")), tilesOf(view.table_hands[index])),
      ownerButtons(index, waiting()))));
}

export const openTableHands = () => ask(say("Hands on the table"), (goOn) => [
  ringedPhoto(),
  view.table_hands.map((hand, index) =>
    el("div", { class: "stack", role: "group", "aria-label": say("Hand {number} on the table", { number: index + 1 }) }, tilesOf(hand), ownerButtons(index, seated(view)))),
  button({ class: "primary", onclick: goOn }, say("Done")),
]);

export function drawWhose() {
  const content = !view.confirmed && whoseQuestion();
  byId("whose").hidden = !content;
  fill(byId("whose"), content);
}
