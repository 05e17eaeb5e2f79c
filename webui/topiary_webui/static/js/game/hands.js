// Hands, quickly: each player taps what they hold among the few tiles that would score for them.

import { request } from "../api.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { busy } from "../messages.js";
import { openHand, sameTile, tileToggle } from "./hand-form.js";
import { edit, send, url, view } from "./store.js";
import { fullNameOf, points, swatch } from "./words.js";

let teaches = true;

function summary(player) {
  if (!player.hand_counted) return "not counted yet";
  return `${points(player.hand)}${player.hand_typed ? ", typed" : ""}`;
}

function hand(player) {
  const { colour, would_score: offered, tiles } = player;
  const extra = tiles.filter((tile) => !offered.some((each) => sameTile(each, tile)));
  const none = player.hand_counted && !player.hand_typed && !tiles.length;
  return el("div", { class: "hand", role: "group", "aria-label": `Hand of ${fullNameOf(player)}` },
    el("div", { class: "row spread" },
      el("h3", {}, swatch(colour), ` ${fullNameOf(player)} `, el("span", { class: "muted small" }, summary(player))),
      button({ class: "quiet small", "data-key": `more ${colour}`, onclick: () => openHand(colour) }, "Other ways")),
    el("div", { class: "choices" }, [...offered, ...extra].map((tile) => tileToggle(colour, tile)),
      button({
        class: "small", "data-key": `none ${colour}`, "aria-pressed": none,
        onclick: () => edit({ type: "hand", colour, tiles: none ? null : [] }),
      }, offered.length ? "None of these" : "No tile can score")),
    el("ul", { class: "plain small muted reasons" }, tiles.map((tile) => el("li", {}, tile.reason))));
}

export const teach = () => send(() => busy("Learning your box…", () => request("POST", `${url}/lesson`, { revision: view.revision })));

async function confirm() {
  if (!(await edit({ type: "confirm" }))) return;
  byId("result").scrollIntoView({ block: "start" });
  if (teaches && view.can_teach) teach();
}

function ending() {
  const missing = view.players.some((player) => !player.hand_counted);
  return el("div", { class: "stack ending" },
    button({ class: "primary big", "data-key": "confirm", onclick: confirm }, icon("crown"), "Confirm and show the winner"),
    missing && el("p", { class: "muted small" }, "Confirming counts an untouched hand as scoring nothing."),
    view.can_teach && el("label", { class: "check small" },
      el("input", { type: "checkbox", "data-key": "teach", checked: teaches, onchange: ({ target }) => (teaches = target.checked) }),
      "Teach my box from this game"));
}

export function drawHands() {
  const seats = view.seating.length ? view.seating : view.players.map((player) => player.colour).sort();
  byId("hands").hidden = !view.players.length;
  // In seating order, not by rank, so that nothing moves under a finger as scores change.
  fill(byId("hands"), el("h2", {}, "Hands"),
    el("p", { class: "muted small" }, "Only these tiles would score. Tap the ones that each player holds."),
    seats.map((colour) => hand(view.players.find((player) => player.colour === colour))),
    !view.confirmed && ending());
}
