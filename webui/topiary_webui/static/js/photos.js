// Every way that a photo comes in: the camera, the file picker, a drop or a paste.

import { reporting, showError } from "./messages.js";
import { say } from "./words.js";

/** A file with no ending may be a photo too: the server goes by what is in it. */
const WORTH_SENDING = /^[^.]+$|\.(jpe?g|jpe|jfif|hei[cf]|hif|avif|webp|tiff?|png|bmp|gif|json)$/i;

/** Call `onFiles(files)` when a file input inside `root` is used. */
export function onChosen(root, onFiles) {
  root.addEventListener("change", ({ target }) => {
    if (target.type !== "file" || !target.files.length) return;
    const files = [...target.files];
    target.value = ""; // so that the same file can be chosen again
    onFiles(files);
  });
}

const called = (entry, method) => new Promise((resolve, reject) => entry[method](resolve, reject));

/** Add what is in `entry` to `found`, in order of name, subfolders included. */
async function gather(entry, found) {
  const passOver = (reason) => found.passedOver.push({ name: entry.name, reason });
  try {
    if (entry.name.startsWith(".")) passOver(say("Passed over: it is hidden."));
    else if (entry.isDirectory) await gatherFolder(entry, found);
    else if (WORTH_SENDING.test(entry.name)) found.files.push(await called(entry, "file"));
    else passOver(say("Passed over: not a photo or a game file."));
  } catch {
    passOver(say("Passed over: it cannot be opened."));
  }
}

async function gatherFolder(folder, found) {
  const [reader, entries] = [folder.createReader(), []];
  for (let more; (more = await called(reader, "readEntries")).length; ) entries.push(...more);
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) await gather(entry, found);
}

async function filesOf({ items }) {
  // The items can only be read until the first `await`.
  const given = [...items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const found = { files: [], passedOver: [] };
  for (const [entry, file] of given) {
    if (entry?.isDirectory) await gatherFolder(entry, found);
    else found.files.push(file);
  }
  return found;
}

/**
 * As `onChosen`, and also for files and folders dropped or pasted anywhere on the page. `onFiles` is
 * also given a folder's other files; with `listsPassedOver`, even if there are none but those.
 */
export function onPhotos(root, onFiles, { listsPassedOver = false } = {}) {
  onChosen(root, onFiles);
  const take = reporting(async (event, transfer) => {
    document.body.classList.remove("dropping");
    if (!transfer.files.length) return;
    event.preventDefault();
    const { files, passedOver } = await filesOf(transfer);
    if (!files.length) showError(say("That folder has no photos in it."));
    if (files.length || (listsPassedOver && passedOver.length)) onFiles(files, passedOver);
  });
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.add("dropping");
  });
  document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
  document.addEventListener("drop", (event) => take(event, event.dataTransfer));
  document.addEventListener("paste", (event) => take(event, event.clipboardData));
}
