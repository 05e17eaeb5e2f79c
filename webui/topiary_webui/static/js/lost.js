// Saying so while the server can't be reached. `body[data-lost]` fades all that is `.needs-server`,
// and `server-lost` and `server-back` are fired on the document.

import { ON_PHONE, address } from "./address.js";
import { byId, el, fill } from "./dom.js";
import { say } from "./words.js";

const RETRY_MS = 2000;

export const isLost = () => "lost" in document.body.dataset;

export const unreachable = () => (ON_PHONE
  ? say("Topiary has stopped answering. Close it and open it again.")
  : say("Topiary can't be reached. Check that it is still running, and that you are on its network."));

function retry() {
  if (!isLost()) return;
  fetch(address("/api/alive")).then(noteReached, () => setTimeout(retry, RETRY_MS));
}

export function noteLost() {
  if (isLost()) return;
  document.body.dataset.lost = "";
  fill(byId("lost"), el("div", { class: "notice warn" }, say("No connection to Topiary. What you see may be out of date.")));
  document.dispatchEvent(new Event("server-lost"));
  setTimeout(retry, RETRY_MS);
}

export function noteReached() {
  if (!isLost()) return;
  delete document.body.dataset.lost;
  fill(byId("lost"));
  if (byId("alert").textContent.includes(unreachable())) fill(byId("alert"));
  document.dispatchEvent(new Event("server-back"));
}
