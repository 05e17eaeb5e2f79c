// Restoring a backup. Taking one is a plain download.

import { address } from "../address.js";
import { upload } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { busy, reporting } from "../messages.js";
import { say } from "../words.js";

const input = byId("restore");

async function restore(file) {
  const mostBytes = Number(input.dataset.mostBytes);
  if (file.size > mostBytes) {
    const most = mostBytes / 1e6;
    throw new Error(say("This backup is over {most} MB. Restore it on a computer, with the command topiary restore.", { most }));
  }
  const { said, problem } = await busy(say("Restoring…"), (bar) =>
    upload("/api/restore", { file }, (part) => (part < 1 ? (bar.value = part) : bar.removeAttribute("value")), mostBytes));
  fill(byId("restored"), el("div", { class: problem ? "notice warn" : "notice" },
    [...said, problem].map((sentence) => sentence && el("p", {}, sentence)),
    el("a", { class: "button", href: address("/history") }, say("See the games"))));
}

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
