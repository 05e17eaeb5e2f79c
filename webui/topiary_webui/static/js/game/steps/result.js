// The last step: who won, and all that qualifies it.

import { address } from "../../address.js";
import { button, el, icon } from "../../dom.js";
import { openPicture } from "../../finish/picture.js";
import { openReplay } from "../../finish/replay.js";
import { openReviews } from "../../finish/reviews.js";
import { reporting } from "../../messages.js";
import { notice } from "../../notice.js";
import { caveatOf, headline, rankingTable } from "../../players.js";
import { once } from "../../taps.js";
import { say } from "../../words.js";
import { namingOffer } from "../garden/naming.js";
import { boxNotice } from "../lesson.js";
import { askWhoStarted } from "../order.js";
import { go } from "../route.js";
import { calmBoard, worded } from "../showing.js";
import { view } from "../store.js";

/** @type {Record<string, [string, () => unknown]>} */
const WAYS_ON = {
  impossible: [say("Correct"), () => go("garden")],
  unfinished: [say("Correct"), () => go("garden")],
  hand: [say("Add the hands"), () => go("whose")],
  question: [say("Answer now"), () => go("questions")],
  "passed over": [
    say("Answer now"),
    () => go(view.reasons[0].places.some((at) => at !== "photo") ? "questions" : "photo"),
  ],
  tie: [say("Who started?"), askWhoStarted],
};

/** The first thing that keeps the result from being sure. */
function reasonNotice() {
  const [reason] = view.reasons;
  if (!reason) return null;
  const [label, onclick] = WAYS_ON[reason.kind];
  return notice("warn", caveatOf(view), worded(reason.parts), button({ "data-key": "way on", onclick }, label));
}

/** @type {(key: string, symbol: string, label: string, act: () => unknown, kind?: string) => HTMLElement} */
const tool = (key, symbol, label, act, kind = "") =>
  button({ class: kind, "data-key": key, onclick: reporting(once(act)) }, icon(symbol), label);

/** @param {() => void} redraw @returns {import("../types.js").Screen} */
export function resultScreen(redraw) {
  const told = reasonNotice() ?? boxNotice() ?? namingOffer(redraw);
  return {
    title: el("span", { class: "needs-server" }, view.final && icon("crown"), headline(view)),
    picture: calmBoard(),
    body: [
      rankingTable(view),
      view.tie && !view.needs_turn_order && el("p", { class: "muted small" }, view.tie),
      told,
      tool("picture", "share", say("Result picture"), openPicture, "primary big"),
      el(
        "div",
        { class: "tools" },
        tool("garden", "garden", say("The garden"), () => go("garden")),
        tool("reviews", "eye", say("Look back"), openReviews),
        view.game.turns && tool("replay", "play", say("Replay"), openReplay),
        el("a", { class: "button", href: address("/") }, icon("camera"), say("Next game")),
      ),
    ],
  };
}
