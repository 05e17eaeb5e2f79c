// Many files at once on the home page: a row for each, whatever becomes of it.

import { ON_PHONE, address } from "./address.js";
import { upload } from "./api.js";
import { button, byId, el, fill } from "./dom.js";
import { headline } from "./players.js";
import { fileFields, mayPass } from "./start.js";
import { joined, say, sayN } from "./words.js";

const UPLOADS_AT_ONCE = 2;
// A new tab lets the rest go on being sent from this one. A phone runs the app in one tab only.
const ELSEWHERE = ON_PHONE ? {} : { target: "_blank" };

const batch = { waiting: [], running: 0, total: 0, done: 0, failed: 0, passed: 0 };

export const isReading = () => batch.running > 0;

function show(row, name, note, { page, thumbnail } = {}, more = null) {
  const text = el("span", {}, el("strong", {}, name), el("span", { class: "muted small" }, note));
  const picture = thumbnail && el("img", { src: thumbnail, alt: "" });
  fill(row, el(page ? "a" : "div", { class: "entry", ...(page && { href: page, ...ELSEWHERE }) }, picture, text), more);
}

function showGame(row, name, view) {
  if (view.duplicate_of) {
    const href = address(`/games/${view.duplicate_of}`);
    const earlier = el("a", { class: "button", href, ...ELSEWHERE }, say("Open the earlier game"));
    return show(row, name, say("Already in History, so it counts once."), view, earlier);
  }
  const result = headline(view);
  const asks = view.doubts.length;
  show(row, name, asks ? [result, " · ", sayN("{count} question", "{count} questions", asks)] : result, view);
}

async function readInto(row, file) {
  show(row, file.name, say("Reading…"));
  try {
    showGame(row, file.name, await upload("/api/games", fileFields(file)));
  } catch (error) {
    const again = () => {
      Object.assign(batch, { done: batch.done - 1, failed: batch.failed - 1 });
      row.classList.remove("failed");
      enqueue(row, file);
    };
    show(row, file.name, error.message, error.body, mayPass(error) && button({ onclick: again }, say("Try again")));
    row.classList.add("failed");
    batch.failed += 1;
  }
}

function showCount() {
  const { done, total, failed, passed } = batch;
  fill(byId("batch-title"), joined([
    say("{done} of {total} done", { done, total }),
    failed && say("{count} not scored", { count: failed }),
    passed && say("{count} passed over", { count: passed }),
  ].filter(Boolean)));
  Object.assign(byId("batch-bar"), { max: total || 1, value: done });
}

async function work() {
  batch.running += 1;
  while (batch.waiting.length) {
    await readInto(...batch.waiting.shift());
    batch.done += 1;
    showCount();
  }
  batch.running -= 1;
}

function enqueue(row, file) {
  show(row, file.name, say("Waiting…"));
  batch.waiting.push([row, file]);
  showCount();
  if (batch.running < UPLOADS_AT_ONCE) work();
}

/** `passedOver` is `{ name, reason }` for each file of a folder that is not sent. */
export function startMany(files, passedOver) {
  const newRow = () => byId("batch-list").appendChild(el("li"));
  batch.total += files.length;
  batch.passed += passedOver.length;
  for (const file of files) enqueue(newRow(), file);
  for (const { name, reason } of passedOver) show(newRow(), name, reason);
  showCount();
  byId("batch").hidden = false;
  byId("batch").scrollIntoView({ block: "start" });
}
