// Dragging the garden's four corners on the whole photo, to read it again.

import { request } from "../api.js";
import { agree, openDialog } from "../dialog.js";
import { button, el, svg } from "../dom.js";
import { busy } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";
import { send, url, view } from "./store.js";

const NAMES = [say("Corner A1, top left"), say("Corner E1, top right"), say("Corner E5, bottom right"), say("Corner A5, bottom left")];
const START = [[0.25, 0.25], [0.75, 0.25], [0.75, 0.75], [0.25, 0.75]];
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 0.005; // of the photo's side

/** The photo with a ring on each of `points`, given as shares of its sides, which dragging changes. */
function draggable(points) {
  const { size, whole } = view.photo;
  const outline = svg("polygon");

  function place(index, point) {
    points[index] = point.map((at) => Math.min(1, Math.max(0, at)));
    handles[index].style.left = `${points[index][0] * 100}%`;
    handles[index].style.top = `${points[index][1] * 100}%`;
    outline.setAttribute("points", points.join(" "));
  }

  function handle(name, index) {
    let grip; // from the finger to the corner, so that a handle can be held by its rim
    const under = (event) => {
      const box = frame.getBoundingClientRect();
      return [(event.clientX - box.x) / box.width, (event.clientY - box.y) / box.height];
    };
    return el("button", {
      type: "button", class: "handle", "aria-label": name,
      onpointerdown: (event) => {
        event.target.setPointerCapture(event.pointerId);
        grip = under(event).map((at, axis) => points[index][axis] - at);
      },
      onpointermove: (event) => grip && place(index, under(event).map((at, axis) => at + grip[axis])),
      onlostpointercapture: () => (grip = null),
      onkeydown: (event) => {
        if (!KEYS[event.key]) return;
        event.preventDefault();
        const step = KEY_STEP * (event.shiftKey ? 10 : 1);
        place(index, points[index].map((at, axis) => at + KEYS[event.key][axis] * step));
      },
    });
  }

  const handles = NAMES.map(handle);
  const frame = el("div", { class: "corners" }, el("img", { src: whole, alt: say("The whole photo"), width: size[0], height: size[1], draggable: "false" }),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true }, outline), handles);
  frame.style.setProperty("--shape", size[0] / size[1]);
  points.forEach((point, index) => place(index, point));
  return frame;
}

export const sendCorners = (corners, how, seen) => send({ type: "corners" },
  () => busy(say("Reading the photo…"), () => request("POST", `${url}/corners`, { revision: view.revision, corners, ...how })), seen);

const mayLoseCorrections = () => !view.checked || agree(say("Read the photo again?"),
  say("Your answers and corrections to tiles and visitors will be lost. Names and hands are kept, and Undo brings everything back."),
  say("Read it again"), say("Keep the corrections"));

export function openCorners({ byHand = false } = {}) {
  const { size, corners, read: wasRead } = view.photo;
  const points = corners?.map((point) => point.map((at, axis) => at / size[axis])) ?? [...START];
  const submit = once(async (how) => {
    if (!how.by_hand && !(await mayLoseCorrections())) return;
    if (await sendCorners(points.map((point) => point.map((at, axis) => at * size[axis])), how, view)) dialog.close();
    else insist.hidden = byHand;
  });
  const insist = button({ hidden: true, onclick: () => submit({ insist: true }) }, say("It is Topiary: read it anyway"));
  const dialog = openDialog(say("The garden's corners"), el("div", { class: "beside" },
    draggable(points),
    el("div", { class: "stack" },
      el("p", { class: "muted small" }, say("Drag each ring, or use the arrow keys, to the outer corner of a corner tile.")),
      el("div", { class: "row even" },
        !byHand && button({ class: "primary", onclick: () => submit({}) }, say("Read it again")), insist,
        !wasRead && button({ class: byHand ? "primary" : "", onclick: () => submit({ by_hand: true }) }, say("Enter by hand over the photo"))))));
}
