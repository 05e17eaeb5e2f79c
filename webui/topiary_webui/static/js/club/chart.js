// A player's scores over time, one step for each game.

import { svg } from "../dom.js";
import { dateText, say } from "../words.js";

const [WIDTH, HEIGHT] = [320, 180];
const PLOT = { left: 30, right: WIDTH - 8, top: 8, bottom: HEIGHT - 24 };
const MOST_RULES = 5;
const DOT_RADIUS = { least: 2, most: 4.5 };

/** Round numbers that enclose `totals`. */
function rulesFor(totals) {
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const step = [5, 10, 20, 50].find((size) => (most - least) / size < MOST_RULES - 1) ?? most - least;
  const first = Math.floor(least / step);
  const count = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length: count }, (_, index) => (first + index) * step);
}

/** `scores` are oldest first, each with `played`, `total` and `won`. */
export function chart(scores, mean) {
  const totals = scores.map(({ total }) => total);
  const rules = rulesFor([...totals, mean]);
  const step = (PLOT.right - PLOT.left) / scores.length;
  const x = (index) => PLOT.left + step * (index + 0.5);
  const y = (total) => PLOT.bottom - ((total - rules[0]) / (rules.at(-1) - rules[0])) * (PLOT.bottom - PLOT.top);
  const r = Math.max(DOT_RADIUS.least, Math.min(DOT_RADIUS.most, step / 2.5));
  const level = (name, total) => svg("line", { class: name, x1: PLOT.left, x2: PLOT.right, y1: y(total), y2: y(total) });
  const [first, last] = [scores[0], scores.at(-1)].map(({ played }) => dateText(played));
  const label = say("Scores from {first} to {last}: the lowest is {least}, the highest {most}, and the latest {latest}.",
    { first, last, least: Math.min(...totals), most: Math.max(...totals), latest: totals.at(-1) });
  return svg("svg", { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    rules.map((total) => [level("rule", total), svg("text", { x: PLOT.left - 6, y: y(total) + 4, "text-anchor": "end" }, total)]),
    level("mean", mean),
    svg("polyline", { points: totals.map((total, index) => `${x(index)},${y(total)}`).join(" ") }),
    scores.map(({ played, total, won }, index) => svg("circle", { class: won && "won", cx: x(index), cy: y(total), r },
      svg("title", {}, `${dateText(played)} · ${total}`))),
    svg("text", { x: PLOT.left, y: HEIGHT - 4 }, first),
    last !== first && svg("text", { x: PLOT.right, y: HEIGHT - 4, "text-anchor": "end" }, last));
}
