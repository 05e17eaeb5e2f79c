// The tiles that a box knows, and naming, exporting and deleting it.

import { address } from "../address.js";
import { agree, openDialog } from "../dialog.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { say, sayN, speciesName } from "../words.js";
import { strip } from "./learned.js";
import { askName, box, edit, query, send, show } from "./store.js";

const NUMBERS = [1, 2, 3, 4, 5];

const picturesOf = (name) => strip(box.species.find((each) => each.name === name)?.pictures.filter(Boolean) ?? []);

/** Resolves to the fields that say what to do about a name that is taken, or to null. */
function swapOrJoin(old, other, mayJoin) {
  return new Promise((resolve) => {
    const choice = (value, label, kind) => button({ class: kind, onclick: () => dialog.close(value) }, label);
    const dialog = openDialog(say("That name is taken"),
      el("p", {}, say("These are already called {name}:", { name: speciesName(other) })), picturesOf(other),
      el("p", {}, say("You are naming these:")), picturesOf(old),
      choice("swap", say("Swap the two names"), "primary"),
      mayJoin && choice("join", say("They are one species: join them")));
    dialog.addEventListener("close", () => resolve(dialog.returnValue ? { [dialog.returnValue]: true } : null));
  });
}

async function nameSpecies(change) {
  try {
    return await send(change);
  } catch (error) {
    if (!error.body?.would_join) throw error;
    const how = await swapOrJoin(change.old, error.body.would_join, error.body.may_join);
    return how && send({ ...change, ...how });
  }
}

function speciesRow({ name, named, pictures }, row) {
  const set = box.name;
  const label = named ? speciesName(name) : say("Species {number}", { number: row + 1 });
  const rename = () => askName(say("Name this species"), named ? label : "",
    (typed) => nameSpecies({ type: "species", set, old: name, new: typed }), picturesOf(name));
  return el("tr", {},
    el("th", { scope: "row" }, button({ class: named ? "quiet" : "quiet unnamed", "data-key": `species ${name}`, "aria-label": say("Rename {name}", { name: label }), onclick: rename },
      named ? label : say("Name it"))),
    pictures.map((picture, place) => el("td", {}, picture
      ? el("img", { src: picture, alt: `${label} ${NUMBERS[place]}` })
      : el("span", { class: "gap", role: "img", "aria-label": say("not known yet") }, "?"))));
}

const undoJoin = ({ name }) => el("div", { class: "notice row spread" },
  say("Two species were joined as {name}.", { name: speciesName(name) }),
  button({ "data-key": `part ${name}`, onclick: () => edit({ type: "part", set: box.name, species: name }) }, say("Undo")));

function tools() {
  const set = box.name;
  const rename = () => askName(say("Rename this box"), set, (name) => send({ type: "rename", set, name }));
  const loss = sayN("Its lesson goes for good. No game is changed.", "Its {count} lessons go for good. No game is changed.", box.lessons.length);
  const remove = async () => (await agree(say("Delete “{name}”?", { name: set }), loss, say("Delete"))) && edit({ type: "delete", set });
  return el("div", { class: "row even" },
    button({ "data-key": "rename", onclick: rename }, icon("pencil"), say("Rename")),
    box.known > 0 && el("a", { class: "button", href: address(`/api/box/file${query(set)}`), download: true }, icon("download"), say("Export")),
    button({ class: "danger", "data-key": "delete", onclick: remove }, icon("bin"), say("Delete")));
}

export function drawKnown() {
  const count = say("{known} of {all} known", { known: box.known, all: box.of });
  fill(byId("known"),
    box.sets.length > 1 && el("div", { class: "row", id: "tabs", role: "group", "aria-label": say("Show a box") }, box.sets.map((name) =>
      button({ "data-key": `show ${name}`, "aria-pressed": name === box.name, onclick: reporting(() => show(name)) }, name))),
    el("div", { class: "row spread" }, el("h2", {}, box.name ?? say("No box yet")), el("strong", { role: "status" }, count)),
    el("progress", { max: box.of, value: box.known, "aria-label": count }),
    box.species.length
      ? el("table", { class: "known" },
        el("thead", {}, el("tr", {}, [say("Species"), ...NUMBERS].map((heading) => el("th", { scope: "col" }, heading)))),
        el("tbody", {}, box.species.map(speciesRow)))
      : el("p", { class: "muted" }, say("There is no need to sort anything: score a game and confirm it.")),
    box.species.filter((each) => each.joined).map(undoJoin),
    box.name && tools());
}
