// What happens to a game afterwards: its date, teaching the box, downloads and deleting.

import { address } from "../address.js";
import { bookNotes, changeDate, deleteGame } from "../club/game.js";
import { button, byId, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { say } from "../words.js";
import { teachButton } from "./lesson.js";
import { reload, url, view } from "./store.js";
import { dayOf } from "./words.js";

const download = (name, label) => el("a", { class: "button", href: address(`${url}/files/${name}`), download: true }, icon("download"), label);

const remove = reporting(async () => (await deleteGame(view)) && location.assign(address("/history")));

const redate = reporting(async () => (await changeDate(view)) && reload());

export function drawKeep() {
  fill(byId("book-notes"), bookNotes(view, reload));
  byId("keep").hidden = Boolean(view.problem);
  fill(byId("keep"), el("h2", {}, say("Keep and share")),
    el("p", { class: "muted small" }, say("Every change is saved as you make it.")),
    el("div", { class: "row spread" }, dayOf(view.played, { timeStyle: "short" }),
      button({ class: "quiet small", "data-key": "date", onclick: redate }, icon("pencil"), say("Change the date"))),
    teachButton(),
    el("div", { class: "row even" },
      view.bg_stats && el("a", { class: "button", href: view.bg_stats, rel: "noreferrer", target: "_blank" }, icon("trophy"), say("Log in BG Stats")),
      download("game.json", say("Game file")), view.players.length > 0 && download("scores.csv", "CSV"),
      view.photo && download("report.zip", say("Bug report")),
      button({ class: "danger", "data-key": "delete", onclick: remove }, icon("bin"), say("Delete"))));
}
