// All that a game offers off its main path.

import { address } from "../address.js";
import { changeDate, deleteGame } from "../club/game.js";
import { openDialog } from "../dialog.js";
import { el, icon } from "../dom.js";
import { runCount } from "../finish/count.js";
import { openWhatIf } from "../finish/what-if.js";
import { reporting } from "../messages.js";
import { dateText, say } from "../words.js";
import { teach } from "./lesson.js";
import { askWhoStarted } from "./order.js";
import { go } from "./route.js";
import { worded } from "./showing.js";
import { reload, url, view } from "./store.js";

/** @type {(symbol: string, label: string, note?: string) => unknown[]} */
const labelled = (symbol, label, note) => [icon(symbol), el("span", {}, label, note && el("small", {}, note))];

/** @type {(name: string, label: string, note?: string) => HTMLElement} */
const download = (name, label, note) =>
  el("a", { href: address(`${url}/files/${name}`), download: true }, labelled("download", label, note));

export function openMenu() {
  /** @type {(symbol: string, label: string, act: () => unknown, note?: string) => HTMLElement} */
  const action = (symbol, label, act, note) => {
    const onclick = reporting(() => {
      dialog.close();
      return act();
    });
    return el(
      "button",
      { type: "button", class: symbol === "bin" && "danger", onclick },
      labelled(symbol, label, note),
    );
  };
  const [playing, told] = [view.players.length > 0, view.players.length > 0 && !view.hide_totals];
  const remove = async () => (await deleteGame(view)) && location.assign(address("/history"));
  const redate = async () => (await changeDate(view)) && reload();
  const remarks = [...view.notes, ...view.doubts.filter(({ note }) => note === "mirrored").map(({ parts }) => parts)];
  const dialog = openDialog(
    say("This game"),
    remarks.map((parts) => el("p", { class: "notice small" }, worded(parts))),
    el(
      "div",
      { class: "menu" },
      playing && action("meeple", say("Players and hands"), () => go("whose")),
      !view.problem && action("garden", say("Check the garden"), () => go("garden")),
      view.photo && action("camera", say("Take another"), () => go("photo")),
      told && action("trophy", say("Watch the count"), runCount),
      told && action("flip", say("What if…"), openWhatIf),
      view.players.length > 1 && action("up", say("Turn order"), askWhoStarted),
      action("pencil", say("Change the date"), redate, dateText(view.played)),
      view.confirmed && view.can_teach && !view.taught && action("box", say("Teach my box from this game"), teach),
      view.taught && el("a", { href: address("/box") }, labelled("box", say("My box"), view.box.progress ?? "")),
      view.bg_stats &&
        el(
          "a",
          { href: view.bg_stats, rel: "noreferrer", target: "_blank" },
          labelled("trophy", say("Log in BG Stats")),
        ),
      download("game.json", say("Game file")),
      told && download("scores.csv", "CSV"),
      view.photo && download("report.zip", say("Bug report"), say("It holds the photo, but no names and no date.")),
      action("bin", say("Delete this game"), remove),
    ),
  );
}
