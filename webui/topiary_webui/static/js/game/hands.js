// Hands, quickly: each player taps what they hold among the few tiles that would score for them.

import { button, byId, el, fill } from "../dom.js";
import { say } from "../words.js";
import { confirmsAtTheTop, ending } from "./confirm.js";
import { openHand, sameTile, tileToggle } from "./hand-form.js";
import { handDoubt, question } from "./questions.js";
import { edit, view } from "./store.js";
import { face, tileWords, worded } from "./tiles.js";
import { isClaimed, openTableHands } from "./whose.js";
import { fullNameOf, points, seated, swatch, tileText } from "./words.js";

/** The colours whose hands somebody has asked to change. */
const opened = new Set();
let wasConfirmed = false;

function summary(player) {
  const text = (attributes, words) => el("span", { ...attributes, class: `muted small ${attributes.class ?? ""}` }, words);
  if (player.asked_again) return el("span", { class: "badge" }, say("Check again"));
  if (!player.hand_counted) return text({}, say("not counted yet"));
  const worth = points(player.hand);
  return text({ class: "spoiler needs-server" }, player.hand_typed ? say("{points}, typed", { points: worth }) : worth);
}

function askedAgain({ colour, tiles, hand_typed: typed, hand }) {
  const keep = () => edit({ type: "hand", colour, ...(typed ? { score: hand } : { tiles: tiles.map(tileText) }) });
  return el("div", { class: "notice warn small row spread" },
    say("A correction has changed which tiles would score."),
    button({ class: "small", "data-key": `same ${colour}`, onclick: keep }, say("It is still right")));
}

/** A hand from the photo, or of a confirmed game, is there to be looked at: no stray tap changes it. */
const isAtRest = ({ colour, tiles }) => !opened.has(colour) && (view.confirmed || (isClaimed(colour) && tiles.length > 0));

function choices({ colour, would_score: offered, tiles, hand_counted: counted, hand_typed: typed }) {
  const extra = tiles.filter((tile) => !offered.some((each) => sameTile(each, tile)));
  const none = counted && !typed && !tiles.length;
  return el("div", { class: "choices" }, [...offered, ...extra].map((tile) => tileToggle(colour, tile)),
    button({
      class: "small", "data-key": `none ${colour}`, "aria-pressed": none,
      onclick: () => edit({ type: "hand", colour, tiles: none ? null : [] }),
    }, offered.length ? say("None of these") : say("No tile can score")));
}

const held = ({ tiles }) =>
  el("div", { class: "choices" }, tiles.map((tile) => el("span", { role: "img", "aria-label": tileWords(tile) }, face(tile))));

export function handRow(player) {
  const { colour, tiles } = player;
  if (player.asked_again) opened.add(colour);
  const atRest = isAtRest(player);
  const more = () => (atRest ? (opened.add(colour), drawHands()) : openHand(colour));
  const doubt = !isClaimed(colour) && handDoubt(colour);
  // Reasons wait, or they would push other people's tiles about as each hand goes in.
  const reasons = view.confirmed ? tiles.map((tile) => el("li", {}, worded(tile.reason))) : [];
  return el("div", { class: "hand", role: "group", "data-hand": colour, "aria-label": say("Hand of {name}", { name: fullNameOf(player) }) },
    el("div", { class: "row spread" },
      el("h3", {}, swatch(colour), ` ${fullNameOf(player)} `, summary(player)),
      button({ class: "quiet small", "data-key": `more ${colour}`, onclick: more }, atRest ? say("Change") : say("Other ways"))),
    atRest ? !view.confirmed && held(player) : choices(player),
    player.asked_again && askedAgain(player),
    doubt && el("div", { class: "asking" }, question(doubt)),
    el("ul", { class: "plain small muted reasons spoiler" }, reasons));
}

export function drawHands() {
  if (view.confirmed && !wasConfirmed) opened.clear();
  wasConfirmed = view.confirmed;
  byId("hands").hidden = !view.players.length;
  fill(byId("hands"),
    el("div", { class: "row spread" }, el("h2", {}, say("Hands")),
      view.table_hands.length > 0 && button({ class: "quiet small", "data-key": "table hands", onclick: openTableHands }, say("Hands on the table"))),
    !view.players.every(isAtRest) && el("p", { class: "muted small" }, say("Only these tiles would score. Tap the ones that each player holds.")),
    seated(view).map(handRow),
    !confirmsAtTheTop() && ending());
}
