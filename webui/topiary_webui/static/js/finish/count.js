// The count: the scores add up on the photo, step by step, and the winner comes last.

import { makeBoard } from "../board/board.js";
import { button, el, fill, icon } from "../dom.js";
import { face, sceneOf } from "../game/showing.js";
import { view } from "../game/store.js";
import { caveatOf, emblem, headline, nameIn, points } from "../players.js";
import { say } from "../words.js";
import { figures } from "./figures.js";

/**
 * @typedef {import("./figures.js").Step & {atMs: number, forMs: number, before: number}} Timed
 * @typedef {{board: ReturnType<typeof makeBoard>, race: ReturnType<typeof makeRace>, heading: HTMLElement, dialog: HTMLDialogElement}} Stage
 */

/** How long each part takes at the most, and one step of it. With the winner that is 13.5 s. */
const PART_MS = { sight: 7400, bonus: 1800, hand: 1800 };
const LONGEST_STEP_MS = 900;
const WINNER_MS = 2500;
const QUICKEST_PACE = 0.6;
/** The share of a step in which its points are added. */
const ADDING = 0.7;
const LEAVES = 36;
const PARTS = { sight: say("Sight"), bonus: say("Bonus"), hand: say("Hands") };

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A late start is made up for. @type {(steps: import("./figures.js").Step[], lateMs: number) => Timed[]} */
function schedule(steps, lateMs) {
  const pace = Math.max(QUICKEST_PACE, 1 - lateMs / (PART_MS.sight + PART_MS.bonus + PART_MS.hand));
  /** @type {Record<string, number>} */
  const totals = {};
  let atMs = 0;
  return steps.map((step) => {
    const share = PART_MS[step.part] / steps.filter(({ part }) => part === step.part).length;
    const timed = { ...step, atMs, forMs: pace * Math.min(LONGEST_STEP_MS, share), before: totals[step.colour] ?? 0 };
    totals[step.colour] = timed.before + step.points;
    atMs += timed.forMs;
    return timed;
  });
}

/** A bar for each of `colours`, whose order must give nothing away. @param {string[]} colours */
function makeRace(colours) {
  const most = (Math.floor(view.players[0].total / 10) + 1) * 10; // or a full bar would name the winner
  const lanes = colours.map((colour) => {
    const [total, gain] = [el("b", {}, 0), el("span", { class: "gain" })];
    const name = el("span", { class: "name" }, nameIn(view, colour));
    return {
      colour,
      total,
      gain,
      row: el("li", { "data-colour": colour }, emblem(colour, view.players), name, gain, total),
    };
  });
  return {
    element: el(
      "ul",
      { class: "race plain" },
      lanes.map(({ row }) => row),
    ),
    /** @type {(colour: string, total: number) => void} */
    set(colour, total) {
      const lane = lanes[colours.indexOf(colour)];
      lane.total.textContent = total;
      lane.row.style.setProperty("--share", total / most);
    },
    /** @type {(lit: string[], gain: unknown) => void} */
    spotlight(lit, gain) {
      for (const lane of lanes) {
        lane.row.classList.toggle("current", lit.includes(lane.colour));
        fill(lane.gain, lit.includes(lane.colour) && gain);
      }
    },
  };
}

