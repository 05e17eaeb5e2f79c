// Dragging the garden's four corners on the whole photo, to read it again.

import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, el, svg } from "../dom.js";
import { busy } from "../messages.js";
import { send, url, view } from "./store.js";

const NAMES = ["A1, top left", "E1, top right", "E5, bottom right", "A5, bottom left"];
const START = [[0.25, 0.25], [0.75, 0.25], [0.75, 0.75], [0.25, 0.75]];
const KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const KEY_STEP = 0.005; // of the photo's side

export function openCorners() {
  const { size, corners, whole } = view.photo;
  const points = corners?.map((point) => point.map((at, axis) => at / size[axis])) ?? [...START];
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
      type: "button", class: "handle", "aria-label": `Corner ${name}`,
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
  const frame = el("div", { class: "corners" }, el("img", { src: whole, alt: "The whole photo", width: size[0], height: size[1], draggable: "false" }),
    svg("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none", "aria-hidden": true }, outline), handles);
  frame.style.setProperty("--shape", size[0] / size[1]);
  points.forEach((point, index) => place(index, point));

  const read = () => send(() => busy("Reading the photo…", () => request("POST", `${url}/corners`, {
    revision: view.revision, corners: points.map((point) => point.map((at, axis) => at * size[axis])),
  })));
  const dialog = openDialog("The garden's corners",
    el("p", { class: "muted small" }, "Drag each ring, or use the arrow keys, to the outer corner of a corner tile. Tiles and visitors are then read afresh."),
    frame, button({ class: "primary", onclick: async () => (await read()) && dialog.close() }, "Read it again"));
}
