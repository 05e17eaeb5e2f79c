// The winner, the ranking, and all that qualifies them.

import { address } from "../address.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { say, sayN } from "../words.js";
import { askQuestions, confirmsAtTheTop, ending } from "./confirm.js";
import { lessonNotes } from "./lesson.js";
import { openPlayers } from "./players.js";
import { rankingTable } from "./ranking.js";
import { view } from "./store.js";
import { worded } from "./tiles.js";
import { openTurns, turnOrder, whoStarted } from "./turns.js";
import { headline, isHidden, points } from "./words.js";

const HAND_SIZE = 3;

/** Nobody is crowned while a player may still be tapping tiles, or under a name that may be another's. */
function isOver() {
  const allIn = view.players.every((player) => player.hand_typed || player.tiles.length === HAND_SIZE);
  return view.confirmed || (allIn && !view.proposed_names && !view.hide_totals);
}

const passedOver = () => view.doubts.filter((doubt) => doubt.passed_over).length;

function drawBanner(final) {
  const [best] = view.players;
  const badge = !final ? say("Provisional") : passedOver() > 0 && say("Not fully checked");
  const lines = best && isHidden(view) ? el("h1", {}, say("The totals are hidden")) : [
    el("h1", {}, headline({ ...view, final })),
    el("p", {}, best ? [points(best.total), " ", badge && el("span", { class: "badge" }, badge)] : say("Tap the garden to lay tiles and visitors.")),
  ];
  const banner = el("div", { class: "banner" }, icon(final ? "crown" : "meeple"), el("div", { class: "needs-server" }, lines));
  byId("result").classList.toggle("final", final);
  // Left alone when it is the same, or a screen reader would say it again after every tap.
  if (banner.textContent !== byId("banner").textContent) fill(byId("banner"), banner);
}

function passedOverNotice() {
  const answer = () => askQuestions(say("Questions about the photo"), false);
  return passedOver() > 0 && el("div", { class: "notice warn small row spread" },
    sayN("{count} question that could change a total was passed over.", "{count} questions that could change a total were passed over.", passedOver()),
    button({ class: "small", "data-key": "passed over", onclick: answer }, say("Answer now")));
}

const conflicts = () => view.faults.length > 0 && el("div", { class: "notice bad small" },
  el("p", {}, el("strong", {}, say("This game is impossible, so it is out of the standings."))),
  view.faults.map(({ parts }) => el("p", {}, worded(parts))));

/** The way down the page to whatever the result is waiting for. */
function wayOn() {
  const to = (selector, block, label) => button({ class: "primary", onclick: () => document.querySelector(selector).scrollIntoView({ block }) }, label);
  if (view.players.some((player) => player.asked_again)) return to(".hand:has(.badge)", "start", say("Check the hands again"));
  if (view.players.some((player) => !player.hand_counted)) return to("#hands", "start", say("Add the hands"));
  return !isOver() && !confirmsAtTheTop() && to(".ending", "end", say("Check and confirm"));
}

function nextSteps() {
  const named = view.players.some((player) => player.name);
  return el("div", { class: "row even" },
    wayOn(),
    button({ "data-key": "players", onclick: openPlayers }, icon("pencil"), named ? say("Players") : say("Name the players")),
    view.players.length > 1 && button({ "data-key": "turns", onclick: openTurns }, say("Turn order")),
    view.confirmed && el("a", { class: "button primary", href: address(`/?players=${view.id}`) }, say("Next game, same players")));
}

export function drawResult() {
  const final = view.final && isOver();
  byId("result").hidden = Boolean(view.problem);
  drawBanner(final);
  fill(byId("ranking"), view.players.length > 0 && el("div", { class: "stack" },
    el("div", { class: "spoiler" }, rankingTable({ ...view, final }, { linked: true }), view.tie && el("p", { class: "small" }, view.tie)),
    view.needs_turn_order && isOver() && whoStarted(),
    conflicts(), passedOverNotice(), turnOrder(),
    view.notes.length > 0 && el("ul", { class: "plain small muted" }, view.notes.map(({ parts }) => el("li", {}, worded(parts)))),
    lessonNotes(),
    confirmsAtTheTop() && ending(),
    nextSteps()));
}
