// Starting a game: from a photo, from many, from a game file, from the sample or from nothing.

import { upload } from "./api.js";
import { byId, el, fill } from "./dom.js";
import { headline } from "./game/words.js";
import { onPhotos } from "./photos.js";
import { company, startGame } from "./start.js";

const UPLOADS_AT_ONCE = 2;

async function readInto(row, file) {
  const show = (note, page, picture) => {
    // A new tab, so that the rest of the photos go on being sent from this one.
    const link = page ? { href: page, target: "_blank" } : {};
    const text = el("span", {}, el("strong", {}, file.name), el("span", { class: "muted small" }, note));
    fill(row, el(page ? "a" : "div", { class: "entry", ...link }, picture && el("img", { src: picture, alt: "" }), text));
  };
  show("Reading…");
  try {
    const view = await upload("/api/games", { file, players: company() });
    const asks = view.doubts.length ? ` · ${view.doubts.length} to check` : "";
    show(headline(view) + asks, view.page, view.thumbnail);
    return true;
  } catch (error) {
    show(error.message, error.body?.page);
    row.classList.add("failed");
    return false;
  }
}

const batch = { waiting: [], running: 0, total: 0, done: 0, failed: 0 };

function showCount() {
  const failed = batch.failed ? `, ${batch.failed} not scored` : "";
  fill(byId("batch-title"), `${batch.done} of ${batch.total} done${failed}`);
  Object.assign(byId("batch-bar"), { max: batch.total, value: batch.done });
}

async function work() {
  batch.running += 1;
  while (batch.waiting.length) {
    if (!(await readInto(...batch.waiting.shift()))) batch.failed += 1;
    batch.done += 1;
    showCount();
  }
  batch.running -= 1;
}

function startMany(files) {
  for (const file of files) {
    const row = el("li", {}, el("div", { class: "entry muted" }, file.name));
    byId("batch-list").append(row);
    batch.waiting.push([row, file]);
  }
  batch.total += files.length;
  byId("batch").hidden = false;
  byId("batch").scrollIntoView({ block: "start" });
  showCount();
  while (batch.running < UPLOADS_AT_ONCE && batch.waiting.length) work();
}

onPhotos(byId("capture"), (files) => (files.length > 1 || batch.running ? startMany(files) : startGame({ file: files[0] })));
byId("sample").addEventListener("click", () => startGame({ start: "sample" }));
byId("by-hand").addEventListener("click", () => startGame({ start: "empty" }, "Laying out the garden…"));
addEventListener("beforeunload", (event) => batch.running && event.preventDefault());
