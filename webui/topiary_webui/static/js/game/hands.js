// Hands, quickly: each player taps what they hold among the few tiles that would score for them.

import { button, byId, el, fill } from "../dom.js";
import { say } from "../words.js";
import { confirmsAtTheTop, ending } from "./confirm.js";
import { openHand, sameTile, tileToggle } from "./hand-form.js";
import { handDoubt, question } from "./questions.js";
import { edit, view } from "./store.js";
import { worded } from "./tiles.js";
import { isClaimed, openTableHands } from "./whose.js";
import { fullNameOf, points, seated, swatch, tileText } from "./words.js";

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

export function handRow(player) {
  const { colour, would_score: offered, tiles } = player;
  const extra = tiles.filter((tile) => !offered.some((each) => sameTile(each, tile)));
  const none = player.hand_counted && !player.hand_typed && !tiles.length;
  const doubt = !isClaimed(colour) && handDoubt(colour);
  // Reasons wait, or they would push other people's tiles about as each hand goes in.
  const reasons = view.confirmed ? tiles.map((tile) => el("li", {}, worded(tile.reason))) : [];
  return el("div", { class: "hand", role: "group", "data-hand": colour, "aria-label": say("Hand of {name}", { name: fullNameOf(player) }) },
    el("div", { class: "row spread" },
      el("h3", {}, swatch(colour), ` ${fullNameOf(player)} `, summary(player)),
      button({ class: "quiet small", "data-key": `more ${colour}`, onclick: () => openHand(colour) }, say("Other ways"))),
    el("div", { class: "choices" }, [...offered, ...extra].map((tile) => tileToggle(colour, tile)),
      button({
        class: "small", "data-key": `none ${colour}`, "aria-pressed": none,
        onclick: () => edit({ type: "hand", colour, tiles: none ? null : [] }),
      }, offered.length ? say("None of these") : say("No tile can score"))),
    player.asked_again && askedAgain(player),
    doubt && el("div", { class: "asking" }, question(doubt)),
    el("ul", { class: "plain small muted reasons spoiler" }, reasons));
}

export function drawHands() {
  byId("hands").hidden = !view.players.length;
  fill(byId("hands"),
    el("div", { class: "row spread" }, el("h2", {}, say("Hands")),
      view.table_hands.length > 0 && button({ class: "quiet small", "data-key": "table hands", onclick: openTableHands }, say("Hands on the table"))),
    el("p", { class: "muted small" }, say("Only these tiles would score. Tap the ones that each player holds.")),
    seated(view).map(handRow),
    !confirmsAtTheTop() && ending());
}
