// The count: the scores add up on the photo, step by step, and the winner comes last.

import { button, el, fill, icon } from "../dom.js";
import { view } from "../game/store.js";
import { face } from "../game/tiles.js";
import { headline, nameOf, playerOf, points } from "../game/words.js";
import { say } from "../words.js";
import { emblem, makeScene } from "./scene.js";

/** How long each part takes at the most, and one step of it. With the winner that is 13.5 s. */
const PART_MS = { sight: 7400, bonus: 1800, hand: 1800 };
const LONGEST_STEP_MS = 900;
const WINNER_MS = 2500;
const QUICKEST_PACE = 0.6;
/** The share of a step in which its points are added. */
const ADDING = 0.7;
const LEAVES = 36;
const PARTS = { sight: say("Sight"), bonus: say("Bonus"), hand: say("Hands") };
const TIE_BREAKS = { hand: say("On the higher hand score"), "turn order": say("By being later in turn order") };

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Each step with its time, and with its player's total before it. A late start is made up for. */
function schedule(steps, lateMs) {
  const pace = Math.max(QUICKEST_PACE, 1 - lateMs / (PART_MS.sight + PART_MS.bonus + PART_MS.hand));
  const totals = {};
  let atMs = 0;
  return steps.map((step) => {
    const forMs = pace * Math.min(LONGEST_STEP_MS, PART_MS[step.part] / steps.filter(({ part }) => part === step.part).length);
    const timed = { ...step, atMs, forMs, before: totals[step.colour] ?? 0 };
    totals[step.colour] = timed.before + step.points;
    atMs += forMs;
    return timed;
  });
}

/** A bar for each player, in the order of the steps, which gives nothing away. */
function makeRace(table, steps) {
  const most = (Math.floor(table.players[0].total / 10) + 1) * 10; // or a full bar would name the winner
  const lanes = new Map([...new Set(steps.map(({ colour }) => colour))].map((colour) => {
    const [total, gain] = [el("b", {}, 0), el("span", { class: "gain" })];
    const row = el("li", { "data-colour": colour }, emblem(colour), el("span", { class: "name" }, nameOf(playerOf(view, colour))), gain, total);
    return [colour, { row, total, gain }];
  }));
  return {
    element: el("ul", { class: "race plain" }, [...lanes.values()].map(({ row }) => row)),
    set(colour, total) {
      lanes.get(colour).total.textContent = total;
      lanes.get(colour).row.style.setProperty("--share", total / most);
    },
    spotlight(colours, gain) {
      for (const [colour, lane] of lanes) {
        lane.row.classList.toggle("current", colours.includes(colour));
        fill(lane.gain, colours.includes(colour) && gain);
      }
    },
  };
}

function showStep({ table, scene, race, heading }, step, steps) {
  const sofar = steps.slice(0, steps.indexOf(step) + 1);
  const isCounted = ({ spot }) => sofar.some(({ spots }) => spots.includes(spot));
  const earning = step.cells.map(([cell]) => cell);
  const held = step.part === "hand" ? playerOf(table, step.colour).held : [];
  const pips = Object.keys(PARTS).map((part) => el("i", { class: sofar.some((each) => each.part === part) ? "reached" : null }));
  if (heading.textContent !== PARTS[step.part]) fill(heading, el("div", {}, el("h2", {}, PARTS[step.part]), el("div", { class: "pips" }, pips)));
  scene.element.style.setProperty("--step", `${step.forMs}ms`);
  scene.draw(table, {
    lit: table.visitors.filter(({ spot, colour }) => colour === step.colour && step.spots.includes(spot)),
    visitors: table.visitors.filter(isCounted),
    bright: earning,
    rings: earning,
    chips: step.cells.map(([cell, gain]) => [cell, `+${gain}`]),
  });
  race.spotlight([step.colour], [held.map((each) => el("span", { class: each.points ? null : "idle" }, face(each.tile))), el("span", { class: "plus" }, `+${step.points}`)]);
}

function showWinner({ table, scene, race, heading, dialog }) {
  const lit = table.visitors.filter(({ colour }) => table.winners.includes(colour));
  fill(heading, el("div", { class: "winner" }, view.final && icon("crown"), el("h2", {}, headline(view)),
    el("p", {}, points(table.players[0].total), TIE_BREAKS[table.tie_break] && [" · ", TIE_BREAKS[table.tie_break]])));
  scene.element.style.setProperty("--step", "1200ms");
  scene.draw(table, { lit, bright: lit.flatMap(({ seen }) => seen) });
  table.players.forEach(({ colour, total }) => race.set(colour, total));
  race.spotlight(table.winners, view.final && icon("crown"));
  if (!view.final || wantsStillness()) return;
  dialog.append(el("div", { class: "leaves", "data-colour": table.winners[0] }, Array.from({ length: LEAVES }, () =>
    el("i", { style: { "--x": Math.random(), "--late": Math.random(), "--spin": Math.random() } }))));
}

/** Go by the clock and not by frames, so that a slow phone drops steps and still ends on time. */
function play(stage, steps) {
  const [began, { dialog, race }] = [performance.now(), stage];
  const endMs = steps.at(-1).atMs + steps.at(-1).forMs;
  let shown = null;
  setTimeout(() => dialog.close(), endMs + WINNER_MS);
  (function tick() {
    const nowMs = performance.now() - began;
    if (!dialog.open) return;
    if (nowMs >= endMs) return showWinner(stage);
    const begun = steps.filter(({ atMs }) => atMs <= nowMs);
    if (begun.at(-1) !== shown) showStep(stage, (shown = begun.at(-1)), steps);
    const added = (step) => Math.round(step.points * Math.min(1, (nowMs - step.atMs) / (step.forMs * ADDING)));
    for (const step of new Map(begun.map((each) => [each.colour, each])).values()) race.set(step.colour, step.before + added(step));
    requestAnimationFrame(tick);
  })();
}

/** The curtain comes down at once, so that the result is not seen while `figures` are awaited. */
export async function runCount(figures) {
  if (document.querySelector("dialog.count")) return;
  const [still, openedMs] = [wantsStillness(), performance.now()];
  const [scene, heading, foot] = [makeScene(), el("header", { "aria-live": "polite" }), el("div", { class: "foot" })];
  const skip = button({ class: "skip-count" }, still ? say("Close") : say("Tap to skip"));
  const dialog = el("dialog", { class: "count", "aria-label": say("The count"), tabindex: -1, onclick: () => dialog.close() },
    heading, scene.element, foot);
  const opener = document.activeElement?.dataset.key;
  dialog.addEventListener("close", () => {
    dialog.remove();
    if (opener === "count") document.querySelector('[data-key="count"]')?.focus({ preventScroll: true });
    else scrollTo({ top: 0 });
  });
  document.body.append(dialog);
  dialog.showModal();
  try {
    const { table, steps } = await figures;
    const stage = { table, scene, heading, dialog, race: makeRace(table, steps) };
    fill(foot, stage.race.element, skip);
    if (still) showWinner(stage);
    else play(stage, schedule(steps, performance.now() - openedMs));
  } catch (error) {
    dialog.close();
    throw error;
  }
}
