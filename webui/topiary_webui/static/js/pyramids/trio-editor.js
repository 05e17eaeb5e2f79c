// Changing a trio by taps. The server says which pattern each button leads to.

import { request } from "../api.js";
import { openDialog } from "../dialog.js";
import { button, capital, el, fill, icon } from "../dom.js";
import { clearError } from "../messages.js";
import { cutOut, drawTrio } from "./drawing.js";
import { inTurn } from "./table.js";
import { typedField } from "./typed.js";

const POSES = { left: "◀ Left", upright: "▲ Up", right: "Right ▶" };

export const lookUp = (pattern) => request("POST", "/api/treehouse/trio", { pattern });

/** Each change goes to `onChange(trio)` at once. `extras(dialog)` adds the caller's own controls. */
export function editTrio({ title, colour, pattern, picture }, onChange, extras) {
  const [body, queue] = [el("div", { class: "stack" }), inTurn()];
  let trio;

  const go = (choose) => queue(async () => {
    trio = await lookUp(choose(trio));
    clearError();
    await onChange(trio);
    draw();
  });

  const poseRow = ({ size, pose }, index) => el("div", { class: "control", role: "group", "aria-label": `The ${size} piece` },
    el("strong", {}, capital(size)),
    Object.entries(POSES).map(([name, label]) => button({
      "aria-pressed": name === pose, "data-key": `${size} ${name}`, onclick: () => go((now) => now.poses[index].to[name]),
    }, label)));

  function jointRow({ stacked }, index) {
    const [first, second] = [index, index + 1].map((each) => trio.poses[each].size);
    return el("div", { class: "control joint" },
      button({ class: "quiet", "aria-label": `Swap ${first} and ${second}`, "data-key": `swap ${index}`, onclick: () => go((now) => now.joints[index].exchanged) }, icon("flip"), "Swap"),
      button({ class: "quiet", "data-key": `stack ${index}`, onclick: () => go((now) => now.joints[index].restacked) },
        stacked ? `Take ${second} off ${first}` : `Put ${second} on ${first}`));
  }

  function draw() {
    const preview = el("div", { class: "alone" }, drawTrio(trio, colour));
    fill(body,
      picture ? el("div", { class: "pair" }, cutOut(picture), preview) : preview,
      el("div", { class: "controls" }, trio.poses.map((piece, index) => [poseRow(piece, index), trio.joints[index] && jointRow(trio.joints[index], index)])),
      el("div", { class: "row spread" },
        button({ "data-key": "mirror", onclick: () => go((now) => now.mirrored) }, icon("flip"), "Mirror"),
        button({ class: "primary", "data-key": "done", onclick: () => dialog.close() }, icon("check"), "Done")),
      typedField("Pattern", trio.pattern, (text) => go(() => text)));
  }

  const more = el("div", { class: "stack" });
  const dialog = openDialog(title, body, more);
  fill(more, extras?.(dialog));
  queue(async () => {
    trio = await lookUp(pattern);
    draw();
  });
}
