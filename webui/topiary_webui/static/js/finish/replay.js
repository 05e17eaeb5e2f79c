// A watched game, turn by turn: the drawn board, a slider, and each player's total through the game.

import { makeBoard } from "../board/board.js";
import { openDialog } from "../dialog.js";
import { el, fill, svg } from "../dom.js";
import { sceneOf, worded } from "../game/showing.js";
import { view } from "../game/store.js";
import { emblem, nameOf } from "../players.js";
import { say } from "../words.js";
import { figures } from "./figures.js";

const [WIDTH, HEIGHT, PAD] = [320, 90, 8];

/** @type {(moments: import("./figures.js").Moment[], now: number) => SVGElement} */
function chart(moments, now) {
  const most = Math.max(1, ...moments.flatMap(({ totals }) => Object.values(totals)));
  /** @type {(step: number, total: number) => number[]} */
  const at = (step, total) => [
    PAD + (step / (moments.length - 1)) * (WIDTH - 2 * PAD),
    HEIGHT - PAD - (total / most) * (HEIGHT - 2 * PAD),
  ];
  const lines = view.players.map(({ colour }) =>
    svg("polyline", {
      "data-colour": colour,
      points: moments.map(({ totals }, step) => at(step, totals[colour])).join(" "),
    }),
  );
  const label = say("Each player's total through the game");
  const rule = svg("path", { d: `M${at(now, 0)}V${PAD}` });
  return svg(
    "svg",
    { class: "course", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    rule,
    lines,
  );
}

export async function openReplay() {
  const { replay } = await figures();
  if (!replay) return;
  const { moments, highlights } = replay;
  const [board, course, totals] = [makeBoard(), el("div"), el("p", { class: "row spread", role: "status" })];
  const oninput = () => show(Number(slider.value));
  const slider = el("input", { type: "range", min: 0, max: moments.length - 1, "aria-label": say("Turn"), oninput });

  /** @type {(step: number, better?: string | null) => void} */
  function show(step, better) {
    const { cells, spots, visitor, turned, totals: points } = moments[step];
    slider.value = step;
    board.draw(
      sceneOf({
        photo: null,
        garden: Object.fromEntries(cells.map((cell) => [cell, view.garden[cell]])),
        visitors: view.visitors.filter(({ spot }) => spots.includes(spot)),
        lit: visitor ? [{ colour: visitor.colour, spot: visitor.spot }] : [],
        rings: turned ? [turned] : [],
        free: better ? { [better]: "★" } : {},
      }),
    );
    fill(course, chart(moments, step));
    fill(
      totals,
      el("b", {}, say("Turn {number}", { number: step })),
      view.players.map(({ colour }) => el("span", {}, emblem(colour, view.players), " ", `${points[colour]}`)),
    );
  }

  /** @param {import("./figures.js").Highlight} highlight */
  const item = ({ step, parts, better }) => {
    const onclick = () => [show(step, better), board.element.scrollIntoView({ block: "nearest" })];
    return el("button", { type: "button", onclick }, el("span", {}, worded(parts)));
  };
  const remarks = view.players.map((player) => [
    el("h3", {}, emblem(player.colour, view.players), " ", nameOf(player)),
    el("div", { class: "menu small" }, highlights[player.colour].map(item)),
  ]);
  show(moments.length - 1);
  const caveat = el(
    "p",
    { class: "muted small" },
    say("Hands, and tiles that were still face down, are not considered."),
  );
  openDialog(say("Replay"), board.element, totals, slider, course, remarks, caveat).classList.add("replay");
}
