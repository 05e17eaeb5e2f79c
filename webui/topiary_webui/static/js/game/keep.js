// What happens to a game afterwards: teaching the box, sharing, downloads and deleting.

import { button, byId, el, fill, icon } from "../dom.js";
import { reporting } from "../messages.js";
import { deleteGame } from "./delete.js";
import { teach } from "./hands.js";
import { url, view } from "./store.js";

const download = (name, label) => el("a", { class: "button", href: `${url}/files/${name}`, download: true }, icon("download"), label);

const remove = reporting(async () => (await deleteGame(view)) && location.assign("/history"));

export function drawKeep() {
  const scored = view.players.length > 0;
  byId("keep").hidden = Boolean(view.problem);
  fill(byId("keep"), el("h2", {}, "Keep and share"),
    el("p", { class: "muted small" }, "Every change is saved as you make it."),
    view.confirmed && view.can_teach && !view.taught && button({ onclick: teach }, icon("box"), "Teach my box from this game"),
    el("div", { class: "row even" },
      view.bg_stats && el("a", { class: "button", href: view.bg_stats, rel: "noreferrer", target: "_blank" }, icon("trophy"), "Log in BG Stats"),
      download("game.json", "Game file"), scored && download("scores.csv", "CSV"),
      view.photo && download("report.zip", "Bug report"),
      button({ class: "danger", "data-key": "delete", onclick: remove }, icon("bin"), "Delete")));
}
