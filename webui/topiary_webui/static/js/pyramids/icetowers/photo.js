// Adding a photo's towers to the table, each of them once.

import { openDialog } from "../../dialog.js";
import { button, el } from "../../dom.js";
import { uploadWithProgress } from "../../messages.js";
import { say, sayN } from "../../words.js";
import { answerTo, cutOut } from "../parts.js";

function askWhich(title, content, answers) {
  const dialog = openDialog(title, content, el("div", { class: "row even" }, Object.entries(answers).map(([value, label], index) =>
    button({ class: index ? "" : "primary", onclick: () => dialog.close(value) }, label))));
  return answerTo(dialog);
}

const addOrReplace = (logged) => askWhich(say("More towers, or a new photo of the same?"), null,
  { ...(logged && { fresh: say("Start a new game") }), add: say("Add to the table"), replace: say("Replace the table") });

const onceOrTwice = (towers) => askWhich(
  sayN("This tower seems to be on the table already", "These {count} towers seem to be on the table already", towers.length),
  el("div", { class: "repeated" }, towers.map((tower) => cutOut(tower.picture))),
  { once: say("The photos overlap: count once"), twice: say("Not the same: count again") });

/** The photos of one choice all add to the table, or together replace it. */
export function photoReader({ beginWith, change, now }) {
  let plan;
  return async (file, place) => {
    if (place === 0) plan = now().towers.length ? await addOrReplace(now().record ?? now().logged) : "add";
    if (!plan) return;
    const known = plan === "add" ? now().towers.map((tower) => tower.text) : [];
    const { towers, complaints, repeated } = await uploadWithProgress("/api/icetowers/photo", { photo: file, known });
    const count = repeated.length ? await onceOrTwice(repeated.map((index) => towers[index])) : "twice";
    if (!count) return;
    const [before, after] = count === "once" ? [towers.slice(0, repeated[0]), towers.slice(repeated.at(-1) + 1)] : [[], towers];
    await (plan === "fresh" ? beginWith : change)((state) => {
      if (plan === "replace") Object.assign(state, { towers: [], complaints: [] });
      state.towers = [...before, ...state.towers, ...after];
      state.complaints.push(...complaints);
    });
    plan = "add";
  };
}