/** @type {(stage: Stage, step: Timed, soFar: Timed[]) => void} */
function showStep({ board, race, heading }, step, soFar) {
  const earning = step.cells.map(([cell]) => cell);
  const lit = view.visitors.filter(({ spot, colour }) => colour === step.colour && step.spots.includes(spot));
  const pips = Object.keys(PARTS).map((part) =>
    el("i", { class: soFar.some((each) => each.part === part) && "reached" }),
  );
  if (heading.textContent !== PARTS[step.part]) {
    fill(heading, el("div", {}, el("h2", {}, PARTS[step.part]), el("div", { class: "pips" }, pips)));
  }
  board.element.style.setProperty("--step", `${step.forMs}ms`);
  board.draw(
    sceneOf({
      lit: step.part === "bonus" ? [] : lit,
      visitors: view.visitors.filter(({ spot }) => soFar.some(({ spots }) => spots.includes(spot))),
      bright: earning,
      rings: earning,
      pairs: step.part === "bonus" ? lit.flatMap(({ pairs }) => pairs) : [],
      chips: Object.fromEntries(step.cells.map(([cell, gain]) => [cell, `+${gain}`])),
    }),
  );
  const held = step.part === "hand" ? view.hands[step.colour].tiles : [];
  const faces = held.map((tile) => el("span", { class: !tile.points && "idle" }, face(tile)));
  race.spotlight([step.colour], [faces, el("span", { class: "plus" }, `+${step.points}`)]);
}

/** @param {Stage} stage */
function showWinner({ board, race, heading, dialog }) {
  const beneath = [points(view.players[0].total), caveatOf(view)].filter(Boolean).join(" · ");
  const crown = () => view.final && icon("crown");
  fill(heading, el("div", { class: "winner" }, crown(), el("h2", {}, headline(view)), el("p", {}, beneath)));
  board.element.style.setProperty("--step", "1200ms");
  board.draw(sceneOf({ lit: view.visitors.filter(({ colour }) => view.winners.includes(colour)) }));
  for (const { colour, total } of view.players) race.set(colour, total);
  race.spotlight(view.winners, crown());
  if (!view.final || wantsStillness()) return;
  const leaf = () => el("i", { style: { "--x": Math.random(), "--late": Math.random(), "--spin": Math.random() } });
  dialog.append(el("div", { class: "leaves", "data-colour": view.winners[0] }, Array.from({ length: LEAVES }, leaf)));
}

/** Go by the clock and not by frames, so that a slow phone drops steps and still ends on time. @type {(stage: Stage, steps: Timed[]) => void} */
function play(stage, steps) {
  const [began, endMs] = [performance.now(), Math.max(...steps.map(({ atMs, forMs }) => atMs + forMs))];
  let shown = 0;
  setTimeout(() => stage.dialog.close(), endMs + WINNER_MS);
  (function tick() {
    const nowMs = performance.now() - began;
    if (!stage.dialog.open) return;
    if (nowMs >= endMs) return showWinner(stage);
    const begun = steps.filter(({ atMs }) => atMs <= nowMs);
    if (begun.length !== shown) showStep(stage, begun[begun.length - 1], begun);
    shown = begun.length;
    for (const step of new Map(begun.map((each) => [each.colour, each])).values()) {
      const share = Math.min(1, (nowMs - step.atMs) / (step.forMs * ADDING));
      stage.race.set(step.colour, step.before + Math.round(step.points * share));
    }
    requestAnimationFrame(tick);
  })();
}

/** The curtain comes down at once, so that the result is not seen while the figures are awaited. */
export async function runCount() {
  if (document.querySelector("dialog.count") || !view.players.length) return;
  const [still, openedMs] = [wantsStillness(), performance.now()];
  const [board, heading, foot] = [makeBoard(), el("header", { "aria-live": "polite" }), el("div", { class: "foot" })];
  const attributes = { class: "count", "aria-label": say("The count"), tabindex: -1 };
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { ...attributes, onclick: () => dialog.close() }, heading, board.element, foot);
  dialog.addEventListener("close", () => dialog.remove());
  board.draw(sceneOf({ visitors: [] }));
  document.body.append(dialog);
  dialog.showModal();
  try {
    const { steps } = await figures();
    const stage = { board, heading, dialog, race: makeRace([...new Set(steps.map(({ colour }) => colour))]) };
    fill(foot, stage.race.element, button({ class: "skip-count" }, still ? say("Close") : say("Tap to skip")));
    if (still) showWinner(stage);
    else play(stage, schedule(steps, performance.now() - openedMs));
  } catch (error) {
    dialog.close();
    throw error;
  }
}
