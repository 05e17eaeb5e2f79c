// My box: what the default taught set knows, its lessons, and teaching it from a sheet.

import { request } from "./api.js";
import { agree, form, openDialog } from "./dialog.js";
import { button, byId, el, fill, icon } from "./dom.js";
import { NUMBERS, dayOf } from "./game/words.js";
import { clearError, reporting, uploadWithProgress } from "./messages.js";
import { onPhotos } from "./photos.js";

const edit = reporting(async (change) => {
  draw(await request("POST", "/api/box/edits", change));
  clearError();
  return true;
});

function askName(title, value, change) {
  const save = async (fields) => (await edit(change(fields.get("name")))) && dialog.close();
  const dialog = openDialog(title, form({ class: "stack" }, save,
    el("label", { class: "field" }, "Name", el("input", { name: "name", value, required: true, maxlength: 60, autofocus: true })),
    button({ type: "submit", class: "primary" }, "Save")));
}

function speciesRow(box, { name, pictures }) {
  const rename = () => askName("Name this species", name, (typed) => ({ type: "species", set: box.name, old: name, new: typed }));
  return el("tr", {},
    el("th", { scope: "row" }, button({ class: "quiet", "data-key": name, "aria-label": `Rename ${name}`, onclick: rename }, name)),
    pictures.map((picture, place) => el("td", {}, picture
      ? el("img", { src: picture, alt: `${name} ${NUMBERS[place]}` })
      : el("span", { class: "gap", role: "img", "aria-label": "not known yet" }, "?"))));
}

function drawKnown(box) {
  const count = `${box.known} of ${box.of} known`;
  fill(byId("known"),
    el("div", { class: "row spread" }, el("h2", {}, box.name ?? "No box yet"), el("strong", { role: "status" }, count)),
    el("progress", { max: box.of, value: box.known, "aria-label": count }),
    box.species.length
      ? el("table", { class: "known" },
        el("thead", {}, el("tr", {}, ["Species", ...NUMBERS].map((heading) => el("th", { scope: "col" }, heading)))),
        el("tbody", {}, box.species.map((species) => speciesRow(box, species))))
      : el("p", { class: "muted" }, "There is no need to sort anything: score a game and confirm it."));
}

function drawLessons(box) {
  const forget = async ({ number }) =>
    (await agree("Forget this lesson?", "Its pictures go from the box. No game is changed.", "Forget it"))
    && edit({ type: "forget", set: box.name, lesson: number });
  byId("lessons").hidden = !box.lessons.length;
  fill(byId("lessons"), el("h2", {}, "Lessons"), el("ul", { class: "plain entries" }, box.lessons.toReversed().map((lesson) =>
    el("li", {},
      el("div", { class: "entry" }, el("span", {},
        el("strong", {}, `${lesson.tiles} tiles from `, lesson.page ? el("a", { href: lesson.page }, "a game") : lesson.source),
        el("span", { class: "muted small" }, dayOf(lesson.taught, { timeStyle: "short" })))),
      button({ class: "quiet danger", "aria-label": `Forget lesson ${lesson.number}`, onclick: () => forget(lesson) }, "Forget")))));
}

function drawBoxes(box) {
  byId("boxes").hidden = !box.sets.length;
  fill(byId("boxes"), el("h2", {}, "Playing with another copy?"),
    el("label", { class: "field" }, "Read photos with",
      el("select", { "data-key": "use", onchange: ({ target }) => edit({ type: "use", set: target.value || null }) },
        el("option", { value: "" }, "No taught box"),
        box.sets.map((name) => el("option", { value: name, selected: name === box.name }, name)))),
    button({ "data-key": "new", onclick: () => askName("A new box", "", (set) => ({ type: "new", set })) }, icon("plus"), "Start a new box"));
}

const draw = (box) => [drawKnown, drawLessons, drawBoxes].forEach((part) => part(box));

draw(JSON.parse(byId("view").textContent));
onPhotos(byId("sheet"), reporting(async ([photo]) => {
  draw(await uploadWithProgress("/api/box/sheet", { photo, species: byId("row-names").value }, "Learning your box…"));
  byId("known").scrollIntoView({ block: "start" });
}));
