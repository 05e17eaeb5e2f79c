// Taking a backup, and restoring one.

import { address } from "../address.js";
import { upload } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { unreachable } from "../lost.js";
import { busy, reporting } from "../messages.js";
import { once } from "../taps.js";
import { say } from "../words.js";

const input = byId("restore");

/** Fetched first, as a plain download would show neither the wait nor a refusal. */
const backUp = once(reporting(() => busy(say("Making the backup…"), async () => {
  fill(byId("backed-up"));
  const lost = () => Promise.reject(new Error(unreachable()));
  const answer = await fetch(address("/api/backup")).catch(lost);
  if (!answer.ok) throw new Error((await answer.json()).error);
  const [, name] = answer.headers.get("Content-Disposition").match(/filename="?([^";]+)/);
  el("a", { href: URL.createObjectURL(await answer.blob().catch(lost)), download: name }).click();
  const leftOut = JSON.parse(answer.headers.get("Topiary-Left-Out"));
  fill(byId("backed-up"), el("div", { class: leftOut.length ? "notice warn" : "notice" },
    [say("Look for {name} among your downloads.", { name }), ...leftOut].map((sentence) => el("p", {}, sentence))));
})));

async function restore(file) {
  const mostBytes = Number(input.dataset.mostBytes);
  if (file.size > mostBytes) {
    const most = mostBytes / 1e6;
    throw new Error(say("This backup is over {most} MB. Restore it on a computer, with the command topiary restore.", { most }));
  }
  const { parts, problem } = await busy(say("Restoring…"), (bar) =>
    upload("/api/restore", { file }, (part) => (part < 1 ? (bar.value = part) : bar.removeAttribute("value")), mostBytes));
  fill(byId("restored"), el("div", { class: problem ? "notice warn" : "notice" },
    parts.map(({ said, games }) => [el("p", {}, said), el("ul", {}, games.map(({ title, page }) => el("li", {}, el("a", { href: page }, title))))]),
    problem && el("p", {}, problem),
    el("a", { class: "button", href: address("/history") }, say("See the games"))));
}

byId("back-up").addEventListener("click", (event) => {
  event.preventDefault();
  backUp();
});

input.addEventListener("change", reporting(async () => {
  const [file] = input.files;
  fill(byId("restored"));
  input.disabled = true;
  try {
    if (file) await restore(file);
  } finally {
    Object.assign(input, { disabled: false, value: "" });
  }
}));
