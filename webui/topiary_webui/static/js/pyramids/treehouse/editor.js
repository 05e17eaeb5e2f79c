// Changing a trio by taps or by typing. The server says which pattern each button leads to.

import { request } from "../../api.js";
import { openDialog } from "../../dialog.js";
import { button, el, fill, icon } from "../../dom.js";
import { clearError } from "../../messages.js";
import { capital, say, sayIn } from "../../words.js";
import { drawTrio } from "../drawing.js";
import { cutOut, inTurn } from "../parts.js";
import { typedField } from "../typed.js";

const POSES = { left: sayIn("pose", "◀ Left"), upright: sayIn("pose", "▲ Up"), right: sayIn("pose", "Right ▶") };

/**
 * `onDone(pattern)` resolves to whether it was kept. `extras(finish)` adds the caller's own
 * controls, and `finish(action)` does Done and then `action`.
 */
export function editTrio({ title, colour, pattern, picture }, onDone, extras) {
  const [preview, controls, queue] = [el("div", { class: "alone" }), el("div", { class: "controls" }), inTurn()];
  let trio;

  async function become(text) {
    trio = await request("POST", "/api/treehouse/trio", { pattern: text });
    clearError();
    typed.show(trio.label);
    fill(preview, drawTrio(trio.pattern, colour));
    fill(controls, trio.poses.map((piece, index) => [poseRow(piece, index), trio.joints[index] && jointRow(trio.joints[index], index)]));
  }
  const go = (choose) => queue(() => become(choose(trio)));
  const typed = typedField(say("Pattern"), (text) => go(() => text));

  const finish = (action = () => true) => queue(async () => {
    if (!dialog.open) return;
    if (typed.pending() !== null) await become(typed.pending());
    if ((await onDone(trio.pattern)) && (await action())) dialog.close();
  });

  const poseRow = ({ size, pose }, index) => el("div", { class: "control", role: "group", "aria-label": say("The {size} piece", { size }) },
    el("strong", {}, capital(size)),
    Object.entries(POSES).map(([name, label]) => button({
      "aria-pressed": name === pose, "data-key": `piece ${index} ${name}`, onclick: () => go((now) => now.poses[index].to[name]),
    }, label)));

  function jointRow({ stacked }, index) {
    const [first, second] = [index, index + 1].map((each) => trio.poses[each].size);
    return el("div", { class: "control joint" },
      button({ class: "quiet", "aria-label": say("Swap {first} and {second}", { first, second }), "data-key": `swap ${index}`, onclick: () => go((now) => now.joints[index].exchanged) },
        icon("flip"), sayIn("exchange two pieces", "Swap")),
      button({ class: "quiet", "data-key": `stack ${index}`, onclick: () => go((now) => now.joints[index].restacked) },
        stacked ? say("Take {second} off {first}", { first, second }) : say("Put {second} on {first}", { first, second })));
  }

  const dialog = openDialog(title,
    el("div", { class: "editor" },
      el("div", { class: "preview" }, cutOut(picture), preview),
      el("div", { class: "stack" }, controls, typed.element,
        el("div", { class: "row spread finish" },
          button({ onclick: () => go((now) => now.mirrored) }, icon("flip"), say("Mirror")),
          button({ class: "primary", onclick: () => finish() }, icon("check"), say("Done"))),
        extras?.(finish))));
  go(() => pattern);
}
