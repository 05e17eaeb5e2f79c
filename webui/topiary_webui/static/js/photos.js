// Every way that a photo comes in: the camera, the file picker, a drop or a paste.

import { reporting } from "./messages.js";

const PHOTO_NAME = /^[^.].*\.(jpe?g|jpe|jfif|hei[cf]|hif|avif|webp|tiff?|png|bmp|gif)$/i;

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

/** A folder's photos by name, subfolders included; hidden files, movies and sidecars are passed over. */
async function photosIn(folder) {
  const [reader, entries, photos] = [folder.createReader(), [], []];
  for (let more; (more = await called(reader, "readEntries")).length; ) entries.push(...more);
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name))) {
    if (entry.isDirectory) photos.push(...(entry.name.startsWith(".") ? [] : await photosIn(entry)));
    else if (PHOTO_NAME.test(entry.name)) photos.push(await called(entry, "file"));
  }
  return photos;
}

async function filesOf({ items }) {
  // The items can only be read until the first `await`.
  const given = [...items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  const files = (await Promise.all(given.map(([entry, file]) => (entry?.isDirectory ? photosIn(entry) : file)))).flat();
  if (!files.length) throw new Error("That folder has no photos in it.");
  return files;
}

/** As `onChosen`, and also for files and folders dropped or pasted anywhere on the page. */
export function onPhotos(root, onFiles) {
  onChosen(root, onFiles);
  const take = reporting(async (event, transfer) => {
    document.body.classList.remove("dropping");
    if (!transfer.files.length) return;
    event.preventDefault();
    onFiles(await filesOf(transfer));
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
