// The frame that shows the companion's pages, so that going between them never restarts Python.
// The window's address follows it after a `#`, which makes reloads and bookmarks work.

import { handleDownloads } from "./downloads.js";
import { clearRead, speak } from "./screen.js";

export const APP = new URL("app/", location.href);
export const frame = document.getElementById("companion");

/** A page can change its own address without any event. */
const FOLLOW_MS = 200;

/** Each is one of the companion's paths, such as `/history?page=2`; null while no page is shown. */
export const asked = () => (location.hash.startsWith("#/") ? location.hash.slice(1) : "/");
export function shown() {
  const href = frame.contentDocument?.URL;
  return href?.startsWith(APP.href) ? href.slice(APP.href.length - 1) : null;
}

export function open(path) {
  frame.contentWindow.location.replace(APP.href + path.slice(1));
  return new Promise((resolve) => frame.addEventListener("load", resolve, { once: true }));
}

const last = { page: null, path: null };

function follow() {
  const [page, path] = [frame.contentDocument, shown()];
  if (!path) return;
  if (page !== last.page) handleDownloads(frame.contentWindow);
  if (last.path && path !== last.path) clearRead();
  if (page !== last.page || path !== last.path) history.replaceState(null, "", `#${path}`);
  Object.assign(last, { page, path });
  if (page.title !== document.title) document.title = page.title;
  speak(page.documentElement?.lang);
}

/** Open the page that the address names, in place of the welcome. */
export async function showCompanion() {
  await open(asked());
  document.getElementById("welcome").hidden = true;
  frame.hidden = false;
  frame.contentWindow.focus();
  follow();
  frame.addEventListener("load", follow);
  setInterval(follow, FOLLOW_MS);
  addEventListener("hashchange", () => asked() !== shown() && open(asked()));
}
