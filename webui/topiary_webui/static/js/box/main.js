// My box: what is known, how well it reads, teaching from a sheet, and choosing among boxes.

import { upload } from "../api.js";
import { agree } from "../dialog.js";
import { button, byId, el, fill } from "../dom.js";
import { busy, reporting, uploadWithProgress } from "../messages.js";
import { onChosen, onPhotos } from "../photos.js";
import { once } from "../taps.js";
import { say, sayN } from "../words.js";
import { drawKnown } from "./known.js";
import { teachBox } from "./lesson.js";
import { drawLessons } from "./learned.js";
import { askName, box, edit, send, show } from "./store.js";

function damageNotice({ message, edit: cure }) {
  const [label, loss] = cure?.type === "delete"
    ? [say("Delete"), say("What is left of it goes for good. No game is changed.")]
    : [say("Set it aside"), say("The file is kept under another name, and you start with no box. No game is changed.")];
  const mend = async () => (await agree(label, loss, label)) && edit(cure);
  return el("div", { class: "notice bad stack" }, el("p", {}, message), cure && button({ onclick: mend }, label));
}

function drawNotices() {
  const off = box.off && box.name && el("div", { class: "notice warn stack" },
    el("p", {}, say("Photos are read with no taught box, and confirmed games teach nothing.")),
    button({ onclick: () => edit({ type: "use", set: box.name }) }, say("Use this box")));
  byId("notices").hidden = !off && !box.damage.length;
  fill(byId("notices"), box.damage.map(damageNotice), off);
}

function drawFigure() {
  const { uncorrected, games } = box.figure;
  byId("figure").hidden = !games;
  fill(byId("figure"), el("h2", {}, say("How well it reads")),
    el("p", {}, sayN("{right} of the last {count} confirmed game needed no correction.", "{right} of the last {count} confirmed games needed no correction.", games,
      { right: el("strong", {}, String(uncorrected)) })));
}

function drawChoice() {
  byId("choice").hidden = !box.sets.length;
  fill(byId("choice"),
    el("label", { class: "field" }, say("Read photos with"),
      el("select", { "data-key": "use", onchange: ({ target }) => edit({ type: "use", set: target.value || null }) },
        !box.off && !box.default && el("option", { selected: true, disabled: true }, say("The box that each one shows")),
        el("option", { value: "", selected: box.off }, say("No taught box")),
        box.sets.map((name) => el("option", { value: name, selected: name === box.default }, name)))),
    box.default && box.sets.length > 1 && el("p", { class: "muted small" }, say("This box is tried first. A photo of another of your boxes is read with that one.")));
}

const draw = () => [drawNotices, drawKnown, drawFigure, drawLessons, drawChoice].forEach((part) => part());

async function showChanged(answer) {
  if (!answer) return;
  await show(answer.changed);
  byId("known").scrollIntoView({ block: "start" });
}

async function learnSheet([photo]) {
  const fields = { photo, species: byId("row-names").value, set: box.known ? null : box.name };
  await showChanged(await teachBox((more) => uploadWithProgress("/api/box/sheet", { ...fields, ...more }, say("Learning your box…"))));
}

async function importBox([file]) {
  const mostBytes = Number(byId("boxes").querySelector("[type=file]").dataset.mostBytes);
  await showChanged(await busy(say("Importing the box…"), () => upload("/api/box/file", { file }, null, mostBytes)));
}

draw();
document.addEventListener("box-changed", draw);
byId("new-box").addEventListener("click", () => askName(say("A new box"), "", (set) => send({ type: "new", set })));
onPhotos(byId("sheet"), once(reporting(learnSheet)));
onChosen(byId("boxes"), once(reporting(importBox)));
