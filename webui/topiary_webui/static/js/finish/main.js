// The finish on a game's page: hidden totals, the count on confirming, and what follows it.

import { request } from "../api.js";
import { button, byId, fill, icon } from "../dom.js";
import { edit, url, view } from "../game/store.js";
import { isHidden } from "../game/words.js";
import { reporting } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { runCount, wantsStillness } from "./count.js";
import { drawReviews } from "./reviews.js";
import { openPicture } from "./sharing.js";
import { openWhatIf } from "./what-if.js";

const suspense = byId("hide-totals");
let asked = {};
let reviewed = null;
/** The outcome that this page last counted, or found already confirmed. */
let counted = view.confirmed ? outcome() : null;
/** Mending a hand of a game that stays confirmed must not start the count at every tap. */
let due = !view.final;

function outcome() {
  return JSON.stringify([view.winners, view.players.map(({ colour, total }) => [colour, total])]);
}

/** Resolves to the server's figures for the game as it is shown. */
function figures() {
  if (asked.revision !== view.revision) {
    asked = { revision: view.revision, answer: request("GET", `${url}/finish`) };
    asked.answer.catch(() => (asked = {}));
  }
  return asked.answer;
}

const tool = (key, symbol, label, act) => button({ "data-key": key, onclick: reporting(once(act)) }, icon(symbol), label);

const showReviews = reporting(async () => {
  if (reviewed === view.revision) return;
  const { revision } = view;
  const finish = await figures();
  if (revision !== view.revision) return;
  reviewed = revision;
  drawReviews(finish);
});

export function showFinish() {
  const wasHidden = document.body.classList.contains("suspense");
  const hidden = isHidden(view);
  const over = view.confirmed || !view.provisional;
  document.body.classList.toggle("suspense", hidden);
  suspense.checked = hidden;
  byId("suspense").hidden = view.confirmed;
  byId("finish").hidden = hidden || !view.players.length;
  byId("finish").classList.toggle("early", !over);
  byId("reviews").hidden = !over;
  fill(byId("finish-tools"),
    over && tool("count", "trophy", say("Watch the count"), () => runCount(figures())),
    tool("what if", "flip", say("What if…"), async () => openWhatIf((await figures()).table)),
    tool("picture", "share", say("Result picture"), async () => openPicture((await figures()).table)));
  due ||= !view.confirmed;
  if (byId("finish").hidden) return;
  if (view.confirmed && (wasHidden || (due && view.final && counted !== outcome()))) {
    counted = outcome();
    if (!wantsStillness()) reporting(runCount)(figures());
  }
  if (view.confirmed && view.final) due = false;
  if (over) showReviews();
}

suspense.addEventListener("change", async () => {
  if (!(await edit({ type: "hide totals", on: suspense.checked }))) showFinish();
});
document.addEventListener("server-back", showFinish);
