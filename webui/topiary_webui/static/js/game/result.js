// The winner, the ranking, and the question that breaks a tie.

import { button, byId, capital, el, fill, icon } from "../dom.js";
import { openPlayers } from "./players.js";
import { rankingTable } from "./ranking.js";
import { edit, view } from "./store.js";
import { fullNameOf, headline, nameOf, playerOf, points, swatch } from "./words.js";

let turnsSoFar = [];

function chooseTurn(colour) {
  const turns = [...turnsSoFar, colour];
  const left = view.players.map((player) => player.colour).filter((each) => !turns.includes(each));
  const done = view.seating.length || left.length <= 1;
  turnsSoFar = done ? [] : turns;
  if (!done) drawResult();
  else edit(view.seating.length ? { type: "start", colour } : { type: "order", order: [...turns, ...left] });
}

function tieQuestion() {
  const question = turnsSoFar.length ? `Who played after ${nameOf(playerOf(view, turnsSoFar.at(-1)))}?` : "Who started?";
  const seating = view.seating.map((colour) => nameOf(playerOf(view, colour))).join(", ");
  return el("div", { class: "notice stack", role: "group", "aria-label": question },
    el("h2", {}, question),
    el("div", { class: "row" }, view.players.filter(({ colour }) => !turnsSoFar.includes(colour)).map((player, place) =>
      button({ "data-key": `turn ${place}`, onclick: () => chooseTurn(player.colour) }, swatch(player.colour), fullNameOf(player)))),
    seating && el("p", { class: "small" }, `Seated clockwise: ${seating}. `,
      button({ class: "quiet", "data-key": "seating", onclick: openPlayers }, "Change the seating")));
}

function drawBanner() {
  const final = !view.provisional && view.winners.length === 1;
  const [best] = view.players;
  byId("result").classList.toggle("final", final);
  const banner = el("div", { class: "banner" },
    icon(final ? "crown" : "meeple"),
    el("div", {}, el("h1", {}, headline(view)),
      el("p", {}, best ? `${points(best.total)} ` : "Tap the garden to lay tiles and visitors.",
        best && view.provisional && el("span", { class: "badge" }, "Provisional"))));
  // Left alone when it is the same, or a screen reader would say it again after every tap.
  if (banner.textContent !== byId("banner").textContent) fill(byId("banner"), banner);
}

export function drawResult() {
  drawBanner();
  const handsMissing = view.players.some((player) => !player.hand_counted);
  const named = view.players.some((player) => player.name);
  const notes = [];
  fill(byId("ranking"), view.players.length > 0 && el("div", { class: "stack" },
    rankingTable(view),
    view.tie && el("p", { class: "small" }, view.tie),
    view.needs_turn_order && tieQuestion(),
    notes.length > 0 && el("ul", { class: "plain small muted" }, notes.map((note) => el("li", {}, note))),
    view.taught && el("p", { class: "notice small" }, "This game taught ", el("a", { href: "/box" }, "your box"), `: ${view.box}.`),
    view.faults.length > 0 && el("p", { class: "notice bad small" }, "Something in this game is impossible. It is marked in the garden."),
    el("div", { class: "row even" },
      handsMissing && el("a", { class: "button primary", href: "#hands" }, "Add the hands"),
      button({ "data-key": "players", onclick: openPlayers }, icon("pencil"), named ? "Players" : "Name the players"),
      view.confirmed && el("a", { class: "button primary", href: `/?players=${view.id}` }, "Next game, same players"))));
}
