// Dragging the garden's four corners on the whole photo, to read it again.

import { request } from "../../api.js";
import { agree, openDialog } from "../../dialog.js";
import { button, el, svg } from "../../dom.js";
import { busy } from "../../messages.js";
import { once } from "../../taps.js";
import { say } from "../../words.js";
import { wholePhoto } from "../showing.js";
import { send, url, view } from "../store.js";

/**
 * @typedef {import("../types.js").Point} Point
 * @typedef {import("../types.js").Photo} Photo
 */

const NAMES = [
  say("Corner A1, top left"),
  say("Corner E1, top right"),
  say("Corner E5, bottom right"),
  say("Corner A5, bottom left"),
];
/** @type {Record<string, Point>} */
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP_PX = 8;

/** The photo with a ring on each of `points`, which dragging changes. @type {(photo: Photo, points: Point[]) => HTMLElement} */
function draggable(photo, points) {
  const outline = svg("polygon", { class: "outline" });
  const frame = wholePhoto(photo, outline);

  /** @type {(index: number, point: Point) => void} */
  function place(index, point) {
    points[index] = point.map((at, axis) => Math.min(photo.size[axis], Math.max(0, at)));
    const [left, top] = points[index].map((at, axis) => `${(at / photo.size[axis]) * 100}%`);
    Object.assign(rings[index].style, { left, top });
    outline.setAttribute("points", points.join(" "));
  }

  /** @param {PointerEvent} event */
  function under({ clientX, clientY }) {
    const box = frame.getBoundingClientRect();
    return [clientX - box.x, clientY - box.y].map((at) => (at * photo.size[0]) / box.width);
  }

  /** @type {(name: string, index: number) => HTMLElement} */
  function ring(name, index) {
    /** From the finger to the corner, so that a ring can be held by its rim. @type {Point | null} */
    let grip = null;
    /** @type {(from: Point, by: Point) => void} */
    const move = (from, by) => place(index, [from[0] + by[0], from[1] + by[1]]);
    return el("button", {
      type: "button",
      class: "corner",
      "aria-label": name,
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        rings[index].setPointerCapture(event.pointerId);
        grip = under(event).map((at, axis) => points[index][axis] - at);
      },
      onpointermove: (/** @type {PointerEvent} */ event) => grip && move(under(event), grip),
      onlostpointercapture: () => {
        grip = null;
      },
      onkeydown: (/** @type {KeyboardEvent} */ event) => {
        if (!KEYS[event.key]) return;
        event.preventDefault();
        const step = KEY_STEP_PX * (event.shiftKey ? 10 : 1);
        move(points[index], [KEYS[event.key][0] * step, KEYS[event.key][1] * step]);
      },
    });
  }

  const rings = NAMES.map(ring);
  frame.append(...rings);
  for (const [index, point] of points.entries()) place(index, point);
  return frame;
}

/** @type {(corners: Point[], how: object) => Promise<boolean>} */
export function sendCorners(corners, how) {
  const read = () => request("POST", `${url}/corners`, { revision: view.revision, corners, ...how });
  return send({ type: "corners" }, () => busy(say("Reading the photo…"), read), view);
}

const mayLoseCorrections = () =>
  !view.checked ||
  agree(
    say("Read the photo again?"),
    say(
      "Your answers and corrections to tiles and visitors will be lost. Names and hands are kept, and Undo brings everything back.",
    ),
    say("Read it again"),
    say("Keep the corrections"),
  );

/** @type {(photo: Photo, byHand?: boolean) => void} */
export function openCorners(photo, byHand = false) {
  const [width, height] = photo.size;
  const middle = NAMES.map((_, k) => [width * (k % 3 ? 0.75 : 0.25), height * (k < 2 ? 0.25 : 0.75)]);
  const points = [...(photo.corners ?? middle)];
  const submit = once(async (/** @type {object} */ how) => {
    if (!byHand && !(await mayLoseCorrections())) return;
    if (await sendCorners(points, how)) dialog.close();
    else insist.hidden = byHand;
  });
  const insist = button(
    { hidden: true, onclick: () => submit({ insist: true }) },
    say("It is Topiary: read it anyway"),
  );
  const label = byHand ? say("Enter by hand over the photo") : say("Read it again");
  const dialog = openDialog(
    say("The garden's corners"),
    draggable(photo, points),
    el(
      "p",
      { class: "muted small" },
      say("Drag each ring, or use the arrow keys, to the outer corner of a corner tile."),
    ),
    el(
      "div",
      { class: "row even" },
      button({ class: "primary", onclick: () => submit({ by_hand: byHand }) }, label),
      insist,
    ),
  );
}
