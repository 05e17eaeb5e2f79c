// Confirming: whatever could still change the result is put to the players first.

import { agree } from "../dialog.js";
import { button, byId, el, icon } from "../dom.js";
import { once } from "../taps.js";
import { say, sayN } from "../words.js";
import { ask } from "./asking.js";
import { companyQuestion } from "./company.js";
import { weightyOf } from "./footing.js";
import { handRow } from "./hands.js";
import { teachIfWanted, teachingChoice } from "./lesson.js";
import { question } from "./questions.js";
import { correct } from "./selection.js";
import { edit, view } from "./store.js";
import { worded } from "./tiles.js";
import { whoStarted } from "./turns.js";
import { isClaimed, whoseQuestion } from "./whose.js";
import { playerOf, seated } from "./words.js";

const title = say("Before the winner");

/** Ask the questions that could change a total, until none is left or they are passed over. */
export const askQuestions = (heading, passing) => ask(heading, (goOn) => {
  const doubts = view.doubts.filter((doubt) => doubt.weighty);
  const pass = sayN("Pass over this question", "Pass over these {count} questions", doubts.length);
  return doubts.length > 0 && [question(doubts[0], doubts.length), passing && [
    el("p", { class: "muted small" }, say("The answers could change a total. If you pass over them, the result will say so.")),
    button({ class: "quiet", onclick: goOn }, pass)]];
});

const askWhose = () => ask(title, (goOn) => {
  const content = whoseQuestion();
  return content && [content, button({ class: "quiet", onclick: goOn }, say("Leave these hands out"))];
});

/** An untouched hand counts too, if the answers have just changed what it was offered. */
function askHandsAgain(before) {
  const offer = (game, colour) => JSON.stringify(playerOf(game, colour).would_score);
  const again = (player) => player.asked_again || (!player.hand_counted && offer(view, player.colour) !== offer(before, player.colour));
  const colours = seated(view).filter(again).map((player) => player.colour);
  return ask(title, (goOn) => colours.length > 0 && [
    el("p", {}, say("The tiles that would score have changed. Please look at these hands again.")),
    seated(view).filter((player) => colours.includes(player.colour)).map(handRow),
    button({ class: "primary", onclick: goOn }, say("These hands are right"))]);
}

function acceptTroubles() {
  const troubles = [...view.faults, ...view.notes.filter((note) => note.grave)];
  const outcome = view.faults.length > 0 && el("p", {}, say("An impossible game stays provisional, and out of the standings."));
  return !troubles.length || agree(say("Something is wrong on the table"),
    [troubles.map(({ parts }) => el("p", { class: "notice bad small" }, worded(parts))), outcome], say("Confirm anyway"), say("Go back"));
}

const askWhoStarted = () => ask(title, (goOn) => view.winners.length > 1 && !view.faults.length && [
  whoStarted(), button({ class: "quiet", onclick: goOn }, say("Decide later"))]);

const confirm = once(async () => {
  if (!(await ask(title, companyQuestion)) || !(await askWhose())) return;
  // A question that comes up after the players were asked has not been passed over.
  let seen;
  do {
    const before = view;
    if (!(await askQuestions(title, true))) return;
    seen = view;
    if (!(await askHandsAgain(before))) return;
  } while (weightyOf(seen) !== weightyOf(view));
  if (!(await acceptTroubles()) || !(await askWhoStarted())) return;
  if (!(await edit({ type: "confirm" }, seen))) return;
  correct(false);
  byId("result").scrollIntoView({ block: "start" });
  teachIfWanted();
});

/** With every hand taken from the photo, there is nothing to go down the page for. */
export const confirmsAtTheTop = () => view.players.length > 0 && view.players.every(({ colour }) => isClaimed(colour));

export function ending() {
  const missing = view.players.some((player) => !player.hand_counted && !player.asked_again);
  return !view.confirmed && el("div", { class: "stack ending" },
    button({ class: "primary big", "data-key": "confirm", onclick: confirm }, icon("crown"), say("Confirm and show the winner")),
    missing && el("p", { class: "muted small" }, say("Confirming counts an untouched hand as scoring nothing.")),
    teachingChoice());
}
